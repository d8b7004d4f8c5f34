//! Every cause for which input is refused. None names an option: a front end words that remedy.

use super::Format;
use crate::maze::{Blocked, End, Point, Size, SizeError};

/// Why input cannot be read. A `String` in it is the file's own text, made safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Problem {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the text is past the limit of {0} lines; use a smaller file")]
    TooManyLines(usize),
    #[error("this is not {0} text, nor a PNG, JPEG, GIF, BMP, WebP or PGM picture")]
    NotText(&'static str),
    #[error(
        "there is no maze in it; draw one with * for walls, S for the start and G for the goal"
    )]
    Empty,
    #[error("this looks like {0}")]
    Foreign(#[from] Foreign),
    #[error("a second maze begins here; put each in a file of its own")]
    SeveralMazes,
    #[error(transparent)]
    Malformed(#[from] Malformed),

    #[error("unknown symbol '{0}'")]
    UnknownSymbol(String),
    #[error("unknown symbol '{0}' among thin walls")]
    SymbolInDrawing(String),
    #[error("both '{0}' and '{1}' could be walls")]
    TwoWalls(String, String),
    #[error("'{0}' could be a wall or floor")]
    WallOrFloor(String),
    #[error("the text beside the maze gives '{0}' as the wall, which by convention is floor")]
    StatedWall(String),
    #[error("'{0}' is out of line with the posts of this drawing; line it up")]
    OutOfLine(String),
    #[error(
        "this row has {found} cells and the first has {expected}; make the rows the same length"
    )]
    Ragged { found: usize, expected: usize },
    #[error(
        "this row is longer than the walls above and below the maze; write one symbol for each cell"
    )]
    Overhang,
    #[error("nobody knows how many cells this tab (\\t) stands for; expand it to spaces")]
    Tab,
    #[error("the header says {0}, but the grid has {rows} rows of {columns}; correct the header or remove it", rows = .1.height(), columns = .1.width())]
    WrongHeader(String, Size),

    #[error(
        "this line, with '{0}' in it, could be a row of the maze or a caption, and the answer depends on which; part a caption from the maze with an empty line"
    )]
    RowOrCaption(String),
    #[error(
        "this empty line could be a corridor or an accident, and the answer depends on which; remove it, or fill it with '.' for floor"
    )]
    EmptyLine,
    #[error(
        "the spaces around this maze could be floor or padding, and the answer depends on which; remove them, or write that floor as '.'"
    )]
    Margin,
    #[error(
        "'{0}' hides whether there is a wall below it, and the answer depends on which; put back what it hides"
    )]
    HiddenWall(String),

    #[error("the picture cannot be decoded ({0}); save it again as a PNG")]
    Undecodable(String),
    #[error("the picture has no dark pixels; draw the walls dark on a light background")]
    NoDarkPixels,
    #[error(
        "some pixels are too faint to tell wall from floor, and the answer depends on which; use a sharper picture"
    )]
    FaintWalls,
    #[error(
        "this looks like dark corridors between light walls; invert the picture, so that its walls are dark"
    )]
    LightWalls,
    #[error(
        "the coloured cells could be floor or obstacles, and the answer depends on which; make them white or black"
    )]
    PaintedCells,

    #[error("no start or goal: {0}")]
    NoEnds(Unmarked),
    #[error("no {}", .0.name())]
    NoEnd(End),
    #[error("a second start")]
    SecondStart,
    #[error("no cell is marked '{1}'")]
    NoSuchMark(End, String),
    #[error("the {} {problem}", .0.name(), problem = .1)]
    Blocked(End, Blocked),
    #[error("the picture is read as {size} cells, so the {} {pixel} is off it; as a pixel, that is in the cell {cell}", end.name())]
    PixelForCell { end: End, size: Size, pixel: Point, cell: Point },
    #[error("a maze in the format {0} has no symbols to name")]
    NoSymbols(Format),
    #[error("a maze of thin walls has no terrain")]
    NoTerrain,
}

/// A rule of its own format that a file or an option breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Malformed {
    #[error("give X,Y, counted from 0 at the top left, or the symbol that marks the cell")]
    Locator,
    #[error("give a symbol and a cost from 1 to 9, such as '~=5'")]
    Cost,

    #[error("the drawing stops before its bottom wall or its right one; finish it")]
    Unfinished,
    #[error("a compact box drawing has no room for '{0}' in a cell; remove it")]
    SymbolInBoxes(String),

    #[error("a newer meiro saved this maze; upgrade to open it")]
    NewerVersion,
    #[error(
        "write \"title: TEXT\", \"moves: 8\", \"goal: X,Y\", or \"under X,Y: COST\" for a floor cell"
    )]
    SavedEntry,

    #[error("write each cell as X Y N E S W, with 1 for a wall and 0 for none")]
    NumEntry,
    #[error("a {0} maze has {cells} cells, and {1} are listed; add the others", cells = .0.area())]
    CellsMissing(Size, usize),
    #[error("cell {} {} is listed twice; remove one", .0.x, .0.y)]
    CellTwice(Point),
    #[error("cells {} {} and {} {} (Y from the bottom) disagree about the wall between them; make both say the same", .0.x, .0.y, .1.x, .1.y)]
    DisputedWall(Point, Point),

    #[error("maps of type \"{0}\" are not supported; use a map of type octile")]
    MapType(String),
    #[error(
        "the header is incomplete; follow it with the lines \"height H\", \"width W\" and \"map\""
    )]
    MapHeader,
    #[error(
        "the header says height {stated}, but {found} rows follow; correct the header or the rows"
    )]
    MapHeight { stated: u64, found: usize },
    #[error("this row is not {0} wide, as the header says; correct the header or the row")]
    MapWidth(u64),
    #[error("the rows are indented unevenly; line them up")]
    MapIndent,

    #[error("this version is not supported; use a scenario file of version 0 or 1")]
    ScenarioVersion,
    #[error("write a scenario as bucket, map,{} start X, start Y, goal X, goal Y, cost", if *.has_size { " width, height," } else { "" })]
    Scenario { has_size: bool },
    #[error("there are no scenarios in it; give a Moving AI .scen file")]
    NoScenarios,
}

/// Why a file does not say where its ends are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Unmarked {
    #[error("nothing marks the ends")]
    Nothing,
    #[error("nothing marks the ends, and the border has no gaps")]
    NoGaps,
    #[error("nothing marks the ends, and the border has one gap")]
    OneGap,
    #[error("nothing marks the ends, and the border has more than two open cells")]
    ManyGaps,
    #[error("a king would go from corner to corner, but one is a wall, so a contest answers -1")]
    WalledCorner,
    #[error("a Moving AI map marks none")]
    MovingAi,
    #[error("the file gives coordinates, but not their order or whether they count from 0 or 1")]
    Notation,
    #[error("no grid fits the picture, and nothing marks the ends")]
    NoGrid,
    #[error("no grid fits the picture with cells as large as its green and red marks")]
    WideMarks,
    #[error("the picture has marks, but not one green and one red")]
    OtherMarks,
}

/// What a file seems to be, when it is not a maze that meiro reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Foreign {
    #[error("a Moving AI scenario file, which lists queries on a map")]
    Scenarios,
    #[error("a Tiled map; export its layer of walls as CSV")]
    Tiled,
    #[error("JSON with no list of rows in it; {AS_A_GRID}")]
    Json,
    #[error("XML, HTML or SVG; {AS_A_GRID}, or as a picture")]
    Markup,
    #[error("a table with a row for each cell, wall or edge; {AS_A_GRID}")]
    Table,
    #[error("one list of values, with nothing to say where its rows end; {AS_A_GRID}")]
    FlatList,
    #[error("costs or heights above 9, and a cell can cost only 1 to 9; scale them down")]
    LargeCosts,
    #[error("words, code or data, and not a grid of a few symbols; {AS_A_GRID}")]
    Words,
    #[error("code that computes or changes its grid; run it, and print the grid")]
    Computed,
}

const AS_A_GRID: &str = "write the maze out with a line for each row and a symbol for each cell";
