// The checker for Addition Chain: any valid chain is right if it is as short as the answer's.
// It is C++11, needs no other file, and serves both ways of being called:
//
//   checker INPUT OUTPUT ANSWER            testlib's: 0 for right, 1 for wrong
//   checker INPUT ANSWER FOLDER < OUTPUT   the ICPC format's: 42 for right, 43 for wrong
//
// Either way, 3 means that the fault is in the judge's own files.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using std::string;
using std::to_string;
using Chain = std::vector<long long>;

enum Kind { RIGHT, WRONG, JUDGES_FAULT };

struct Verdict {
    Kind kind;
    string reason;
};

// Trailing spaces, final blank lines and the style of line end make no difference.
std::vector<string> read_lines(std::istream& text) {
    std::vector<string> lines;
    for (string line; std::getline(text, line);) {
        line.erase(line.find_last_not_of(" \t\v\f\r") + 1);
        std::istringstream parts(line + '\r');
        for (string part; std::getline(parts, part, '\r');) lines.push_back(part);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

// Empty if the line has anything but numbers.
Chain read_chain(const string& line) {
    Chain chain;
    std::istringstream words(line);
    for (string word; words >> word;) {
        std::istringstream digits(word);
        long long element;
        if (!(digits >> element) || !digits.eof()) return Chain();
        chain.push_back(element);
    }
    return chain;
}

Verdict check_chain(long long n, size_t shortest, const Chain& chain) {
    if (chain.empty()) return {WRONG, "it is not a list of numbers"};
    if (chain.front() != 1 || chain.back() != n) {
        return {WRONG, "it does not run from 1 to " + to_string(n)};
    }
    if (chain.size() > shortest) return {WRONG, "there is a shorter chain"};
    for (size_t place = 1; place < chain.size(); place++) {
        const long long element = chain[place];
        if (element <= chain[place - 1]) return {WRONG, "it does not rise at " + to_string(element)};
        bool is_sum = false;
        for (size_t first = 0; first < place; first++) {
            is_sum |= std::binary_search(chain.begin(), chain.begin() + place, element - chain[first]);
        }
        if (!is_sum) return {WRONG, to_string(element) + " is not the sum of two earlier elements"};
    }
    if (chain.size() < shortest) return {JUDGES_FAULT, "it is valid, and shorter than the answer"};
    return {RIGHT, ""};
}

Verdict check(std::istream& input, std::istream& answer, std::istream& output) {
    Chain targets;
    for (long long n; input >> n && n != 0;) targets.push_back(n);
    const std::vector<string> expected = read_lines(answer), got = read_lines(output);
    if (targets.empty() || expected.size() != targets.size()) {
        return {JUDGES_FAULT, "the answer does not have a line for each n of the input"};
    }
    for (size_t place = 0; place < targets.size(); place++) {
        const string name = "case " + to_string(place + 1) + ": ";
        if (place == got.size()) return {WRONG, name + "the output ends too soon"};
        const size_t shortest = read_chain(expected[place]).size();
        const Verdict verdict = check_chain(targets[place], shortest, read_chain(got[place]));
        if (verdict.kind != RIGHT) return {verdict.kind, name + verdict.reason};
    }
    if (got.size() > targets.size()) return {WRONG, "the output goes on after the last chain"};
    return {RIGHT, "each chain is a shortest one"};
}

int main(int count, char* arguments[]) {
    if (count < 4) {
        std::cerr << "FAIL usage: checker INPUT OUTPUT ANSWER, or INPUT ANSWER FOLDER < OUTPUT\n";
        return 3;
    }
    std::ifstream input(arguments[1], std::ios::binary);
    std::ifstream second(arguments[2], std::ios::binary);
    std::ifstream third(arguments[3], std::ios::binary);

    // An answer is never empty, and a folder cannot be read, which tells the two ways apart.
    if (third.peek() != std::ifstream::traits_type::eof()) {
        // Hydro takes the verdict from these first words, whatever the status.
        const char* const openings[] = {"ok ", "wrong answer ", "FAIL "};
        const int statuses[] = {0, 1, 3};
        const Verdict verdict = check(input, third, second);
        std::cerr << openings[verdict.kind] << verdict.reason << '\n';
        return statuses[verdict.kind];
    }
    std::ofstream message(string(arguments[3]) + "/judgemessage.txt");
    if (!message) {
        std::cerr << "FAIL the third argument is neither an answer nor a folder to write in\n";
        return 3;
    }
    const int statuses[] = {42, 43, 3};
    const Verdict verdict = check(input, second, std::cin);
    message << verdict.reason << '\n';
    return statuses[verdict.kind];
}
