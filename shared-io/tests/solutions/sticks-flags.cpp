// The usual search, with a flag for each piece. The tests turn its switches off.
#include <algorithm>
#include <cstdio>
#include <functional>

const bool ONE_ORDER = true;
const bool FIRST_PIECE_FAILS = true;
const bool EXACT_FIT_FAILS = true;

int pieces[65], count, length;
bool is_used[65];

bool fill(int sticks, int gap, int first) {
    if (gap == 0) return sticks == 1 || fill(sticks - 1, length, 0);
    int failed = 0;
    for (int place = ONE_ORDER ? first : 0; place < count; place++) {
        int piece = pieces[place];
        if (is_used[place] || piece > gap || piece == failed) continue;
        is_used[place] = true;
        bool fits = fill(sticks, gap - piece, place + 1);
        is_used[place] = false;
        if (fits) return true;
        if (FIRST_PIECE_FAILS && gap == length) return false;
        if (EXACT_FIT_FAILS && piece == gap) return false;
        failed = piece;
    }
    return false;
}

int main() {
    while (scanf("%d", &count) == 1 && count != 0) {
        int total = 0;
        for (int place = 0; place < count; place++) {
            if (scanf("%d", &pieces[place]) == 1) total += pieces[place];
        }
        std::sort(pieces, pieces + count, std::greater<int>());
        length = pieces[0];
        while (total % length != 0 || !fill(total / length, length, 0)) length++;
        printf("%d\n", length);
    }
}
