//! The options that say what to run.

use std::sync::Arc;

use anyhow::{Error, Result, bail};

use crate::entrant::Entrant;
use crate::maze::Grid;
use crate::mms::Program;
use crate::search::{Algorithm, Solver, Unsuited};

#[derive(Clone, clap::Args)]
pub(super) struct SolverArgs {
    #[arg(long = "solver", value_name = "A[,B...]", value_delimiter = ',', help = solver_help())]
    pub solvers: Vec<Solver>,
}

#[derive(Clone, clap::Args)]
pub(super) struct EntrantArgs {
    #[command(flatten)]
    solvers: SolverArgs,
    /// Run a micromouse that was written for the mms simulator, through the shell. It may be repeated
    #[arg(long, value_name = "COMMAND", help_heading = "Mouse", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    mms: Vec<String>,
    /// Stop it after this many commands [default: 100 for each cell, and at least 10000]
    #[arg(long, value_name = "N", help_heading = "Mouse", requires = "mms", value_parser = clap::value_parser!(u64).range(1..=Program::MAX_LIMIT))]
    max_commands: Option<u64>,
    /// Press its reset button after each of these steps
    #[arg(
        long,
        value_name = "STEP[,STEP...]",
        help_heading = "Mouse",
        requires = "mms",
        value_delimiter = ','
    )]
    reset_at: Vec<u64>,
}

fn solver_help() -> String {
    format!(
        "{}. NAME:reverse searches from the other end, and astar takes :weight=W and :h=NAME [default: one that finds a cheapest route]",
        Algorithm::names()
    )
}

impl EntrantArgs {
    /// The programs that were named, and then the solvers.
    pub fn named(&self) -> Vec<Entrant> {
        let program = |command: &String| Program {
            command: command.clone(),
            limit: self.max_commands,
            resets: self.reset_at.clone(),
        };
        let programs = self.mms.iter().map(|command| Entrant::Program(Arc::new(program(command))));
        programs.chain(self.solvers.solvers.iter().map(|&solver| solver.into())).collect()
    }

    /// Those that suit the grid, or else its default, and why each of the others does not.
    pub fn by_suitability(&self, grid: &Grid) -> (Vec<Entrant>, Vec<Error>) {
        let (named, mut suited, mut refusals) = (self.named(), Vec::new(), Vec::new());
        suited.extend(named.is_empty().then(|| Solver::cheapest_for(grid).into()));
        for entrant in named {
            match require_suited(&entrant, grid) {
                Ok(()) => suited.push(entrant),
                Err(refusal) => refusals.push(refusal),
            }
        }
        (suited, refusals)
    }

    /// Those, provided that all suit the grid.
    pub fn for_grid(&self, grid: &Grid) -> Result<Vec<Entrant>> {
        let (entrants, refusals) = self.by_suitability(grid);
        refusals.into_iter().next().map_or(Ok(entrants), Err)
    }

    pub fn require_at_most(&self, panes: usize) -> Result<()> {
        if self.named().len() > panes {
            bail!(
                "there is room for {panes} solvers side by side; name fewer, or compare them with `meiro solve`"
            );
        }
        Ok(())
    }
}

fn require_suited(entrant: &Entrant, grid: &Grid) -> Result<()> {
    match entrant.solver().map_or(Ok(()), |solver| solver.suits(grid)) {
        Err(unsuited @ Unsuited::NeedsDiagonals(_)) => {
            bail!("{unsuited}; add --moves 8, or use astar")
        }
        other => Ok(other?),
    }
}
