//! Each stage and each pruning of main.rs on its own.

use crate::reference::{all_claims, can_both_be_true, extreme_game};
use crate::submission::powers::{PRIMES, Powers};
use crate::submission::vine::{Grapes, Vine};
use crate::submission::{Deal, Outcome, branch_and_bound, classic, lagrangian};
use crate::support::seeded;
use itertools::Itertools;

fn powers_of(grapes: impl IntoIterator<Item = u64>) -> Powers {
    let powers = grapes.into_iter().map(|grape| Powers::of(grape).unwrap());
    powers.fold(Powers::ONE, Powers::times)
}

/// Runs one stage, and checks the deal if it finds one.
fn run(
    stage: fn(&Vine, [Powers; 2], &mut Deal) -> Outcome,
    vine: &Vine,
    scores: [Powers; 2],
) -> Outcome {
    let mut eaten = [Grapes::NONE; 2];
    let outcome = stage(vine, scores, &mut eaten);
    let labels = eaten.map(|grapes| (2..=100).filter(move |&label| grapes.contains(label)));
    let made = labels
        .clone()
        .map(|labels| powers_of(labels.map(u64::from)));
    assert!(labels.into_iter().flatten().all_unique());
    match outcome {
        Outcome::Found => assert!(made == scores),
        _ => assert!(made == [Powers::ONE; 2]),
    }
    outcome
}

#[test]
fn powers_divide_as_numbers_do() {
    let numbers = (1..=400).filter_map(|number| Some((number, Powers::of(number)?)));
    for ((a, part), (b, whole)) in numbers.clone().cartesian_product(numbers) {
        assert_eq!(part.divides(whole), b % a == 0, "{a} into {b}");
    }
}

#[test]
fn the_fields_hold_all_the_grapes() {
    let all: Powers = Vine::grow().grapes[0].supply;
    for (rank, prime) in PRIMES.into_iter().enumerate() {
        let legendre: u64 = (1..=6).map(|exponent| 100 / prime.pow(exponent)).sum();
        assert_eq!(u64::from(all.exponent(rank)), legendre);
        assert_eq!(powers_of([2, prime]).largest_rank(), rank);
    }
}

#[test]
fn each_search_agrees_with_trying_every_deal() {
    let vine = Vine::grow();
    let claims = [all_claims(&[2, 7]), all_claims(&[3, 5])].concat();
    assert!(claims.iter().filter(|(_, is_true)| !is_true).count() > 1000);
    for (pair, is_true) in claims {
        let scores = pair.map(|score| powers_of([score]));
        let expected = if is_true {
            Outcome::Found
        } else {
            Outcome::Impossible
        };
        assert_eq!(
            run(branch_and_bound::search, &vine, scores),
            expected,
            "on {pair:?}"
        );
        let outcome = run(classic::search, &vine, scores);
        assert!(
            [expected, Outcome::Unsettled].contains(&outcome),
            "on {pair:?}"
        );
    }
}

#[test]
fn branch_and_bound_finds_the_true_games_on_which_the_classic_search_stalls() {
    let (vine, mut stalled) = (Vine::grow(), 0);
    for game in seeded(2000, extreme_game) {
        let scores = game.clone().map(powers_of);
        assert_eq!(
            run(branch_and_bound::search, &vine, scores),
            Outcome::Found,
            "{game:?}"
        );
        let outcome = run(classic::search, &vine, scores);
        assert_ne!(outcome, Outcome::Impossible, "{game:?}");
        stalled += usize::from(outcome == Outcome::Unsettled);
    }
    assert!((200..1800).contains(&stalled), "{stalled} stall");
}

#[test]
fn the_reduced_costs_of_a_true_deal_add_up_to_the_surplus() {
    let vine = Vine::grow();
    let grapes = vine.grapes.iter().collect_vec();
    let deals = seeded(200, |random| {
        (random.numbers(99, 0..=2), random.number(0..=60))
    });
    for (eaters, rounds) in deals {
        let mut shares = [Powers::ONE; 3];
        for (grape, &eater) in grapes.iter().zip(&eaters) {
            shares[eater as usize] = shares[eater as usize].times(grape.powers);
        }
        let bound = lagrangian::bound(&grapes, shares, rounds);
        let mut total = 0;
        for (choice, &eater) in bound.choices.iter().zip(&eaters) {
            assert_eq!(choice.reduced_costs.iter().min(), Some(&0));
            total += choice.reduced_costs[eater as usize];
        }
        assert_eq!(total, bound.surplus);
    }
}

/// 121 needs two 11s and no 2, but only one grape has an 11 and no 2.
#[test]
fn multipliers_prove_a_lie_that_counting_primes_misses() {
    let vine = Vine::grow();
    let grapes = vine.grapes.iter();
    let grapes = grapes.filter(|grape| [44, 22, 11, 4, 2].contains(&grape.label));
    let shares = [44, 121, 16].map(|share| powers_of([share]));
    assert!(lagrangian::bound(&grapes.collect_vec(), shares, 100).surplus < 0);
}

#[test]
fn the_examples_in_the_comments_hold() {
    let vine = Vine::grow();
    let dividing = |[low, high]: [u64; 2]| {
        let divides = |label: u8| low % u64::from(label) == 0 || high % u64::from(label) == 0;
        let grapes = vine.grapes.iter();
        grapes.filter(|grape| divides(grape.label)).collect_vec()
    };
    let labels = |scores| dividing(scores).into_iter().map(|grape| grape.label);
    assert!(labels([4, 6]).eq([6, 3, 4, 2]));
    assert!(labels([2, 3364]).eq([58, 29, 4, 2]));
    // Only the lower player and the ground value a 2, and they can eat only what divides 2.
    let best_values = labels([2, 3364]).map(|label| i32::from(2 % label == 0));
    assert!(best_values.eq([0, 0, 0, 1]));
    assert_eq!(
        labels([2, 3364]).map(u64::from).product::<u64>(),
        2 * 3364 * 2
    );
    assert!(!can_both_be_true(2, 3364));
}
