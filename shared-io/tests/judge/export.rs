//! `cargo judge export`. CI also runs problemtools and BAPCtools on its packages.

mod checker;
mod importers;
mod statement;
mod validator;

use crate::{folder_of, judge_in};
use shared_io::files;
use shared_io::problems;
use shared_io::run::{Scratch, cases, paths};
use std::fs;
use std::path::Path;

/// A folder that holds the package of a problem, whose name may have options after it.
fn exported(problem_and_options: &str) -> Scratch {
    let folder = folder_of(&[]);
    judge_in(&folder, &format!("export {problem_and_options} ."), 0);
    folder
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// The name and the text of each file, at any depth.
fn contents(path: &Path) -> Vec<(String, String)> {
    if path.is_file() {
        return vec![(
            path.file_name().unwrap().display().to_string(),
            fs::read_to_string(path).unwrap(),
        )];
    }
    files::entries(path)
        .unwrap()
        .iter()
        .flat_map(|entry| contents(entry))
        .collect()
}

/// The texts of the files with this ending.
fn texts(folder: &Path, ending: &str) -> Vec<String> {
    let files = contents(folder).into_iter();
    files
        .filter(|(name, _)| name.ends_with(ending))
        .map(|(_, text)| text)
        .collect()
}

#[test]
fn a_seed_decides_the_bytes_and_a_used_folder_is_refused() {
    let folder = folder_of(&[("used/mine", "mine")]);
    fs::create_dir(folder.join("b")).unwrap();
    let export = |name: &str, seed| {
        judge_in(&folder, &format!("export sticks {name} --seed {seed}"), 0);
        contents(&folder.join(name))
    };
    let first = export("a", 5);
    assert!(first == export("b", 5) && first != export("deep/c", 6));
    judge_in(&folder, "export sticks used", 2);
    judge_in(&folder, "export sticks used/mine", 2);
    assert_eq!(
        contents(&folder.join("used")),
        [("mine".into(), "mine".into())]
    );
    assert_eq!(files::entries(&folder).unwrap().len(), 4);
}

#[test]
fn an_unknown_format_is_refused_before_anything_is_written() {
    let folder = folder_of(&[]);
    let report = judge_in(&folder, "export sticks new --format fps", 2);
    assert!(report.contains("icpc or plain"), "{report}");
    assert!(!folder.join("new").exists());
}

#[test]
fn both_formats_hold_the_same_tests_and_our_solution_passes_them() {
    for name in problems::ALL.iter().map(|problem| problem.name) {
        let (icpc, plain) = (exported(name), exported(&format!("{name} --format plain")));
        let (icpc_data, plain_data) = (icpc.join("data"), plain.join("data"));
        assert!(
            texts(&icpc_data, ".in") == texts(&plain_data, ".in"),
            "{name}"
        );
        assert!(
            texts(&icpc_data, ".ans") == texts(&plain_data, ".out"),
            "{name}"
        );
        judge_in(&plain, &format!("test {name} --cases data --time 60"), 0);
    }
}

#[test]
fn homework_demands_each_major_pruning_and_leaves_out_the_other_hard_cases() {
    for problem in problems::ALL {
        let package = exported(problem.name);
        let inputs = texts(&package.join("data"), ".in");
        let is_in_package =
            |path: &Path| inputs.contains(&cases::lay_out(problem, files::read(path).unwrap()));
        let prunings = problem.prunings.iter().filter(|pruning| pruning.is_major);
        let probes = Vec::from_iter(prunings.map(|pruning| paths::case(problem, &pruning.case())));
        for probe in &probes {
            assert!(is_in_package(probe), "{}", probe.display());
        }
        for hard in cases::inputs(&paths::cases(problem).join("hard")).unwrap() {
            assert_eq!(
                is_in_package(&hard),
                probes.contains(&hard),
                "{}",
                hard.display()
            );
        }
        let submissions = contents(&package.join("submissions"));
        let slow = submissions
            .iter()
            .filter(|(name, _)| name.starts_with("without-"));
        assert_eq!(slow.clone().count(), probes.len());
        for (name, source) in slow {
            let switch = name["without-".len()..name.len() - 3].replace('-', "_");
            let off = format!("const {}: bool = false;", switch.to_uppercase());
            assert!(source.contains(&off), "{name}");
        }
    }
}

#[test]
fn a_package_past_hydros_total_time_says_so() {
    let folder = folder_of(&[]);
    for (line, is_past) in [("sticks a", false), ("book-sort b --judge poj", true)] {
        let report = judge_in(&folder, &format!("export {line}"), 0);
        assert_eq!(report.contains("total_time_limit"), is_past, "{report}");
    }
}
