//! Saved cases: NAME.in, with NAME.ans or NAME.out.

use super::{Reference, Rules, paths};
use crate::files::{about, entries, name_below, read, write_new};
use crate::spec::{Framing, Problem, Tier};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Beside an .ans, an .out is usually what some solution printed.
const ANSWER_ENDINGS: [&str; 4] = ["ans", "ANS", "out", "OUT"];

/// An input for one run, and what should come out.
#[derive(Clone)]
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

/// A saved case, ready to judge.
pub struct Saved {
    /// Its path below the folder of cases, without the ending.
    pub name: String,
    pub path: PathBuf,
    pub tier: Tier,
    /// One test, or one for each case of the file if the judge takes them singly.
    pub tests: Vec<Test>,
    /// Without one, the answers are ours.
    pub has_answer_file: bool,
}

/// The inputs in a folder and in its hard/ and beyond/, or else the one input at this path.
pub fn list(path: &Path) -> io::Result<Vec<(PathBuf, Tier)>> {
    if path.is_file() && is_input(path) {
        return Ok(vec![(path.into(), Tier::Standard)]);
    } else if path.is_file() {
        let why: &str = "expected a folder, or a NAME.in file";
        return Err(about(path)(io::Error::other(why)));
    }
    let mut found = Vec::from_iter(
        inputs(path)?
            .into_iter()
            .map(|input| (input, Tier::Standard)),
    );
    for tier in [Tier::Hard, Tier::Beyond] {
        if path.join(tier.name()).is_dir() {
            let more: Vec<PathBuf> = inputs(&path.join(tier.name()))?;
            found.extend(more.into_iter().map(|input| (input, tier)));
        }
    }
    Ok(found)
}

/// The problem's own inputs. One that only another judge would ask is beyond this one.
pub fn list_own(&Rules { problem, judge, .. }: &Rules) -> io::Result<Vec<(PathBuf, Tier)>> {
    let mut found: Vec<(PathBuf, Tier)> = list(&paths::cases(problem))?;
    for (path, tier) in &mut found {
        let input: String = read(path)?;
        let mut cases = problem.cases(problem.default_judge(), &input);
        if !cases.all(|written| problem.allows(judge, &written.case)) {
            *tier = Tier::Beyond;
        }
    }
    Ok(found)
}

impl Saved {
    /// One of the problem's own cases, by its name below cases/.
    pub fn own(rules: &Rules, name: &str) -> io::Result<Saved> {
        let path: PathBuf = paths::case(rules.problem, name);
        // Our own answers are trusted only once they have passed the sample, so none may be needed.
        let answers: PathBuf = path.with_extension("out");
        fs::metadata(&answers).map_err(about(answers))?;
        Saved::load(
            rules,
            &(path, Tier::Standard),
            &mut Reference::new(rules.problem),
        )
    }

    /// Reads a case, and puts it in this judge's form.
    pub fn load(
        rules: &Rules,
        (path, tier): &(PathBuf, Tier),
        ours: &mut Reference,
    ) -> io::Result<Saved> {
        let typed: String = read(path)?;
        let answer_file: Option<String> = expected(path)?;
        let has_answer_file: bool = answer_file.is_some();
        let expected: String =
            answer_file.map_or_else(|| ours.answers(&typed).map_err(about(path)), Ok)?;
        let whole = Test {
            input: lay_out(rules.problem, typed),
            expected,
        };
        // The name of a case in hard/ or beyond/ starts with that folder.
        let is_of_tier = |folder: &&Path| folder.ends_with("hard") || folder.ends_with("beyond");
        let mut folders = path.ancestors().skip(1);
        let folder: &Path = folders.find(|folder| !is_of_tier(folder)).unwrap_or(path);
        Ok(Saved {
            name: name_below(folder, &path.with_extension("")),
            path: path.clone(),
            tier: *tier,
            tests: in_form_of(rules, whole).map_err(about(path))?,
            has_answer_file,
        })
    }
}

/// Judges differ in form only in that some take the cases singly.
fn in_form_of(&Rules { problem, judge, .. }: &Rules, whole: Test) -> io::Result<Vec<Test>> {
    if judge.framing == problem.default_judge().framing {
        return Ok(vec![whole]);
    }
    let why: &str = "this judge takes one case at a time, and the file cannot be cut into single cases with their answers";
    singly(problem, &whole, judge.framing).ok_or(io::Error::other(why))
}

/// Each case of a test as a test of its own. None if its cases and its answers do not match up.
pub fn singly(problem: &Problem, whole: &Test, framing: Framing) -> Option<Vec<Test>> {
    let mut cases = problem.cases(problem.default_judge(), &whole.input);
    let mut answers = problem.answers(&whole.expected);
    let alone = |written| Test {
        input: framing.frame([problem.text_of(&written)]),
        expected: answers.next().unwrap_or_default() + "\n",
    };
    let tests: Vec<Test> = cases.by_ref().map(alone).collect();
    (!cases.is_broken && !tests.is_empty() && answers.next().is_none()).then_some(tests)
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
    let is_taken = |path: PathBuf| path.symlink_metadata().is_ok();
    let (mut path, mut copy): (PathBuf, u32) = (folder.join(format!("{name}.in")), 1);
    while (ANSWER_ENDINGS.iter().chain(&["in"])).any(|end| is_taken(path.with_extension(end))) {
        copy += 1;
        path = folder.join(format!("{name}-{copy}.in"));
    }
    write_new(&path, &test.input)?;
    write_new(&path.with_extension("out"), &test.expected)?;
    Ok(path)
}
