// One search divides both scores, and sets global flags for what it has found to be true.
#include <cstdio>
#include <utility>

const bool LOWER_ALONE_FIRST = true;
const bool LARGEST_FIRST = true;
const bool ONE_ORDER = true;

bool low_true, both_true, eaten[101];

void search(long long low, long long high, int last) {
    if (low == 1) low_true = true;
    if (low == 1 && high == 1) both_true = true;
    for (int i = ONE_ORDER ? last + 1 : 1; i <= 99 && !both_true; i++) {
        int grape = LARGEST_FIRST ? 101 - i : 1 + i;
        if (eaten[grape]) continue;
        eaten[grape] = true;
        if (low % grape == 0) search(low / grape, high, i);
        if (high % grape == 0) search(low, high / grape, i);
        eaten[grape] = false;
    }
}

int main() {
    long long low, high;
    while (scanf("%lld %lld", &low, &high) == 2) {
        if (low > high) std::swap(low, high);
        low_true = both_true = false;
        if (LOWER_ALONE_FIRST) search(low, 1, 0);
        if (low_true || !LOWER_ALONE_FIRST) {
            both_true = false;
            search(low, high, 0);
        }
        printf("%lld\n", low_true && !both_true ? low : high);
    }
}
