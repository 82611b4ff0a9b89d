// Always adds to the last element, which is enough for n up to 100, and deepens from log2 n.
#include <cstdio>
#include <vector>

const bool TOO_SMALL = true;

bool extend(std::vector<int>& chain, int n, int steps) {
    int last = chain.back();
    if (last == n) return true;
    if (steps == 0) return false;
    for (int i = chain.size() - 1; i >= 0; i--) {
        int sum = last + chain[i];
        if (sum > n) continue;
        if (TOO_SMALL && sum << (steps - 1) < n) break;
        chain.push_back(sum);
        if (extend(chain, n, steps - 1)) return true;
        chain.pop_back();
    }
    return false;
}

int main() {
    for (int n; scanf("%d", &n) == 1 && n;) {
        std::vector<int> chain = {1};
        int steps = 0;
        while (1 << steps < n) steps++;
        while (!extend(chain, n, steps)) steps++;
        for (int element : chain) printf("%d%c", element, element == n ? '\n' : ' ');
    }
}
