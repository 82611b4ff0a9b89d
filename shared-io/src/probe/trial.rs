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
enum Round {
    Timed {
        status: Status,
        probe: Duration,
        /// None if the probe was too quick to need it.
        control: Option<Duration>,
    },
    Spoilt(String),
}

impl Trial<'_> {
    /// The status and its evidence. `run` takes an input, its copies and a time limit.
    pub fn hold(
        &self,
        mut run: impl FnMut(Input, usize, Duration) -> io::Result<Reading>,
    ) -> io::Result<(Status, String)> {
        // Less work than this may be a compiler's warming up, on the probe and the control alike.
        let enough: Duration = self.rule.grace.max(self.rule.start.time);
        let mut copies: usize = 1;
        loop {
            let (status, probe, control) =
                match self.round(|input, limit| run(input, copies, limit))? {
                    Round::Timed {
                        status,
                        probe,
                        control,
                    } => (status, probe, control),
                    Round::Spoilt(reason) => return Ok((Status::Unclear, reason)),
                };
            let work: Duration = self.rule.work(control.unwrap_or(probe));
            let is_settled: bool = status == Status::Lacks || control.is_some() && work >= enough;
            if is_settled || copies == self.most_copies {
                return Ok((status, self.evidence(status, copies, probe, control)));
            }
            let growth: f64 = (2 * enough).div_duration_f64(self.rule.work(probe));
            copies = self
                .most_copies
                .min(copies * growth.clamp(2.0, MOST_GROWTH) as usize);
        }
    }

    /// To be found lacking, a program must be slow on the probe twice, and quick on the control
    /// after each time. So a machine that turns busy for a moment accuses nobody.
    fn round(
        &self,
        mut run: impl FnMut(Input, Duration) -> io::Result<Reading>,
    ) -> io::Result<Round> {
        let (rule, start): (Rule, Duration) = (self.rule, self.rule.start.time);
        let mut control: Option<Duration> = None;
        loop {
            let is_second_try: bool = control.is_some();
            let limit: Duration = control.map_or(rule.far(start), |time| rule.patience(time));
            let (probe, has_ended): (Usage, bool) = match run(Input::Probe, limit)? {
                Reading::Done(usage) => (usage, true),
                Reading::Stopped(usage) => (usage, false),
                Reading::Failed(reason) => return Ok(Round::Spoilt(reason)),
            };
            let mut status: Status = rule.status(probe, control.unwrap_or(start));
            if status != Status::Has {
                let time: Duration = match run(Input::Control, 2 * start + LONGEST_CONTROL)? {
                    Reading::Done(usage) => usage.time.max(control.unwrap_or_default()),
                    Reading::Stopped(_) => {
                        return Ok(Round::Spoilt(
                            "it is slow on the probe's control too".into(),
                        ));
                    }
                    Reading::Failed(reason) => return Ok(Round::Spoilt(reason)),
                };
                (status, control) = (rule.status(probe, time), Some(time));
            }
            if !has_ended && status == Status::Has {
                status = Status::Unclear;
            }
            if is_second_try || status == Status::Has {
                let probe: Duration = probe.time;
                return Ok(Round::Timed {
                    status,
                    probe,
                    control,
                });
            }
        }
    }

    fn evidence(
        &self,
        status: Status,
        copies: usize,
        probe: Duration,
        control: Option<Duration>,
    ) -> String {
        let or_more: &str = if status == Status::Has {
            ""
        } else {
            " or more"
        };
        let mut evidence: String = format!("{} ms{or_more} on {}", probe.as_millis(), self.name);
        if copies > 1 {
            evidence += &format!(" x {copies}");
        }
        if let Some(control) = control {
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
