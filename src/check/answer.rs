//! The forms that an answer takes, and its mark.

use super::ending::says_no_route;
use super::route::{Flaw, Marking, Spot, best_route, start_of};
use super::{Expect, Task, describe, moves, picture};
use crate::maze::{Cell, Direction, Point};
use crate::read::{Document, Format, Numbers, Options, ReadError};
use crate::search::Route;
use crate::words::count;

/// Runs such as `R9999` may spell out this many moves beyond the text's own length and the maze's area.
const SPARE_MOVES: usize = 1 << 20;

/// Why an answer cannot be marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it has an odd count of numbers; give each cell of the route as X,Y")]
    OddNumbers,
    #[error(
        "this is not an answer; give the maze with $ on the route, moves such as RRD or R2 D1, or a list of X,Y"
    )]
    NoKnownForm,
    #[error("its runs add up to far more moves than the maze has cells")]
    TooLong,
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
        let untitled = whole
            .split_once('\n')
            .filter(|(title, _)| title.contains(char::is_alphabetic) && !title.contains('$'));
        self.mark_words(whole)
            .or_else(|| self.mark_words(untitled?.1.trim()))
            .unwrap_or_else(|| picture::mark(self.document, self.task, text, self.options))
    }

    /// `None` if the text is not moves, coordinates, a number or a denial.
    fn mark_words(&self, text: &str) -> Option<Result<Marking, Unreadable>> {
        let text = text.strip_prefix("YES").unwrap_or(text).trim();
        if text == "null" || text.lines().count() == 1 && says_no_route(text) {
            return Some(Ok(Marking::of_no_route(self.task.maze)));
        }
        if is_bare_grid(self.document, text) {
            return None;
        }
        if let Some(stated) =
            number(text.trim_end_matches("moves").trim_end_matches("steps").trim())
        {
            return Some(Ok(self.mark_length(stated)));
        }
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (stated, spots) =
            if let Some(numbers) = Numbers::all(text).filter(|numbers| !numbers.is_empty()) {
                // A lone number may come first: a count.
                let (stated, pairs) = numbers.split_at(numbers.len() % 2);
                if !stated.is_empty()
                    && text.lines().next().and_then(|line| number(line.trim())).is_none()
                {
                    return Some(Err(Unreadable::OddNumbers));
                }
                let spots = pairs.chunks_exact(2).map(|pair| self.task.spot([pair[0], pair[1]]));
                (stated.first().map(|&stated| f64::from(stated)), Ok(spots.collect()))
            } else {
                let stated = number(first);
                let runs = moves::runs(
                    if stated.is_some() { rest } else { text },
                    self.task.maze.grid().moves(),
                )?;
                (stated, self.follow(&runs, text.len()))
            };
        Some(spots.map(|spots: Vec<_>| {
            self.mark_route(&spots, stated, text.contains(char::is_alphabetic))
        }))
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

    /// A stated count may be of moves or of cost, or of the cells in a list of them.
    fn mark_route(&self, spots: &[Spot], stated: Option<f64>, is_spelled: bool) -> Marking {
        let mut marking = Marking::of(self.task, spots);
        if let (Some(stated), Some(route), None) = (stated, &marking.route, &marking.flaw)
            && !is_length_of(route, stated)
            && (is_spelled || stated != spots.len() as f64)
        {
            let truth = format!("its route has {}", count(route.moves(), "move"));
            marking.flaw = Some((0, Flaw::Miscounts { stated: stated.to_string(), truth }));
        }
        marking
    }

    fn mark_length(&self, stated: f64) -> Marking {
        let truth = match best_route(self.task) {
            None => Some("there is no route".to_owned()),
            Some(best) => {
                let is_right = match self.task.rubric.expect {
                    Expect::Cheapest => is_length_of(&best, stated),
                    Expect::FewestMoves => stated == best.moves() as f64,
                    Expect::AnyRoute | Expect::Nothing => stated >= best.moves() as f64,
                };
                (!is_right).then(|| {
                    format!("the best route has {}", describe(&best, self.task.maze.grid()))
                })
            }
        };
        let flaw = truth.map(|truth| (0, Flaw::Miscounts { stated: stated.to_string(), truth }));
        Marking { cells: Vec::new(), route: None, flaw }
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|_| text.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.'))
}

fn is_length_of(route: &Route, stated: f64) -> bool {
    stated == route.moves() as f64 || (stated - route.cost().value()).abs() < 0.051
}

/// A matrix with no route drawn on it is all numbers, but it is a picture.
fn is_bare_grid(document: &Document, text: &str) -> bool {
    let size = document.maze.grid().size();
    matches!(document.format, Format::Matrix | Format::Digits)
        && text.chars().filter(char::is_ascii_digit).count() == size.area()
        && text.lines().count() == size.height() as usize
}
