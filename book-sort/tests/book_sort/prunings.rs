//! What each pruning claims, checked by making the moves.

use crate::brute_force::distances;
use crate::reduced;
use crate::submission::cycle_graph::CycleGraph;
use crate::submission::shelf::Shelf;
use crate::submission::{Move, two_moves};
use crate::support::seeded;
use itertools::Itertools;

#[test]
fn reducing_keeps_the_distance() {
    let distances = (0..=7).map(distances).collect_vec();
    for (books, moves) in &distances[7] {
        let shelf = reduced(books);
        let between_ends = (1..shelf.breakpoints())
            .map(|place| u64::from(shelf.books[place]))
            .collect_vec();
        assert!(
            between_ends
                .iter()
                .tuple_windows()
                .all(|(book, next)| book + 1 != *next)
        );
        assert_eq!(
            distances[between_ends.len()][&between_ends],
            *moves,
            "on {books:?}"
        );
    }
}

#[test]
fn the_cycle_bound_lies_between_a_third_of_the_breakpoints_and_the_distance() {
    for (books, moves) in distances(7) {
        let shelf = reduced(&books);
        let bound = CycleGraph::of(&shelf).bound;
        assert!(
            shelf.breakpoints() <= 3 * bound && bound <= moves,
            "on {books:?}"
        );
    }
}

/// The cuts of every move that `two_moves` offers, in its order.
fn two_moves_of(shelf: &Shelf) -> Vec<[usize; 3]> {
    let mut offered = Vec::new();
    let note = |cuts: Move| {
        offered.push([cuts.left, cuts.middle, cuts.right]);
        false
    };
    two_moves::find(shelf, &CycleGraph::of(shelf), note);
    offered
}

#[test]
fn a_2_move_lowers_the_cycle_bound_by_1_and_no_other_move_lowers_it() {
    for books in seeded(1000, |random| random.shuffled(1..=11)) {
        let shelf = reduced(&books);
        let (bound, two_moves) = (CycleGraph::of(&shelf).bound, two_moves_of(&shelf));
        for cuts @ [left, middle, right] in (0..shelf.breakpoints()).array_combinations() {
            let after = shelf.after(Move::at(left, middle, right));
            assert_eq!(
                bound.saturating_sub(CycleGraph::of(&after).bound),
                usize::from(two_moves.contains(&cuts)),
                "on {books:?}, cut at {cuts:?}"
            );
        }
    }
}

#[test]
fn the_worked_example_of_the_cycle_graph_holds() {
    let shelf = reduced(&[2, 5, 4, 1, 3]);
    let after = shelf.after(Move::at(0, 3, 5));
    assert!(after == reduced(&[1, 3, 2, 5, 4]));
    assert_eq!(
        (CycleGraph::of(&shelf).bound, CycleGraph::of(&after).bound),
        (3, 2)
    );
}

#[test]
fn the_worked_examples_of_2_moves_hold() {
    let edges = |shelf: &Shelf| {
        let graph = CycleGraph::of(shelf);
        (0..shelf.breakpoints())
            .map(|at| char::from(b'a' + graph.next(at) as u8))
            .collect::<String>()
    };
    let (even, odd) = (reduced(&[2, 5, 4, 1, 3]), reduced(&[2, 4, 1, 3]));
    assert_eq!([edges(&even), edges(&odd)], ["defbac", "cdeab"]);
    assert!(two_moves_of(&even).contains(&[0, 3, 5]));
    assert!(!two_moves_of(&even).contains(&[0, 1, 2]));
    assert!(two_moves_of(&odd).contains(&[0, 1, 3]));
}
