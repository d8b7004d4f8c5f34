//! meiro beside its peers and its goals, in one run: `cargo bench`, or `cargo bench -- NAME...`.
//!
//! Each section prints a Markdown table. docs/performance.md gives the methods.

mod commands;
mod mazes;
mod mice;
mod outside;
mod peers;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/support/pty.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod pty;
mod queries;
mod reading;
mod searches;
mod timing;
#[cfg(target_os = "linux")]
mod viewer;

const BINARY: &str = env!("CARGO_BIN_EXE_meiro");

const SECTIONS: &[(&str, fn())] = &[
    ("searches", searches::beside_peers),
    ("scaling", searches::scaling),
    ("queries", queries::run),
    ("outside", outside::run),
    ("process", commands::beside_peer),
    ("commands", commands::each),
    ("mice", mice::run),
    ("reading", reading::run),
    #[cfg(target_os = "linux")]
    ("viewer", viewer::run),
    #[cfg(target_os = "linux")]
    ("pixels", viewer::pixels),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--peer", solver, path] => return peers::solve_file(solver, path),
        ["--read", path] => return reading::time_file(path),
        ["--spin"] => return mice::spin(),
        _ => {}
    }
    // `cargo test --all-targets` runs this too, but without the flag.
    if !words.iter().any(|word| word == "--bench") {
        return;
    }
    for (name, run) in SECTIONS
        .iter()
        .filter(|(name, _)| words.len() == 1 || words.iter().any(|word| word == name))
    {
        println!("\n## {name}\n");
        run();
    }
}
