//! Running the binary, and making random mazes.

pub mod oracle;
#[cfg(unix)]
pub mod pty;

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

pub const BINARY: &str = env!("CARGO_BIN_EXE_meiro");

/// What one run of the binary gave.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Checks the status, and that the output or the error says each of `phrases`.
    #[track_caller]
    pub fn says(&self, status: i32, phrases: &[&str]) {
        let text = if status == 2 { &self.err } else { &self.out };
        assert_eq!(self.status, status, "{self:?}");
        assert!(
            phrases.iter().all(|phrase| text.contains(phrase)),
            "expected {phrases:?} in {self:?}"
        );
    }
}

/// Runs meiro in `tests/golden` with these words, split at spaces.
pub fn meiro(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    meiro_with(&words.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn meiro_with(words: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(BINARY);
    // Help is wrapped to this width.
    command.env_remove("COLUMNS");
    let output =
        command.current_dir(golden_path("")).args(words).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn golden_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "golden", name].iter().collect()
}

pub fn golden(name: &str) -> String {
    std::fs::read_to_string(golden_path(name)).unwrap()
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn count(&self) -> usize {
        std::fs::read_dir(&self.0).unwrap().count()
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}
