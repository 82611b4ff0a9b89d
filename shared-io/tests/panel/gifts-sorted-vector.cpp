// Heaviest first and even halves. The first half's loads go in a vector, which is then sorted.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const bool MEET_IN_THE_MIDDLE = true;
const bool TOO_HEAVY = true;

int n, middle;
long long limit, best, gift[50];
vector<long long> loads;

void list_loads(int i, long long load) {
    if (TOO_HEAVY && load > limit) return;
    if (i == middle) {
        if (load <= limit) loads.push_back(load);
        return;
    }
    list_loads(i + 1, load + gift[i]);
    list_loads(i + 1, load);
}

void pair_loads(int i, long long load) {
    if (TOO_HEAVY && load > limit) return;
    if (i == n) {
        auto over = upper_bound(loads.begin(), loads.end(), limit - load);
        if (over != loads.begin()) best = max(best, load + over[-1]);
        return;
    }
    pair_loads(i + 1, load + gift[i]);
    pair_loads(i + 1, load);
}

int main() {
    cin >> limit >> n;
    for (int i = 0; i < n; i++) cin >> gift[i];
    sort(gift, gift + n, greater<long long>());
    middle = MEET_IN_THE_MIDDLE ? n / 2 : 0;
    list_loads(0, 0);
    sort(loads.begin(), loads.end());
    pair_loads(middle, 0);
    cout << best << endl;
}
