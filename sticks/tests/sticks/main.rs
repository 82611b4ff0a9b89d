//! Both versions against brute force, and against facts that need no reference.

mod answers;
mod budgets;
mod examples;
mod one_step_further;
mod piles;
mod stages;
#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod submission;
#[path = "../../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../../examples/sticks-textbook.rs"]
mod textbook;

use shared_io::problems::sticks::PROBLEM;
use support::Submission;

const STICKS: Submission = Submission::of(&PROBLEM);
