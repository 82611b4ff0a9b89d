//! Watching a program and all that it starts, on Windows.
//!
//! The meter joins a *job object*. Whatever it starts is then in that job from birth, has its time
//! counted there, and is ended by Windows if the meter dies. The calls and structures are those of
//! Microsoft's "Job Objects" and "Process Memory Usage Information".
#![allow(unsafe_code)] // The standard library has no call for jobs, or for resource use.

use super::{Exit, Usage};
use std::ffi::c_void;
use std::os::windows::io::{
    AsHandle, AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle, RawHandle,
};
use std::process::{self, Child, Command};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

/// A job shows time spent, and not who is waiting for a core. So a program counts as computing
/// until its time has stood still for this long.
const PATIENCE: Duration = Duration::from_millis(500);

const BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const BASIC_PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// Without this, a crash waits for someone to close a dialog.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const PROCESS_TERMINATE: u32 = 0x1;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;

/// JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// JOBOBJECT_BASIC_PROCESS_ID_LIST.
#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// PROCESS_MEMORY_COUNTERS.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    others: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetCurrentProcess() -> RawHandle;
    safe fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    safe fn TerminateProcess(process: BorrowedHandle, status: u32) -> i32;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: &JobLimits, size: u32) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        into: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn GetProcessTimes(
        process: RawHandle,
        start: &mut i64,
        end: &mut i64,
        kernel: &mut i64,
        user: &mut i64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, into: &mut MemoryCounters, size: u32) -> i32;
}

/// The meter's job. Its handle stays open until the meter ends.
static JOB: OnceLock<OwnedHandle> = OnceLock::new();

/// Joins a new job. A program's stack is set by its linker here, and not by its parent.
pub fn prepare(_stack: Option<u64>) -> io::Result<()> {
    // SAFETY: both pointers may be null.
    let job: HandleOrNull = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job: OwnedHandle = job.try_into().map_err(|_| io::Error::last_os_error())?;
    let job: RawHandle = JOB.get_or_init(|| job).as_raw_handle();
    let limits = JobLimits {
        flags: DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE,
        ..JobLimits::default()
    };
    let size = size_of::<JobLimits>() as u32;
    // SAFETY: the handles are open, and the size is the structure's.
    let has_joined: bool = unsafe {
        SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, &limits, size) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    };
    has_joined
        .then_some(())
        .ok_or_else(io::Error::last_os_error)
}

pub struct Watch {
    program: Child,
    /// `ticks_of_others` before this program started.
    earlier: i64,
    /// Its time at the last look, and when that last grew.
    progress: (Duration, Instant),
}

impl Watch {
    pub fn start(command: &mut Command) -> io::Result<Watch> {
        Ok(Watch {
            earlier: ticks_of_others(),
            program: command.spawn()?,
            progress: (Duration::ZERO, Instant::now()),
        })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.program.try_wait(), Ok(None))
    }

    /// What they have used so far, and whether any of them is computing.
    pub fn look(&mut self) -> (Usage, bool) {
        let time = Duration::from_nanos(100 * (ticks_of_others() - self.earlier).max(0) as u64);
        if time > self.progress.0 {
            self.progress = (time, Instant::now());
        }
        let living: u64 = others().iter().map(peak_memory).sum();
        let memory: u64 = living.max(peak_memory(&self.program));
        (Usage { time, memory }, self.progress.1.elapsed() < PATIENCE)
    }

    /// Stops the program and whatever it left behind, and adds up what they used.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        let _ = self.program.kill();
        let status = self.program.wait()?.code().unwrap_or(1) as u32;
        let (usage, _) = self.look();
        // A process takes a moment to go, and keeps its files open until then.
        for _ in 0..1000 {
            let left: Vec<OwnedHandle> = others();
            if left.is_empty() {
                break;
            }
            for process in &left {
                TerminateProcess(process.as_handle(), 1);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok((Exit::Status(status), usage))
    }
}

/// One class of facts about the job. `Facts` is that class's structure, of numbers alone.
fn query<Facts: Default>(class: i32) -> Facts {
    let mut facts = Facts::default();
    let (into, size) = ((&raw mut facts).cast(), size_of::<Facts>() as u32);
    if let Some(job) = JOB.get() {
        // SAFETY: the call writes at most `size` bytes, and any bytes are valid numbers.
        unsafe {
            QueryInformationJobObject(job.as_raw_handle(), class, into, size, ptr::null_mut())
        };
    }
    facts
}

/// The CPU time of all that have been in the job, less the meter's own, in units of 100 ns.
fn ticks_of_others() -> i64 {
    let [all_user, all_kernel, ..]: [i64; 6] = query(BASIC_ACCOUNTING_INFORMATION);
    let [mut start, mut end, mut kernel, mut user]: [i64; 4] = [0; 4];
    // SAFETY: a FILETIME is 64 bits, low half first.
    unsafe {
        GetProcessTimes(
            GetCurrentProcess(),
            &mut start,
            &mut end,
            &mut kernel,
            &mut user,
        )
    };
    all_user + all_kernel - user - kernel
}

/// The processes in the job, apart from the meter.
fn others() -> Vec<OwnedHandle> {
    const ACCESS: u32 = PROCESS_TERMINATE | PROCESS_VM_READ | PROCESS_QUERY_LIMITED_INFORMATION;
    let list: ProcessIds = query(BASIC_PROCESS_ID_LIST);
    let ids = list
        .ids
        .iter()
        .take(list.listed as usize)
        .map(|&id| id as u32);
    ids.filter(|&id| id != process::id())
        .filter_map(|id| OpenProcess(ACCESS, 0, id).try_into().ok())
        .collect()
}

/// The peak working set: like a Linux judge, it counts only the pages that were touched.
fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut counters = MemoryCounters::default();
    let size = size_of::<MemoryCounters>() as u32;
    // SAFETY: the handle is open, and the size is the structure's.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.peak_working_set as u64
}
