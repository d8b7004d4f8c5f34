//! Tests of what users see: the library's public face and the real binary.

mod answers;
mod commands;
mod formats;
mod generators;
mod golden;
mod images;
mod recordings;
mod searches;
mod support;
#[cfg(unix)]
mod terminal;
mod traces;
