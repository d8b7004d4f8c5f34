//! `meiro check MAZE --trace`

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::check::{Audit, Expect, Rubric, Task, Trace, describe};
use crate::cli::input::{MazeArgs, Needs};
use crate::cli::source::{self, name_of};
use crate::cli::{ExitStatus, print};
use crate::words::count;
use crate::write;

const FAULTS_LISTED: usize = 20;

pub(in crate::cli) fn audit(maze: &MazeArgs, path: &Path, rubric: Rubric) -> Result<ExitStatus> {
    let document = maze.beside(Some(path))?.open(Needs::BothEnds)?.document;
    let trace = read_trace(path)?;
    let audit = Audit::of(&trace, Task { maze: &document.maze, rubric }, |_, _| {});
    if audit.events == 0 {
        let limit = trace.limit_notice().map_or(String::new(), |notice| format!(". {notice}"));
        bail!(
            "{}: no line is an event; print one such as \"visit 3 1\" or \"3 1\" for each cell{limit}",
            name_of(path)
        );
    }
    print(|out| {
        for fault in audit.faults.iter().take(FAULTS_LISTED) {
            writeln!(out, "line {}: {}", fault.line, fault.message)?;
        }
        if audit.fault_count > FAULTS_LISTED {
            writeln!(out, "and {} more", audit.fault_count - FAULTS_LISTED)?;
        }
        if let Some(first) = audit.faults.first() {
            write::pointing(
                out,
                &document,
                &[],
                first.spot.nearest_within(document.maze.grid().size()),
            )?;
        }
        let faults = match audit.fault_count {
            _ if rubric.expect == Expect::Nothing => "Nothing judged".to_owned(),
            0 => "No faults".to_owned(),
            faults => count(faults, "fault"),
        };
        let route = audit.route.as_ref().map_or(String::new(), |route| {
            format!("; a route of {}", describe(route, document.maze.grid()))
        });
        let (events, cells) = (count(audit.events, "event"), count(audit.visited, "cell"));
        writeln!(
            out,
            "{faults} in {events}: {cells} visited, {} visited again, {} queued again{route}.",
            audit.visited_again, audit.queued_again
        )?;
        audit.remarks.iter().try_for_each(|remark| writeln!(out, "{remark}"))
    })?;
    Ok(ExitStatus::success_if(audit.fault_count == 0 && trace.limit_notice().is_none()))
}

pub(in crate::cli) fn read_trace(path: &Path) -> Result<Trace> {
    Trace::read(source::open(path)?.0).with_context(|| name_of(path))
}
