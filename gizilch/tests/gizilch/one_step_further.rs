//! The editorial's pseudocode, and what its section "One step further" says about it.

use crate::reference::{all_claims, winner};
use crate::support::numbers;
use itertools::Itertools;
use std::cell::Cell;
use std::fs;
use std::path::Path;

/// A search is stopped after this many calls of `deal`.
const MOST_CALLS: u64 = 1_000_000;

/// A version of TOO_FEW_GRAPES: the least grape from which the search may go on, given the product
/// of the scores.
type SmallestStart = fn(u64) -> u64;

/// The classic version: the factorial must be as large as the product.
fn by_size(product: u64) -> u64 {
    let is_enough = |&grape: &u64| (2..=grape).product::<u64>() >= product;
    (2..=20).find(is_enough).unwrap_or(21)
}

/// The editorial's `smallest_start`: the factorial must be a multiple of the product.
fn by_primes(mut product: u64) -> u64 {
    for grape in 2..=100 {
        product /= gcd(product, grape);
        if product == 1 {
            return grape;
        }
    }
    101
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct Search {
    smallest_start: SmallestStart,
    calls: Cell<u64>,
}

impl Search {
    fn deal(&self, low: u64, high: u64, largest: u64) -> bool {
        if self.calls.get() == MOST_CALLS {
            return false;
        }
        self.calls.set(self.calls.get() + 1);
        if low == 1 && high == 1 {
            return true;
        }
        let smallest = (self.smallest_start)(low * high);
        (smallest..=largest).rev().any(|grape| {
            low % grape == 0 && self.deal(low / grape, high, grape - 1)
                || high % grape == 0 && self.deal(low, high / grape, grape - 1)
        })
    }
}

/// The winning score, and the calls of `deal` that it took.
fn solve(smallest_start: SmallestStart, [a, b]: [u64; 2]) -> (u64, u64) {
    let search = Search {
        smallest_start,
        calls: Cell::new(0),
    };
    let answer = winner(a, b, |low, high| search.deal(low, high, 100));
    (answer, search.calls.get())
}

fn numbers_in(path: impl AsRef<Path>) -> Vec<u64> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().flat_map(numbers).collect()
}

fn pairs_in(path: impl AsRef<Path>) -> Vec<[u64; 2]> {
    let pairs = numbers_in(path).into_iter().tuples();
    pairs.map(|(a, b)| [a, b]).collect()
}

#[test]
fn the_examples_hold() {
    assert_eq!((by_size(10 * 25), by_primes(10 * 25)), (6, 15));
    assert_eq!(by_primes(2 * 101), 101);
}

#[test]
fn many_divisors_goes_from_over_a_million_calls_to_under_ten() {
    for pair in pairs_in("cases/hard/many-divisors.in") {
        assert_eq!(solve(by_size, pair).1, MOST_CALLS, "on {pair:?}");
        assert!(solve(by_primes, pair).1 < 10, "on {pair:?}");
    }
}

#[test]
fn the_slowest_known_pair_takes_about_52_000_calls() {
    let (_, calls) = solve(by_primes, [1_462_665_600, 1_562_610_335]);
    assert!((51_500..52_500).contains(&calls), "{calls} calls");
}

/// In C++, 100,000 calls take less than a tenth of the time limit.
#[test]
fn each_standard_or_hard_case_is_answered_within_100_000_calls() {
    let entries = ["cases", "cases/hard"].map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.into_iter().flatten();
    for path in paths.map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|ending| ending == "in") {
            let solved = pairs_in(&path).into_iter();
            let (answers, calls): (Vec<u64>, Vec<u64>) =
                solved.map(|pair| solve(by_primes, pair)).unzip();
            assert_eq!(answers, numbers_in(path.with_extension("out")), "{path:?}");
            assert!(calls.iter().sum::<u64>() < 100_000, "{path:?}");
        }
    }
}

#[test]
fn neither_version_cuts_a_true_deal() {
    let claims = all_claims(&[3, 5]).into_iter();
    for ([a, b], is_true) in claims.filter(|&([a, b], _)| a.max(b) < 1 << 31) {
        for smallest_start in [by_size, by_primes] {
            let search = Search {
                smallest_start,
                calls: Cell::new(0),
            };
            assert_eq!(search.deal(a, b, 100), is_true, "on {a} {b}");
        }
    }
}
