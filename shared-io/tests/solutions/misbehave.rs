//! Does whatever bad thing its argument names, or as a compiler, whatever MISBEHAVE names.
//! If it ends, it has printed the answers to the sample of sticks.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn main() {
    let words: Vec<String> = match env::var("MISBEHAVE") {
        Ok(words) => words.split('|').map(String::from).collect(),
        Err(_) => env::args().skip(1).collect(),
    };
    if env::args().any(|word| word == "--version") {
        return println!("{:?}", env::var("VERSION"));
    }
    let amount = || words[1].parse::<usize>().unwrap();
    match &words[0][..] {
        "loop" => loop {
            black_box(());
        },
        "sleep" => thread::sleep(Duration::from_secs(100)),
        "nap" => thread::sleep(Duration::from_millis(amount() as u64)),
        "flood" => loop {
            println!("{:1000}", 6);
        },
        "flood-errors" => loop {
            eprintln!("{:1000}", 6);
        },
        "eat" => {
            let megabytes = (0..amount()).map(|_| vec![1u8; 1 << 20]);
            let _held = black_box(Vec::from_iter(megabytes));
            // Wine tells a program's memory only while it lives.
            thread::sleep(Duration::from_millis(if cfg!(windows) { 100 } else { 0 }));
        }
        "compute" => {
            while cpu_millis() < amount() {
                (0..100_000).for_each(|step| _ = black_box(step));
            }
        }
        "call-system" => {
            let (mut zeros, mut buffer) = (File::open("/dev/zero").unwrap(), vec![0; 1 << 20]);
            while cpu_millis() < amount() {
                (0..20).for_each(|_| zeros.read_exact(&mut buffer).unwrap());
            }
        }
        "crash" => panic!("index out of bounds"),
        "fail" => {
            println!("6\n5");
            process::exit(3)
        }
        // The file grows for as long as this lives.
        "tick" => (0..10_000).for_each(|_| {
            append_to(&words[1]);
            thread::sleep(Duration::from_millis(10));
        }),
        "orphan" => {
            let mut child = Command::new(env::current_exe().unwrap());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            drop(child.args(["tick", &words[1]]).stdin(Stdio::null()).spawn());
            while !fs::exists(&words[1]).unwrap() {
                thread::yield_now();
            }
        }
        "compile" if !env::args().any(|word| word == "-o") => {}
        "compile" => {
            append_to(&words[1]);
            let program = format!("program{}", env::consts::EXE_SUFFIX);
            fs::copy(env::current_exe().unwrap(), program).unwrap();
        }
        other => panic!("no such way to misbehave: {other}"),
    }
    println!("6\n5");
}

fn append_to(path: &str) {
    let file = File::options().create(true).append(true).open(path);
    file.unwrap().write_all(b".").unwrap();
}

/// Only on Linux.
fn cpu_millis() -> usize {
    let figures: String = fs::read_to_string("/proc/self/schedstat").unwrap();
    figures.split(' ').next().unwrap().parse::<usize>().unwrap() / 1_000_000
}
