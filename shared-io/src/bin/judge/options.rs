//! The one table of options. The parser, its messages and the help all read it.

/// The option and what follows it; the subcommands that take it; and what it does.
type Row = (&'static str, &'static str, &'static str);

const OPTIONS: &[Row] = &[
    (
        "--solution FILE",
        "test stress prunings tree bench",
        "Your .c, .cpp, .java, .py or .rs file. Only this one file is compiled.",
    ),
    (
        "-- COMMAND...",
        "test stress prunings tree bench",
        "Any other program, such as `-- node mine.js`. It is run with no shell.",
    ),
    (
        "--judge NAME",
        "test stress prunings bench gen export",
        "Uses the rules of acwing, luogu, loj, nowcoder, poj, uva, hdu or zoj.",
    ),
    ("--time SECONDS", "test stress", "Sets the time limit."),
    ("--memory MB", "test stress", "Sets the memory limit."),
    (
        "--hard",
        "test stress export",
        "Adds legal inputs that are harder than the judges' published data.",
    ),
    (
        "--beyond",
        "test stress",
        "Adds inputs that are larger than the online judge allows.",
    ),
    (
        "--cases DIR",
        "test",
        "Uses each NAME.in of a folder, or one NAME.in, in place of our cases.",
    ),
    (
        "--report DIR",
        "test",
        "Writes marks.csv and reports into DIR, if --solution names a folder.",
    ),
    ("--trust", "test", "Judges a folder with no sandbox."),
    ("--seed N", "stress gen export", "Sets the random seed."),
    ("--runs N", "stress", "Tries N inputs, in place of 300."),
    ("--family NAME", "stress", "Tries only that family."),
    ("--save DIR", "stress", "Saves the input that fails."),
    ("--without SWITCH", "tree", "Turns one pruning off."),
    ("--svg FILE", "tree", "Writes a picture to a new file."),
    ("--format NAME", "export", "Chooses icpc or plain."),
];

/// The name of each option that a subcommand takes, and whether a value follows it.
pub fn of(subcommand: &str) -> Vec<(&'static str, bool)> {
    let mut options: Vec<(&str, bool)> = Vec::new();
    for (usage, takers, _) in OPTIONS {
        let (name, value) = usage.split_once(' ').unwrap_or((usage, ""));
        if takers.split(' ').any(|taker| taker == subcommand) {
            options.push((name, !value.is_empty()));
        }
    }
    options
}

pub fn help() -> String {
    let lines = |&(usage, takers, about): &Row| {
        let takers: String = takers.replace(' ', ", ");
        format!("  {usage:18}{about}\n{:20}For: {takers}.\n", "")
    };
    OPTIONS.iter().map(lines).collect()
}
