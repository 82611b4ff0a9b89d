// Heaviest first, split at n / 2 + 3. The first half's loads go in a std::set.
#include <algorithm>
#include <cstdio>
#include <set>

const bool MEET_IN_THE_MIDDLE = true;
const bool TOO_HEAVY = true;

long long limit, best, gift[50];
std::set<long long> loads;

template <class Visit> void each_load(int i, int end, long long load, Visit visit) {
    if (i == end) {
        if (load <= limit) visit(load);
        return;
    }
    each_load(i + 1, end, load, visit);
    if (!TOO_HEAVY || load + gift[i] <= limit) each_load(i + 1, end, load + gift[i], visit);
}

int main() {
    int n;
    scanf("%lld %d", &limit, &n);
    for (int i = 0; i < n; i++) scanf("%lld", &gift[i]);
    std::sort(gift, gift + n);
    std::reverse(gift, gift + n);
    int middle = MEET_IN_THE_MIDDLE ? std::min(n, n / 2 + 3) : 0;
    each_load(0, middle, 0, [](long long load) { loads.insert(load); });
    each_load(middle, n, 0, [](long long load) {
        best = std::max(best, load + *--loads.upper_bound(limit - load));
    });
    printf("%lld\n", best);
}
