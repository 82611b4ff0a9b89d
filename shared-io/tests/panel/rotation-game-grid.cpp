// Copies a 7 x 7 grid at each move, and tries all eight moves, even one that undoes the last.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
using namespace std;

const bool TOO_FAR = true;

typedef array<array<char, 7>, 7> Grid;

// Each move's pulled end, as a row and a column, and the step from there along its line.
const int MOVE[8][4] = {{0, 2, 1, 0},  {0, 4, 1, 0},  {2, 6, 0, -1}, {4, 6, 0, -1},
                        {6, 4, -1, 0}, {6, 2, -1, 0}, {4, 0, 0, 1},  {2, 0, 0, 1}};

string path;
int digit;

Grid pulled(Grid grid, const int* move) {
    for (int i = 0, row = move[0], column = move[1]; i < 6; i++, row += move[2], column += move[3])
        swap(grid[row][column], grid[row + move[2]][column + move[3]]);
    return grid;
}

bool search(const Grid& grid, int moves) {
    int count[4] = {};
    for (int row = 2; row <= 4; row++)
        for (int column = 2; column <= 4; column++) count[(int)grid[row][column]]++;
    digit = max_element(count + 1, count + 4) - count;
    if (count[digit] == 8) return true;
    if (moves == 0 || (TOO_FAR && count[digit] + moves < 8)) return false;
    for (int move = 0; move < 8; move++) {
        path.push_back('A' + move);
        if (search(pulled(grid, MOVE[move]), moves - 1)) return true;
        path.pop_back();
    }
    return false;
}

int main() {
    while (true) {
        Grid grid = {};
        for (int row = 0; row < 7; row++)
            for (int column = 0, block; column < 7; column++) {
                if (row != 2 && row != 4 && column != 2 && column != 4) continue;
                if (!(cin >> block) || block == 0) return 0;
                grid[row][column] = block;
            }
        path.clear();
        for (int moves = 0; !search(grid, moves);) moves++;
        cout << (path.empty() ? "No moves needed" : path) << "\n" << digit << "\n";
    }
}
