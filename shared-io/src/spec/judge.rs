//! The online judges, and the terms on which one of them sets a problem.

use super::Framing;
use std::time::Duration;

/// What holds for every problem on one judge.
pub struct Site {
    pub name: &'static str,
    /// Where the user may choose a standard or an edition, each is tried until one builds.
    pub cpp_standards: &'static [&'static str],
    pub rust_editions: &'static [&'static str],
    /// Its compilers are old ones for Windows. They take `%I64d`, `__int64` and `void main`, and
    /// do without the C headers.
    pub is_windows: bool,
    /// It will not compile `#pragma GCC optimize`.
    pub refuses_pragmas: bool,
    /// Java and Python get more time and memory, and Java a large stack.
    pub has_allowances: bool,
}

/// Stands in for a compiler that is unknown, and for Rust on a judge that has none.
const fn usual(name: &'static str) -> Site {
    Site {
        name,
        cpp_standards: &["17"],
        rust_editions: &["2021"],
        is_windows: false,
        refuses_pragmas: false,
        has_allowances: true,
    }
}

pub const ACWING: Site = usual("AcWing");
pub const LUOGU: Site = Site {
    cpp_standards: &["17", "14", "11", "98", "20", "23"],
    rust_editions: &["2024"],
    refuses_pragmas: true,
    has_allowances: false,
    ..usual("Luogu")
};
pub const LOJ: Site = Site {
    cpp_standards: &["17", "14", "11", "03", "20"],
    rust_editions: &["2021", "2018", "2015"],
    ..usual("LOJ")
};
pub const NOWCODER: Site = Site {
    rust_editions: &["2018"],
    ..usual("Nowcoder")
};
pub const POJ: Site = Site {
    cpp_standards: &["98"],
    is_windows: true,
    ..usual("POJ")
};
pub const UVA: Site = Site {
    cpp_standards: &["11"],
    ..usual("UVa")
};
pub const HDU: Site = Site {
    cpp_standards: &["11"],
    is_windows: true,
    ..usual("HDU")
};
pub const ZOJ: Site = usual("ZOJ");

/// One problem on one judge.
pub struct Judge {
    pub site: &'static Site,
    /// The problem's number there.
    pub number: &'static str,
    pub framing: Framing,
    pub millis: Figure,
    pub kilobytes: Figure,
    /// The limit that may differ between judges: the most pieces, say, or the greatest n.
    pub size: Figure,
    /// How the judge's own data may differ from ours. Usually empty.
    pub caveat: &'static str,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub value: u64,
    /// The judge does not state it, or we have it at second hand.
    pub is_assumed: bool,
}

pub const fn stated(value: u64) -> Figure {
    Figure {
        value,
        is_assumed: false,
    }
}

pub const fn assumed(value: u64) -> Figure {
    Figure {
        value,
        is_assumed: true,
    }
}

/// In kilobytes.
pub const MB: u64 = 1024;

impl Judge {
    /// Such as `POJ 1011`.
    pub fn title(&self) -> String {
        format!("{} {}", self.site.name, self.number)
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_millis(self.millis.value),
            memory: self.kilobytes.value << 10,
        }
    }

    /// The same problem on a judge whose time and memory are unknown, and are taken to be these.
    pub const fn assumed_on(&self, site: &'static Site, number: &'static str) -> Judge {
        Judge {
            site,
            number,
            millis: assumed(self.millis.value),
            kilobytes: assumed(self.kilobytes.value),
            ..*self
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    pub const fn new(seconds: u64, megabytes: u64) -> Limits {
        Limits {
            time: Duration::from_secs(seconds),
            memory: megabytes << 20,
        }
    }

    pub fn time_text(&self) -> String {
        format!("{} s", self.time.as_millis() as f64 / 1000.0)
    }

    pub fn memory_text(&self) -> String {
        match self.memory >> 10 {
            kilobytes if kilobytes % MB == 0 => format!("{} MB", kilobytes / MB),
            kilobytes => format!("{kilobytes} KB"),
        }
    }
}
