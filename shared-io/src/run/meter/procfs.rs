//! The processes below the meter, as Linux shows them in /proc.

use super::{Process, Usage, getpagesize};
use std::time::Duration;
use std::{fs, process};

/// Every process below this one, whatever its group.
pub fn living(_group: i32) -> Vec<Process> {
    let mut others: Vec<(Process, i32)> = listed_in("/proc");
    let (mut found, mut parents) = (Vec::new(), vec![process::id() as i32]);
    while let Some(next) = parents.pop() {
        for (mut child, _) in others.extract_if(.., |(_, parent)| *parent == next) {
            let threads: Vec<(Process, i32)> = listed_in(&format!("/proc/{}/task", child.id));
            child.is_busy = threads.iter().any(|(thread, _)| thread.is_busy);
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

/// The processes or threads in a folder of /proc, each with its parent.
fn listed_in(folder: &str) -> Vec<(Process, i32)> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let ids = entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    ids.filter_map(|id| describe(folder, id)).collect()
}

/// The fields are numbered as in proc_pid_stat(5). Its times are in hundredths of a second.
fn describe(folder: &str, id: i32) -> Option<(Process, i32)> {
    let stat: Vec<u8> = fs::read(format!("{folder}/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let usage = Usage {
        time: Duration::from_millis(10 * (14..=17).map(field).sum::<Option<u64>>()?),
        memory: field(24)? * getpagesize() as u64,
    };
    let is_busy: bool = matches!(fields[0], "R" | "D");
    Some((Process { id, is_busy, usage }, field(4)? as i32))
}
