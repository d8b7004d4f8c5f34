//! Why a maze was refused, in terms of the command line's options, and the options to try.

use std::fmt;

use crate::maze::End;
use crate::read::{Advice, Foreign, Locator, Problem, ReadError, Setting};
use crate::words::{is_printable, printable};

/// It is printed over several lines, so its text is already safe for a terminal.
#[derive(Debug, thiserror::Error)]
pub(super) struct Refusal {
    name: String,
    error: ReadError,
    /// What the options would mean, and the options.
    advice: Option<(String, String)>,
}

impl Refusal {
    pub fn new(name: &str, error: ReadError, advice: Option<Advice>) -> Self {
        let spelled = |Advice { settings, meaning }| {
            let words: Vec<_> = settings.iter().map(option).collect::<Option<_>>()?;
            Some((printable(&meaning), words.join(" ")))
        };
        Self { name: printable(name), error, advice: advice.and_then(spelled) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.error)?;
        if let Some(remedy) = remedy(self.error.problem()) {
            write!(f, "; {remedy}")?;
        }
        match &self.advice {
            Some((meaning, options)) => {
                write!(f, "\nWith the options below, {meaning}.\ntry: {options}")
            }
            None => Ok(()),
        }
    }
}

/// Which option bears on a problem. The others say in their own text how to mend the file.
fn remedy(problem: &Problem) -> Option<String> {
    let remedy = match problem {
        Problem::NotText(_) => {
            "if it is text, name its --encoding, such as shift_jis, windows-1252 or utf-16le"
        }
        Problem::Foreign(Foreign::Scenarios) => {
            "run it with `meiro scenarios`, or open one row with --row N"
        }
        Problem::UnknownSymbol(_) => {
            "name the walls with --wall, and any ends with --start and --goal"
        }
        Problem::TwoWalls(..) | Problem::StatedWall(_) | Problem::WallOrFloor(_) => {
            "say which symbols are walls with --wall"
        }
        Problem::SymbolInDrawing(_) => {
            "remove it, name it with --start or --goal, or make it floor with --cost"
        }
        Problem::NoEnds(_) => "give --start X,Y and --goal X,Y",
        Problem::NoEnd(End::Start) => "mark it with S, or give --start X,Y",
        Problem::NoEnd(End::Goal) => "mark it with G, or give --goal X,Y",
        Problem::SecondStart => "remove one, or choose with --start X,Y",
        Problem::NoSuchMark(end, _) => {
            return Some(format!("give --{} a symbol in the file, or X,Y", end.name()));
        }
        Problem::Blocked(end, _) | Problem::PixelForCell { end, .. } => {
            return Some(format!(
                "give --{} a floor cell as X,Y, counted from 0 at the top left",
                end.name()
            ));
        }
        Problem::NoSymbols(_) => "leave out --wall and --cost, and give the ends as X,Y",
        Problem::NoTerrain => "give --cost no cost but 1",
        _ => return None,
    };
    Some(remedy.to_owned())
}

/// A setting as it is typed in a shell, if it can be.
fn option(setting: &Setting) -> Option<String> {
    let quoted = |text: &str| {
        shlex::try_quote(text).ok().filter(|_| text.chars().all(is_printable)).map(String::from)
    };
    let place = |end: &Locator| {
        end.point().map(|point| point.to_string()).or_else(|| quoted(&end.symbol()?))
    };
    Some(match setting {
        Setting::Wall(symbols) => format!("--wall {}", quoted(symbols)?),
        Setting::Cost(cost) => {
            format!("--cost {}", quoted(&format!("{}={}", cost.symbol, cost.tile.weight()))?)
        }
        Setting::Start(start) => format!("--start {}", place(start)?),
        Setting::Goal(goal) => format!("--goal {}", place(goal)?),
        Setting::Encoding(encoding) => format!("--encoding {}", encoding.name().to_lowercase()),
    })
}
