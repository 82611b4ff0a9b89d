//! The submission against brute force, the textbook version and a published table.

#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod submission;
#[path = "../../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../../examples/book-sort-textbook.rs"]
mod textbook;

mod answers;
mod brute_force;
mod explain;
mod one_step_further;
mod prunings;
mod transposition_table;

use shared_io::problems::book_sort::PROBLEM;
use submission::shelf::Shelf;
use support::Submission;

const BOOK_SORT: Submission = Submission::of(&PROBLEM);

fn answer(moves: Option<usize>) -> String {
    moves
        .filter(|&moves| moves < 5)
        .map_or("5 or more".into(), |moves| moves.to_string())
}

fn textbook_answer(books: &[u64]) -> String {
    answer(textbook::fewest_moves(
        books.iter().map(|&book| book as u32).collect(),
    ))
}

/// Adds the ends to at most 11 books, and reduces them.
fn reduced(books: &[u64]) -> Shelf {
    let with_ends = [&[0], books, &[books.len() as u64 + 1]].concat();
    Shelf::reduced(
        &with_ends
            .iter()
            .map(|&book| book as u32)
            .collect::<Vec<_>>(),
    )
}
