// Keeps a count for each length of piece, so equal pieces are never told apart.
#include <algorithm>
#include <cstdio>

const bool START_AT_LONGEST = true;
const bool LONGEST_FIRST = true;
const bool TOO_LONG = true;
const bool ONE_ORDER = true;
const bool FIRST_PIECE_FAILS = true;
const bool EXACT_FIT_FAILS = true;

int count[51], shortest, longest, length;

// `last` is the open stick's last piece, or 0 if it has none.
bool fill(int sticks, int gap, int last) {
    if (gap == 0) return sticks == 1 || fill(sticks - 1, length, 0);
    int piece = ONE_ORDER && last ? last : LONGEST_FIRST ? longest : shortest;
    for (; shortest <= piece && piece <= longest; piece += LONGEST_FIRST ? -1 : 1) {
        if (count[piece] == 0 || (TOO_LONG && piece > gap)) continue;
        count[piece]--;
        bool filled = fill(sticks, gap - piece, piece);
        count[piece]++;
        if (filled) return true;
        if (FIRST_PIECE_FAILS && gap == length) break;
        if (EXACT_FIT_FAILS && gap == piece) break;
    }
    return false;
}

int main() {
    for (int n; scanf("%d", &n) == 1 && n;) {
        std::fill(count, count + 51, 0);
        shortest = 50, longest = 1;
        int total = 0;
        for (int piece; n-- && scanf("%d", &piece) == 1;) {
            count[piece]++;
            total += piece;
            shortest = std::min(shortest, piece);
            longest = std::max(longest, piece);
        }
        for (length = START_AT_LONGEST ? longest : 1; 2 * length <= total; length++)
            if (total % length == 0 && fill(total / length, length, 0)) break;
        printf("%d\n", 2 * length <= total ? length : total);
    }
}
