//! The worked examples in main.rs and the editorial.

use crate::piles::{all_sticks, can_join};
use crate::stages::{columns_of, pile_of};
use crate::submission::column_generation::refute;
use crate::submission::columns::dominates;
use crate::submission::simplex::Basis;
use crate::submission::{Outcome, branch_and_price, cost, pigeonhole};
use itertools::Itertools;

fn prices_refute(pieces: &[u64], length: u64) -> bool {
    let (pile, columns) = (pile_of(pieces), columns_of(pieces, length));
    refute(&pile, &columns, &mut Basis::new(&pile)).is_some()
}

#[test]
fn remainders_refute_a_pile_whose_every_piece_fits_in_some_stick() {
    let pieces = [6, 6, 4, 3, 3, 3, 3, 2, 1, 1];
    let sticks = all_sticks(&pieces, 8);
    assert_eq!(sticks.concat().iter().unique().count(), 5);
    let remainders = std::array::from_fn(|size| size as i32 % 3);
    let costs = sticks.iter().map(|stick| cost(stick, &remainders));
    assert_eq!(costs.min(), Some(2));
    assert_eq!(cost(&pieces.map(|piece| piece as u8), &remainders), 5);
    assert!(!can_join(&pieces, 8) && prices_refute(&pieces, 8));
    assert!(!pigeonhole::is_crowded(&pile_of(&pieces), 8));
}

#[test]
fn fractions_make_a_pile_that_whole_sticks_cannot() {
    let pieces = [11, 9, 9, 9, 8, 8, 8, 6, 6, 6, 6, 5, 5];
    let sticks = all_sticks(&pieces, 24);
    let expected: [&[u8]; 5] = [&[6; 4], &[8, 6, 5, 5], &[8; 3], &[9, 9, 6], &[11, 8, 5]];
    assert_eq!(sticks, expected);
    let halves = sticks.iter().zip([1, 1, 1, 3, 2]);
    let used = halves.flat_map(|(stick, halves)| stick.repeat(halves));
    assert!(
        used.map(u64::from)
            .sorted()
            .eq(pieces.repeat(2).into_iter().sorted())
    );
    assert!(!can_join(&pieces, 24) && !prices_refute(&pieces, 24));

    assert!(prices_refute(&[11, 9, 8, 8, 8, 6, 6, 6, 5, 5], 24));
    let (pile, mut columns) = (pile_of(&pieces), columns_of(&pieces, 24));
    columns.ban(&[9, 9, 6].into());
    assert!(refute(&pile, &columns, &mut Basis::new(&pile)).is_some());
    assert_eq!(branch_and_price::join(&pile, 24), Outcome::Impossible);
}

#[test]
fn two_pivots_replace_both_artificials() {
    let mut basis = Basis::new(&pile_of(&[4, 4, 2, 2, 2, 2, 2]));
    basis.pivot([4, 2].into());
    assert!(cost(&[2, 2, 2], &basis.dual_prices().unwrap()) < 0);
    basis.pivot([2, 2, 2].into());
    assert!(basis.dual_prices().is_none());
    let sticks = basis.sticks().into_iter();
    let amounts = sticks.map(|(stick, amount)| format!("{amount:.3} of {stick:?}"));
    assert!(amounts.eq(["2.000 of [4, 2]", "1.000 of [2, 2, 2]"]));
}

#[test]
fn long_pieces_crowd_three_sticks() {
    assert!(pigeonhole::is_crowded(&pile_of(&[9, 8, 8, 7, 6, 1]), 13));
}

#[test]
fn a_stick_dominates_itself_with_one_piece_cut_up() {
    assert!(dominates(&[44, 31, 29], &[44, 31, 26, 3]));
    assert!(!dominates(&[44, 31, 26, 3], &[44, 31, 29]));
}

#[test]
fn the_knapsack_fills_each_gap_at_least_cost() {
    let prices = std::array::from_fn(|size| if size == 3 { 4 } else { 1 });
    for (gap, least) in [(6, 3), (7, 6)] {
        let stick = columns_of(&[3, 3, 2, 2, 2], gap).cheapest(&prices, i32::MIN);
        assert_eq!(cost(&stick.unwrap(), &prices), least);
    }
}
