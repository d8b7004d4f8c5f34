//! The formats that meiro reads.

use std::fmt;

/// A kind of maze file. It displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A symbol for each cell, as in the exam.
    Characters,
    /// A character grid under a header that gives its size.
    Contest,
    /// A Pacman layout.
    Pacman,
    /// Nothing but costs from 1 to 9.
    Digits,
    /// 0 for floor and 1 for a wall.
    Matrix,
    /// A matrix with the player, exit and collectibles of a so_long map.
    SoLong,
    /// Posts and thin walls, with a row of text for the cells between them.
    Lines,
    /// Thin walls in underscores and bars.
    Underscores,
    /// Box-drawing characters, with a row of text for each row of posts.
    Boxes,
    /// A number for each cell, whose bits are its walls.
    WallBits,
    /// A table with a row for each cell, and columns headed N, E, S and W.
    WallTable,
    /// A micromouse `.num` file.
    MicromouseNum,
    /// A binary micromouse `.maz` file.
    MicromouseMaz,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// A picture whose walls fill cells.
    Image,
    /// A picture of thin walls.
    ImageLines,
}

impl Format {
    /// The name that JSON and the viewer give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Characters => "characters",
            Self::Contest => "contest",
            Self::Pacman => "pacman",
            Self::Digits => "digits",
            Self::Matrix => "matrix",
            Self::SoLong => "so-long",
            Self::Lines => "lines",
            Self::Underscores => "underscores",
            Self::Boxes => "boxes",
            Self::WallBits => "wall-bits",
            Self::WallTable => "wall-table",
            Self::MicromouseNum => "micromouse-num",
            Self::MicromouseMaz => "micromouse-maz",
            Self::MovingAi => "moving-ai",
            Self::Image => "image",
            Self::ImageLines => "image-lines",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A format equals its name.
impl PartialEq<&str> for Format {
    fn eq(&self, name: &&str) -> bool {
        self.name() == *name
    }
}
