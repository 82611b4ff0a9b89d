//! The transposition table may forget an answer, but must never give a wrong one.

use crate::brute_force::{all_shelves, distances};
use crate::submission::transposition_table::{Question, TranspositionTable, Verdict};
use crate::support::seeded;
use crate::{BOOK_SORT, answer, reduced};
use itertools::Itertools;
use shared_io::problems::book_sort::scrambled;
use shared_io::spec::Case;

/// The shelf, by turns as it is and with two books exchanged. Each differs from the one before in
/// just two places, so a key that loses any part of a shelf takes some of them for the same.
fn lookalikes(shelf: &Case) -> Vec<Case> {
    let mut shelves = Vec::new();
    for [one, other] in (0..shelf.len()).array_combinations() {
        let mut exchanged = shelf.clone();
        exchanged.swap(one, other);
        shelves.extend([shelf.clone(), exchanged]);
    }
    shelves
}

#[test]
fn one_slot_for_all_questions_changes_no_answer() {
    let one_slot = BOOK_SORT.with_constants(&[("SLOTS", "1")]);
    one_slot.assert_saved_cases();
    let distances = distances(7);
    one_slot.assert_agrees(&all_shelves(7), |shelf| answer(Some(distances[shelf])));
    let shelves = seeded(100, |random| lookalikes(&scrambled(random, 11, 6))).concat();
    assert!(one_slot.answers(&shelves) == BOOK_SORT.answers(&shelves));
}

#[test]
fn an_answer_is_recalled_for_its_own_question_and_no_other() {
    let shelves = seeded(500, |random| lookalikes(&random.shuffled(1..=11))).concat();
    let shelves = shelves
        .iter()
        .chain(&all_shelves(8))
        .map(|books| reduced(books))
        .collect_vec();
    let mut table = TranspositionTable::empty();
    for shelf in shelves.iter().unique_by(|shelf| shelf.books) {
        for (moves_left, verdict) in (1..=4).zip([Verdict::Unsortable, Verdict::Sortable].repeat(2))
        {
            let question = Question::new(shelf, moves_left);
            assert_eq!(
                table.recall(question),
                Verdict::Unknown,
                "on {:?}",
                shelf.books
            );
            table.remember(question, verdict);
            assert_eq!(table.recall(question), verdict);
        }
    }
}
