//! The editorial's "One step further": merged lists and two pointers, with their steps counted.

use crate::support::seeded;
use crate::{GIFTS, brute_force, explained_load, shaped};
use itertools::Itertools;

/// The editorial's promise for any 46 gifts. A step writes one merged load or moves one pointer.
const MOST_STEPS: usize = 51_000_000;

fn sorted_loads(gifts: &[i64], limit: i64, steps: &mut usize) -> Vec<i64> {
    let mut loads = vec![0];
    for gift in gifts {
        let heavier = loads.iter().map(|load| load + gift);
        let heavier = heavier.take_while(|&load| load <= limit);
        let mut merged = Vec::with_capacity(2 * loads.len());
        merged.extend(loads.iter().copied().merge(heavier));
        *steps += merged.len();
        merged.dedup();
        loads = merged;
    }
    loads
}

/// The answer, and the steps that it took.
fn heaviest_load(gifts: &[i64], limit: i64) -> (i64, usize) {
    let gifts = gifts.iter().copied().sorted().rev().collect_vec();
    let (heavy, light) = gifts.split_at(gifts.len() / 2);
    let (mut best, mut steps) = (0, 0);
    let partners = sorted_loads(heavy, limit, &mut steps);
    let mut place = partners.len() - 1;
    for load in sorted_loads(light, limit, &mut steps) {
        while load + partners[place] > limit {
            place -= 1;
            steps += 1;
        }
        best = best.max(load + partners[place]);
        steps += 1;
    }
    (best, steps)
}

#[test]
fn merged_lists_and_two_pointers_agree_with_brute_force() {
    for count in 1..=10 {
        for (gifts, limit) in seeded(100, |random| shaped(random, count, 31)) {
            let (best, _) = heaviest_load(&gifts, limit);
            assert_eq!(best, brute_force(&gifts, limit), "{gifts:?} in {limit}");
        }
    }
}

#[test]
fn each_legal_saved_case_is_answered_within_the_promised_steps() {
    let mut most = 0;
    for case in GIFTS.legal_saved_cases() {
        let numbers = case.iter().map(|&number| number as i64).collect_vec();
        let (limit, gifts) = (numbers[0], &numbers[1..]);
        let (best, steps) = heaviest_load(gifts, limit);
        assert_eq!(best, explained_load(gifts, limit), "on {case:?}");
        most = most.max(steps);
    }
    // The lower end shows that some saved case comes near the worst.
    assert!((MOST_STEPS / 2..MOST_STEPS).contains(&most), "{most} steps");
}
