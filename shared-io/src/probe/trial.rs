//! The runs that one probe needs: more and more copies of its case, until the times decide.
//!
//! A quick program gets through all the copies in milliseconds, and never meets the control. A slow
//! language is settled on a few copies, before it has spent long on them.

use super::Doubt;
use super::rule::{Rule, Status};
use crate::run::meter::Usage;
use crate::spec::Probe;
use std::time::Duration;

/// A control that takes this much more than the start is no yardstick.
const LONGEST_CONTROL: Duration = Duration::from_millis(800);
/// Each round has at least twice the copies of the last, and at most this many times as many.
const MOST_GROWTH: f64 = 20.0;
/// A probe runs this long past its allowance, in case the control is slower the next time.
const MARGIN: Duration = Duration::from_millis(30);
/// The most runs of a probe on one number of copies.
const MOST_TRIES: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Probe,
    Control,
}

/// How one run went.
pub struct Reading {
    pub usage: Usage,
    pub was_stopped: bool,
}

/// What some number of copies showed.
pub struct Timing {
    pub case: &'static str,
    pub copies: usize,
    pub probe: Duration,
    pub was_stopped: bool,
    /// None if the probe was too quick to need it.
    pub control: Option<Duration>,
}

/// Times a probe against its control. `fit` is the most copies that the judge allows in an input.
/// `run` takes an input, its copies and a time limit.
pub fn compare(
    probe: &Probe,
    fit: usize,
    rule: Rule,
    mut run: impl FnMut(Input, usize, Duration) -> Result<Reading, Doubt>,
) -> Result<(Status, Timing), Doubt> {
    let (mut copies, most_copies): (usize, usize) = (1, probe.copies.min(fit));
    // Less work than this may be Java's warming up, on the probe and the control alike.
    let measurable: Duration = rule.grace.max(rule.start.time);
    loop {
        let (status, timing) = round(probe.case, copies, rule, &mut run)?;
        let control: Duration = rule.work(timing.control.unwrap_or_default());
        let is_level: bool = rule.work(timing.probe) <= control * 3 / 2 && control >= measurable;
        let is_settled: bool = status == Status::Lacks || is_level;
        if is_settled || copies == most_copies || control >= LONGEST_CONTROL / 2 {
            return Ok((status, timing));
        }
        let growth: f64 = (2 * measurable).div_duration_f64(rule.work(timing.probe));
        copies = most_copies.min(copies * growth.clamp(2.0, MOST_GROWTH) as usize);
    }
}

/// To be found lacking, a program must be slow on the probe twice running, and quick on the control
/// after each time. So a machine that turns busy for a moment accuses nobody.
fn round(
    case: &'static str,
    copies: usize,
    rule: Rule,
    mut run: impl FnMut(Input, usize, Duration) -> Result<Reading, Doubt>,
) -> Result<(Status, Timing), Doubt> {
    let start: Duration = rule.start.time;
    let (mut control, mut memory): (Option<Duration>, u64) = (None, 0);
    let (mut tries, mut previous): (u32, Option<Status>) = (0, None);
    loop {
        tries += 1;
        // A run that was stopped may have been on its way to a larger table.
        let allowance: Duration = rule.allowance(control.unwrap_or(start), 2 * memory);
        let Reading { usage, was_stopped } = run(Input::Probe, copies, allowance + MARGIN)?;
        if rule.status(usage, control.unwrap_or(start)) != Status::Has {
            let reading: Reading = run(Input::Control, copies, 2 * start + LONGEST_CONTROL)?;
            if reading.was_stopped {
                return Err(Doubt::SlowOnControl);
            }
            control = control.max(Some(reading.usage.time));
        }
        let status: Status = rule.status(usage, control.unwrap_or(start));
        let is_sure: bool = match status {
            Status::Has => !was_stopped,
            Status::Lacks => previous == Some(Status::Lacks),
            Status::Unclear => previous.is_some() && !was_stopped,
        };
        if is_sure || tries == MOST_TRIES {
            let timing = Timing {
                case,
                copies,
                probe: usage.time,
                was_stopped,
                control,
            };
            return Ok((if is_sure { status } else { Status::Unclear }, timing));
        }
        (memory, previous) = (usage.memory, Some(status));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Times a pretended program, which takes `micros` for a copy of an input. Also gives the time
    /// of all its runs.
    fn time(start: u64, mut micros: impl FnMut(Input) -> u64) -> (Status, Duration) {
        let usage = |time| Usage { time, memory: 0 };
        let (start, mut total) = (Duration::from_millis(start), Duration::ZERO);
        let rule = Rule::new(usage(start), Duration::from_millis(80));
        let probe = crate::spec::probe("", "", 1000);
        let result = compare(&probe, 1000, rule, |input, copies, limit| {
            let time = start + Duration::from_micros(micros(input) * copies as u64);
            total += time.min(limit);
            let (usage, was_stopped) = (usage(time.min(limit)), time > limit);
            Ok(Reading { usage, was_stopped })
        });
        (result.map_or(Status::Unclear, |found| found.0), total)
    }

    fn steady(probe: u64, control: u64) -> impl Fn(Input) -> u64 {
        move |input| [probe, control][input as usize]
    }

    #[test]
    fn the_ratio_decides_at_any_speed() {
        for start in [1, 20, 100] {
            for copy in [10, 100, 1000, 10_000, 100_000] {
                let (status, total) = time(start, steady(copy, copy));
                assert_eq!(status, Status::Has, "{start} {copy}");
                assert!(total < Duration::from_secs(3), "{start} {copy} {total:?}");
                assert_eq!(time(start, steady(60 * copy, copy)).0, Status::Lacks);
                assert_ne!(time(start, steady(8 * copy, copy)).0, Status::Lacks);
            }
        }
    }

    #[test]
    fn a_program_that_is_slow_on_everything_is_not_accused() {
        assert_eq!(time(1, |_| 10_000_000).0, Status::Unclear);
    }

    #[test]
    fn one_slow_run_after_a_middling_one_accuses_nobody() {
        let mut runs = [70_000, 10, 400_000].into_iter();
        assert_eq!(time(1, |_| runs.next().unwrap_or(10)).0, Status::Has);
    }

    #[test]
    fn no_stretch_of_slow_runs_accuses_a_program() {
        for first in 0..8 {
            for length in 1..8 {
                let mut runs = 0..;
                let (status, _) = time(1, |_| {
                    let is_slow = (first..first + length).contains(&runs.next().unwrap());
                    if is_slow { 400_000 } else { 10 }
                });
                assert_ne!(status, Status::Lacks, "{first} {length}");
            }
        }
    }
}
