//! The forms that an answer takes, and its mark.

use super::route::{Flaw, Marking, Spot, best_route, start_of};
use super::statements::{says_no_route, stated_length, unlabelled};
use super::{Expect, Task, describe, moves, picture};
use crate::maze::{Cell, Direction, Point};
use crate::read::{Document, Format, Numbers, Options, ReadError};
use crate::search::Route;
use crate::words::count;

/// Runs such as `R9999` may spell out this many moves beyond the text's own length and the maze's area.
const SPARE_MOVES: usize = 1 << 20;

const MAX_TITLES: usize = 3;

/// Why an answer cannot be marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it has an odd count of numbers; give each cell of the route as X,Y")]
    OddNumbers,
    #[error(
        "this is not an answer; give the maze with $ on the route, moves such as RRD or R2 D1, a list of X,Y, or the number of moves"
    )]
    NoKnownForm,
    #[error("its runs add up to far more moves than the maze has cells")]
    TooLong,
    #[error("that number alone may be right or wrong; give the route, or the least cost")]
    LengthAlone,
    #[error(transparent)]
    Picture(#[from] ReadError),
}

/// What to tell the author of an answer.
pub(crate) struct Mark {
    pub is_right: bool,
    /// Follows "Right:" or "Wrong:".
    pub reason: String,
    pub route: Option<Route>,
    /// The answer's cells, and the one to point at.
    pub blame: Option<(Vec<Cell>, Point)>,
    /// The option with which it would be right.
    pub advice: Option<String>,
}

/// Marks `text` as an answer to the document's maze, which is the task's.
pub(crate) fn mark_answer(
    document: &Document,
    task: Task,
    text: &str,
    options: &Options,
) -> Result<Mark, Unreadable> {
    let mark = |task| Answer { document, task, options }.mark(text);
    let Marking { cells, route, flaw } = mark(task)?;
    let flaw = flaw.map(|(_, flaw)| flaw).filter(|_| task.rubric.expect != Expect::Nothing);
    let Some(flaw) = flaw else {
        return Ok(Mark {
            is_right: true,
            reason: praise(task, route.as_ref()),
            route,
            blame: None,
            advice: None,
        });
    };
    let is_right = |task| mark(task).is_ok_and(|marking| marking.flaw.is_none());
    let advice = match flaw {
        Flaw::Longer { .. } | Flaw::Miscounts { .. } => task
            .rubric
            .expect
            .others()
            .find(|&other| is_right(task.expecting(other)))
            .map(Expect::advice),
        _ if text.contains('$') => None,
        _ => task
            .rubric
            .other_notations()
            .find(|&other| is_right(task.under(other)))
            .map(|other| other.notation_advice()),
    };
    let blame = flaw.spot().map(|spot| (cells, spot.nearest_within(task.maze.grid().size())));
    Ok(Mark {
        is_right: false,
        reason: format!("the answer {}", flaw.describe(task)),
        route,
        blame,
        advice,
    })
}

fn praise(task: Task, route: Option<&Route>) -> String {
    let grid = task.maze.grid();
    let kind = match task.rubric.expect {
        Expect::Cheapest if !grid.is_uniform() => "a cheapest route",
        Expect::Cheapest | Expect::FewestMoves => "a shortest route",
        Expect::AnyRoute => "a route",
        Expect::Nothing => "not judged",
    };
    match route {
        Some(route) => format!("{}, {kind}", describe(route, grid)),
        None if task.rubric.expect == Expect::Nothing => kind.to_owned(),
        None if best_route(task).is_none() => "there is no route".to_owned(),
        None => format!("the length of {kind}"),
    }
}

struct Answer<'a> {
    document: &'a Document,
    task: Task<'a>,
    options: &'a Options,
}

impl Answer<'_> {
    fn mark(&self, text: &str) -> Result<Marking, Unreadable> {
        // The JSON that `solve` prints is a list of coordinates too.
        let json = serde_json::from_str::<serde_json::Value>(text).ok();
        let path = json.as_ref().and_then(|json| json.get("path")).map(ToString::to_string);
        let whole = path.as_deref().unwrap_or(text).trim();
        if is_bare_grid(self.document, whole) {
            return picture::mark(self.document, self.task, text, self.options);
        }
        let mut bodies =
            std::iter::successors(Some(whole), |body| self.untitled(body)).take(MAX_TITLES + 1);
        bodies.find_map(|body| self.mark_words(body)).unwrap_or_else(|| {
            let marking = picture::mark(self.document, self.task, text, self.options)?;
            let says_words = |line: &&str| line.contains(char::is_lowercase);
            let ends = [whole.lines().next(), whole.lines().next_back()].into_iter().flatten();
            Ok(counted(marking, ends.filter(says_words).find_map(stated_length)))
        })
    }

    /// What follows the first line, if that says nothing about the route.
    fn untitled<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (title, rest) = text.split_once('\n')?;
        let is_title = title.contains(char::is_alphabetic)
            && !title.contains('$')
            && !matches!(self.mark_words(title), Some(Ok(_)));
        is_title.then(|| rest.trim())
    }

    /// `None` if the text is not moves, coordinates, a number or a denial.
    fn mark_words(&self, text: &str) -> Option<Result<Marking, Unreadable>> {
        let text = text.strip_prefix("YES").unwrap_or(text).trim();
        if text == "null" || text.lines().count() == 1 && says_no_route(unlabelled(text)) {
            return Some(Ok(Marking::of_no_route(self.task.maze)));
        }
        let (stated, rest) = take_length(text);
        let rest = unlabelled(rest);
        if rest.is_empty() {
            return Some(self.mark_length(stated?));
        }
        let Some(numbers) = Numbers::all(rest) else {
            let runs = moves::runs(rest, self.task.maze.grid().moves())?;
            let spots = self.follow(&runs, rest.len());
            return Some(spots.map(|spots| counted(Marking::of(self.task, &spots), stated)));
        };
        if numbers.len() % 2 == 1 {
            return Some(Err(Unreadable::OddNumbers));
        }
        let spots =
            Vec::from_iter(numbers.chunks_exact(2).map(|pair| self.task.spot([pair[0], pair[1]])));
        // A list's count may be of its cells.
        Some(Ok(counted(
            Marking::of(self.task, &spots),
            stated.filter(|&stated| stated != spots.len() as f64),
        )))
    }

    fn follow(&self, runs: &[(Direction, usize)], written: usize) -> Result<Vec<Spot>, Unreadable> {
        let grid = self.task.maze.grid();
        let moves = runs.iter().fold(0_usize, |sum, &(_, times)| sum.saturating_add(times));
        if moves > written + grid.size().area() + SPARE_MOVES {
            return Err(Unreadable::TooLong);
        }
        let mut spot = Spot::from(grid.point(start_of(self.task.maze)));
        let mut spots = vec![spot];
        for (dx, dy) in
            runs.iter().flat_map(|&(way, times)| std::iter::repeat_n(way.delta(), times))
        {
            spot = Spot(spot.0 + dx, spot.1 + dy);
            spots.push(spot);
        }
        Ok(spots)
    }

    fn mark_length(&self, stated: f64) -> Result<Marking, Unreadable> {
        let (grid, expect) = (self.task.maze.grid(), self.task.rubric.expect);
        let truth = match best_route(self.task) {
            None => Some("there is no route".to_owned()),
            Some(best) if stated == best.moves() as f64 => None,
            Some(best) if expect == Expect::Cheapest && best.has_length(stated) => None,
            // Some other route may be as long as this, and still be what is expected.
            Some(best) if expect == Expect::AnyRoute && stated > best.moves() as f64 => {
                return Err(Unreadable::LengthAlone);
            }
            Some(best)
                if expect == Expect::Cheapest
                    && stated < best.cost().value()
                    && self.is_over_fewest(stated) =>
            {
                return Err(Unreadable::LengthAlone);
            }
            Some(best) if stated == best.cells().len() as f64 => Some(format!(
                "the best route has {}; {stated} counts its cells, with both ends",
                describe(&best, grid)
            )),
            Some(best) => Some(format!("the best route has {}", describe(&best, grid))),
        };
        let flaw = truth.map(|truth| (0, Flaw::Miscounts { stated: stated.to_string(), truth }));
        Ok(Marking { cells: Vec::new(), route: None, flaw })
    }

    fn is_over_fewest(&self, moves: f64) -> bool {
        best_route(self.task.expecting(Expect::FewestMoves))
            .is_some_and(|route| moves > route.moves() as f64)
    }
}

/// Holds a route that is otherwise right to the length that it states.
fn counted(mut marking: Marking, stated: Option<f64>) -> Marking {
    if let (Some(stated), Some(route), None) = (stated, &marking.route, &marking.flaw)
        && !route.has_length(stated)
    {
        let truth = format!("its route has {}", count(route.moves(), "move"));
        marking.flaw = Some((0, Flaw::Miscounts { stated: stated.to_string(), truth }));
    }
    marking
}

/// Parts a first or last line that states the route's length from the rest.
fn take_length(text: &str) -> (Option<f64>, &str) {
    let is_column =
        text.lines().count() > 1 && text.lines().all(|line| line.trim().parse::<u32>().is_ok());
    let first = text.split_once('\n').unwrap_or((text, ""));
    let last = text.rsplit_once('\n').map(|(rest, last)| (last, rest));
    // A contest may also put it on the moves' own line.
    let word = text.split_once(' ').filter(|(_, rest)| {
        rest.chars().all(char::is_alphabetic) && !rest.contains(char::is_lowercase)
    });
    let mut parts = [Some(first), last, word].into_iter().flatten().filter(|_| !is_column);
    parts
        .find_map(|(line, rest)| Some((Some(stated_length(line)?), rest.trim())))
        .unwrap_or((None, text))
}

/// A matrix with no route drawn on it is all numbers, but it is a picture.
fn is_bare_grid(document: &Document, text: &str) -> bool {
    let size = document.maze.grid().size();
    matches!(document.format, Format::Matrix | Format::Digits)
        && text.chars().filter(char::is_ascii_digit).count() == size.area()
        && text.lines().count() == size.height() as usize
}
