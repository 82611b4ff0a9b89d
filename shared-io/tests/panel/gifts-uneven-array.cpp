// Leaves the gifts unsorted, and lists the loads of n / 2 - 2 of them in an array. Each call picks
// the next gift to take, and the binary search is written out.
#include <algorithm>
#include <cstdio>

const bool MEET_IN_THE_MIDDLE = true;
const bool TOO_HEAVY = true;

int n, middle, listed, limit, best, gift[50], loads[1 << 21];

void list_loads(int from, long long load) {
    if (load <= limit) loads[listed++] = load;
    for (int i = from; i < middle; i++)
        if (!TOO_HEAVY || load + gift[i] <= limit) list_loads(i + 1, load + gift[i]);
}

void pair_loads(int from, long long load) {
    int low = 0, high = listed - 1;
    while (low < high) {
        int mid = (low + high + 1) / 2;
        if (load + loads[mid] <= limit) low = mid;
        else high = mid - 1;
    }
    if (load + loads[low] <= limit) best = std::max<int>(best, load + loads[low]);
    for (int i = from; i < n; i++)
        if (!TOO_HEAVY || load + gift[i] <= limit) pair_loads(i + 1, load + gift[i]);
}

int main() {
    scanf("%d %d", &limit, &n);
    for (int i = 0; i < n; i++) scanf("%d", &gift[i]);
    middle = MEET_IN_THE_MIDDLE ? std::max(0, n / 2 - 2) : 0;
    list_loads(0, 0);
    std::sort(loads, loads + listed);
    listed = std::unique(loads, loads + listed) - loads;
    pair_loads(middle, 0);
    printf("%d\n", best);
}
