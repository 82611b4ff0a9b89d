//! The runs that one probe needs: more and more copies of its case, until the times decide.
//!
//! A quick program gets through all the copies in milliseconds, and never meets the control. A slow
//! language is settled on a few copies, before it has spent long on them.

use super::Status;
use super::rule::Rule;
use crate::run::meter::Usage;
use std::io;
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
pub enum Reading {
    Done(Usage),
    /// At its time limit.
    Stopped(Usage),
    /// With the reason.
    Failed(String),
}

pub struct Trial<'a> {
    /// The probe's file.
    pub name: &'a str,
    pub most_copies: usize,
    pub rule: Rule,
}

/// What some number of copies showed.
struct Round {
    status: Status,
    probe: Duration,
    was_stopped: bool,
    /// None if the probe was too quick to need it.
    control: Option<Duration>,
}

impl Trial<'_> {
    /// The status and its evidence. `run` takes an input, its copies and a time limit.
    pub fn hold(
        &self,
        mut run: impl FnMut(Input, usize, Duration) -> io::Result<Reading>,
    ) -> io::Result<(Status, String)> {
        let mut copies: usize = 1;
        loop {
            let round: Round = match self.round(|input, limit| run(input, copies, limit))? {
                Ok(round) => round,
                Err(reason) => return Ok((Status::Unclear, reason)),
            };
            if copies == self.most_copies || self.is_settled(&round) {
                return Ok((round.status, self.evidence(&round, copies)));
            }
            let growth: f64 = (2 * self.measurable()).div_duration_f64(self.rule.work(round.probe));
            copies = self
                .most_copies
                .min(copies * growth.clamp(2.0, MOST_GROWTH) as usize);
        }
    }

    /// One run of one copy, for a program that may be slow for want of the `other` pruning. It can
    /// show that this one is present, but never that it is lacking.
    pub fn glance(
        &self,
        other: &str,
        run: impl FnOnce(Duration) -> io::Result<Reading>,
    ) -> io::Result<(Status, String)> {
        let start: Duration = self.rule.start.time;
        Ok(match run(self.rule.allowance(start, 0))? {
            Reading::Done(usage) if self.rule.status(usage, start) == Status::Has => (
                Status::Has,
                format!("{} ms on {}", usage.time.as_millis(), self.name),
            ),
            Reading::Done(_) | Reading::Stopped(_) => (
                Status::Unclear,
                format!("its probe is slow, but may be so for want of {other}"),
            ),
            Reading::Failed(reason) => (Status::Unclear, reason),
        })
    }

    /// Less work than this may be Java's warming up, on the probe and the control alike.
    fn measurable(&self) -> Duration {
        self.rule.grace.max(self.rule.start.time)
    }

    /// Would more copies tell nothing new?
    fn is_settled(&self, round: &Round) -> bool {
        let control: Duration = self.rule.work(round.control.unwrap_or_default());
        let is_level: bool = self.rule.work(round.probe) <= control * 3 / 2;
        round.status == Status::Lacks
            || is_level && control >= self.measurable()
            || control >= LONGEST_CONTROL / 2
    }

    /// To be found lacking, a program must be slow on the probe twice, and quick on the control
    /// after each time. So a machine that turns busy for a moment accuses nobody. The inner error
    /// says why the runs show nothing.
    fn round(
        &self,
        mut run: impl FnMut(Input, Duration) -> io::Result<Reading>,
    ) -> io::Result<Result<Round, String>> {
        let start: Duration = self.rule.start.time;
        let (mut control, mut memory): (Option<Duration>, u64) = (None, 0);
        let mut tries: u32 = 0;
        loop {
            tries += 1;
            // A run that was stopped may have been on its way to a larger table.
            let allowance: Duration = self.rule.allowance(control.unwrap_or(start), 2 * memory);
            let (probe, was_stopped): (Usage, bool) = match run(Input::Probe, allowance + MARGIN)? {
                Reading::Done(usage) => (usage, false),
                Reading::Stopped(usage) => (usage, true),
                Reading::Failed(reason) => return Ok(Err(reason)),
            };
            if self.rule.status(probe, control.unwrap_or(start)) != Status::Has {
                match run(Input::Control, 2 * start + LONGEST_CONTROL)? {
                    Reading::Done(usage) => control = control.max(Some(usage.time)),
                    Reading::Stopped(_) => return Ok(Err("it is slow on the control too".into())),
                    Reading::Failed(reason) => return Ok(Err(reason)),
                }
            }
            let status: Status = match self.rule.status(probe, control.unwrap_or(start)) {
                Status::Has if was_stopped => Status::Unclear,
                status => status,
            };
            let is_sure: bool = match status {
                Status::Has => true,
                Status::Lacks => tries > 1,
                Status::Unclear => tries > 1 && !was_stopped,
            };
            if is_sure || tries == MOST_TRIES {
                return Ok(Ok(Round {
                    status,
                    probe: probe.time,
                    was_stopped,
                    control,
                }));
            }
            memory = probe.memory;
        }
    }

    fn evidence(&self, round: &Round, copies: usize) -> String {
        let over: &str = if round.was_stopped { "over " } else { "" };
        let mut evidence: String = format!("{over}{} ms on {}", round.probe.as_millis(), self.name);
        if copies > 1 {
            evidence += &format!(" x {copies}");
        }
        if let Some(control) = round.control {
            evidence += &format!(", and {} ms on its control", control.as_millis());
        }
        evidence
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds a trial of a pretended program, which takes `micros` for a copy of an input. Also
    /// gives the time of all its runs.
    fn hold(start: u64, mut micros: impl FnMut(Input) -> u64) -> (Status, Duration) {
        let usage = |time| Usage { time, memory: 0 };
        let start = Duration::from_millis(start);
        let trial = Trial {
            name: "probe",
            most_copies: 1000,
            rule: Rule::new(usage(start), Duration::from_millis(80)),
        };
        let mut total = Duration::ZERO;
        let result = trial.hold(|input, copies, limit| {
            let time = start + Duration::from_micros(micros(input) * copies as u64);
            total += time.min(limit);
            Ok(if time > limit {
                Reading::Stopped(usage(limit))
            } else {
                Reading::Done(usage(time))
            })
        });
        (result.unwrap().0, total)
    }

    fn steady(probe: u64, control: u64) -> impl Fn(Input) -> u64 {
        move |input| {
            if input == Input::Probe {
                probe
            } else {
                control
            }
        }
    }

    #[test]
    fn the_ratio_decides_at_any_speed() {
        for start in [1, 20, 100] {
            for copy in [10, 100, 1000, 10_000, 100_000] {
                let (status, total) = hold(start, steady(copy, copy));
                assert_eq!(status, Status::Has, "{start} {copy}");
                assert!(total < Duration::from_secs(3), "{start} {copy} {total:?}");
                assert_eq!(hold(start, steady(60 * copy, copy)).0, Status::Lacks);
                assert_ne!(hold(start, steady(8 * copy, copy)).0, Status::Lacks);
            }
        }
    }

    #[test]
    fn a_program_that_is_slow_on_everything_is_not_accused() {
        assert_eq!(hold(1, |_| 10_000_000).0, Status::Unclear);
    }

    #[test]
    fn no_stretch_of_slow_runs_accuses_a_program() {
        for first in 0..8 {
            for length in 1..8 {
                let mut runs = 0..;
                let (status, _) = hold(1, |_| {
                    let is_slow = (first..first + length).contains(&runs.next().unwrap());
                    if is_slow { 400_000 } else { 10 }
                });
                assert_ne!(status, Status::Lacks, "{first} {length}");
            }
        }
    }
}
