//! What a route alone does not say of a run, for standard error.

use crate::cli::warn;
use crate::entrant::Finished;
use crate::maze::Maze;
use crate::search::Outcome;

pub(super) fn tell(run: &Finished, maze: &Maze) {
    let say = |remark: &str| warn(&format!("{}: {remark}", run.entrant));
    if let Some(steps) = run.report.backtracking.and_then(|counts| counts.remembered_after) {
        say(&format!(
            "began to remember dead ends after {steps} steps, which leaves its route the same"
        ));
    }
    let Some((debrief, mouse)) = run.debrief.as_ref().zip(run.mouse(maze)) else {
        return match run.report.outcome {
            Outcome::Found(_) => {}
            Outcome::NoRoute => say("no route"),
            Outcome::Stuck => {
                say("stuck going in circles; a route may still exist, which bfs would find")
            }
        };
    };
    let result = match run.report.route() {
        Some(_) => format!("it scored {}", mouse.driving.score()),
        None => "it did not reach a goal".to_owned(),
    };
    // The first note is then the error, which the program has told in full.
    if debrief.ending.is_error() {
        debrief.last_words.iter().for_each(|line| warn(&format!("  {line}")));
        say(&result);
    } else {
        say(&format!("{result}, and {}", debrief.ending));
    }
    mouse.notes.iter().for_each(|note| say(note));
}
