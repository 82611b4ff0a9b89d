//! main.rs with tiny budgets, so that giving up happens all the time. It must change no answer.

use crate::STICKS;
use crate::piles::{brute_force, close_call, explained_lengths, few_kinds};
use crate::support::{self, Submission, seeded};
use itertools::Itertools;
use shared_io::spec::Case;
use std::sync::LazyLock;

/// Everything goes to `branch_and_price`, which has a tiny node budget.
const HURRIED: [(&str, &str); 4] = [
    ("FIRST_BUDGET", "0"),
    ("BUDGET_PER_PAIR", "0"),
    ("LEAST_BUDGET", "1"),
    ("STICKS_PER_PAGE", "2"),
];

/// No prices are ever suggested, and few lists fit, so even small piles take many runs.
static BLIND: LazyLock<Submission> = LazyLock::new(|| {
    let more = [
        ("STEPS_PER_SIZE", "0"),
        ("ROOMS", "&[20, 40]"),
        ("JUDGES_PIECES", "24"),
        ("MOST_RUNS", "2"),
        ("IGNORE_PIECES_OVER_50", "true"),
    ];
    STICKS.with_constants(&[&HURRIED[..], &more].concat())
});

fn small_piles() -> Vec<Case> {
    let mut piles = seeded(1000, |random| few_kinds(random, 18));
    piles.extend(seeded(600, |random| close_call(random, 4).0));
    piles.retain(|pieces| pieces.len() <= 18 && pieces.iter().all(|&piece| piece <= 50));
    piles
}

#[test]
fn a_search_that_runs_out_of_budget_has_not_failed() {
    let piles = small_piles();
    for (pieces, length) in piles.iter().zip(explained_lengths(&BLIND, &piles)) {
        assert_eq!(length.to_string(), brute_force(pieces), "on {pieces:?}");
    }
}

#[test]
fn only_a_pile_past_the_judges_limit_is_refused() {
    let threes = (1..=16).map(|times| 3 * times);
    let pieces = threes.clone().chain(threes).chain([1, 2, 21]).collect_vec();
    let transcript = support::run(BLIND.program(), &[], BLIND.input(&[vec![2, 2], pieces]));
    let refusal =
        "these 35 pieces are too hard to settle in seconds; up to 24 always get an answer";
    assert_eq!(transcript.errors.trim_end(), refusal);
    assert_eq!(
        (&transcript.output[..], transcript.status),
        ("2\n", Some(2))
    );
}

#[test]
fn pieces_over_50_can_be_left_out() {
    let output = BLIND.output(&["--explain"], "3\n51 50 50\n1\n64\n");
    assert_eq!(output, "50\n  50 = 50\n  50 = 50\n0\n");
    assert_eq!(STICKS.output(&[], "3\n51 50 50\n1\n64\n"), "151\n64\n");
}

/// Brute force cannot afford piles that need probes and restarts. But a wrong "impossible" would
/// hardly be repeated by a search that takes another path, and the sticks found are checked.
#[test]
fn neighbours_of_hard_piles_get_the_same_answers_in_a_hurry() {
    let hurried = STICKS.with_constants(&[&HURRIED[..], &[("ROOMS", "&[300, 500_000]")]].concat());
    hurried.assert_agrees(&small_piles(), brute_force);
    let mut hard = STICKS.legal_saved_cases();
    hard.retain(|pieces| pieces.len() > 50);
    let piles = seeded(400, |random| {
        let mut pieces = hard[random.index(hard.len())].clone();
        let (from, to) = (random.index(pieces.len()), random.index(pieces.len()));
        if pieces[from] > 1 && from != to {
            pieces[from] -= 1;
            pieces[to] += 1;
        }
        pieces
    });
    let lengths = explained_lengths(&STICKS, &piles);
    let expected = lengths.iter().map(u64::to_string).collect_vec();
    assert_eq!(hurried.answers(&piles), expected);
}
