//! Past the judges' sizes, where the answer is planted or plain to see.

use crate::submission::cores;
use crate::support::run;
use crate::{GIFTS, explained_load, input, sorted_gifts};
use itertools::Itertools;
use shared_io::spec::Random;

const COUNTS: [u64; 6] = [57, 60, 100, 300, 1000, 10_000];

fn assert_planted_load_is_found(random: &mut Random, gifts: &[i64], taken: u64) {
    let limit = random.shuffled(gifts)[..taken as usize]
        .iter()
        .copied()
        .sum();
    assert_eq!(explained_load(gifts, limit), limit);
}

#[test]
fn a_limit_that_16_to_half_of_the_gifts_make_is_reached() {
    let mut random = Random::new(1);
    for (count, heaviest) in COUNTS.into_iter().cartesian_product([100_000_000, 1 << 36]) {
        for lightest in [1, heaviest / 10 * 9, heaviest / 101 * 100] {
            let gifts = sorted_gifts(&mut random, count, lightest, heaviest);
            for taken in [16, random.number(16..=count / 2), count / 2] {
                assert_planted_load_is_found(&mut random, &gifts, taken);
            }
        }
    }
}

#[test]
fn a_planted_load_of_huge_or_tiny_gifts_is_found() {
    let mut random = Random::new(2);
    for (count, bits) in [(48, 56), (56, 40), (60, 50), (10_000, 3)] {
        let gifts = sorted_gifts(&mut random, count, 1, 1 << bits);
        assert_planted_load_is_found(&mut random, &gifts, count / 2);
    }
}

#[test]
fn a_planted_load_of_few_kinds_of_gift_is_found() {
    let mut random = Random::new(3);
    let kinds = sorted_gifts(&mut random, 20, 1, 300_000);
    let gifts = (0..5000).map(|_| random.pick(&kinds)).collect_vec();
    assert_planted_load_is_found(&mut random, &gifts, 2500);
}

/// An odd limit needs the one odd gift, which the cores often leave out.
#[test]
fn a_core_that_is_one_short_is_not_taken_for_an_exact_fit() {
    let mut random = Random::new(6);
    let mut one_short = 0;
    for _ in 0..20 {
        let halves = sorted_gifts(&mut random, 200, 1, 5000);
        let mut gifts = halves.iter().map(|half| 2 * half).collect_vec();
        let limit = 9001 + random.shuffled(&gifts)[..20].iter().copied().sum::<i64>();
        gifts.push(9001);
        gifts.sort();
        assert_eq!(explained_load(&gifts, limit), limit);
        if cores::best_found(&gifts, limit).iter().sum::<i64>() == limit - 1 {
            one_short += 1;
        }
    }
    assert!(one_short >= 5, "only {one_short} were one short");
}

#[test]
fn a_limit_between_two_counts_takes_the_heaviest() {
    let mut random = Random::new(4);
    for (count, taken) in COUNTS.into_iter().cartesian_product([1, 16, 50]) {
        let gifts = sorted_gifts(&mut random, count, 99 << 40, 100 << 40);
        let heaviest: i64 = gifts.iter().rev().take(taken).sum();
        let one_more: i64 = gifts[..=taken].iter().sum();
        for limit in [heaviest, heaviest + 1, one_more - 1] {
            assert_eq!(explained_load(&gifts, limit), heaviest);
        }
    }
}

#[test]
fn huge_gifts_with_no_fit_in_sight_are_refused() {
    let gifts = sorted_gifts(&mut Random::new(5), 70, 1, 1 << 58);
    let transcript = run(GIFTS.program(), &[], input(&gifts, (1 << 62) - 1));
    assert_eq!((transcript.status, &transcript.output[..]), (Some(2), ""));
    assert!(
        transcript
            .errors
            .starts_with("too many gifts: 70 are light")
    );
}
