// Tuned as for Luogu: opens each stick with a spare piece, finds the first that fits by binary
// search, jumps over equal pieces by a table, and never fills the last stick.
#include <algorithm>
#include <cstdio>
#include <functional>

const bool TOO_LONG = true;
const bool ONE_ORDER = true;
const bool SKIP_EQUAL_PIECES = true;
const bool FIRST_PIECE_FAILS = true;
const bool EXACT_FIT_FAILS = true;

int n, length, piece[70], next_shorter[70];
bool used[70];

bool open_stick(int sticks);

int after(int i) { return SKIP_EQUAL_PIECES ? next_shorter[i] : i + 1; }

bool extend(int sticks, int gap, int last) {
    if (gap == 0) return open_stick(sticks - 1);
    int i = ONE_ORDER ? last + 1 : 0;
    if (TOO_LONG) i = std::lower_bound(piece + i, piece + n, gap, std::greater<int>()) - piece;
    while (i < n) {
        if (used[i]) {
            i++;
            continue;
        }
        used[i] = true;
        bool filled = extend(sticks, gap - piece[i], i);
        used[i] = false;
        if (filled) return true;
        if (EXACT_FIT_FAILS && piece[i] == gap) return false;
        i = after(i);
    }
    return false;
}

bool open_stick(int sticks) {
    if (sticks == 1) return true;
    for (int i = 0; i < n; i = used[i] ? i + 1 : after(i)) {
        if (used[i]) continue;
        used[i] = true;
        bool filled = extend(sticks, length - piece[i], i);
        used[i] = false;
        if (filled || FIRST_PIECE_FAILS) return filled;
    }
    return false;
}

int main() {
    while (scanf("%d", &n) == 1 && n) {
        int total = 0;
        for (int i = 0; i < n; i++) scanf("%d", &piece[i]), total += piece[i];
        std::sort(piece, piece + n, std::greater<int>());
        for (int i = n - 1; i >= 0; i--)
            next_shorter[i] = i + 1 < n && piece[i + 1] == piece[i] ? next_shorter[i + 1] : i + 1;
        int sticks = total / piece[0];
        while (length = total / sticks, total % sticks != 0 || !open_stick(sticks)) sticks--;
        printf("%d\n", length);
    }
}
