//! Saved cases: NAME.in, with NAME.ans or NAME.out.

use super::{Reference, Rules, about, paths};
use crate::io::is_blank;
use crate::spec::{Framing, Problem, Tier};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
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
        let place: PathBuf = if tier == Tier::Standard {
            folder.into()
        } else {
            folder.join(tier.name())
        };
        if tier == Tier::Standard || place.is_dir() {
            for path in inputs(&place)? {
                let name: PathBuf = path
                    .strip_prefix(folder)
                    .unwrap_or(&path)
                    .with_extension("");
                saved.push(Saved {
                    name: name.display().to_string(),
                    path,
                    tier,
                });
            }
        }
    }
    Ok(saved)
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

/// What is in a folder, sorted as people count: 2 before 10.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<_>>()?;
    paths.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let runs = name
            .as_bytes()
            .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        let padded = runs.flat_map(|run| {
            let zeros: usize = if run[0].is_ascii_digit() {
                20usize.saturating_sub(run.len())
            } else {
                0
            };
            std::iter::repeat_n(b'0', zeros).chain(run.to_ascii_lowercase())
        });
        (padded.collect::<Vec<u8>>(), path.clone())
    });
    Ok(paths)
}

pub fn inputs(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = entries(folder)?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
    });
    Ok(paths)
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

pub fn read(path: &Path) -> io::Result<String> {
    fs::read(path).and_then(clean).map_err(about(path))
}

/// Text with plain line ends and spaces, and without the marks that editors put at its ends.
pub fn clean(bytes: Vec<u8>) -> io::Result<String> {
    if bytes.contains(&0) {
        return Err(io::Error::other(
            "it is UTF-16 or binary data; save it as UTF-8",
        ));
    }
    let text: String = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let plain = |letter: char| match letter {
        '\r' | '\n' => '\n',
        _ if is_blank(letter) => ' ',
        _ => letter,
    };
    Ok(text.chars().map(plain).collect())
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

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(about(path))
}
