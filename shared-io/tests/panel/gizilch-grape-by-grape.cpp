// Counts down from grape 100: each goes to one player, to the other, or to neither.
#include <algorithm>
#include <iostream>
using namespace std;

const bool LOWER_ALONE_FIRST = true;
const bool LARGEST_FIRST = true;  // Off, a grape is left before it is taken.

bool deal(int low, int high, int grape) {
    if (low == 1 && high == 1) return true;
    if (grape == 1) return false;
    if (!LARGEST_FIRST && deal(low, high, grape - 1)) return true;
    if (high % grape == 0 && deal(low, high / grape, grape - 1)) return true;
    if (low % grape == 0 && deal(low / grape, high, grape - 1)) return true;
    return LARGEST_FIRST && deal(low, high, grape - 1);
}

int main() {
    int low, high;
    while (cin >> low >> high) {
        if (low > high) swap(low, high);
        bool upheld = LOWER_ALONE_FIRST ? deal(low, 1, 100) && !deal(low, high, 100)
                                        : !deal(low, high, 100) && deal(low, 1, 100);
        cout << (upheld ? low : high) << endl;
    }
}
