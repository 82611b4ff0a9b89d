//! From the times of a probe and its control to a status. Nothing here runs a program.

use crate::run::meter::Usage;
use std::time::Duration;

/// With the pruning, a probe is about as much work as its control, or up to this many times more.
const NEAR: u32 = 2;
/// Without it, a probe is dozens of times the work. This many times more is taken as proof.
const FAR: u32 = 8;
/// Windows charges CPU time in steps of 15.6 ms, so each time may be out by one step.
const CLOCK_STEP: Duration = Duration::from_millis(if cfg!(windows) { 16 } else { 0 });
/// Clearing a table whose size depends on the case is not searching. This allows for a megabyte.
const MILLIS_TO_CLEAR: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Has,
    Lacks,
    Unclear,
}

#[derive(Clone, Copy)]
pub struct Rule {
    /// What the program takes on a tiny case: an interpreter's start, say, or a table made once.
    pub start: Usage,
    /// A delay that proves nothing.
    pub grace: Duration,
    clock_step: Duration,
}

impl Rule {
    pub fn new(start: Usage, grace: Duration) -> Rule {
        Rule {
            start,
            grace,
            clock_step: CLOCK_STEP,
        }
    }

    /// The part of a run's time that went on its cases.
    pub fn work(&self, time: Duration) -> Duration {
        time.saturating_sub(self.start.time)
    }

    pub fn status(&self, probe: Usage, control: Duration) -> Status {
        let near: Duration = control + NEAR * self.work(control) + self.noise() / 2;
        if probe.time + self.clock_step <= near {
            Status::Has
        } else if probe.time > self.allowance(control, probe.memory) {
            Status::Lacks
        } else {
            Status::Unclear
        }
    }

    /// The most that a program with the pruning could take on a probe, if it used this much memory.
    pub fn allowance(&self, control: Duration, memory: u64) -> Duration {
        let megabytes: u64 = memory.saturating_sub(self.start.memory) >> 20;
        let clearing = Duration::from_millis(MILLIS_TO_CLEAR * megabytes);
        control + FAR * self.work(control) + clearing + self.noise() + 2 * self.clock_step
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

    fn rule(start: u64, grace: u64, clock_step: u64) -> Rule {
        Rule {
            start: usage(start, 2),
            grace: Duration::from_millis(grace),
            clock_step: Duration::from_millis(clock_step),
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
        let status = |step, millis| rule(0, 15, step).status(usage(millis, 2), Duration::ZERO);
        assert_eq!([status(0, 0), status(0, 31)], [Status::Has, Status::Lacks]);
        assert_eq!([status(16, 0), status(16, 31)], [Status::Unclear; 2]);
    }

    #[test]
    fn clearing_a_table_is_not_searching() {
        let status = |megabytes| rule(1, 15, 0).status(usage(50, megabytes), Duration::ZERO);
        assert_eq!([status(2), status(66)], [Status::Lacks, Status::Unclear]);
    }
}
