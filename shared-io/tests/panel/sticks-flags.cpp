// A sorted array with a flag for each piece in use. Counts the finished sticks and the open one's sum.
#include <algorithm>
#include <iostream>
using namespace std;

const bool START_AT_LONGEST = true;
const bool LONGEST_FIRST = true;
const bool TOO_LONG = true;
const bool ONE_ORDER = true;
const bool SKIP_EQUAL_PIECES = true;
const bool FIRST_PIECE_FAILS = true;
const bool EXACT_FIT_FAILS = true;

int n, total, length, piece[70];
bool used[70];

bool search(int finished, int sum, int from) {
    if (finished * length == total) return true;
    if (sum == length) return search(finished + 1, 0, 0);
    int failed = 0;
    for (int i = ONE_ORDER ? from : 0; i < n; i++) {
        if (used[i]) continue;
        if (TOO_LONG && sum + piece[i] > length) continue;
        if (SKIP_EQUAL_PIECES && piece[i] == failed) continue;
        used[i] = true;
        if (search(finished, sum + piece[i], i + 1)) return true;
        used[i] = false;
        failed = piece[i];
        if (FIRST_PIECE_FAILS && sum == 0) return false;
        if (EXACT_FIT_FAILS && sum + piece[i] == length) return false;
    }
    return false;
}

int main() {
    while (cin >> n && n) {
        total = 0;
        for (int i = 0; i < n; i++) {
            cin >> piece[i];
            total += piece[i];
            used[i] = false;
        }
        sort(piece, piece + n);
        length = START_AT_LONGEST ? piece[n - 1] : 1;
        if (LONGEST_FIRST) reverse(piece, piece + n);
        while (total % length != 0 || !search(0, 0, 0)) length++;
        cout << length << endl;
    }
}
