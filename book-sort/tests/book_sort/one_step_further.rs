//! The editorial's pseudocode, with and without "One step further": to cut only at breaks.

use crate::answer;
use crate::brute_force::distances;
use crate::support::numbers;
use itertools::Itertools;
use shared_io::problems::book_sort::PROBLEM;
use shared_io::run::paths;
use std::fs;
use std::path::{Path, PathBuf};

/// A node is one move made. The search gives up after this many, over all the shelves of an input.
const MOST_NODES: u64 = 10_000_000;

struct Search {
    only_at_breaks: bool,
    shelf: Vec<u64>,
    nodes: u64,
}

impl Search {
    fn new(only_at_breaks: bool) -> Search {
        Search {
            only_at_breaks,
            shelf: Vec::new(),
            nodes: 0,
        }
    }

    fn solve(&mut self, books: &[u64]) -> String {
        self.shelf = [&[0], books, &[books.len() as u64 + 1]].concat();
        answer((0..=4).find(|&limit| self.can_sort(0, limit)))
    }

    /// Is there a break in front of the book at `place`?
    fn is_break(&self, place: usize) -> bool {
        self.shelf[place - 1] + 1 != self.shelf[place]
    }

    fn can_sort(&mut self, made: usize, limit: usize) -> bool {
        let places = 1..self.shelf.len();
        let breaks = places.clone().filter(|&at| self.is_break(at)).count();
        if breaks == 0 {
            return true;
        }
        if made + breaks.div_ceil(3) > limit {
            return false;
        }
        let may_cut = |&at: &usize| !self.only_at_breaks || self.is_break(at);
        let cuts: Vec<usize> = places.filter(may_cut).collect();
        for [a, b, c] in cuts.into_iter().array_combinations() {
            if self.nodes == MOST_NODES {
                return false;
            }
            self.nodes += 1;
            self.shelf[a..c].rotate_left(b - a);
            if self.can_sort(made + 1, limit) {
                return true;
            }
            self.shelf[a..c].rotate_left(c - b);
        }
        false
    }

    /// The answers to a saved input, a line each.
    fn output(&mut self, input: &Path) -> Vec<String> {
        let mut words = numbers(&fs::read_to_string(input).unwrap()).into_iter();
        let mut answers = Vec::new();
        for _ in 0..words.next().unwrap() {
            let count = words.next().unwrap() as usize;
            answers.push(self.solve(&words.by_ref().take(count).collect_vec()));
        }
        answers
    }
}

fn hard_tier() -> PathBuf {
    paths::cases(&PROBLEM).join("hard")
}

#[test]
fn cutting_only_at_breaks_settles_each_hard_input_in_under_a_million_nodes() {
    let files = fs::read_dir(hard_tier()).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let inputs = paths.filter(|path| path.extension() == Some("in".as_ref()));
    let inputs = inputs.collect_vec();
    assert!(inputs.contains(&hard_tier().join("many-tangles.in")));
    for input in inputs {
        let mut search = Search::new(true);
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let output = search.output(&input);
        assert_eq!(output, expected.lines().collect_vec(), "on {input:?}");
        assert!(search.nodes < 1_000_000, "{} on {input:?}", search.nodes);
    }
}

#[test]
fn cutting_anywhere_does_not_settle_many_tangles_in_ten_million_nodes() {
    let mut search = Search::new(false);
    search.output(&hard_tier().join("many-tangles.in"));
    assert_eq!(search.nodes, MOST_NODES);
}

#[test]
fn cutting_only_at_breaks_changes_no_answer() {
    for (books, moves) in distances(6) {
        for only_at_breaks in [false, true] {
            let found = Search::new(only_at_breaks).solve(&books);
            assert_eq!(found, answer(Some(moves)), "on {books:?}");
        }
    }
}
