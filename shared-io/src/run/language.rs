//! The languages: how a program in each is named and started, and what it is allowed.

use super::Rules;
use crate::spec::Limits;
use crate::spec::judge::Site;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

/// Room for new objects, on top of the limit, so that one array can fill the limit itself.
const JAVA_YOUNG_BYTES: u64 = 16 << 20;
const JVM_BYTES: u64 = 256 << 20;
const INTERPRETER_BYTES: u64 = 16 << 20;

impl Language {
    pub const ENDINGS: &str = ".rs, .c, .cpp, .java or .py";

    pub fn of_file(path: &Path) -> Option<Language> {
        match &path.extension()?.to_str()?.to_ascii_lowercase()[..] {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }

    /// The language that a command such as `python3.12` or `java` runs, if it is one of those two.
    pub fn of_command(program: &OsStr) -> Option<Language> {
        let name: &str = Path::new(program).file_stem()?.to_str()?;
        match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "java" => Some(Language::Java),
            "python" | "pypy" | "py" => Some(Language::Python),
            _ => None,
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// The name under which a source is built: plain, so that no tool takes it for anything else.
    pub fn file_name(self, path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_odd = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
        let stem: String = stem.replace(is_odd, "_");
        let stem: &str = match stem.trim_matches(['-', '_']) {
            "" => "solution",
            rest => rest,
        };
        match self {
            Language::Rust => format!("{stem}.rs"),
            Language::C => format!("{stem}.c"),
            Language::Cpp => format!("{stem}.cpp"),
            Language::Java => "Main.java".into(),
            // Under its own name, a `random.py` would import itself.
            Language::Python => "solution.py".into(),
        }
    }

    /// The standards or editions that this judge offers.
    pub fn standards(self, site: &Site) -> &'static [&'static str] {
        match self {
            Language::Rust => site.rust_editions,
            Language::Cpp => site.cpp_standards,
            Language::C => &["11"],
            Language::Java | Language::Python => &[""],
        }
    }

    pub fn title(self, standard: &str) -> String {
        match self {
            Language::Rust => format!("Rust {standard}"),
            Language::C => format!("C{standard}"),
            Language::Cpp => format!("C++{standard}"),
            Language::Java => "Java".into(),
            Language::Python => "Python".into(),
        }
    }

    /// Where the compilers of Rust, C and C++ are told to put the program.
    pub fn executable(folder: &Path) -> PathBuf {
        folder.join(format!("program{EXE_SUFFIX}"))
    }

    /// A program that does nothing. If that fails, the machine is to blame.
    pub fn empty_program(self) -> &'static str {
        match self {
            Language::Rust => "fn main() {}\n",
            Language::C | Language::Cpp => "int main() { return 0; }\n",
            Language::Java => "class Main {}\n",
            Language::Python => "",
        }
    }

    /// The command that starts what `compiler` built in `folder`.
    pub fn command(self, folder: &Path, compiler: &OsStr, rules: &Rules) -> Vec<OsString> {
        match self {
            Language::Java => {
                let heap: u64 = rules.limits.memory + JAVA_YOUNG_BYTES;
                let mut line: String = format!(
                    "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap} -Xmn{JAVA_YOUNG_BYTES} \
                     -Xms{} -DONLINE_JUDGE=true",
                    heap.min(2 * JAVA_YOUNG_BYTES)
                );
                if rules.judge.site.has_allowances {
                    line += &format!(" -Xss{}", rules.limits.memory.min(1 << 30));
                }
                let class: [OsString; 3] = ["-cp".into(), folder.into(), "Main".into()];
                line.split(' ').map(OsString::from).chain(class).collect()
            }
            Language::Python => vec![compiler.into(), folder.join("solution.py").into()],
            _ => vec![Language::executable(folder).into()],
        }
    }

    /// What a whole process in this language may use. The figures are our own choice.
    pub fn allowance(self, rules: &Rules) -> Limits {
        let (Limits { time, memory }, second) = (rules.limits, Duration::from_secs(1));
        match self {
            // The JVM holds the heap and the stack to the limit itself.
            Language::Java if rules.judge.site.has_allowances => Limits {
                time: 2 * time + second,
                memory: 2 * memory + JVM_BYTES,
            },
            Language::Python if rules.judge.site.has_allowances => Limits {
                time: 3 * time + 2 * second,
                memory: memory + INTERPRETER_BYTES,
            },
            _ => rules.limits,
        }
    }
}
