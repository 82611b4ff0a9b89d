//! Watching a program and all that it starts, on Linux and macOS.
#![allow(unsafe_code)] // The standard library has no call for resource use, or for a process group.

#[cfg(not(target_os = "macos"))]
#[path = "procfs.rs"]
mod census;

use super::{Exit, Usage};
use std::ffi::{c_int, c_long, c_ulong};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;
const WNOHANG: c_int = 1;
const ANY_CHILD: c_int = -1;

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    #[cfg(not(target_os = "macos"))]
    safe fn getpagesize() -> c_int;
    /// `struct rlimit` is the limit in force, then the most that it may be raised to.
    safe fn getrlimit(resource: c_int, limits: &mut [c_ulong; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, limits: &[c_ulong; 2]) -> c_int;
    /// `struct rusage` starts with user and system time, each seconds and microseconds, then the
    /// peak. The array is twice its size.
    safe fn wait4(
        process: c_int,
        status: &mut c_int,
        options: c_int,
        usage: &mut [c_long; 36],
    ) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Sets the stack that programs will inherit, and adopts whatever they leave running.
pub fn prepare(stack: Option<u64>) -> io::Result<()> {
    let mut limits: [c_ulong; 2] = [0; 2];
    if let Some(stack) = stack
        && getrlimit(RLIMIT_STACK, &mut limits) == 0
    {
        setrlimit(RLIMIT_STACK, &[limits[1].min(stack as c_ulong), limits[1]]);
    }
    // SAFETY: each call takes one number. PR_SET_CHILD_SUBREAPER makes orphans this process's
    // children, and PR_SET_DUMPABLE keeps a program away from this one's memory and pipes.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36, 1 as c_long);
        prctl(4, 0 as c_long);
    }
    Ok(())
}

pub struct Watch {
    program: c_int,
    status: Option<ExitStatus>,
    /// What the children that have ended used.
    spent: Usage,
}

impl Watch {
    pub fn start(command: &mut Command) -> io::Result<Watch> {
        let program = command.process_group(0).spawn()?.id() as c_int;
        Ok(Watch {
            program,
            status: None,
            spent: Usage::default(),
        })
    }

    pub fn has_ended(&mut self) -> bool {
        if self.status.is_none() {
            self.collect(self.program, WNOHANG);
        }
        self.status.is_some()
    }

    /// What they have used so far, and whether any of them is running or waiting for a core.
    pub fn look(&mut self) -> (Usage, bool) {
        let all: Vec<Process> = census::living(self.program);
        let usage = Usage {
            time: all.iter().map(|one| one.usage.time).sum(),
            memory: all.iter().map(|one| one.usage.memory).sum(),
        };
        (usage, all.iter().any(|one| one.is_busy))
    }

    /// Stops the program and whatever it left behind, and adds up what they used.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        kill(-self.program, SIGKILL);
        if self.status.is_none() {
            kill(self.program, SIGKILL);
            self.collect(self.program, 0);
        }
        while self.collect(ANY_CHILD, WNOHANG) {
            for process in census::living(self.program) {
                kill(process.id, SIGKILL);
            }
        }
        let status: ExitStatus = self.status.ok_or_else(io::Error::last_os_error)?;
        let exit: Exit = match status.signal() {
            Some(signal) => Exit::Signal(signal as u32),
            None => Exit::Status(status.code().unwrap_or(1) as u32),
        };
        Ok((exit, self.spent))
    }

    /// Takes the figures of a child, if it has ended. False if there is no such child.
    fn collect(&mut self, child: c_int, options: c_int) -> bool {
        let (mut status, mut fields): (c_int, [c_long; 36]) = (0, [0; 36]);
        let ended: c_int = wait4(child, &mut status, options, &mut fields);
        if ended == self.program {
            self.status = Some(ExitStatus::from_raw(status));
        }
        if ended > 0 {
            let time = |at: usize| Duration::new(fields[at] as u64, fields[at + 1] as u32 * 1000);
            let unit: u64 = if cfg!(target_vendor = "apple") {
                1
            } else {
                1024
            };
            self.spent.time += time(0) + time(2);
            self.spent.memory = self.spent.memory.max(fields[4] as u64 * unit);
        }
        ended >= 0
    }
}

struct Process {
    id: c_int,
    /// It is running, or waiting for a core or a disk.
    is_busy: bool,
    usage: Usage,
}

/// The processes in the program's group, as macOS shows them through libproc.
#[cfg(target_os = "macos")]
mod census {
    use super::{Duration, Process, Usage, c_int};
    use std::ffi::c_char;

    const PROC_PIDTASKINFO: c_int = 4;

    /// `struct proc_taskinfo`, of sys/proc_info.h.
    #[repr(C)]
    #[derive(Default)]
    struct Task {
        virtual_size: u64,
        resident_size: u64,
        user_ticks: u64,
        system_ticks: u64,
        thread_ticks: [u64; 2],
        counters: [i32; 10],
        running_threads: i32,
        priority: i32,
    }

    unsafe extern "C" {
        fn proc_listpgrppids(group: c_int, ids: *mut c_int, size: c_int) -> c_int;
        fn proc_pidinfo(id: c_int, flavour: c_int, _: u64, task: &mut Task, size: c_int) -> c_int;
        fn sysctlbyname(
            name: *const c_char,
            old: &mut u64,
            size: &mut usize,
            new: *const u8,
            _: usize,
        ) -> c_int;
    }

    pub fn living(group: c_int) -> Vec<Process> {
        let (mut ids, mut ticks_a_second): ([c_int; 64], u64) = ([0; 64], 1_000_000_000);
        // SAFETY: each size is that of its buffer.
        let count: c_int = unsafe {
            sysctlbyname(
                c"hw.tbfrequency".as_ptr(),
                &mut ticks_a_second,
                &mut 8,
                std::ptr::null(),
                0,
            );
            proc_listpgrppids(group, ids.as_mut_ptr(), size_of_val(&ids) as c_int)
        };
        let describe = |&id: &c_int| {
            let mut task = Task::default();
            // SAFETY: the size is the structure's. If the process has gone, it stays all zeros.
            unsafe {
                proc_pidinfo(
                    id,
                    PROC_PIDTASKINFO,
                    0,
                    &mut task,
                    size_of::<Task>() as c_int,
                )
            };
            let ticks: u64 = task.user_ticks + task.system_ticks;
            let usage = Usage {
                time: Duration::from_secs_f64(ticks as f64 / ticks_a_second as f64),
                memory: task.resident_size,
            };
            let is_busy: bool = task.running_threads > 0;
            Process { id, is_busy, usage }
        };
        ids.iter()
            .take(count.max(0) as usize)
            .map(describe)
            .collect()
    }
}
