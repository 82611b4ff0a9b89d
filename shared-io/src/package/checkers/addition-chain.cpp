// The checker for Addition Chain: any valid chain is right if it is as short as the answer's.
// It is C++11, needs no other file, and serves three ways of being called:
//
//   checker INPUT OUTPUT ANSWER            testlib's: 0 for right, 1 for wrong
//   checker INPUT ANSWER OUTPUT            HUSTOJ's: 0 for right, 1 or 3 for wrong
//   checker INPUT ANSWER FOLDER < OUTPUT   the ICPC format's: 42 for right, 43 for wrong
//
// Both files must hold valid chains of the same lengths, so 0 is safe in either order. Except for
// HUSTOJ, 3 means that the fault is in the judge's own files.

#include <algorithm>
#include <cctype>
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

// No shortest chain has this many elements, and no element has this many letters.
const size_t TOO_MANY = 1000;

// Reads one line, with any style of line end. The chain is empty if the line is not a few numbers.
Chain read_chain(std::istream& text) {
    Chain chain;
    string word;
    while (chain.size() < TOO_MANY && word.size() < TOO_MANY) {
        const int letter = text.get();
        if (text && !std::isspace(letter)) {
            word += static_cast<char>(letter);
            continue;
        }
        if (!word.empty()) {
            std::istringstream digits(word);
            long long element;
            if (!(digits >> element) || !digits.eof()) break;
            chain.push_back(element);
            word.clear();
        }
        if (letter == '\r') {
            while (text.peek() != '\n' && std::isspace(text.peek())) text.get();
            if (text.peek() == '\n') text.get();
        }
        if (!text || letter == '\r' || letter == '\n') return chain;
    }
    return Chain();
}

// Why this is not a chain for n. Empty if it is one.
string flaw_of(const Chain& chain, long long n) {
    if (chain.empty()) return "the line is missing, or is not a short list of numbers";
    if (chain.front() != 1 || chain.back() != n) return "it does not run from 1 to " + to_string(n);
    for (size_t place = 1; place < chain.size(); place++) {
        const long long element = chain[place];
        if (element <= chain[place - 1]) return "it does not rise at " + to_string(element);
        bool is_sum = false;
        for (size_t first = 0; first < place; first++) {
            is_sum |= std::binary_search(chain.begin(), chain.begin() + place, element - chain[first]);
        }
        if (!is_sum) return to_string(element) + " is not the sum of two earlier elements";
    }
    return "";
}

Verdict check_case(long long n, const Chain& expected, const Chain& got) {
    const string our_flaw = flaw_of(expected, n), flaw = flaw_of(got, n);
    if (!our_flaw.empty()) return {JUDGES_FAULT, "in the answer file, " + our_flaw};
    if (!flaw.empty()) return {WRONG, flaw};
    if (got.size() > expected.size()) return {WRONG, "there is a shorter chain"};
    if (got.size() < expected.size()) return {JUDGES_FAULT, "it is valid, and shorter than the answer"};
    return {RIGHT, ""};
}

bool has_more(std::istream& text) {
    char letter;
    return static_cast<bool>(text >> letter);
}

Verdict check(std::istream& input, std::istream& answer, std::istream& output) {
    size_t cases = 0;
    for (long long n; input >> n && n != 0;) {
        cases++;
        const Verdict verdict = check_case(n, read_chain(answer), read_chain(output));
        if (verdict.kind != RIGHT) return {verdict.kind, "case " + to_string(cases) + ": " + verdict.reason};
    }
    if (cases == 0 || has_more(answer)) {
        return {JUDGES_FAULT, "the answer does not have a line for each n of the input"};
    }
    if (has_more(output)) return {WRONG, "the output goes on after the last chain"};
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
