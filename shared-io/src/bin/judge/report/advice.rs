//! The words for each cause: a hint that explains it, and the next step.

use shared_io::diagnosis::{Cause, Runs, Scope};
use shared_io::probe::{Doubt, Finding};
use shared_io::run::{Rules, Solution};
use shared_io::spec::{Framing, Judge};
use std::path::MAIN_SEPARATOR;

/// The hint is empty where the reason says it all. `on` fills in the words in braces.
fn words(cause: &Cause, scope: Scope) -> (&'static str, &'static str) {
    match cause {
        Cause::CompileError => ("", "Fix the first error that the compiler names."),
        Cause::Utf16 => ("Your file is saved as UTF-16.", "Save the file as UTF-8."),
        Cause::NotAscii(_) => (
            "Line {detail} has a character that is not ASCII. It may look like a space, a `;` or a bracket.",
            "Type line {detail} again, with your keyboard set to English.",
        ),
        Cause::GccOnly => (
            "g++ takes `int a[n] = {0}`, and `__gcd` on signed numbers. Your compiler does not.",
            "Give the array a constant size, or write your own gcd function.",
        ),
        Cause::NamedFile => (
            "Your program opens a file by its name. A judge uses only standard input and standard output.",
            "Read standard input and write standard output. In C or C++, remove `freopen`, `fopen` or `fstream`.",
        ),
        Cause::OtherFile => (
            "Your program needs another file. A judge gets only your one file and the standard library.",
            "Paste your header or module into your one file, or remove the line that asks for it.",
        ),
        Cause::WindowsOnly => (
            "`%I64d` and `__int64` work only on judges that run Windows, such as POJ and HDU.",
            "Write `%lld` and `long long`.",
        ),
        Cause::VoidMain => (
            "`void main` is not standard, and its exit status can be anything.",
            "Write `int main`, and end it with `return 0;`.",
        ),
        Cause::Pause => ("", "Remove `system(\"pause\")`, which prints a line."),
        Cause::ShortLong => (
            "`long` has 32 bits on Windows and 64 bits on this judge. That may be the cause.",
            "Write `long long`, which has 64 bits everywhere.",
        ),
        Cause::NoMainClass => ("", "Name your class `Main`, and put it in no package."),
        Cause::Python2 => (
            "This is Python 2, and the judge runs Python 3.",
            "Write `print(x)`, `input()` and `range`, and use `//` to divide whole numbers.",
        ),
        Cause::ReadsPastEnd => (
            "Your program does not seem to stop where its input ends. {detail}",
            "Check how your program reads its input, and make it stop where the hint says that the input ends.",
        ),
        Cause::Warning(_) => ("{detail}", "Fix this warning first. It may be the cause."),
        Cause::BadIndex => (
            "Your program uses memory that is not its own. That usually means an index outside its array.",
            "Check each index, and make your arrays large enough for the limits in the first line of this report.",
        ),
        Cause::SortLeavesArray => (
            "`std::sort` left your array. That usually means that your comparison is true for equal values.",
            "In the comparison that you give to `sort`, write `>` or `<`, and never `>=` or `<=`.",
        ),
        Cause::Overflow => (
            "A result does not fit in its type: it overflows.",
            "Look at the line that the fault names. Give the variables in that line a 64-bit type, such as `long long`.",
        ),
        Cause::DivisionByZero => (
            "Your program divides by zero, with `/` or `%`.",
            "Find the divisor that can be 0, and handle that case first.",
        ),
        Cause::FullStack => (
            "The stack is full. That usually means recursion that never ends, or a very large array inside a function.",
            "Check that your recursion ends, and make large arrays global. In Python, also call `sys.setrecursionlimit`.",
        ),
        Cause::Crash => (
            "",
            "Check that `main` returns 0. If it does, run your program on that input, and fix the place where it stops.",
        ),
        Cause::Disputed => (
            "Our main.rs does not give the expected answers to this input either.",
            "Check the answer file. The mistake may be there, and not in your program.",
        ),
        Cause::BlankLines => (
            "Your program prints blank lines among its answers.",
            "Remove the blank lines from your output.",
        ),
        Cause::ExtraLines => (
            "Your program prints more lines than the answers have. {detail}",
            "Remove any prompt or debugging line from your output. If you have none, check that you read the input as the hint describes.",
        ),
        Cause::Form => (
            "",
            "Print each answer exactly as `expected` shows it, with a line end after it.",
        ),
        Cause::OnlyFirstCase => (
            "Your program answers only the first case.",
            "Loop over all the cases, and reset your variables for each one.{detail}",
        ),
        Cause::StaleState => (
            "Your program fails only when one case comes after another. That usually means that something is left over from the earlier case.",
            "At the start of each case, reset every variable and array that a case changes.",
        ),
        Cause::WrongAnswer if scope == Scope::Unprobed => (
            "",
            "Follow your program by hand on the input above, and find where it misses the expected answer.",
        ),
        Cause::WrongAnswer => (
            "",
            "Find where your program misses the expected answer. For a smaller input, run `cargo judge stress {options}`.",
        ),
        Cause::Endless => (
            "Your program is very slow even on a tiny input, or it waits for something.",
            "Run it on {name}/cases/picture.in, and look for a loop that never ends. If it is only slow, read {classic}.",
        ),
        Cause::LargeAtStart => (
            "Your program needs too much memory, even for a tiny input.",
            "Make your largest arrays smaller, and look for recursion that never ends.",
        ),
        Cause::NoTechnique => (
            "This problem needs {technique}. Our speed tests found no sign of it in your program.",
            "Write your search again with {technique}. Read {classic}.",
        ),
        Cause::Lacks(_) => (
            "",
            "Add the rule {detail} See {classic}, which has the pseudocode for {technique}. If you have that rule already, follow that pseudocode.",
        ),
        Cause::Unexplained => (
            "Our speed tests found no missing rule that explains this.",
            "Compare your search with {classic}. To draw your search, run `cargo judge tree {options} < {name}/cases/picture.in`.",
        ),
        Cause::OnlyHard => (
            "This input is harder than the judges' published data.",
            "Read \"One step further\" in {name}/README.md. It builds on \"The classic technique\". If you have done both, read {name}/src/main.rs.",
        ),
        Cause::CloseToLimit => (
            "Your slowest run took over 80% of the time allowed, so a slower judge may give TLE.",
            "Submit your program. If the judge gives TLE, compare your search with {classic}.",
        ),
        Cause::Passes => (
            "",
            match scope {
                Scope::Standard => {
                    "Submit your program: it should pass {site}.{detail} To try harder inputs, add --hard."
                }
                Scope::Hard => {
                    "Submit your program: it should pass {site}.{detail} To try random inputs, run `cargo judge stress {options}`."
                }
                _ => {
                    "For the verdict on our cases, under the limits of {site}, run `cargo judge test {options}`."
                }
            },
        ),
    }
}

/// The hint and the next step.
pub fn on(cause: &Cause, rules: &Rules, runs: Option<&Runs>, solution: &Solution) -> [String; 2] {
    let (hint, next) = words(cause, runs.map_or(Scope::Chosen, |runs| runs.scope));
    [hint, next].map(|text| {
        text.replace("{classic}", "\"The classic technique\" in {name}/README.md")
            .replace("{name}", rules.problem.name)
            .replace("{technique}", rules.problem.technique)
            .replace("{site}", rules.judge.site.name)
            .replace("{options}", &options(rules, solution))
            .replace("{detail}", &detail(cause, rules, runs).unwrap_or_default())
    })
}

fn detail(
    cause: &Cause,
    &Rules { problem, judge, .. }: &Rules,
    runs: Option<&Runs>,
) -> Option<String> {
    let findings = runs.iter().flat_map(|runs| &runs.clues.findings);
    let hidden = findings.filter(|one| matches!(one.1, Finding::Unclear(Doubt::HiddenBy(_))));
    let is_single = |judge: &&Judge| judge.framing == Framing::OneCase;
    Some(match (cause, hidden.count()) {
        (Cause::NotAscii(line), _) => line.to_string(),
        (Cause::Warning(line), _) => line.clone(),
        (Cause::ReadsPastEnd | Cause::ExtraLines, _) => judge.framing.in_words(problem.most_cases),
        (Cause::Lacks(pruning), 0) => format!("{}.", pruning.name),
        (Cause::Lacks(pruning), count) => {
            let name: &str = pruning.name;
            format!(
                "{name}. Then test again, because we could not yet check {count} of the other rules."
            )
        }
        (Cause::OnlyFirstCase, _) => {
            let name: String = problem
                .judges
                .iter()
                .find(is_single)?
                .site
                .name
                .to_lowercase();
            format!(" If your judge sends only one case, add `--judge {name}`.")
        }
        _ if runs?.lacks().is_empty() => return None,
        _ => " The rules that it lacks are optional, unless you get TLE there.".into(),
    })
}

/// Names the problem, the judge and the solution. A path that a shell could misread is left out.
fn options(&Rules { problem, judge, .. }: &Rules, solution: &Solution) -> String {
    let mut options: String = problem.name.into();
    if judge.site.name != problem.default_judge().site.name {
        options += &format!(" --judge {}", judge.site.name.to_lowercase());
    }
    let Solution::File(path) = solution else {
        return options + " -- COMMAND";
    };
    let path: String = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let is_odd = |letter: char| !letter.is_alphanumeric() && !"._-/:".contains(letter);
    options + " --solution " + if path.contains(is_odd) { "FILE" } else { &path }
}
