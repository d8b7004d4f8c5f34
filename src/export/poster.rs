//! One frame: the panes, with their words, a legend and a timeline.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Stylize};
use ratatui::text::{Line, Span};

use crate::maze::Size;
use crate::paint::{
    Anchor, Arrangement, Camera, Canvas, Charset, Choice, Depth, Ink, Ladder, Medium, Pen, Role,
    Scheme, Stage, Theme, mix,
};
use crate::replay::{Board, Window};

/// With no size given, the picture is this wide, and is cut down from this height to what it needs.
const ROOM: (u32, u32) = (1120, 840);
/// The rows of text above the panes, and below them.
const HEADER: u16 = 2;
const FOOTER: u16 = 3;

/// What a picture is of, and how it should look.
#[derive(Clone)]
pub(crate) struct Order {
    pub title: String,
    pub panes: usize,
    pub scheme: Scheme,
    /// In pixels.
    pub size: Option<(u32, u32)>,
    pub code: Choice,
    /// The cells to show, if not all.
    pub window: Option<Window>,
}

/// Runs side by side, laid out on rows and columns of text as the viewer's are.
pub(crate) struct Poster {
    title: String,
    pub theme: Theme,
    arrangement: Arrangement,
    /// The picture's size, and a character's, in pixels.
    pub size: (u32, u32),
    character: (u32, u32),
    /// How far the panes are moved up, to close the gap above them.
    lift: u16,
}

impl Poster {
    pub fn new(board: &Board, Order { title, panes, scheme, size, code, window }: Order) -> Self {
        let (width, height) = size.unwrap_or(ROOM);
        let across = (width / 128).min(height / 48).max(6);
        let (character, rows) = ((across, 2 * across), (height / (2 * across)) as u16);
        let area = Rect::new(0, HEADER, (width / across) as u16, rows - HEADER - FOOTER);
        let ladder = Ladder::new(board.grid(), Medium::Pixels(character.0, character.1));
        let camera = window.map_or(Camera::default(), |Window { first, last, .. }| {
            let mut part = ladder;
            part.size = Size::unchecked(last.x - first.x + 1, last.y - first.y + 1);
            let zoom =
                part.fit(Arrangement::new(area, panes, ladder, Camera::default(), code).room);
            Camera {
                zoom: Some((ladder.medium, zoom)),
                centre: (
                    f64::from(first.x + last.x + 1) / 2.0,
                    f64::from(first.y + last.y + 1) / 2.0,
                ),
            }
        });
        let arrangement = Arrangement::new(area, panes, ladder, camera, code);
        let bounds = arrangement.bounds();
        let needed = (width, u32::from(HEADER + bounds.height + FOOTER) * character.1);
        let (size, lift) = size.map_or((needed, bounds.y - HEADER), |size| (size, 0));
        let theme = Theme::new(Some(scheme), None, Depth::TrueColour, Charset::Unicode);
        Self { title, theme, arrangement, size, character, lift }
    }

    /// The stage must have this poster's theme. `step` is its moment, of `length`.
    pub fn draw(&self, stage: &Stage, step: u32, length: u32) -> Canvas {
        let (mut sheet, bounds) = (self.sheet(stage), self.arrangement.bounds());
        for (index, area) in self.arrangement.panes.iter().enumerate() {
            for (row, line) in stage.words(area, index) {
                sheet.write(line, row.x.into(), f64::from(row.y - self.lift));
            }
        }
        let rows = f64::from(self.size.1) / f64::from(self.character.1);
        sheet.legend(stage, bounds, rows - 2.6);
        sheet.timeline(stage, bounds, rows - 1.3, (step, length));
        sheet.canvas
    }

    /// The mazes and the searches' names, with nothing that gives an answer away.
    pub fn worksheet(&self, stage: &Stage) -> Canvas {
        let mut sheet = self.sheet(stage);
        for (pane, area) in stage.panes.iter().zip(&self.arrangement.panes) {
            let row = f64::from(area.title.y - self.lift);
            sheet.write(pane.title.as_str().bold(), area.title.x.into(), row);
        }
        sheet.canvas
    }

    /// A sheet with the title and the mazes on it.
    fn sheet(&self, stage: &Stage) -> Sheet<'_> {
        let size = f64::from(self.character.0) / Pen::ADVANCE;
        let mut sheet = Sheet {
            canvas: Canvas::new(self.size.0, self.size.1),
            regular: Pen::regular(size),
            bold: Pen::bold(size),
            poster: self,
        };
        sheet.canvas.fill(0..self.size.0.into(), 0..self.size.1.into(), self.theme.paper);

        let bounds = self.arrangement.bounds();
        let size = Span::styled(format!("  {}", stage.board.grid().size()), self.theme.muted());
        sheet.write(vec![self.title.as_str().bold(), size], bounds.x.into(), 0.5);
        for (index, area) in self.arrangement.panes.iter().enumerate() {
            let (left, top) = (
                u32::from(area.picture.x) * self.character.0,
                u32::from(area.picture.y - self.lift) * self.character.1,
            );
            sheet.canvas.paste(left as usize, top as usize, &stage.paint_pixels(area, index));
        }
        sheet
    }
}

/// A frame in the making. Its places are in columns and rows.
struct Sheet<'a> {
    canvas: Canvas,
    regular: Pen,
    bold: Pen,
    poster: &'a Poster,
}

impl Sheet<'_> {
    fn pixels(&self, column: f64, row: f64) -> (f64, f64) {
        (
            column * f64::from(self.poster.character.0),
            (row + 0.5) * f64::from(self.poster.character.1),
        )
    }

    /// Gives the column after the text.
    fn write<'t>(&mut self, line: impl Into<Line<'t>>, mut column: f64, row: f64) -> f64 {
        let line = line.into();
        for span in &line.spans {
            let (style, place) = (line.style.patch(span.style), self.pixels(column, row));
            let colour = if let Some(Color::Rgb(red, green, blue)) = style.fg {
                [red, green, blue]
            } else {
                self.poster.theme.rgb_of(Ink::Plain)
            };
            let pen = if style.add_modifier.contains(Modifier::BOLD) {
                &mut self.bold
            } else {
                &mut self.regular
            };
            pen.write(&mut self.canvas, &span.content, place, Anchor::Left, colour);
            column += span.content.chars().count() as f64;
        }
        column
    }

    fn legend(&mut self, stage: &Stage, bounds: Rect, row: f64) {
        let (theme, mut column) = (stage.theme, f64::from(bounds.x));
        for (looks, meaning) in stage.legend() {
            let width = looks.len().max(2) as f64;
            if column + width + 1.0 + meaning.len() as f64 > bounds.right().into() {
                continue;
            }
            let ((left, top), (right, bottom)) =
                (self.pixels(column, row - 0.35), self.pixels(column + width, row + 0.35));
            let (down, edge) = (top as i64..bottom as i64, |index: usize| {
                (left + (right - left) * index as f64 / looks.len() as f64) as i64
            });
            self.canvas.fill(
                edge(0) - 1..right as i64 + 1,
                down.start - 1..down.end + 1,
                theme.rgb_of(Ink::Muted),
            );
            looks.iter().enumerate().for_each(|(index, &look)| {
                self.canvas.fill(edge(index)..edge(index + 1), down.clone(), theme.rgb(look))
            });
            if let Some(letter) = looks[0].role.letter() {
                let (middle, ink) =
                    (self.pixels(column + width / 2.0, row), theme.rgb_on(looks[0]));
                self.bold.write(&mut self.canvas, &letter.to_string(), middle, Anchor::Middle, ink);
            }
            column =
                self.write(Span::styled(meaning, theme.muted()), column + width + 1.0, row) + 2.0;
        }
    }

    fn timeline(&mut self, stage: &Stage, bounds: Rect, row: f64, (step, length): (u32, u32)) {
        let theme = &self.poster.theme;
        let whole = Span::styled(format!(" of {length}"), theme.muted());
        self.write(vec![format!("step {step}").bold(), whole], bounds.x.into(), row);
        let (first, last) = (
            f64::from(bounds.x) + format!("step {length} of {length}  ").len() as f64,
            f64::from(bounds.right()) - 1.0,
        );
        let column = |step| first + (last - first) * f64::from(step) / f64::from(length.max(1));
        let turns = stage
            .snapshots()
            .flat_map(|at| at.wrong_turns().iter().map(move |turn| at.replay.at(turn.tick).step()));
        let turns: Vec<_> = turns.map(|step| self.pixels(column(step), row)).collect();
        let knob = column(step);
        let ([first, knob, last], width) = (
            [first, knob, last].map(|column| self.pixels(column, row)),
            f64::from(self.poster.character.0) * 0.4,
        );
        self.canvas.stroke([[first, last]], width, mix(theme.paper, theme.rgb(Role::Shared), 0.5));
        self.canvas.stroke([[first, knob]], width, theme.rgb_of(Ink::Accent));
        self.canvas.disc(knob, 1.5 * width, theme.rgb_of(Ink::Accent));
        turns
            .into_iter()
            .for_each(|turn| self.canvas.disc(turn, 1.2 * width, theme.rgb(Role::Detour)));
    }
}
