//! Saved cases: NAME.in, with NAME.ans or NAME.out.

use super::{Reference, Rules, paths};
use crate::files::{about, entries, name_below, read, write_new};
use crate::spec::{Framing, Problem, Tier};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Beside an .ans, an .out is usually what some solution printed.
const ANSWER_ENDINGS: [&str; 4] = ["ans", "ANS", "out", "OUT"];

/// An input for one run, and what should come out.
pub struct Test {
    pub input: String,
    pub expected: String,
}

impl Test {
    /// Enough for other right answers, for padded lines, and for a wrong answer to be seen.
    pub fn most_output(&self) -> u64 {
        4 * self.expected.len() as u64 + (1 << 20)
    }
}

pub struct Saved {
    /// Its path below the folder of cases, without the ending.
    pub name: String,
    pub path: PathBuf,
    pub tier: Tier,
}

/// The cases in a folder, and in its hard/ and beyond/.
pub fn in_folder(folder: &Path) -> io::Result<Vec<Saved>> {
    let mut saved: Vec<Saved> = Vec::new();
    for tier in Tier::ALL {
        let place: PathBuf = match tier {
            Tier::Standard => folder.into(),
            _ => folder.join(tier.name()),
        };
        if tier == Tier::Standard || place.is_dir() {
            saved.extend(
                inputs(&place)?
                    .into_iter()
                    .map(|path| Saved::below(folder, path, tier)),
            );
        }
    }
    Ok(saved)
}

/// The cases that a user names: a folder of them, or one input.
pub fn at(path: &Path) -> io::Result<Vec<Saved>> {
    if !path.is_file() {
        return in_folder(path);
    } else if !is_input(path) {
        return Err(about(path)(io::Error::other(
            "expected a folder, or a NAME.in file",
        )));
    }
    let folder: &Path = path.parent().unwrap_or(path);
    Ok(vec![Saved::below(folder, path.into(), Tier::Standard)])
}

/// The problem's own cases. One that only another judge would ask is beyond this one.
pub fn of_problem(&Rules { problem, judge, .. }: &Rules) -> io::Result<Vec<Saved>> {
    let mut saved: Vec<Saved> = in_folder(&paths::cases(problem))?;
    for case in saved.iter_mut().filter(|case| case.tier != Tier::Beyond) {
        // What cannot be read keeps its tier, and is reported when it is judged.
        let input: String = read(&case.path).unwrap_or_default();
        if !problem
            .cases(problem.default_judge(), &input)
            .all(|written| problem.allows(judge, &written.case))
        {
            case.tier = Tier::Beyond;
        }
    }
    Ok(saved)
}

impl Saved {
    fn below(folder: &Path, path: PathBuf, tier: Tier) -> Saved {
        let name: String = name_below(folder, &path.with_extension(""));
        Saved { name, path, tier }
    }

    /// The case in this judge's form: one test, or one for each case if the judge takes them singly.
    /// With no answer file, the answers are ours.
    pub fn load(&self, rules: &Rules, ours: &mut Reference) -> io::Result<Vec<Test>> {
        let Rules { problem, judge, .. } = *rules;
        let input: String = lay_out(problem, read(&self.path)?);
        let expected: String = match expected(&self.path)? {
            Some(expected) => expected,
            None => ours.answers(&input).map_err(about(&self.path))?,
        };
        if judge.framing == problem.default_judge().framing {
            return Ok(vec![Test { input, expected }]);
        }
        assert!(
            judge.framing == Framing::OneCase,
            "judges differ only in taking cases singly"
        );
        let (mut cases, mut answers) = (
            problem.cases(problem.default_judge(), &input),
            problem.answers(&expected),
        );
        let mut tests: Vec<Test> = Vec::new();
        for written in cases.by_ref() {
            let expected: String = answers.next().unwrap_or_default() + "\n";
            tests.push(Test {
                input: problem.text_of(&written),
                expected,
            });
        }
        if cases.is_broken || tests.is_empty() || answers.next().is_some() {
            let complaint = format!(
                "it cannot be cut into single cases and their answers, for {}",
                judge.site.name
            );
            return Err(about(&self.path)(io::Error::other(complaint)));
        }
        Ok(tests)
    }
}

/// An input in the statement's layout, which solutions rely on. A broken one stays as it is.
pub fn lay_out(problem: &Problem, input: String) -> String {
    problem
        .laid_out(problem.default_judge(), &input)
        .unwrap_or(input)
}

pub fn inputs(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = entries(folder)?;
    paths.retain(|path| is_input(path));
    Ok(paths)
}

fn is_input(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
}

/// The expected output beside an input, if there is one. As in an input, blank lines, extra spaces
/// and a number's leading `+` or zeros change nothing.
pub fn expected(input: &Path) -> io::Result<Option<String>> {
    let mut paths = ANSWER_ENDINGS
        .iter()
        .map(|ending| input.with_extension(ending));
    let Some(path) = paths.find(|path| path.exists()) else {
        return Ok(None);
    };
    let mut expected = String::new();
    for line in read(&path)?.lines().filter(|line| !line.trim().is_empty()) {
        for word in line.split_whitespace() {
            expected += plainly(word);
            expected.push(' ');
        }
        expected.pop();
        expected.push('\n');
    }
    Ok(Some(expected))
}

fn plainly(word: &str) -> &str {
    let digits: &str = word.strip_prefix('+').unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return word;
    }
    &digits[digits
        .find(|digit| digit != '0')
        .unwrap_or(digits.len() - 1)..]
}

/// Saves a case under `name`, or `name-2` and so on if that is taken. Returns the input's path.
pub fn save(folder: &Path, name: &str, test: &Test) -> io::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    let is_free = |path: &PathBuf| {
        ANSWER_ENDINGS
            .iter()
            .chain(&["in"])
            .all(|ending| path.with_extension(ending).symlink_metadata().is_err())
    };
    let mut paths = (1..).map(|copy: u32| {
        folder.join(if copy == 1 {
            format!("{name}.in")
        } else {
            format!("{name}-{copy}.in")
        })
    });
    let path: PathBuf = paths.find(is_free).ok_or(ErrorKind::AlreadyExists)?;
    write_new(&path, &test.input)?;
    write_new(&path.with_extension("out"), &test.expected)?;
    Ok(path)
}
