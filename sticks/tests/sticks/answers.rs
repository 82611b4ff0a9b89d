//! The two whole programs.

use crate::piles::{brute_force, explained_lengths, few_kinds};
use crate::support::{self, seeded};
use crate::{STICKS, textbook};
use itertools::Itertools;
use shared_io::problems::sticks::cut;
use shared_io::run::paths;

#[test]
fn saved_cases() {
    STICKS.assert_saved_cases();
}

#[test]
fn every_pile_of_up_to_8_pieces_up_to_8_agrees_with_brute_force() {
    let piles = (1..=8).flat_map(|count| (1..=8).combinations_with_replacement(count));
    STICKS.assert_agrees(&piles.collect_vec(), brute_force);
}

#[test]
fn random_piles_agree_with_brute_force() {
    STICKS.assert_agrees(&seeded(2000, |random| few_kinds(random, 20)), brute_force);
    let any = seeded(200, |random| random.numbers(12, 1..=100));
    STICKS.assert_agrees(&any, brute_force);
}

#[test]
fn random_piles_agree_with_the_textbook() {
    for family in ["small", "random", "band", "residue", "crowd", "triples"] {
        let mut piles = STICKS.family(family, 300);
        piles.iter_mut().for_each(|pieces| pieces.truncate(22));
        STICKS.assert_agrees(&piles, |pieces| {
            let pieces = pieces.iter().map(|&piece| piece as i32).collect();
            textbook::shortest_length(pieces).to_string()
        });
    }
}

#[test]
fn planted_sticks_are_found_up_to_the_limits() {
    let planted = seeded(100, |random| {
        let (longest, sticks) = (random.pick(&[30, 50, 100]), random.pick(&[5, 20, 150]));
        let length = random.number(longest..=2 * longest);
        (cut(random, sticks, length, longest), length)
    });
    let (mut piles, mut lengths): (Vec<_>, Vec<_>) = planted.into_iter().unzip();
    piles.extend([vec![100; 1000], [vec![1; 999], vec![100]].concat()]);
    lengths.extend([100, 157]);
    for (found, planted) in explained_lengths(&STICKS, &piles).into_iter().zip(lengths) {
        assert!(found <= planted, "{found} for {planted}");
    }
}

#[test]
fn hard_piles_are_explained() {
    let mut piles = STICKS.legal_saved_cases();
    for family in ["band", "residue", "crowd", "triples"] {
        piles.extend(STICKS.family(family, 200));
    }
    assert_eq!(explained_lengths(&STICKS, &piles).len(), piles.len());
}

#[test]
fn the_textbook_can_leave_out_pieces_over_50() {
    let path = paths::textbook(STICKS.problem);
    let program = support::build_copy(&path, &[("IGNORE_PIECES_OVER_50", "true")], "");
    let transcript = support::run(program, &[], "3\n51 50 50\n1\n64\n0\n");
    assert_eq!(transcript.output, "50\n0\n");
    assert_eq!(textbook::shortest_length(vec![51, 50, 50]), 151);
}
