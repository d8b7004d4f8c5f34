//! A maze in a program or in JSON: a list of lists, a list of strings, or one long string.
//!
//! The text becomes `tokens`, those become `runs` of literals, and the largest run is the maze.

mod runs;
mod tokens;

use std::cmp::Reverse;
use std::ops::Range;

use super::captions::is_words;
use super::lines;
use super::rows::offset;
use crate::read::conventions::{WALLS, is_marker};
use crate::read::{Foreign, Numbers, Problem, Split};
use runs::{Kind, Run, runs};

/// A run with a shorter side may be coordinates or a quoted name, beside a maze or in a program.
const LEAST_SIDE: usize = 3;
/// A run that is this many times smaller than the maze is not another maze.
const MUCH_SMALLER: usize = 4;
/// In JSON, a tall list of this many values a row, or fewer, is of coordinates or of cells' walls.
const RECORD_WIDTH: usize = 4;

/// So many rows and symbols show what a maze is written in.
const GLANCE: usize = 50;

pub(super) struct Literal<'a> {
    /// Each is a string's contents, or a list's.
    pub rows: Vec<&'a str>,
    /// The text before and after them.
    pub around: [&'a str; 2],
}

/// The maze that `text` holds, if it is code. An error comes with the text at fault.
pub(super) fn maze_in(text: &str) -> Result<Option<Literal<'_>>, (&str, Problem)> {
    let has =
        |[one, two, three]: [u8; 3]| memchr::memchr3(one, two, three, text.as_bytes()).is_some();
    let runs = (has(*b"[{(") || has(*b"\"'`")).then(|| runs(text)).flatten().unwrap_or_default();
    if runs.is_empty() {
        return Ok(None);
    }
    let context = Context::of(text);
    let (mut mazes, others): (Vec<_>, Vec<_>) = runs
        .into_iter()
        .filter_map(|run| Candidate::of(text, run))
        .partition(|own| context.allows(own));
    mazes.sort_by_key(|maze| Reverse(maze.area()));
    let [maze, smaller @ ..] = &mazes[..] else { return Ok(None) };
    let Candidate { run, span, .. } = maze;
    let around = [&text[..span.start], &text[span.end..]];
    if let Some(next) =
        smaller.first().filter(|next| !next.is_small() && MUCH_SMALLER * next.area() >= maze.area())
    {
        return Err((&text[span.start.max(next.span.start)..], Problem::SeveralMazes));
    }
    let stray = smaller
        .iter()
        .chain(&others)
        .find(|other| !context.is_json && other.could_be_rows_of(maze));
    let computed = (run.is_computed.then_some(run.rows[0]))
        .or(stray.map(|stray| stray.run.rows[0]))
        .or(lines(around[1]).find(|line| sets_a_cell(line)));
    match computed {
        Some(line) => Err((line, Foreign::Computed.into())),
        None => Ok(Some(Literal { rows: mazes.swap_remove(0).run.rows, around })),
    }
}

pub(super) fn is_code(line: &str) -> bool {
    let is_import = ["import ", "from ", "#include", "package ", "use "]
        .iter()
        .any(|word| line.starts_with(word));
    is_import
        || line.contains(['=', '[', ']', '{', '}', '"', '`'])
        || line.trim_start().starts_with(['\'', '('])
}

/// Whether a line of code has a value in it, and not just `maze = [`.
pub(super) fn says_more_than_a_name(line: &str) -> bool {
    line.split_once(['=', ':']).is_some_and(|(_, value)| value.contains(char::is_numeric))
}

/// Such as `grid[1][2] = 1`.
fn sets_a_cell(line: &str) -> bool {
    let Some((target, value)) = line.split_once('=') else { return false };
    let indices = target
        .trim_start()
        .trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '_');
    indices.starts_with('[')
        && !value.starts_with('=')
        && Numbers::all(indices).is_some_and(|all| all.len() == 2)
}

/// A run that could be a maze.
struct Candidate<'a> {
    run: Run<'a>,
    /// Where it is in the text.
    span: Range<usize>,
    width: usize,
}

impl<'a> Candidate<'a> {
    fn of(text: &'a str, run: Run<'a>) -> Option<Self> {
        let (first, last) = (*run.rows.first()?, *run.rows.last()?);
        let widths = run.rows.iter().map(|row| row.trim().chars().count());
        let width = match run.kind {
            Kind::Lists => Split::of_list(first).cells(first).count(),
            Kind::Strings => widths.clone().max()?,
        };
        // Rows can spell words too, but are all of one length.
        let is_level =
            run.rows.len() >= LEAST_SIDE && widths.filter(|&own| own > 0).all(|own| own == width);
        let is_wordy = || 2 * run.rows.iter().filter(|row| is_words(row)).count() > run.rows.len();
        let is_prose = run.kind == Kind::Strings && !is_level && is_wordy();
        let span = offset(text, first)..offset(text, last) + last.len();
        (width > 0 && !is_prose).then_some(Self { run, span, width })
    }

    fn area(&self) -> usize {
        self.width * self.run.rows.len()
    }

    /// Whether it has the maze's width and symbols, as a row that is added or replaced elsewhere has.
    fn could_be_rows_of(&self, maze: &Self) -> bool {
        let is_used = |symbol: &str| {
            is_marker(symbol)
                || WALLS.has(symbol)
                || maze.run.rows.iter().take(GLANCE).any(|row| row.contains(symbol))
        };
        self.width == maze.width
            && self.width >= LEAST_SIDE
            && (maze.run.rows.len() < LEAST_SIDE
                || self.run.rows[0]
                    .matches(|symbol: char| !symbol.is_whitespace())
                    .take(GLANCE)
                    .all(is_used))
    }

    fn is_small(&self) -> bool {
        self.width.min(self.run.rows.len()) < LEAST_SIDE
    }
}

/// What a text is like as a whole.
struct Context {
    is_json: bool,
    /// From the first to the last line that is neither code nor words, and so may be a plain maze.
    plain: Option<Range<usize>>,
}

impl Context {
    fn of(text: &str) -> Self {
        let is_plain = |line: &&str| {
            line.contains(|symbol| !" \t,;()'".contains(symbol))
                && !is_code(line)
                && !is_words(line)
        };
        let mut plain =
            lines(text).filter(is_plain).map(|line| offset(text, line) + line.trim_end().len());
        let plain = plain.next().map(|first| first..plain.last().unwrap_or(first));
        Self { is_json: text.contains("\":"), plain }
    }

    fn allows(&self, candidate: &Candidate) -> bool {
        let Candidate { run, span, width } = candidate;
        // The last row's line may end in a comma.
        let is_alone = self
            .plain
            .as_ref()
            .is_none_or(|plain| plain.start >= span.start && plain.end <= span.end + 1);
        match self.is_json {
            true => !candidate.is_small() && (*width > RECORD_WIDTH || run.rows.len() <= 2 * width),
            false => !candidate.is_small() || is_alone,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_found_in_each_language() {
        let (lists, strings) = (["2, 0, 1", "1, 0, 3"], ["S.#", "#.G"]);
        for (code, rows) in [
            ("[[2, 0, 1], [1, 0, 3]]", lists),
            ("[2, 0, 1]\n[1, 0, 3]", lists),
            (
                "grid = np.array([\n  [2, 0, 1],  # it's the top\n  # [0, 0, 0],\n  [1, 0, 3],\n])",
                lists,
            ),
            ("int[][] m = {\n new int[]{2, 0, 1},\n new int[]{1, 0, 3} };", lists),
            ("let m = vec![vec![2, 0, 1], /* wall */ vec![1, 0, 3]];", lists),
            ("int m[] = {2, 0, 1,\n           1, 0, 3};", lists),
            ("M = [2, 0, 1; 1, 0, 3]", lists),
            ("m = ((2, 0, 1), (1, 0, 3))", lists),
            ("m = ['S.#', '#.G']", strings),
            ("m = [list(\"S.#\"), list(\"#.G\")]", strings),
            ("char[][] m = {\"S.#\".toCharArray(), \"#.G\".toCharArray()};", strings),
            ("String m = \"S.#\\n\" +\n           \"#.G\\n\";", strings),
            ("m = \"S.#\\n#.G\"", strings),
            ("m = \"\"\"S.#\n       #.G\"\"\"", strings),
            ("const m = `S.#\n#.G`;", strings),
            ("\"S.#\"\n\"#.G\"", strings),
            ("m = []\nm.append([2, 0, 1])\nm.append([1, 0, 3])", lists),
            ("add('S.#')\n# add('###')\n\nadd(\"#.G\")", strings),
            ("print('S.#')\nprint('#.G')", strings),
            ("m[9] = \"S.#\";\nm[10] = \"#.G\";", strings),
            ("rows:\n  - \"S.#\"\n  - \"#.G\"", strings),
        ] {
            assert_eq!(
                maze_in(code).unwrap().map(|found| found.rows),
                Some(rows.to_vec()),
                "{code}"
            );
        }
    }

    #[test]
    fn a_grid_that_is_computed_or_changed_is_not_taken_as_it_is_written() {
        for code in [
            "m = ['#' * 5,\n '#S G#',\n '#   #',\n '#' * 5]",
            "m = [[1] * 3, [2, 0, 1], [0, 0, 1], [1, 0, 3]]",
            "m = ['##' + '#', 'S.G', '###']",
            "m = ['....']\nm.append('S#.G')\nm.append('.#..')\nm.append('....')",
            "m[0] = 'S#.G'\nm[2] = '.#..'\nm[3] = '....'\nm[1] = '.##.'",
            "m = [[2, 0, 1], [0, 0, 1], [1, 0, 3]]\nm[1][1] = 1",
        ] {
            assert!(
                matches!(maze_in(code), Err((_, Problem::Foreign(Foreign::Computed)))),
                "{code}"
            );
        }
    }

    #[test]
    fn quotes_and_brackets_beside_a_plain_maze_are_not_code() {
        for text in [
            "\"Level 1\"\n*S G*",
            "S.#\n..G\n(0, 0)\n(2, 1)",
            "\"2\",\"0\"\n\"1\",\"3\"",
            "Bob's\nS.G\nAl's",
        ] {
            assert!(maze_in(text).unwrap().is_none(), "{text}");
        }
    }
}
