//! `cargo judge`, run as a user runs it, on the solutions in examples/ and tests/solutions/.
//! These tests assert verdicts and statuses. The words of the reports are in snapshots/judge/.

#[path = "../support/mod.rs"]
mod support;

#[path = "../support/judge.rs"]
mod judge;

mod building;
mod checkout;
mod class;
mod export;
mod habits;
mod machine;
mod meter;
mod panel;
mod probes;
mod sandbox;
mod saved_cases;
mod stress;
mod tree;
mod usage;

use judge::*;

#[track_caller]
fn assert_says(report: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}
