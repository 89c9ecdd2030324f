#include <cstdio>

void carry(int disks, int from, int to) {
    if (disks == 0) return;
    int spare = 6 - from - to;
    carry(disks - 1, from, spare);
    std::printf("%d %d\n", from, to);
    carry(disks - 1, spare, to);
}

int main() {
    int disks;
    std::scanf("%d", &disks);
    std::printf("%d\n", (1 << disks) - 1);
    carry(disks, 1, 3);
}
