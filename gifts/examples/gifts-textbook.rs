//! Gifts, by meeting in the middle. A whole submission: paste all of it.
//!
//! A load is a choice of gifts. Split the gifts into two halves, and list and sort the loads of the
//! first half. Then, for each load of the second half, find its partner: the heaviest listed load
//! that can be added without going over the limit.
//!
//! In the trace, `1 + 18 = 19` is a load of the second half, its partner, and the two together.

use std::io::BufRead;

/// Search each half of the gifts separately, and then pair the sums of the two halves.
/// A half of 23 gifts has only 2^23 sums, while 46 gifts have 2^46.
const MEET_IN_THE_MIDDLE: bool = true;
/// Decide on the heaviest gifts first. A sum then goes over the limit early in the search, where
/// stopping saves the most work.
const HEAVIEST_FIRST: bool = true;
/// Do not take a gift that puts the sum over the limit. More gifts can never make the sum smaller.
const TOO_HEAVY: bool = true;

/// Set this to true to print the search on standard error. Each node is a line, indented by depth.
const TRACE: bool = false;

macro_rules! trace {
    ($depth:expr, $($label:tt)*) => {
        if TRACE {
            eprintln!("{}{}", " ".repeat($depth), format_args!($($label)*));
        }
    };
}

fn main() {
    let stdin = std::io::stdin();
    // A line is read only when its numbers are needed, so the answer follows the last gift at once.
    let mut numbers = stdin.lock().lines().flat_map(|line| parse(&line.unwrap()));
    let limit: i64 = numbers.next().unwrap();
    let count: i64 = numbers.next().unwrap();
    let gifts: Vec<i64> = numbers.take(count as usize).collect();
    println!("{}", heaviest_load(gifts, limit));
}

fn parse(line: &str) -> Vec<i64> {
    let words = line.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

pub fn heaviest_load(mut gifts: Vec<i64>, limit: i64) -> i64 {
    gifts.sort();
    if HEAVIEST_FIRST {
        gifts.reverse();
    }
    // The first half gets a gift more, since it costs less to list a load than to find a partner.
    let middle: usize = gifts.len().min(gifts.len() / 2 + 1);
    let (first, second) = gifts.split_at(if MEET_IN_THE_MIDDLE { middle } else { 0 });

    trace!(0, "first half");
    let mut partners: Vec<i64> = Vec::new();
    for_each_load(first, 0, limit, 1, &mut |load, depth| {
        trace!(depth, "list {}", load);
        partners.push(load);
    });
    partners.sort_unstable();
    partners.dedup();

    trace!(0, "second half");
    let mut best: i64 = -1; // Even the empty load beats this.
    for_each_load(second, 0, limit, 1, &mut |load, depth| {
        let partner: i64 = heaviest_within(&partners, limit - load);
        let both: i64 = load + partner;
        if both > best {
            trace!(depth, "{} + {} = {} found", load, partner, both);
            best = both;
        } else {
            trace!(depth, "{} + {} = {}", load, partner, both);
        }
    });
    best
}

/// Takes or leaves each of the gifts, on top of `load`, and visits each load that fits.
fn for_each_load<F>(gifts: &[i64], load: i64, limit: i64, depth: usize, visit: &mut F)
where
    F: FnMut(i64, usize),
{
    if gifts.is_empty() {
        if load <= limit {
            visit(load, depth);
        }
        return;
    }
    let (gift, rest): (i64, &[i64]) = (gifts[0], &gifts[1..]);
    trace!(depth, "leave {}", gift);
    for_each_load(rest, load, limit, depth + 1, visit);
    if TOO_HEAVY && load + gift > limit {
        trace!(depth, "take {} cut: TOO_HEAVY", gift);
        return;
    }
    trace!(depth, "take {}", gift);
    for_each_load(rest, load + gift, limit, depth + 1, visit);
}

/// The heaviest of the sorted `partners` that fits in `room`. The empty load always does.
fn heaviest_within(partners: &[i64], room: i64) -> i64 {
    match partners.binary_search(&room) {
        Ok(place) => partners[place],
        Err(first_too_heavy) => partners[first_too_heavy - 1],
    }
}
