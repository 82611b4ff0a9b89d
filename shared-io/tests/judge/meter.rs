//! Programs are measured truly. Those that misbehave are stopped, and leave nothing behind.

use crate::{
    folder_of, judge_command, judge_in, lacks_that, misbehave, misbehaver, sample, support,
    verdicts,
};
use shared_io::run::meter::{Crash, Exit};
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, SystemTime};

/// The number before this unit, in the row of the one case.
fn figure(report: &str, unit: &str) -> f64 {
    let row = report.lines().find(|row| row.ends_with("  sample"));
    let words: Vec<&str> = row.unwrap().split_whitespace().collect();
    let place = words.iter().position(|word| *word == unit).expect(report);
    words[place - 1].parse().unwrap()
}

fn wait_until(mut is_so: impl FnMut() -> bool) {
    assert!((0..200).any(|_| {
        thread::sleep(Duration::from_millis(200));
        is_so()
    }));
}

/// A process that ticks in this file dies, long before it would have ended.
fn assert_ticks_stop(path: &Path) {
    let mut ticks = 0;
    wait_until(|| std::mem::replace(&mut ticks, fs::metadata(path).unwrap().len()) == ticks);
}

#[test]
fn a_misbehaving_program_is_stopped_and_gets_its_verdict() {
    for (mode, verdict) in [("flood-errors", "TLE"), ("crash", "RE")] {
        assert_eq!(
            verdicts(&misbehave(&sample(), "--time 0.2", mode, 1)),
            verdict
        );
    }
}

#[test]
fn time_is_cpu_time() {
    let report = misbehave(&sample(), "--time 0.5", "loop", 1);
    assert_eq!(verdicts(&report), "TLE");
    assert!((500.0..1000.0).contains(&figure(&report, "ms")), "{report}");
}

#[test]
fn a_wait_is_not_charged() {
    misbehave(&sample(), "--time 0.5", "nap 700", 0);
}

#[test]
#[ignore = "it takes 4 s; CI runs it"]
fn time_in_the_system_counts_and_a_close_pass_says_so() {
    if lacks_that(
        cfg!(target_os = "linux") && fs::exists("/proc/self/schedstat").unwrap(),
        "Linux's /proc",
    ) {
        return;
    }
    for (mode, millis) in [
        ("call-system", 5),
        ("call-system", 205),
        ("compute", 5),
        ("compute", 205),
    ] {
        let report = misbehave(&sample(), "", &format!("{mode} {millis}"), 0);
        assert!(figure(&report, "ms") >= f64::from(millis), "{report}");
        assert!(!report.contains("slower judge"), "{report}");
    }
    assert!(misbehave(&sample(), "--time 1.5", "compute 1210", 0).contains("slower judge"));
}

#[test]
fn memory_is_limited() {
    let report = misbehave(&sample(), "--memory 40 --time 20", "eat 1000", 1);
    assert_eq!(verdicts(&report), "MLE");
    assert!(
        figure(&report, "MB") < 990.0,
        "it was not stopped:\n{report}"
    );
}

#[test]
fn memory_is_the_peak_even_of_a_short_run() {
    for megabytes in [12, 60] {
        let report = misbehave(&sample(), "--memory 100", &format!("eat {megabytes}"), 0);
        let over = figure(&report, "MB") - f64::from(megabytes);
        assert!((0.0..12.0).contains(&over), "{report}");
    }
}

#[test]
fn no_child_outlives_its_run() {
    let folder = sample();
    misbehave(&folder, "--time 20", "orphan ticks", 0);
    assert_ticks_stop(&folder.join("ticks"));
}

#[test]
fn no_program_or_compiler_outlives_a_judge_that_is_killed() {
    for is_compiler in [false, true] {
        let folder = folder_of(&[("a.cpp", "")]);
        let (mut command, ticks) = (
            judge_command(&folder, "test sticks --time 100"),
            folder.join("ticks"),
        );
        command.env("MISBEHAVE", format!("tick|{}", ticks.display()));
        if is_compiler {
            command
                .args(["--solution", "a.cpp"])
                .env("CXX", misbehaver());
        } else {
            command.arg("--").arg(misbehaver());
        }
        // What it leaves behind goes with the folder.
        let mut judge = command
            .env("CARGO_TARGET_DIR", &*folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| ticks.exists());
        judge.kill().unwrap();
        judge.wait().unwrap();
        let killed = SystemTime::now();
        assert_ticks_stop(&ticks);
        assert!(
            killed.elapsed().unwrap().as_secs() < 20,
            "only the build's own limit ended it"
        );
    }
}

#[test]
fn the_next_start_sweeps_old_scratch_folders_and_nothing_else() {
    let names = ["scratch-1-0", "scratch-2-0", "build-1"];
    let target = folder_of(&[]);
    let folders = names.map(|name| target.join("judge").join(name));
    for (place, folder) in folders.iter().enumerate() {
        fs::create_dir_all(folder).unwrap();
        let mut options = File::options();
        // Windows opens a folder only for backing up, and with the right to write its attributes.
        #[cfg(windows)]
        {
            use std::os::windows::fs::OpenOptionsExt;
            options.custom_flags(0x0200_0000).access_mode(0x100);
        }
        let age = Duration::from_secs(3600 * [25, 23, 25][place]);
        options
            .read(true)
            .open(folder)
            .unwrap()
            .set_modified(SystemTime::now() - age)
            .unwrap();
    }
    judge_command(&target, "gen sticks")
        .env("CARGO_TARGET_DIR", &*target)
        .output()
        .unwrap();
    assert_eq!(folders.map(|folder| folder.exists()), [false, true, true]);
}

#[test]
fn each_systems_crashes_have_names() {
    for (exit, name, crash) in [
        (
            Exit::Status(0xc00000fd),
            "exit status 0xc00000fd (stack overflow)",
            Some(Crash::StackOverflow),
        ),
        (
            Exit::Status(0xc0000005),
            "exit status 0xc0000005 (access violation)",
            Some(Crash::BadAccess),
        ),
        (
            Exit::Signal(11),
            "signal 11 (SIGSEGV)",
            Some(Crash::BadAccess),
        ),
        (Exit::Status(11), "exit status 11", None),
    ] {
        assert_eq!(
            (&exit.to_string()[..], exit.crash().map(|(_, crash)| crash)),
            (name, crash)
        );
    }
}

#[test]
fn a_row_shows_the_most_that_any_of_its_single_cases_used() {
    let eats = r#"fn main() { let piece: usize = std::io::stdin().lines().nth(1).unwrap().unwrap().parse().unwrap();
        let _held = std::hint::black_box(vec![1u8; piece << 20]);
        std::thread::sleep(std::time::Duration::from_millis(2 * piece as u64)); println!("{piece}") }"#;
    let folder = folder_of(&[
        ("sample.in", "1 50 1 1"),
        ("sample.out", "50\n1"),
        ("a.rs", eats),
    ]);
    let line = "test sticks --judge luogu --time 9 --cases sample.in --solution a.rs";
    let report = judge_in(&folder, line, 0);
    assert!(figure(&report, "MB") >= 50.0, "{report}");
}

#[test]
#[should_panic = "does not end"]
fn a_solver_that_hangs_fails_its_test() {
    let mut hangs = std::process::Command::new(misbehaver());
    support::transcribe_within(hangs.arg("sleep"), b"", Duration::from_millis(50));
}
