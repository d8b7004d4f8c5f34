//! `meiro check MAZE ANSWER...`: a row for each answer.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Serialize;

use crate::check::Mark;
use crate::cli::source::name_of;
use crate::cli::{ExitStatus, Sheet, print};
use crate::search::Route;
use crate::words::printable;
use crate::write;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "&str")]
enum Verdict {
    Right,
    Wrong,
    Unreadable,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => "right",
            Verdict::Wrong => "wrong",
            Verdict::Unreadable => "unreadable",
        }
    }
}

#[derive(Clone, Serialize)]
struct Row {
    file: String,
    verdict: Verdict,
    moves: Option<usize>,
    cost: Option<serde_json::Number>,
    reason: String,
}

impl Row {
    fn new(answer: &Path, mark: Result<Mark>) -> Self {
        let (verdict, route, reason) = match mark {
            Ok(Mark { is_right: true, route, reason, .. }) => (Verdict::Right, route, reason),
            Ok(Mark { route, reason, advice: Some(advice), .. }) => {
                (Verdict::Wrong, route, format!("{reason}. {advice}"))
            }
            Ok(Mark { route, reason, .. }) => (Verdict::Wrong, route, reason),
            Err(error) => (Verdict::Unreadable, None, error.root_cause().to_string()),
        };
        let (moves, cost) = (
            route.as_ref().map(Route::moves),
            route.and_then(|route| write::number(route.cost().value())),
        );
        Self { file: name_of(answer), verdict, moves, cost, reason }
    }

    /// Only the reason for a wrong answer can quote it.
    fn in_sheet(self, sheet: Sheet) -> Self {
        let reason =
            if self.verdict == Verdict::Right { self.reason } else { sheet.text(self.reason) };
        Self { file: sheet.text(self.file), reason, ..self }
    }
}

pub(super) fn run(
    answers: Vec<&Path>,
    mark: impl Fn(&Path) -> Result<Mark> + Sync,
    format: Sheet,
) -> Result<ExitStatus> {
    ensure!(!answers.is_empty(), "there is no answer to mark, but only the maze itself");
    let rows: Vec<_> =
        answers.into_par_iter().map(|answer| Row::new(answer, mark(answer))).collect();
    let is_all_right = rows.iter().all(|row| row.verdict == Verdict::Right);
    let records = rows.iter().cloned().map(|row| row.in_sheet(format));
    print(|out| format.write(out, records, |out| table(out, &rows)))?;
    Ok(ExitStatus::success_if(is_all_right))
}

fn table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let names: Vec<_> = rows.iter().map(|row| printable(&row.file)).collect();
    let columns = |name: &str| textwrap::core::display_width(name);
    let widest = names.iter().map(|name| columns(name)).max().unwrap_or(0);
    for (name, Row { verdict, reason, .. }) in names.iter().zip(rows) {
        let (gap, verdict) = (widest - columns(name), <&str>::from(*verdict));
        writeln!(out, "{name}{:gap$}  {verdict:10}  {}", "", printable(reason))?;
    }
    let tally = [Verdict::Right, Verdict::Wrong, Verdict::Unreadable].map(|verdict| {
        format!(
            "{} {}",
            rows.iter().filter(|row| row.verdict == verdict).count(),
            <&str>::from(verdict)
        )
    });
    writeln!(out, "{}.", tally.join(", "))
}
