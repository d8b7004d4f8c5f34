//! The viewer. Only this module knows about the terminal.
//!
//! Threads turn keys, signals and finished work into messages. The `event_loop` hands them to the
//! `app`, which passes each to a part of its `state`, and `widgets` draw the result.

mod app;
mod event_loop;
mod graphics;
mod input;
mod keys;
mod layout;
mod lessons;
mod loaders;
mod message;
mod probe;
mod reload;
mod rescue;
mod screen;
mod screensaver;
mod signals;
mod state;
mod terminal;
mod widgets;

pub(crate) use app::{Settings, Start};
pub(crate) use event_loop::{Host, run};
pub(crate) use graphics::Protocol;
pub(crate) use loaders::Stream;
pub(crate) use reload::Watch;
pub(crate) use screensaver::screensaver;
pub(crate) use state::{Graphics, MAX_PANES, Opening, Wishes};

use std::io::{self, IsTerminal};

use crate::maze::Maze;
use crate::search::Solver;

/// Plays up to four searches side by side in the terminal, until the user quits.
///
/// With no solvers it plays one that finds a cheapest route. It fails if standard output is not a
/// terminal. It takes over no signal that would end your program, and reads no input once it returns.
///
/// ```no_run
/// use meiro::search::Algorithm;
///
/// meiro::watch(&meiro::read::parse("S..\n**.\nG..")?, &[Algorithm::Greedy.into(), "bfs".parse()?])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn watch(maze: &Maze, solvers: &[Solver]) -> io::Result<()> {
    if solvers.len() > MAX_PANES {
        let message = format!("there is room for {MAX_PANES} solvers side by side");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    if !io::stdout().is_terminal() {
        return Err(io::Error::other("the viewer needs standard output to be a terminal"));
    }
    let (opening, settings) = (Opening::of_maze(maze.clone(), "your maze"), Settings::new(solvers));
    let mut remarks = Vec::new();
    let exit = run(|| Ok(opening), None, Vec::new(), settings, Host::Library, &mut remarks);
    remarks.iter().for_each(|remark| eprintln!("meiro: {remark}"));
    exit.map(drop).map_err(io::Error::other)
}
