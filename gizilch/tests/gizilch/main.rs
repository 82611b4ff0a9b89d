//! Both versions against brute force, and against facts that need no reference.

#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod submission;
#[path = "../../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../../examples/gizilch-textbook.rs"]
mod textbook;

mod answers;
mod explanations;
mod one_step_further;
mod reference;
mod stages;

use shared_io::problems::gizilch::PROBLEM;
use support::Submission;

const GIZILCH: Submission = Submission::of(&PROBLEM);
