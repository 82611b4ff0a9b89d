//! Each stage alone, on few enough gifts for brute force.

use crate::submission::{Meeting, bit_set_dp, classic, counting, scaling, sweep};
use crate::support::seeded;
use crate::{all_loads, brute_force, shaped, sorted_gifts};
use itertools::Itertools;
use shared_io::spec::Random;

/// Each half has its share as a load, and together they make the best.
fn assert_best(Meeting { middle, best }: Meeting, gifts: &[i64], limit: i64) {
    let (light, heavy) = (limit - best.room, best.partner);
    assert!(
        (1..gifts.len()).contains(&middle)
            && all_loads(&gifts[..middle]).contains(&light)
            && all_loads(&gifts[middle..]).contains(&heavy)
            && light + heavy == brute_force(gifts, limit),
        "{light} + {heavy}, split at {middle}, on {gifts:?} in {limit}"
    );
}

#[test]
fn the_classic_search_finds_the_best_pair() {
    for (gifts, limit) in seeded(1000, |random| shaped(random, 9, 58)) {
        assert_best(classic::meet(&gifts, limit), &gifts, limit);
    }
}

#[test]
fn bit_set_dynamic_programming_finds_the_best_pair() {
    for (gifts, limit) in seeded(1500, |random| shaped(random, 9, 17)) {
        assert_best(bit_set_dp::meet(&gifts, limit), &gifts, limit);
    }
}

#[test]
fn the_sweep_finds_the_best_pair() {
    for (count, most_bits) in [(2, 8), (5, 8), (12, 14), (12, 58), (15, 24)] {
        for (gifts, limit) in seeded(1500, |random| shaped(random, count, most_bits)) {
            for known in [0, brute_force(&gifts, limit)] {
                let meeting = sweep::meet(&gifts, limit, known).ok().unwrap();
                assert_best(meeting, &gifts, limit);
            }
        }
    }
}

#[test]
fn sums_near_the_greatest_limit_do_not_overflow() {
    let limit = (1 << 62) - 1;
    for gifts in seeded(2000, |random| {
        sorted_gifts(random, 9, 1 << 58, limit as u64)
    }) {
        assert_best(classic::meet(&gifts, limit), &gifts, limit);
        assert_best(sweep::meet(&gifts, limit, 0).ok().unwrap(), &gifts, limit);
    }
}

#[test]
fn counting_settles_just_the_limits_between_two_counts() {
    for gifts in seeded(100, |random| sorted_gifts(random, 6, 20, 28)) {
        for limit in 0..180 {
            let is_between = (0..=6).any(|count| {
                gifts[6 - count..].iter().sum::<i64>() <= limit
                    && (count == 6 || gifts[..=count].iter().sum::<i64>() > limit)
            });
            assert_eq!(
                counting::obvious_load(&gifts, limit).map(|taken| taken.iter().sum()),
                is_between.then(|| brute_force(&gifts, limit)),
                "{gifts:?} in {limit}"
            );
        }
    }
}

#[test]
fn scaling_keeps_the_order_of_all_loads_and_limits() {
    let near_multiples = |random: &mut Random| {
        let (step, error) = (random.number(12..=60) as i64, random.pick(&[-1, 0, 1]));
        let steps = sorted_gifts(random, 8, 1, 9).into_iter();
        let mut gifts = steps.map(|steps| steps * step + error).collect_vec();
        gifts[7] += step + random.number(0..=4) as i64 - 2;
        (gifts, step)
    };
    let mut found = 0;
    for (gifts, step) in seeded(150, near_multiples) {
        let Some(scale) = scaling::find(&gifts) else {
            continue;
        };
        found += 1;
        let shrunk = gifts.iter().map(|&gift| scale.shrink(gift)).collect_vec();
        assert!(shrunk[7] < gifts[7]);
        let restored = shrunk.iter().map(|&gift| scale.restore(gift));
        assert_eq!(restored.collect_vec(), gifts);
        let loads = all_loads(&gifts).into_iter().zip(all_loads(&shrunk));
        let loads = loads.sorted().dedup().collect_vec();
        for (lighter, heavier) in loads.iter().tuple_windows() {
            assert!(lighter.0 < heavier.0 && lighter.1 < heavier.1, "{gifts:?}");
        }
        for (limit, &(load, shrunk)) in (15 * step..=16 * step).cartesian_product(&loads) {
            let still_fits = shrunk <= scale.shrink(limit);
            assert_eq!(still_fits, load <= limit, "{gifts:?} in {limit}");
        }
    }
    assert!(found > 100, "only {found} scales were found");
}
