//! The submission against brute force, the textbook version and facts that need no reference.

mod many_gifts;
mod one_step_further;
mod stages;
#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod submission;
#[path = "../../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../../examples/gifts-textbook.rs"]
mod textbook;
mod tiny_tables;
mod whole_program;

use itertools::Itertools;
use shared_io::problems::gifts::PROBLEM;
use shared_io::spec::Random;
use submission::io::Console;
use support::Submission;

const GIFTS: Submission = Submission::of(&PROBLEM);

/// The weight of every subset, but `i64::MAX` for any that is heavier.
fn all_loads(gifts: &[i64]) -> Vec<i64> {
    let mut loads = vec![0i64];
    for &gift in gifts {
        loads.extend(loads.clone().iter().map(|load| load.saturating_add(gift)));
    }
    loads
}

fn brute_force(gifts: &[i64], limit: i64) -> i64 {
    let loads = all_loads(gifts).into_iter();
    loads.filter(|&load| load <= limit).max().unwrap()
}

fn sorted_gifts(random: &mut Random, count: u64, lightest: u64, heaviest: u64) -> Vec<i64> {
    let gifts = random.numbers(count, lightest..=heaviest).into_iter();
    gifts.map(|gift| gift as i64).sorted().collect()
}

/// Sorted gifts that are spread out, bunched, or near multiples, and a limit that each is within.
fn shaped(random: &mut Random, count: u64, most_bits: u64) -> (Vec<i64>, i64) {
    let bits = random.number(3..=most_bits);
    let steps = [1, 1, 2, 7, 150, 4001, 1 << (bits / 2)];
    let step = random.pick(&steps).min(1 << (bits - 2));
    let (most_steps, error) = ((1 << bits) / step, random.pick(&[0, 1, 3, 20]).min(step));
    let fewest_steps = random.pick(&[1, 1, most_steps - most_steps / 10]);
    let gift = |_| {
        let multiple = step * random.number(fewest_steps..=most_steps);
        (multiple + random.number(0..=error) - error / 3) as i64
    };
    let gifts = (0..count).map(gift).sorted().collect_vec();
    let share = gifts.iter().sum::<i64>() / 10 * random.number(2..=9) as i64;
    let limit = share - share % step as i64 + random.number(0..=2) as i64;
    let heaviest = gifts[gifts.len() - 1];
    (gifts, limit.max(heaviest))
}

fn input(gifts: &[i64], limit: i64) -> String {
    format!("{limit} {}\n{}\n", gifts.len(), gifts.iter().join("\n"))
}

/// The answer in the output of `--explain`, once its witness is checked.
fn checked_answer(output: &str, gifts: &[i64]) -> i64 {
    let [load, repeated, ref taken @ ..] = support::numbers(output)[..] else {
        panic!("{output}")
    };
    assert_eq!((repeated, taken.iter().sum()), (load, load), "{output}");
    let supply = gifts.iter().map(|&gift| gift as u64).counts();
    for (gift, count) in taken.iter().counts() {
        assert!(supply.get(gift) >= Some(&count), "{output}");
    }
    load as i64
}

/// Runs the whole program in this process.
fn explained_load(gifts: &[i64], limit: i64) -> i64 {
    let (input, mut output) = (input(gifts, limit), Vec::new());
    submission::answer(&mut Console::new(&mut input.as_bytes(), &mut output), true)
        .unwrap_or_else(|error| panic!("{error}, on {input:.300}"));
    checked_answer(&String::from_utf8(output).unwrap(), gifts)
}
