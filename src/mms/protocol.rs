//! The lines that a mouse prints, and its replies.

use std::fmt;

use crate::maze::{Direction, Point};

/// mms has room for this many characters in a cell.
const TEXT_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Ask(Request),
    /// Its points count from the bottom left.
    Draw(Drawing<Point, (Point, Direction)>),
}

/// A command that gets a reply. Turns are in eighths clockwise, and distances in half steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    MazeWidth,
    MazeHeight,
    Wall { turn: u32, reach: i64 },
    Move(i64),
    Turn(u32),
    WasReset,
    AckReset,
    Score,
    Stat(Scope, Measure),
}

/// A change to what is shown in a cell, or on a side of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drawing<Place, Side> {
    SetWall(Side),
    ClearWall(Side),
    Colour(Place, Option<Colour>),
    Text(Place, Option<Text>),
    ClearColours,
    ClearTexts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reply {
    Ack,
    Crash,
    Truth(bool),
    /// With `None` for a statistic that has no value yet.
    Number(Option<f64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Total,
    BestRun,
    CurrentRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Distance,
    EffectiveDistance,
    Turns,
}

/// One of mms's colours, by its place in [`Colour::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u8);

impl Colour {
    /// Each one's letter and name.
    #[rustfmt::skip]
    pub const ALL: [(&str, &str); 17] = [
        ("k", "black"), ("a", "grey"), ("w", "white"), ("b", "blue"), ("c", "cyan"), ("g", "green"),
        ("o", "orange"), ("r", "red"), ("y", "yellow"), ("A", "dark grey"), ("B", "dark blue"),
        ("C", "dark cyan"), ("G", "dark green"), ("O", "dark orange"), ("R", "dark red"),
        ("Y", "dark yellow"), ("V", "dark violet"),
    ];

    pub fn letter(self) -> char {
        Self::ALL[usize::from(self.0)].0.as_bytes()[0].into()
    }

    pub fn name(self) -> &'static str {
        Self::ALL[usize::from(self.0)].1
    }
}

/// A cell's text: printable ASCII, padded with spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text([u8; TEXT_LENGTH]);

impl Text {
    fn new(text: &str) -> Option<Self> {
        let mut bytes = [b' '; TEXT_LENGTH];
        for (byte, symbol) in bytes.iter_mut().zip(text.chars()) {
            *byte = if matches!(symbol, ' '..='~') { symbol as u8 } else { b'?' };
        }
        Some(Self(bytes)).filter(|text| !text.as_str().is_empty())
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.trim_ascii()).unwrap_or_default()
    }
}

impl Command {
    pub fn parse(line: &str) -> Option<Self> {
        if let Some(rest) = line.strip_prefix("setText ") {
            let mut parts = rest.splitn(3, ' ');
            let point = point(parts.next()?, parts.next()?)?;
            return Some(Self::Draw(Drawing::Text(point, parts.next().and_then(Text::new))));
        }
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        Some(match (words.next()?, [(); 4].map(|()| words.next())) {
            ("clearAllColor", [None, ..]) => Self::Draw(Drawing::ClearColours),
            ("clearAllText", [None, ..]) => Self::Draw(Drawing::ClearTexts),
            (name, [Some(x), Some(y), detail, None]) => {
                Self::Draw(drawing(name, point(x, y)?, detail)?)
            }
            (name, [None, ..]) => {
                Self::Ask(Request::plain(name).or_else(|| Request::counted(name, 1))?)
            }
            ("getStat", [Some(stat), None, ..]) => Self::Ask(Request::stat(stat)?),
            // mms reads what is not a number as 0.
            (name, [Some(count), None, ..]) => {
                Self::Ask(Request::counted(name, count.parse::<i32>().unwrap_or(0).into())?)
            }
            _ => return None,
        })
    }
}

impl Request {
    /// A mouse that is done may wait for a reset for ever.
    pub fn is_work(self) -> bool {
        self != Self::WasReset
    }

    fn plain(name: &str) -> Option<Self> {
        Some(match name {
            "mazeWidth" => Self::MazeWidth,
            "mazeHeight" => Self::MazeHeight,
            "turnRight45" => Self::Turn(1),
            "turnRight" | "turnRight90" => Self::Turn(2),
            "turnLeft" | "turnLeft90" => Self::Turn(6),
            "turnLeft45" => Self::Turn(7),
            "wasReset" => Self::WasReset,
            "ackReset" => Self::AckReset,
            _ => return None,
        })
    }

    fn counted(name: &str, count: i64) -> Option<Self> {
        const SIDES: [&str; 8] =
            ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];
        match name {
            "moveForward" => Some(Self::Move(2 * count)),
            "moveForwardHalf" => Some(Self::Move(count)),
            _ => {
                let side = name.strip_prefix("wall")?;
                let turn = SIDES.iter().position(|&own| own == side)? as u32;
                Some(Self::Wall { turn, reach: count.max(1) })
            }
        }
    }

    fn stat(name: &str) -> Option<Self> {
        let scopes = [
            ("total-", Scope::Total),
            ("best-run-", Scope::BestRun),
            ("current-run-", Scope::CurrentRun),
        ];
        let scoped = scopes
            .into_iter()
            .find_map(|(prefix, scope)| Some((scope, name.strip_prefix(prefix)?)));
        Some(match scoped {
            Some((scope, "distance")) => Self::Stat(scope, Measure::Distance),
            Some((scope, "effective-distance")) => Self::Stat(scope, Measure::EffectiveDistance),
            Some((scope, "turns")) => Self::Stat(scope, Measure::Turns),
            None if name == "score" => Self::Score,
            _ => return None,
        })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ack => f.write_str("ack"),
            Self::Crash => f.write_str("crash"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(None) => f.write_str("-1"),
            Self::Number(Some(whole)) if whole.fract() == 0.0 => whole.fmt(f),
            // mms rounds to six figures.
            Self::Number(Some(number)) => format!("{number:.5e}").parse().unwrap_or(number).fmt(f),
        }
    }
}

fn drawing(
    name: &str,
    point: Point,
    detail: Option<&str>,
) -> Option<Drawing<Point, (Point, Direction)>> {
    let side = |letter| {
        let way = ["n", "e", "s", "w"].iter().position(|&own| own == letter)?;
        Some((point, Direction::STRAIGHT[way]))
    };
    Some(match (name, detail) {
        ("setWall", Some(letter)) => Drawing::SetWall(side(letter)?),
        ("clearWall", Some(letter)) => Drawing::ClearWall(side(letter)?),
        ("setColor", Some(letter)) => {
            let colour = Colour::ALL.iter().position(|&(own, _)| own == letter)?;
            Drawing::Colour(point, Some(Colour(colour as u8)))
        }
        ("clearColor", None) => Drawing::Colour(point, None),
        ("clearText", None) => Drawing::Text(point, None),
        _ => return None,
    })
}

/// A negative coordinate is valid, and wraps to one that no maze has.
fn point(x: &str, y: &str) -> Option<Point> {
    Some(Point::new(x.parse::<i32>().ok()? as u32, y.parse::<i32>().ok()? as u32))
}
