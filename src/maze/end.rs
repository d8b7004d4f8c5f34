//! The two ends of a route.

use std::fmt;

/// One end of a route. It displays as its letter, S or G.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where routes begin.
    Start,
    /// Where they finish.
    Goal,
}

impl End {
    /// The opposite end.
    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// "start" or "goal".
    pub fn name(self) -> &'static str {
        if self == Self::Start { "start" } else { "goal" }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Start { "S" } else { "G" })
    }
}
