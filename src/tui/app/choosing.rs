//! Choosing the runs to show.

use super::{App, Mode};
use crate::search::{Algorithm, Solver};
use crate::tui::panes::{MAX_PANES, Source};

impl App {
    /// Puts greedy beside a lone run, or goes back to the last run alone.
    pub(super) fn toggle_comparison(&mut self) {
        let mut sources = self.panes.sources();
        let solvers = sources.iter().filter(|&&source| source != Source::Trace).count();
        let greedy = Source::Solver(Algorithm::Greedy.into());
        if solvers > 1 {
            let last = sources.pop();
            sources.retain(|&source| source == Source::Trace);
            sources.extend(last);
        } else if sources.contains(&greedy) {
            sources.push(Source::Default);
        } else {
            sources.insert(sources.len() - solvers, greedy);
        }
        self.show(&sources);
    }

    /// Adds a pane for `solver`, or takes its pane away.
    pub(super) fn toggle_solver(&mut self, solver: Solver) {
        let mut sources = self.panes.sources();
        match self.panes.iter().position(|pane| pane.solver == Some(solver)) {
            Some(_) if sources.len() == 1 => return self.tell("One run has to stay."),
            Some(index) => drop(sources.remove(index)),
            None if sources.len() == MAX_PANES => {
                return self.tell("Four runs are the most: take one away first.");
            }
            None => sources.push(Source::Solver(solver)),
        }
        self.show(&sources);
    }

    pub(super) fn show(&mut self, sources: &[Source]) {
        self.panes.show(sources);
        self.compare_routes();
        self.focus = 0;
        if self.mode == Mode::Watching { self.restart() } else { self.skip_to_end() }
    }
}
