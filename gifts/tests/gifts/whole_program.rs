//! The program as it is pasted, within the judges' sizes.

use crate::support::{run, seeded};
use crate::{GIFTS, brute_force, explained_load, shaped, textbook};
use itertools::Itertools;
use shared_io::spec::Random;

#[test]
fn saved_cases() {
    GIFTS.assert_saved_cases();
}

#[test]
fn every_set_of_up_to_5_gifts_up_to_7_agrees_with_brute_force() {
    for gifts in (0..=5).flat_map(|count| (0..=7).combinations_with_replacement(count)) {
        for limit in 0..=gifts.iter().sum::<i64>() + 1 {
            let best = brute_force(&gifts, limit);
            assert_eq!(explained_load(&gifts, limit), best, "{gifts:?} in {limit}");
        }
    }
}

#[test]
fn both_versions_agree_with_brute_force_in_any_order() {
    let mut random = Random::new(1);
    for (gifts, limit) in seeded(1000, |random| shaped(random, 10, 58)) {
        let (best, gifts) = (brute_force(&gifts, limit), random.shuffled(gifts));
        assert_eq!(explained_load(&gifts, limit), best, "{gifts:?} in {limit}");
        assert_eq!(textbook::heaviest_load(gifts, limit), best);
    }
}

#[test]
fn enough_gifts_for_every_stage_agree_with_the_textbook() {
    for (count, cases) in [(22, 400), (34, 40)] {
        for (gifts, limit) in seeded(cases, |random| shaped(random, count, 40)) {
            let best = textbook::heaviest_load(gifts.clone(), limit);
            assert_eq!(explained_load(&gifts, limit), best, "{gifts:?} in {limit}");
        }
    }
}

#[test]
fn a_list_that_ends_early_is_answered_with_a_note() {
    let transcript = run(GIFTS.program(), &[], "10 5\n4\n5\n3\n");
    assert_eq!(transcript.output, "9\n");
    assert_eq!(
        transcript.errors,
        "note: the input ends after 3 of 5 gifts\n"
    );
}

#[test]
fn the_greatest_limit_is_just_under_2_to_the_62() {
    let limit = (1 << 62) - 1;
    assert_eq!(explained_load(&[limit - 1, 1, limit - 2], limit), limit);
    let too_great = format!("{} 1 1", limit + 1);
    assert_eq!(run(GIFTS.program(), &[], too_great).status, Some(2));
}
