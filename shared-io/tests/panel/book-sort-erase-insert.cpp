// Erases a run from a vector and inserts it anywhere else, to the left as well as to the right.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const bool TOO_MANY_BREAKS = true;

int breaks(const vector<int>& shelf) {
    int count = shelf.back() != (int)shelf.size();
    for (size_t i = 1; i < shelf.size(); i++) count += shelf[i] != shelf[i - 1] + 1;
    return count;
}

bool can_sort(const vector<int>& shelf, int moves) {
    if (is_sorted(shelf.begin(), shelf.end())) return true;
    if (moves == 0 || (TOO_MANY_BREAKS && breaks(shelf) > 3 * moves)) return false;
    for (size_t start = 0; start < shelf.size(); start++)
        for (size_t end = start + 1; end <= shelf.size(); end++) {
            vector<int> rest = shelf;
            rest.erase(rest.begin() + start, rest.begin() + end);
            for (size_t to = 0; to <= rest.size(); to++) {
                if (to == start) continue;
                vector<int> next = rest;
                next.insert(next.begin() + to, shelf.begin() + start, shelf.begin() + end);
                if (can_sort(next, moves - 1)) return true;
            }
        }
    return false;
}

int main() {
    int cases, n;
    scanf("%d", &cases);
    while (cases-- && scanf("%d", &n) == 1) {
        vector<int> shelf(n);
        for (int& book : shelf) scanf("%d", &book);
        int moves = 0;
        while (moves <= 4 && !can_sort(shelf, moves)) moves++;
        if (moves <= 4) printf("%d\n", moves);
        else puts("5 or more");
    }
}
