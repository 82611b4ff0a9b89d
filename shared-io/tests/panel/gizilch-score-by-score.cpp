// Makes the whole of the higher score, and then the lower one from the grapes that are left.
#include <algorithm>
#include <cstdio>

const bool LOWER_ALONE_FIRST = true;
const bool LARGEST_FIRST = true;
const bool ONE_ORDER = true;

bool eaten[101];

bool make(int score, int waiting, int from) {
    if (score == 1) return waiting == 1 || make(waiting, 1, 0);
    for (int place = ONE_ORDER ? from : 0; place < 99; place++) {
        int grape = LARGEST_FIRST ? 100 - place : 2 + place;
        if (eaten[grape] || score % grape != 0) continue;
        eaten[grape] = true;
        bool made = make(score / grape, waiting, place + 1);
        eaten[grape] = false;
        if (made) return true;
    }
    return false;
}

int winner(int low, int high) {
    if (LOWER_ALONE_FIRST && !make(low, 1, 0)) return high;
    if (make(high, low, 0)) return high;
    return make(low, 1, 0) ? low : high;
}

int main() {
    int a, b;
    while (scanf("%d %d", &a, &b) == 2) printf("%d\n", winner(std::min(a, b), std::max(a, b)));
}
