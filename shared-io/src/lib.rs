//! Local verification: the master copy of the I/O block, each problem's description, and the parts
//! of `cargo judge`. It knows the submissions only as programs that it builds and runs.
//!
//! Each of `spec`, `problems`, `run`, `trace`, `probe`, `diagnosis` and `package` imports only from
//! those before it.

pub mod diagnosis;
pub mod display;
pub mod files;
#[clippy::msrv = "1.41"]
mod io_block;
pub mod package;
pub mod probe;
pub mod problems;
pub mod run;
pub mod spec;
pub mod stamp;
pub mod trace;

pub use io_block::io;
