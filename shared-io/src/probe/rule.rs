//! From the times of a probe and its control to a status. Nothing here runs a program.

use super::Status;
use crate::run::meter::Usage;
use std::time::Duration;

/// With the pruning, a probe is about as much work as its control. Twice as much more is still near.
const NEAR: u32 = 2;
/// Without it, a probe is dozens of times the work. This much more is taken as proof.
const FAR: u32 = 8;
/// Windows charges CPU time in steps of 15.6 ms, so each of two times may be out by one step.
const CLOCK_ERROR: Duration = Duration::from_millis(if cfg!(windows) { 32 } else { 0 });
/// Clearing a table whose size depends on the case is not searching. This allows for a megabyte.
const TIME_TO_CLEAR: Duration = Duration::from_millis(1);
/// The largest table that is allowed for, in megabytes.
const MOST_CLEARED: u32 = 128;

#[derive(Clone, Copy)]
pub struct Rule {
    /// What the program takes on a tiny case: an interpreter's start, say, or a table made once.
    pub start: Usage,
    /// A delay that proves nothing.
    pub grace: Duration,
    clock_error: Duration,
}

impl Rule {
    pub fn new(start: Usage, grace: Duration) -> Rule {
        Rule {
            start,
            grace,
            clock_error: CLOCK_ERROR,
        }
    }

    /// The part of a run's time that went on its cases.
    pub fn work(&self, time: Duration) -> Duration {
        time.saturating_sub(self.start.time)
    }

    pub fn status(&self, probe: Usage, control: Duration) -> Status {
        let megabytes: u64 = probe.memory.saturating_sub(self.start.memory) >> 20;
        let clearing: Duration = TIME_TO_CLEAR * megabytes.min(MOST_CLEARED.into()) as u32;
        let near: Duration = control + NEAR * self.work(control) + self.noise() / 2;
        if probe.time <= near + self.clock_error {
            Status::Has
        } else if probe.time > self.far(control) + clearing {
            Status::Lacks
        } else {
            Status::Unclear
        }
    }

    /// A probe that is still running after this long shows that the pruning is lacking.
    pub fn patience(&self, control: Duration) -> Duration {
        self.far(control) + TIME_TO_CLEAR * (MOST_CLEARED + 1)
    }

    /// The most that a probe takes with the pruning, if it clears no table.
    pub fn far(&self, control: Duration) -> Duration {
        // A coarse clock may have shown no work where there was some, and `noise` covers that.
        control + FAR * self.work(control) + self.noise() + self.clock_error
    }

    /// On a busy machine, the start alone may take twice as long as it did.
    fn noise(&self) -> Duration {
        self.start.time + self.grace
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usage(millis: u64, megabytes: u64) -> Usage {
        Usage {
            time: Duration::from_millis(millis),
            memory: megabytes << 20,
        }
    }

    fn rule(start: u64, grace: u64, clock_error: u64) -> Rule {
        Rule {
            start: usage(start, 2),
            grace: Duration::from_millis(grace),
            clock_error: Duration::from_millis(clock_error),
        }
    }

    fn status(start: u64, control: u64, probe: u64) -> Status {
        rule(start, 80, 0).status(usage(probe, 2), Duration::from_millis(control))
    }

    #[test]
    fn a_probe_is_judged_against_its_control() {
        assert_eq!(status(1, 2, 30), Status::Has);
        assert_eq!(status(1, 2, 70), Status::Unclear);
        assert_eq!(status(1, 2, 200), Status::Lacks);
        assert_eq!(status(20, 120, 200), Status::Has);
        assert_eq!(status(20, 120, 900), Status::Unclear);
        assert_eq!(status(20, 120, 1100), Status::Lacks);
    }

    #[test]
    fn a_slow_start_may_take_twice_as_long_another_time() {
        assert_eq!(status(500, 500, 700), Status::Has);
        assert_eq!(status(500, 480, 1000), Status::Unclear);
        assert_eq!(status(500, 500, 1200), Status::Lacks);
    }

    #[test]
    fn two_steps_of_a_coarse_clock_prove_nothing() {
        let status = |error| rule(0, 15, error).status(usage(31, 2), Duration::ZERO);
        assert_eq!([status(0), status(32)], [Status::Lacks, Status::Has]);
    }

    #[test]
    fn clearing_a_table_is_not_searching() {
        let status = |megabytes| rule(1, 15, 0).status(usage(50, megabytes), Duration::ZERO);
        assert_eq!([status(2), status(66)], [Status::Lacks, Status::Unclear]);
    }

    #[test]
    fn patience_outlasts_every_allowance() {
        let (rule, control) = (rule(30, 80, 32), Duration::from_millis(50));
        let stopped = Usage {
            time: rule.patience(control),
            memory: u64::MAX,
        };
        assert_eq!(rule.status(stopped, control), Status::Lacks);
    }
}
