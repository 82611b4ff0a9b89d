//! The causes that show in a solution's source, or in what its compiler, its language or a
//! sanitizer says.

use super::Cause;
use crate::run::{Built, CompileError, Recipe, Unbuilt, unspelt};

/// The first of these that a message holds gives its cause.
const MESSAGES: &[(&str, Cause)] = &[
    ("FileNotFoundE", Cause::NamedFile),
    ("kind: NotFound", Cause::NamedFile),
    ("No such file or directory", Cause::OtherFile),
    ("' file not found", Cause::OtherFile),
    ("file not found for module", Cause::OtherFile),
    ("unresolved import", Cause::OtherFile),
    ("can't find crate", Cause::OtherFile),
    ("ModuleNotFoundError", Cause::OtherFile),
    ("variable-sized object may not", Cause::GccOnly),
    ("relocation truncated", Cause::LargeAtStart),
    ("__gcd<", Cause::GccOnly),
    ("is public, should be declared", Cause::NoMainClass),
    ("load main class Main", Cause::NoMainClass),
    ("Missing parentheses in call to 'print'", Cause::Python2),
    ("name 'raw_input'", Cause::Python2),
    ("name 'xrange'", Cause::Python2),
    ("EOFError", Cause::ReadsPastEnd),
    ("NoSuchElementException", Cause::ReadsPastEnd),
    ("RecursionError", Cause::FullStack),
    ("StackOverflowError", Cause::FullStack),
    ("stack-overflow", Cause::FullStack),
    ("overflowed its stack", Cause::FullStack),
    ("__unguarded_", Cause::SortLeavesArray),
    ("integer overflow", Cause::Overflow),
    ("with overflow", Cause::Overflow),
    ("by zero", Cause::DivisionByZero),
    ("null pointer", Cause::BadIndex),
    ("buffer-overflow", Cause::BadIndex),
    ("out of bounds", Cause::BadIndex),
    ("index out of range", Cause::BadIndex),
    ("< this->size()", Cause::BadIndex),
];
/// The warnings that bear on a failure, by the names that GCC and clang give them.
const WARNINGS: &str = "[-Wreturn-type] uninitialized] [-Wformat=] [-Wformat] [-Wsequence-point]";
/// Ways to open a file by its name in the five languages, written without spaces.
const FILE_OPENERS: &str = "fopen( freopen( fopen_s( freopen_s( fstream open(\" open(' File( \
    FileReader( FileWriter( Stream(\" Paths.get( File:: fs::read";

pub fn in_message(message: &str) -> Option<Cause> {
    let known = MESSAGES.iter().find(|(words, _)| message.contains(words));
    known.map(|(_, cause)| cause.clone())
}

pub fn in_compile_error(Unbuilt { recipe, error }: &Unbuilt) -> Option<Cause> {
    let CompileError::Rejected(log) = error else {
        return None;
    };
    let is_windows_only: bool = log.contains("__int64") && !recipe.site.is_windows;
    (recipe.source.contains('\0').then_some(Cause::Utf16))
        .or_else(|| blamed_line_past_ascii(&recipe.source, log).map(Cause::NotAscii))
        .or(is_windows_only.then_some(Cause::WindowsOnly))
        .or(has_void_main(recipe).then_some(Cause::VoidMain))
        .or_else(|| in_message(log))
}

/// Comments and strings may hold any letter.
fn blamed_line_past_ascii(source: &str, log: &str) -> Option<usize> {
    let is_blamed = |number: usize| {
        let blames = |line: &str| line.contains(&format!(":{number}:")) && line.contains("error");
        (log.lines()).any(|line| blames(line) || line.ends_with(&format!("line {number}")))
    };
    unspelt(source).lines().zip(1..).find_map(|(line, number)| {
        let code: String = line.split('"').step_by(2).collect();
        let comments = ["//", "/*", "#"].map(|mark| code.find(mark).unwrap_or(code.len()));
        let code: &str = &code[..comments.into_iter().min()?];
        (!code.is_ascii() && is_blamed(number)).then_some(number)
    })
}

pub fn has_void_main(recipe: &Recipe) -> bool {
    recipe.language.is_c_or_cpp() && !recipe.site.is_windows && recipe.source.contains("void main")
}

pub fn opens_named_file(built: &Built) -> bool {
    let lines = built.code.lines().map(|line| line.replace([' ', '\t'], ""));
    let mut code = lines.filter(|line| !line.starts_with('#') && !line.starts_with("//"));
    code.any(|line| FILE_OPENERS.split(' ').any(|opener| line.contains(opener)))
}

/// It uses what only Windows has, and the judge runs Linux.
pub fn is_windows_only(built: &Built) -> bool {
    let Recipe { source, site, .. } = &built.recipe;
    let uses_it: bool = built.code.contains("%I64") || cfg!(windows) && source.contains("__int64");
    uses_it && !site.is_windows && !source.contains("WIN32")
}

/// Habits of C and C++ that give a wrong answer only on Windows.
pub fn on_windows(built: &Built, input: &str) -> Option<Cause> {
    let (Recipe { language, site, .. }, code) = (&built.recipe, &built.code);
    let has_long: bool = code.replace("long long", "").contains("long ");
    let has_large_number: bool = input.split_whitespace().any(|word| word.len() >= 10);
    (code.contains("\"pause\"").then_some(Cause::Pause))
        .or((has_long && has_large_number && !site.is_windows).then_some(Cause::ShortLong))
        .filter(|_| cfg!(windows) && language.is_c_or_cpp())
}

pub fn warning(built: &Built) -> Option<Cause> {
    let bears = |line: &&str| WARNINGS.split(' ').any(|name| line.contains(name));
    // MinGW may warn of `%lld`, which is right for the judge.
    let is_true = |line: &&str| !(cfg!(windows) && line.contains("[-Wformat"));
    let line: &str = built.warnings.lines().filter(is_true).find(bears)?;
    Some(Cause::Warning(line.into()))
}
