//! The `meiro` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    meiro::cli::run().into()
}
