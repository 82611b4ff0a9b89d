//! The programs' answers.

use crate::reference::{all_claims, can_both_be_true, product, winner};
use crate::{GIZILCH, support, textbook};
use itertools::Itertools;
use std::collections::HashMap;

#[test]
fn saved_cases() {
    GIZILCH.assert_saved_cases();
}

#[test]
fn every_pair_up_to_300_agrees_with_listing_the_sets_of_grapes() {
    let ways = |score: u64| {
        let divisors = (2..=100).filter(|grape| score % grape == 0).collect_vec();
        let sets = (0..=4).flat_map(|size| divisors.iter().copied().combinations(size));
        sets.filter(|set| set.iter().product::<u64>() == score)
            .collect_vec()
    };
    let ways = (0..=300)
        .map(|score| if score == 0 { vec![] } else { ways(score) })
        .collect_vec();
    let pairs = (0..=300)
        .cartesian_product(0..=300)
        .map(|(a, b)| vec![a, b])
        .collect_vec();
    GIZILCH.assert_agrees(&pairs, |pair| {
        let (low, high) = (pair[0].min(pair[1]) as usize, pair[0].max(pair[1]) as usize);
        let both = ways[low]
            .iter()
            .cartesian_product(&ways[high])
            .any(|(one, other)| one.iter().chain(other).all_unique());
        (if !ways[low].is_empty() && !both {
            low
        } else {
            high
        })
        .to_string()
    });
}

#[test]
fn both_versions_agree_with_brute_force() {
    let pairs = [
        GIZILCH.family("small", 1000),
        GIZILCH.family("random", 1000),
    ]
    .concat();
    GIZILCH.assert_agrees(&pairs, |pair| {
        let expected = winner(pair[0], pair[1], can_both_be_true);
        assert_eq!(textbook::winner(pair[0], pair[1]), expected, "on {pair:?}");
        expected.to_string()
    });
}

#[test]
fn near_misses_agree_with_brute_force() {
    GIZILCH.assert_agrees(&GIZILCH.family("near-miss", 20), |pair| {
        winner(pair[0], pair[1], can_both_be_true).to_string()
    });
}

#[test]
fn the_textbook_is_right_on_every_claim_of_threes_and_fives() {
    let claims: HashMap<[u64; 2], bool> = all_claims(&[3, 5]).into_iter().collect();
    for &[a, b] in claims.keys() {
        let expected = winner(a, b, |low, high| claims[&[low, high]]);
        assert_eq!(textbook::winner(a, b), expected, "on {a} {b}");
    }
}

#[test]
fn running_out_of_budget_and_sharing_slots_change_no_answer() {
    let tiny = GIZILCH.with_constants(&[
        ("NODE_BUDGET", "2"),
        ("FIRST_BUDGET", "1"),
        ("GROWTH", "2"),
        ("MOST_SLOTS", "2"),
    ]);
    for primes in [&[2, 5][..], &[2, 7], &[3, 5, 7]] {
        let claims: HashMap<[u64; 2], bool> = all_claims(primes).into_iter().collect();
        let pairs = claims.keys().filter(|[a, b]| a <= b).sorted();
        tiny.assert_agrees(&pairs.map(|pair| pair.to_vec()).collect_vec(), |pair| {
            winner(pair[0], pair[1], |low, high| claims[&[low, high]]).to_string()
        });
    }
}

/// The higher score, a prime over 100 times a power of ten, is always a lie.
#[test]
fn a_power_of_one_prime_is_true_only_while_its_grapes_last() {
    let lie = format!("101{}", "0".repeat(900));
    for (prime, most) in [(2, 21), (3, 10), (5, 3), (7, 3), (17, 1), (19, 1), (97, 1)] {
        let scores = (1..=300).map(|exponent| product(&vec![prime; exponent]));
        let scores = scores.collect_vec();
        let input = scores
            .iter()
            .map(|score| format!("{score} {lie}\n"))
            .join("");
        let output = GIZILCH.output(&[], &input);
        let mut expected = scores[..most].to_vec();
        expected.resize(scores.len(), lie.clone());
        assert!(output.lines().eq(&expected), "on powers of {prime}");
    }
}

/// The field of such a prime holds an exponent of 7 at most.
#[test]
fn exponents_that_outgrow_their_field_are_lies() {
    for prime in [19, 23, 53, 89, 97] {
        let pairs = (1..=9).cartesian_product(1..=9);
        let pairs = pairs.map(|(a, b)| vec![u64::pow(prime, a), u64::pow(prime, b)]);
        GIZILCH.assert_agrees(&pairs.collect_vec(), |pair| {
            winner(pair[0], pair[1], can_both_be_true).to_string()
        });
    }
}

#[test]
fn a_score_of_1000_digits_is_read() {
    let (lie, all_grapes) = ("9".repeat(1000), product(&(1..=100).collect_vec()));
    assert_eq!(
        GIZILCH.output(&[], &format!("+000{lie} {all_grapes}")),
        all_grapes + "\n"
    );
}

#[test]
fn a_long_word_that_is_no_score_is_refused() {
    let endless = "7".repeat(100_000);
    let words = ["9".repeat(1001), "9".repeat(30) + "x", "+".into(), endless];
    for word in words {
        let transcript = support::run(GIZILCH.program(), &[], format!("2 {word}\n"));
        assert_eq!(transcript.status, Some(2), "on {word}");
        let complaint = "line 1: expected a score of up to 1000 digits";
        assert!(transcript.errors.starts_with(complaint), "on {word}");
    }
}
