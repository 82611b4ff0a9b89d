//! How a program ended, and what the crashes of each system are called.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Status(u32),
    /// Only on Unix.
    Signal(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    BadAccess,
    StackOverflow,
    DivisionByZero,
    Other,
}

const SIGBUS: u32 = if cfg!(target_os = "linux") { 7 } else { 10 };

impl Exit {
    /// The name and the kind of the crash, if it is a known one. Windows gives a crash's NTSTATUS
    /// value as the exit status.
    pub fn crash(self) -> Option<(&'static str, Crash)> {
        Some(match self {
            Exit::Signal(4) => ("SIGILL", Crash::Other),
            Exit::Signal(5) => ("SIGTRAP", Crash::Other),
            Exit::Signal(6) => ("SIGABRT", Crash::Other),
            Exit::Signal(SIGBUS) => ("SIGBUS", Crash::BadAccess),
            Exit::Signal(8) => ("SIGFPE", Crash::DivisionByZero),
            Exit::Signal(9) => ("SIGKILL", Crash::Other),
            Exit::Signal(11) => ("SIGSEGV", Crash::BadAccess),
            Exit::Status(0xc000_0005) => ("access violation", Crash::BadAccess),
            Exit::Status(0xc000_001d) => ("illegal instruction", Crash::Other),
            Exit::Status(0xc000_0094) => ("division by zero", Crash::DivisionByZero),
            Exit::Status(0xc000_00fd) => ("stack overflow", Crash::StackOverflow),
            Exit::Status(0xc000_0135) => ("DLL not found", Crash::Other),
            Exit::Status(0xc000_0374) => ("heap corruption", Crash::BadAccess),
            Exit::Status(0xc000_0409) => ("abort, or buffer overrun", Crash::Other),
            _ => return None,
        })
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Exit::Status(status @ 0..0x8000_0000) => write!(text, "exit status {status}")?,
            Exit::Status(status) => write!(text, "exit status {status:#x}")?,
            Exit::Signal(signal) => write!(text, "signal {signal}")?,
        }
        self.crash()
            .map_or(Ok(()), |(name, _)| write!(text, " ({name})"))
    }
}
