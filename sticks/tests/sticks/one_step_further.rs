//! The editorial's pseudocode, with and without the pigeonhole bound of "One step further".

use crate::piles::{brute_force, few_kinds};
use crate::support::{numbers, seeded};
use itertools::Itertools;
use shared_io::problems::sticks::PROBLEM;
use shared_io::run::paths;
use std::fs;

/// A node is one piece placed. The search gives up after this many.
const MOST_NODES: u64 = 1_000_000;

struct Search {
    has_bound: bool,
    pieces: Vec<u64>,
    used: Vec<bool>,
    length: u64,
    nodes: u64,
}

impl Search {
    fn new(pieces: &[u64], has_bound: bool) -> Search {
        Search {
            has_bound,
            pieces: pieces.iter().copied().sorted().rev().collect(),
            used: vec![false; pieces.len()],
            length: 0,
            nodes: 0,
        }
    }

    /// None if the search gave up.
    fn solve(&mut self) -> Option<u64> {
        let total: u64 = self.pieces.iter().sum();
        (self.pieces[0]..=total).find(|&length| {
            self.length = length;
            total % length == 0 && self.fill(length, 0, self.pieces.len())
        })
    }

    fn fill(&mut self, gap: u64, first: usize, spare: usize) -> bool {
        if gap == 0 {
            return spare == 0 || self.fill(self.length, 0, spare);
        }
        if self.has_bound && gap == self.length && self.is_crowded() {
            return false;
        }
        let mut failed = 0;
        for place in first..self.pieces.len() {
            let piece = self.pieces[place];
            if self.used[place] || piece > gap || piece == failed {
                continue;
            }
            if self.nodes == MOST_NODES {
                return false;
            }
            self.nodes += 1;
            self.used[place] = true;
            if self.fill(gap - piece, place + 1, spare - 1) {
                return true;
            }
            self.used[place] = false;
            failed = piece;
            if gap == self.length || gap == piece {
                return false;
            }
        }
        false
    }

    fn is_crowded(&self) -> bool {
        let mut sums = vec![0];
        for (piece, _) in self
            .pieces
            .iter()
            .zip(&self.used)
            .filter(|(_, used)| !**used)
        {
            sums.push(sums[sums.len() - 1] + piece);
        }
        let sticks = (sums[sums.len() - 1] / self.length) as usize;
        (1..sums.len()).any(|k| {
            let (fullest, each) = ((k - 1) % sticks + 1, (k - 1) / sticks + 1);
            sums[k] - sums[k - fullest * each] > fullest as u64 * self.length
        })
    }
}

/// The pieces and the answer of a hard case that holds one pile.
fn hard_case(name: &str) -> (Vec<u64>, u64) {
    let path = paths::cases(&PROBLEM).join("hard");
    let read =
        |ending| numbers(&fs::read_to_string(path.join(name).with_extension(ending)).unwrap());
    let input = read("in");
    (input[1..=input[0] as usize].to_vec(), read("out")[0])
}

#[test]
fn the_bound_settles_two_hard_cases_in_under_2000_nodes() {
    for name in ["crowded", "narrow-band"] {
        let (pieces, answer) = hard_case(name);
        assert_eq!(Search::new(&pieces, false).solve(), None, "on {name}");
        let mut search = Search::new(&pieces, true);
        assert_eq!(search.solve(), Some(answer), "on {name}");
        assert!(search.nodes < 2000, "{} nodes on {name}", search.nodes);
    }
}

#[test]
fn the_bound_does_not_settle_the_whole_hard_tier() {
    for name in ["mostly-threes", "slowest-found"] {
        let (pieces, _) = hard_case(name);
        assert_eq!(Search::new(&pieces, true).solve(), None, "on {name}");
    }
}

#[test]
fn the_bound_changes_no_answer() {
    for pieces in seeded(1000, |random| few_kinds(random, 16)) {
        let expected = brute_force(&pieces).parse().ok();
        for has_bound in [false, true] {
            let answer = Search::new(&pieces, has_bound).solve();
            assert_eq!(answer, expected, "on {pieces:?}");
        }
    }
}

#[test]
fn the_bound_rules_out_the_editorials_example_before_any_node() {
    let mut search = Search::new(&[9, 8, 8, 7, 6, 1], true);
    search.length = 13;
    assert!(!search.fill(13, 0, 6) && search.nodes == 0);
}
