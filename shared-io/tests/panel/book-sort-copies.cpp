// Tries runs by length, saves the shelf at each depth, and counts breaks between books only.
#include <cstring>
#include <iostream>
using namespace std;

const bool TOO_MANY_BREAKS = true;

int n, shelf[15], saved[5][15];

int breaks() {
    int count = 0;
    for (int i = 0; i + 1 < n; i++) count += shelf[i + 1] != shelf[i] + 1;
    return count;
}

bool search(int depth, int limit) {
    int count = breaks();
    if (count == 0) return true;
    if (depth == limit) return false;
    if (TOO_MANY_BREAKS && depth + (count + 2) / 3 > limit) return false;
    memcpy(saved[depth], shelf, sizeof shelf);
    for (int length = 1; length < n; length++)
        for (int left = 0; left + length < n; left++)
            for (int past = left + length; past < n; past++) {
                int to = left;
                for (int i = left + length; i <= past; i++) shelf[to++] = saved[depth][i];
                for (int i = left; i < left + length; i++) shelf[to++] = saved[depth][i];
                if (search(depth + 1, limit)) return true;
                memcpy(shelf, saved[depth], sizeof shelf);
            }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> shelf[i];
        int limit = 0;
        while (limit < 5 && !search(0, limit)) limit++;
        if (limit < 5) cout << limit << endl;
        else cout << "5 or more" << endl;
    }
}
