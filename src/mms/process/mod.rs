//! A program's process and its three pipes. Nothing that it does, or fails to do, blocks meiro.

#[cfg(not(unix))]
mod threads;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub(super) use threads::Process;
#[cfg(unix)]
pub(super) use unix::Process;

/// What a program has printed and meiro has yet to deal with.
#[derive(Default)]
pub(super) struct Printed {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// The most that is read from a pipe at once.
const PIECE: usize = 1 << 16;
