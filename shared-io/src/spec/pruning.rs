//! A pruning or an ordering of the classic search, and how to tell that a solution lacks it.

#[derive(Debug)]
pub struct Pruning {
    /// The name of its switch in the textbook version.
    pub name: &'static str,
    /// What a solution has to do, as a sentence.
    pub rule: &'static str,
    /// What its absence looks like. It finishes the sentence "Your program is slow ...".
    pub symptom: &'static str,
    /// A solution has the pruning if it gets past all of these.
    pub probes: &'static [Probe],
    /// The prunings whose absence can also make those probes slow.
    pub relies_on: &'static [&'static str],
    /// On a probe, a delay of this many milliseconds proves nothing.
    pub grace_millis: u64,
    /// Without it, the textbook version is several times too slow for the pruning's own case.
    pub is_major: bool,
}

/// Two inputs in cases/hard/. With the pruning, they are about as much work as each other. Without
/// it, `case` is dozens of times the work of `control`.
#[derive(Debug)]
pub struct Probe {
    pub case: &'static str,
    pub control: &'static str,
    /// The most times that one input repeats its cases, where once is too quick to time.
    pub copies: usize,
}

pub const fn probe(case: &'static str, control: &'static str, copies: usize) -> Probe {
    Probe {
        case,
        control,
        copies,
    }
}

impl Pruning {
    /// One that saves too little to time, and so has no probe.
    pub const fn minor(name: &'static str) -> Pruning {
        Pruning {
            name,
            rule: "",
            symptom: "",
            probes: &[],
            relies_on: &[],
            grace_millis: 80,
            is_major: false,
        }
    }

    pub const fn major(name: &'static str) -> Pruning {
        let mut pruning = Pruning::minor(name);
        pruning.is_major = true;
        pruning
    }

    /// The name as it is spelt in a file's name: `too-long` for `TOO_LONG`.
    pub fn file_name(&self) -> String {
        self.name.to_lowercase().replace('_', "-")
    }

    /// The saved case that shows what it is worth.
    pub fn case(&self) -> String {
        format!("hard/pruning-{}", self.file_name())
    }
}
