#include <bits/stdc++.h>
using namespace std;

const int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int main() {
    int rows, columns;
    cin >> rows >> columns;
    vector<string> maze(rows);
    for (string& line : maze) cin >> line;
    vector<vector<int>> steps(rows, vector<int>(columns));
    steps[0][0] = 1;
    queue<pair<int, int>> cells;
    cells.push({0, 0});
    while (!cells.empty()) {
        auto [from_row, from_column] = cells.front();
        cells.pop();
        for (auto& move : MOVES) {
            int row = from_row + move[0], column = from_column + move[1];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            if (maze[row][column] == '0' || steps[row][column]) continue;
            steps[row][column] = steps[from_row][from_column] + 1;
            cells.push({row, column});
        }
    }
    cout << steps[rows - 1][columns - 1];
}
