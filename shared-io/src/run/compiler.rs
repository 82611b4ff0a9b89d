//! The user's compilers: finding one, and what to say to it on this system.

use super::{Language, Recipe};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::{env, io};

const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PYTHON_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
/// The warnings that point at bugs, and not those about style. `include` is searched last.
const C_FLAGS: &str = "-DONLINE_JUDGE -Wall -Wno-unused -Wno-unused-result -Wno-sign-compare \
    -Wno-parentheses -Wno-misleading-indentation -Wno-char-subscripts -idirafter include";
/// The judges use GCC, which takes `register`, narrowing in braces and `random_shuffle`.
const CLANG_AS_GCC: &str =
    " -Wno-register -Wno-c++11-narrowing -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE";
const SANITIZERS: &str =
    "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Apple's linker takes no more, and a 32-bit program has little more to give.
const MOST_LINKED_STACK: u64 = 512 << 20;

pub struct Compiler {
    /// The program, and any options that the user set with it.
    pub words: Vec<OsString>,
    /// What it says of itself. A build is kept only while this stays the same.
    pub version: String,
}

impl Compiler {
    pub fn of(language: Language) -> io::Result<&'static Compiler> {
        static FOUND: [OnceLock<Result<Compiler, String>>; 5] = [const { OnceLock::new() }; 5];
        let found = FOUND[language as usize].get_or_init(|| Compiler::find(language));
        found.as_ref().map_err(|why| io::Error::other(why.clone()))
    }

    /// Windows and macOS have stand-ins for missing tools, so a compiler must state its version.
    /// Rust and Python are asked where they really are: a launcher can take longer than a case.
    fn find(language: Language) -> Result<Compiler, String> {
        let named = |name: &str| Some(vec![OsString::from(name)]);
        let python = |name: &str| named(&ask(&[name.into()], &["-c", PYTHON_PATH])?);
        let rustc = |root: String| named(&format!("{root}/bin/rustc"));
        let (words, name, question): (Option<Vec<OsString>>, &str, &str) = match language {
            Language::Rust => {
                let root: Option<String> = ask(&["rustc".into()], &["--print=sysroot"]);
                (root.and_then(rustc), "rustc", "-vV")
            }
            Language::C => (chosen("CC").or(named("gcc")), "gcc", "--version"),
            Language::Cpp => (chosen("CXX").or(named("g++")), "g++", "--version"),
            Language::Java => (named("javac"), "javac", "-version"),
            Language::Python if cfg!(windows) => {
                (python("python").or_else(|| python("py")), "python", "-V")
            }
            Language::Python => (python("python3"), "python3", "-V"),
        };
        let words: Vec<OsString> = words.unwrap_or(vec![name.into()]);
        let missing: String = format!("`{}` is not installed, or not on PATH", words[0].display());
        let version: String = ask(&words, &[question]).ok_or(missing)?;
        Ok(Compiler { words, version })
    }

    /// The folders that it is installed in: those above the `bin` that holds it, or a link to it.
    pub fn homes(&self) -> Vec<PathBuf> {
        let folders: OsString = env::var_os("PATH").unwrap_or_default();
        let mut places = env::split_paths(&folders).map(|folder| folder.join(&self.words[0]));
        let found: PathBuf = places.find(|path| path.is_file()).unwrap_or_default();
        let both: [PathBuf; 2] = [found.canonicalize().unwrap_or_default(), found];
        let homes = both.iter().filter_map(|path| path.parent()?.parent());
        let is_not_root = |home: &&Path| home.parent().is_some();
        homes.filter(is_not_root).map(PathBuf::from).collect()
    }

    /// The command that compiles the recipe's file, in its own folder.
    pub fn command(&self, recipe: &Recipe, standard: &str) -> Vec<OsString> {
        let (file, is_checked) = (&recipe.file_name, recipe.is_checked);
        let c_mode: &str = if is_checked { SANITIZERS } else { "-O2" };
        let is_clang: bool = self.version.contains("clang");
        let as_gcc: &str = if is_clang { CLANG_AS_GCC } else { "" };
        let line: String = match recipe.language {
            Language::Rust => format!(
                "-O --edition {standard} -Coverflow-checks={} --cfg ONLINE_JUDGE \
                 --crate-name solution --error-format short --emit link,dep-info=depends {file}",
                if is_checked { "on" } else { "off" }
            ),
            Language::C => format!("-std=gnu{standard} {c_mode} {C_FLAGS} {file}"),
            Language::Cpp => format!("-std=c++{standard} {c_mode} {C_FLAGS}{as_gcc} {file}"),
            Language::Java => format!(
                "-cp . -encoding UTF-8 -J-Duser.language=en -J-XX:TieredStopAtLevel=1 {file}"
            ),
            Language::Python => {
                let check: [OsString; 3] = ["-c", PYTHON_CHECK, file].map(OsString::from);
                return [&self.words[..], &check].concat();
            }
        };
        let options = line.split(' ').map(OsString::from);
        self.words.iter().cloned().chain(options).collect()
    }

    /// The options that make an executable. They set its stack where a parent cannot: on Windows,
    /// and past 64 MB on macOS.
    pub fn link_options(&self, recipe: &Recipe) -> String {
        if matches!(recipe.language, Language::Java | Language::Python) {
            return String::new();
        }
        let is_msvc: bool = self.version.contains("windows-msvc");
        let is_rust: bool = recipe.language == Language::Rust;
        let mut flags: String = format!("-o program{EXE_SUFFIX}");
        if !is_rust && !is_msvc {
            // Another MinGW's DLLs may come first on PATH.
            flags += if cfg!(windows) { " -static" } else { " -lm" };
        }
        let stack: u64 = recipe
            .stack
            .next_multiple_of(1 << 20)
            .min(MOST_LINKED_STACK);
        let stack_flag: String = match env::consts::OS {
            // Links that write debugging data share one server, which ends with the first meter.
            "windows" if is_msvc && is_rust => format!("/STACK:{stack} -Clink-arg=/DEBUG:NONE"),
            "windows" if is_msvc => format!("-Wl,/STACK:{stack}"),
            "windows" => format!("-Wl,--stack,{stack}"),
            "macos" => format!("-Wl,-stack_size,{stack:#x}"),
            _ => return flags,
        };
        flags + if is_rust { " -Clink-arg=" } else { " " } + &stack_flag
    }
}

/// What a tool says to a question, if it answers.
fn ask(tool: &[OsString], question: &[&str]) -> Option<String> {
    let mut command = Command::new(&tool[0]);
    let said: Output = command.args(&tool[1..]).args(question).output().ok()?;
    // Java 8 states its version on standard error.
    let text: Vec<u8> = if said.stdout.is_empty() {
        said.stderr
    } else {
        said.stdout
    };
    (said.status.success()).then(|| String::from_utf8_lossy(text.trim_ascii()).into())
}

/// The command in CC or CXX: a path, which may hold spaces, or else a name and its options.
fn chosen(variable: &str) -> Option<Vec<OsString>> {
    let value: String = env::var(variable).ok()?;
    let mut words: Vec<OsString> = if Path::new(&value).is_file() {
        vec![value.into()]
    } else {
        value.split_whitespace().map(OsString::from).collect()
    };
    // It will be run in another folder.
    if Path::new(words.first()?).iter().count() > 1 {
        words[0] = path::absolute(&words[0]).ok()?.into();
    }
    Some(words)
}
