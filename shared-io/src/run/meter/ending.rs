//! How a program ended, and what the crashes of each system are called.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Status(u32),
    /// Only on Unix.
    Signal(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    BadAccess,
    StackOverflow,
    DivisionByZero,
    /// It reached a place that the compiler took to be unreachable.
    Trap,
    Other,
}

const SIGBUS: u32 = if cfg!(target_os = "linux") { 7 } else { 10 };

/// Windows gives a crash's NTSTATUS value as the exit status.
const CRASHES: &[(Ending, &str, Crash)] = &[
    (Ending::Signal(4), "SIGILL", Crash::Trap),
    (Ending::Signal(5), "SIGTRAP", Crash::Trap),
    (Ending::Signal(6), "SIGABRT", Crash::Other),
    (Ending::Signal(SIGBUS), "SIGBUS", Crash::BadAccess),
    (Ending::Signal(8), "SIGFPE", Crash::DivisionByZero),
    (Ending::Signal(9), "SIGKILL", Crash::Other),
    (Ending::Signal(11), "SIGSEGV", Crash::BadAccess),
    (
        Ending::Status(0xc000_0005),
        "access violation",
        Crash::BadAccess,
    ),
    (
        Ending::Status(0xc000_001d),
        "illegal instruction",
        Crash::Trap,
    ),
    (
        Ending::Status(0xc000_0094),
        "division by zero",
        Crash::DivisionByZero,
    ),
    (
        Ending::Status(0xc000_00fd),
        "stack overflow",
        Crash::StackOverflow,
    ),
    (Ending::Status(0xc000_0135), "DLL not found", Crash::Other),
    (
        Ending::Status(0xc000_0374),
        "heap corruption",
        Crash::BadAccess,
    ),
    (
        Ending::Status(0xc000_0409),
        "abort, or buffer overrun",
        Crash::Other,
    ),
];

impl Ending {
    /// The name and the kind of the crash, if it is a known one.
    pub fn crash(self) -> Option<(&'static str, Crash)> {
        let known = CRASHES.iter().find(|(ending, ..)| *ending == self);
        known.map(|&(_, name, crash)| (name, crash))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Status(status @ 0..0x8000_0000) => write!(text, "exit status {status}")?,
            Ending::Status(status) => write!(text, "exit status {status:#x}")?,
            Ending::Signal(signal) => write!(text, "signal {signal}")?,
        }
        self.crash()
            .map_or(Ok(()), |(name, _)| write!(text, " ({name})"))
    }
}
