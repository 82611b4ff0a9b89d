//! Making a failing input smaller: the loop, and the steps that the problems share.

use super::{Case, Judge, Problem};
use std::collections::HashSet;
use std::io;
use std::time::Instant;

/// Shrinks an input while it `still_fails`. It stops at the deadline.
pub fn shrink(
    problem: &Problem,
    judge: &Judge,
    input: &mut Vec<Case>,
    deadline: Instant,
    mut still_fails: impl FnMut(&[Case]) -> io::Result<bool>,
) -> io::Result<()> {
    let mut tried: HashSet<Vec<Case>> = HashSet::new();
    'smaller: loop {
        for candidate in steps(problem, judge, &input.clone()) {
            if Instant::now() > deadline {
                return Ok(());
            } else if tried.insert(candidate.clone()) && still_fails(&candidate)? {
                *input = candidate;
                continue 'smaller;
            }
        }
        return Ok(());
    }
}

/// Fewer cases, then one case smaller: shorter, or as long and lower at the first difference. No
/// series of such steps goes on for ever.
fn steps<'a>(
    problem: &'a Problem,
    judge: &'a Judge,
    input: &'a [Case],
) -> impl Iterator<Item = Vec<Case>> + 'a {
    let smaller_cases = input.iter().enumerate().flat_map(move |(place, case)| {
        let is_smaller = move |other: &Case| (other.len(), other) < (case.len(), case);
        let stays_legal = move |other: &Case| {
            problem.allows(judge, other) || !problem.allows(judge, case) && !other.contains(&0)
        };
        (problem.shrink)(case)
            .into_iter()
            .filter(is_smaller)
            .filter(stays_legal)
            .map(move |other| [&input[..place], &[other], &input[place + 1..]].concat())
    });
    drop_runs(input).into_iter().chain(smaller_cases)
}

/// The list without a half of it, then a quarter, and so on down to one item. Never nothing.
pub fn drop_runs<T: Clone>(list: &[T]) -> Vec<Vec<T>> {
    let lengths = std::iter::successors(Some(list.len() / 2), |length| Some(length / 2))
        .take_while(|&length| length > 0);
    let runs = lengths.flat_map(|length| {
        (0..list.len())
            .step_by(length)
            .map(move |start| (start, start + length))
    });
    runs.map(|(start, end)| [&list[..start], &list[end.min(list.len())..]].concat())
        .collect()
}

/// One number lowered to 1, by half, by a quarter, and so on down to by 1.
pub fn lower_one(numbers: &[u64]) -> Vec<Case> {
    let lowered = |place: usize| {
        let falls = std::iter::successors(numbers[place].checked_sub(1), |fall| Some(fall / 2));
        falls
            .take_while(|&fall| fall > 0)
            .map(move |fall| changed(numbers, |case| case[place] -= fall))
    };
    (0..numbers.len()).flat_map(lowered).collect()
}

/// Two numbers, each lowered by 1.
pub fn lower_two(numbers: &[u64]) -> Vec<Case> {
    let lower = |case: &mut Case, places: [usize; 2]| {
        places
            .iter()
            .for_each(|&place| case[place] = case[place].saturating_sub(1))
    };
    pairs(numbers.len())
        .map(|places| changed(numbers, |case| lower(case, places.into())))
        .collect()
}

pub fn swap_two(numbers: &[u64]) -> Vec<Case> {
    pairs(numbers.len())
        .map(|(first, second)| changed(numbers, |case| case.swap(first, second)))
        .collect()
}

pub fn sorted(numbers: &[u64]) -> Case {
    changed(numbers, |case| case.sort_unstable())
}

/// Each two places in a list, the furthest partner first.
pub fn pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..length).flat_map(move |first| (first + 1..length).rev().map(move |second| (first, second)))
}

fn changed(numbers: &[u64], change: impl FnOnce(&mut Case)) -> Case {
    let mut case: Case = numbers.to_vec();
    change(&mut case);
    case
}
