#include <iostream>
#include <vector>

int main() {
    int stones;
    std::cin >> stones;
    std::vector<int> mover_wins(stones + 1);
    mover_wins[1] = 1;
    mover_wins[2] = 0;
    for (int left = 3; left <= stones; left++) {
        mover_wins[left] = !mover_wins[left - 1] || !mover_wins[left - 3];
    }
    std::cout << (mover_wins[stones] ? "SK" : "CY") << '\n';
}
