#include <iostream>
#include <vector>

int main() {
    int stones;
    std::cin >> stones;
    std::vector<int> mover_wins(stones + 1);
    for (int left = 1; left <= stones; left++) {
        mover_wins[left] = !mover_wins[left - 1] || (left >= 3 && !mover_wins[left - 3]);
    }
    std::cout << (mover_wins[stones] ? "SK" : "CY") << '\n';
}
