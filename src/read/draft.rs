//! What a format makes of a file: a grid, and what the file says about its ends.

use super::cells::Layout;
use super::doubt::Doubt;
use super::ends::{Custom, Ends, Stated};
use super::pixel_grid::PixelGrid;
use super::{Format, Options, Problem, ReadError};
use crate::maze::{Direction, Grid, Point, Size};

/// A format gives `None` for input that is not its own.
pub(super) type Reading = Result<Option<Draft>, ReadError>;

pub(super) struct Draft {
    pub format: Format,
    pub grid: Grid,
    /// The ends that the file marks.
    pub marked: Ends,
    /// Where they are if it marks none.
    pub custom: Custom,
    /// Coordinates that stand beside the maze, in a notation that nobody has named.
    pub stated: Option<Stated>,
    pub layout: Option<Layout>,
    /// For a picture that is read as cells.
    pub pixels: Option<PixelGrid>,
    pub title: Vec<String>,
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
}

impl Draft {
    pub fn new(format: Format, grid: Grid, custom: Custom) -> Self {
        Self {
            format,
            grid,
            marked: Ends::default(),
            custom,
            stated: None,
            layout: None,
            pixels: None,
            title: Vec::new(),
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// A maze of thin walls whose ends are by custom at the gaps in its border.
    pub fn of_thin_walls(
        format: Format,
        size: Size,
        is_open: impl Fn(Point, Direction) -> bool,
    ) -> Self {
        Self::new(format, Grid::of_thin_walls(size, &is_open), Custom::thin_gaps(size, &is_open))
    }

    /// The same ends among other walls.
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self { marked: self.marked.clone(), ..Self::new(self.format, grid, self.custom.clone()) }
    }

    /// For a format whose cells are not symbols, which no option can then name.
    pub fn without_symbols(self, options: &Options) -> Result<Self, ReadError> {
        if options.names_symbols() { Err(Problem::NoSymbols(self.format).into()) } else { Ok(self) }
    }
}
