// Makes the lower score, and then the higher from the grapes left. The tests turn its switches off.
#include <algorithm>
#include <cstdio>

const bool LARGEST_FIRST = true;
const bool ONE_ORDER = true;

bool is_eaten[101];

// Can `score` be made from the grapes at `first` and later, and then `other` from any?
bool make(int score, int other, int first) {
    if (score == 1) return other == 1 || make(other, 1, 0);
    for (int place = ONE_ORDER ? first : 0; place < 99; place++) {
        int grape = LARGEST_FIRST ? 100 - place : 2 + place;
        if (is_eaten[grape] || score % grape != 0) continue;
        is_eaten[grape] = true;
        bool is_made = make(score / grape, other, place + 1);
        is_eaten[grape] = false;
        if (is_made) return true;
    }
    return false;
}

int main() {
    int a, b;
    while (scanf("%d %d", &a, &b) == 2) {
        int low = std::min(a, b), high = std::max(a, b);
        printf("%d\n", make(low, 1, 0) && !make(low, high, 0) ? low : high);
    }
}
