//! Tests of what users see: the library's public face and the real binary.

mod advice;
mod answers;
mod cases;
mod commands;
mod formats;
mod generators;
mod golden;
#[cfg(unix)]
mod graphics;
mod images;
mod library;
mod mice;
#[cfg(unix)]
mod mms;
mod recordings;
mod round_trips;
#[cfg(unix)]
mod saving;
mod searches;
mod support;
#[cfg(unix)]
mod terminal;
mod traces;
mod verdicts;
