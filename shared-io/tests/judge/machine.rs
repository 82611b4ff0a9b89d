//! Trouble with the machine is never a solution's fault.

use crate::{expect, folder_of, judge_command, lacks, lacks_bubblewrap, lacks_that, support};
use crate::{misbehaver, sample};
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

/// The judge as the first process of a container, which has these options.
fn contained(folder: &Path, options: &[&str], line: &str) -> Command {
    let mut bwrap = Command::new("bwrap");
    bwrap.args("--dev-bind / / --unshare-pid --proc /proc".split(' '));
    bwrap.args(options).arg(support::binary("judge"));
    bwrap.args(line.split(' ')).current_dir(folder);
    bwrap
}

#[test]
fn a_nearly_full_disk_gives_status_2_or_the_right_verdict() {
    if lacks_bubblewrap() {
        return;
    }
    let folder = sample();
    fs::write(folder.join("a.rs"), r#"fn main() { println!("6\n5") }"#).unwrap();
    fs::create_dir(folder.join("small")).unwrap();
    let small = folder.join("small").display().to_string();
    let prebuilt = format!("-- {} nap 0", misbehaver().display());
    for (kilobytes, solution, status) in [
        (4, &prebuilt[..], 2),
        (1000, &prebuilt, 0),
        (64, "--solution a.rs", 2),
        (1000, "--solution a.rs", 2),
    ] {
        let size = (kilobytes << 10).to_string();
        let line = format!("test sticks --cases sample.in {solution}");
        let mut command = contained(&folder, &["--size", &size, "--tmpfs", &small], &line);
        let said = expect(command.env("CARGO_TARGET_DIR", &small), "", status);
        assert_eq!(said.contains("No space left"), status == 2, "{said}");
    }
}

#[test]
fn two_judges_with_one_process_number_keep_out_of_each_others_way() {
    if lacks_bubblewrap() {
        return;
    }
    let folder = sample();
    let line = format!(
        "test sticks --cases sample.in -- {} nap 200",
        misbehaver().display()
    );
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| expect(&mut contained(&folder, &[], &line), "", 0));
        }
    });
}

#[test]
fn a_compiler_that_can_build_nothing_gives_no_verdict() {
    if !lacks("gcc") {
        let folder = folder_of(&[("a.c", "int main() {}")]);
        let mut command = judge_command(&folder, "test gifts --solution a.c");
        let said = expect(command.env("CC", "gcc -lno-such-library"), "", 2);
        assert!(said.contains("even an empty program"), "{said}");
    }
}

#[test]
fn a_judge_outside_the_checkout_says_that_it_needs_one() {
    let outside = std::env::temp_dir().join(format!("judge-alone-{}", std::process::id()));
    if lacks_that(
        !outside.starts_with(shared_io::run::paths::workspace()),
        "a folder outside the checkout",
    ) {
        return;
    }
    fs::create_dir_all(&outside).unwrap();
    let copy = outside.join(support::binary("judge").file_name().unwrap());
    // Another test's child may hold the new file open for a moment, and then it cannot be run.
    fs::copy(support::binary("judge"), &copy).unwrap();
    let mut command = Command::new(copy);
    command
        .args(["test", "sticks"])
        .current_dir(&outside)
        .env_remove("CARGO_MANIFEST_DIR");
    let ended = (0..1000)
        .find_map(|_| {
            command
                .output()
                .inspect_err(|_| thread::sleep(std::time::Duration::from_millis(10)))
                .ok()
        })
        .unwrap();
    let _ = fs::remove_dir_all(&outside);
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("inside a checkout"));
}
