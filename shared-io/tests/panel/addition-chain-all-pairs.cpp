// Deepens from one element, adds any two, and marks the sums that each node has tried.
#include <iostream>
using namespace std;

const bool TOO_SMALL = true;

int n, chain[20] = {1};

bool search(int size, int limit) {
    if (size == limit) return chain[size - 1] == n;
    if (TOO_SMALL && chain[size - 1] << (limit - size) < n) return false;
    bool tried[101] = {};
    for (int i = size - 1; i >= 0; i--)
        for (int j = i; j >= 0; j--) {
            int sum = chain[i] + chain[j];
            if (sum > n || sum <= chain[size - 1] || tried[sum]) continue;
            tried[sum] = true;
            chain[size] = sum;
            if (search(size + 1, limit)) return true;
        }
    return false;
}

int main() {
    while (cin >> n && n) {
        int limit = 1;
        while (!search(1, limit)) limit++;
        for (int i = 0; i < limit; i++) cout << chain[i] << (i + 1 < limit ? ' ' : '\n');
    }
}
