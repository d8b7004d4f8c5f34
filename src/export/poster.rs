//! One frame: the panes, with their words, a legend and a timeline.

use ratatui::layout::Rect;

use crate::paint::{
    Anchor, Arrangement, Camera, Canvas, Charset, Content, Depth, Ink, Ladder, Medium, Pane,
    PaneArea, Pen, Role, Scheme, Stage, Theme, Tint, mix,
};
use crate::replay::{Board, Clock, Replay, Snapshot, Time};

/// With no size given, the picture is this wide, and is cut down from this height to what it needs.
const ROOM: (u32, u32) = (1120, 840);
/// The rows of text above the panes, and below them.
const HEADER: u16 = 2;
const FOOTER: u16 = 3;

/// Runs side by side, laid out on rows and columns of text as the viewer's are.
pub(crate) struct Poster<'a> {
    board: &'a Board,
    title: String,
    runs: Vec<(String, Replay)>,
    pub theme: Theme,
    arrangement: Arrangement,
    /// The picture's size, and a character's, in pixels.
    pub size: (u32, u32),
    character: (u32, u32),
    /// How far the panes are moved up, to close the gap above them.
    lift: u16,
    /// The number of steps.
    pub length: u32,
}

impl<'a> Poster<'a> {
    pub fn new(
        board: &'a Board,
        title: String,
        runs: Vec<(String, Replay)>,
        scheme: Scheme,
        size: Option<(u32, u32)>,
    ) -> Self {
        let (width, height) = size.unwrap_or(ROOM);
        let across = (width / 128).min(height / 48).max(6);
        let (character, rows) = ((across, 2 * across), (height / (2 * across)) as u16);
        let area = Rect::new(0, HEADER, (width / across) as u16, rows - HEADER - FOOTER);
        let ladder = Ladder::new(board.grid(), Medium::Pixels(character.0, character.1));
        let arrangement = Arrangement::new(area, runs.len(), ladder, Camera::default());
        let bounds = arrangement.bounds();
        let needed = (width, u32::from(HEADER + bounds.height + FOOTER) * character.1);
        let (size, lift) = size.map_or((needed, bounds.y - HEADER), |size| (size, 0));
        let length = runs.iter().map(|(_, replay)| replay.steps.count()).max().unwrap_or(0);
        let theme = Theme::new(Some(scheme), None, Depth::TrueColour, Charset::Unicode);
        Self { board, title, runs, theme, arrangement, size, character, lift, length }
    }

    pub(super) fn draw(&self, step: u32) -> Canvas {
        let panes = self.runs.iter().map(|(name, replay)| Pane {
            name: name.clone(),
            content: Content::Playing(replay.at(Clock::Steps.tick(replay, Time::at(step)))),
        });
        let (board, theme) = (self.board, &self.theme);
        let stage = Stage {
            board,
            theme,
            panes: panes.collect(),
            tint: Tint::Distance,
            cursor: None,
            preview: None,
            parting: None,
        };
        let size = f64::from(self.character.0) / Pen::ADVANCE;
        let mut sheet = Sheet {
            canvas: Canvas::new(self.size.0, self.size.1),
            pens: [Pen::regular(size), Pen::bold(size)],
            poster: self,
        };
        sheet.canvas.fill(0..self.size.0.into(), 0..self.size.1.into(), theme.paper);

        let (bounds, rows) =
            (self.arrangement.bounds(), f64::from(self.size.1) / f64::from(self.character.1));
        let end = sheet.write(&self.title, bounds.x.into(), 0.5, Ink::Plain, Weight::Bold);
        sheet.write(&board.grid().size().to_string(), end + 2.0, 0.5, Ink::Muted, Weight::Regular);
        for (index, (area, pane)) in self.arrangement.panes.iter().zip(&stage.panes).enumerate() {
            let (left, top) = (
                u32::from(area.picture.x) * self.character.0,
                u32::from(area.picture.y - self.lift) * self.character.1,
            );
            sheet.canvas.paste(left as usize, top as usize, &stage.paint_pixels(area, index));
            pane.snapshot().inspect(|&at| sheet.words(area, &pane.name, at));
        }
        sheet.legend(&stage, bounds, rows - 2.8);
        sheet.timeline(bounds, rows - 1.5, step);
        sheet.canvas
    }
}

#[derive(Clone, Copy)]
enum Weight {
    Regular,
    Bold,
}

/// A frame in the making. Its places are in columns and rows.
struct Sheet<'a> {
    canvas: Canvas,
    pens: [Pen; 2],
    poster: &'a Poster<'a>,
}

impl Sheet<'_> {
    fn pixels(&self, column: f64, row: f64) -> (f64, f64) {
        (
            column * f64::from(self.poster.character.0),
            (row + 0.5) * f64::from(self.poster.character.1),
        )
    }

    /// Gives the column after the text.
    fn write(&mut self, text: &str, column: f64, row: f64, ink: Ink, weight: Weight) -> f64 {
        let (place, colour) = (self.pixels(column, row), self.poster.theme.rgb_of(ink));
        self.pens[weight as usize].write(&mut self.canvas, text, place, Anchor::Left, colour);
        column + text.chars().count() as f64
    }

    fn words(&mut self, &PaneArea { title, caption, .. }: &PaneArea, name: &str, at: Snapshot) {
        let (top, mut limit) = (f64::from(title.y - self.poster.lift), f64::from(title.right()));
        let end = self.write(name, title.x.into(), top, Ink::Plain, Weight::Bold) + 2.0;
        if let Some(verdict) = at.verdict()
            && let Some(words) =
                verdict.wordings.iter().find(|words| end + words.len() as f64 <= limit)
        {
            limit -= words.len() as f64;
            self.write(words, limit, top, verdict.mood.into(), Weight::Bold);
        }
        let counters = at.counters();
        if title.height > 1 {
            self.write(&counters, title.x.into(), top + 1.0, Ink::Muted, Weight::Regular);
        } else if end + counters.len() as f64 <= limit {
            self.write(&counters, end, top, Ink::Muted, Weight::Regular);
        }
        for (line, row) in
            textwrap::wrap(&at.caption(), usize::from(caption.width)).iter().zip(caption.rows())
        {
            self.write(
                line,
                row.x.into(),
                f64::from(row.y - self.poster.lift),
                Ink::Plain,
                Weight::Regular,
            );
        }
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
            column =
                self.write(meaning, column + width + 1.0, row, Ink::Muted, Weight::Regular) + 2.0;
        }
    }

    fn timeline(&mut self, bounds: Rect, row: f64, step: u32) {
        let (theme, length) = (&self.poster.theme, self.poster.length);
        let end =
            self.write(&format!("step {step}"), bounds.x.into(), row, Ink::Plain, Weight::Bold);
        self.write(&format!("of {length}"), end + 1.0, row, Ink::Muted, Weight::Regular);
        let (first, last) = (
            f64::from(bounds.x) + format!("step {length} of {length}  ").len() as f64,
            f64::from(bounds.right()) - 1.0,
        );
        let knob = first + (last - first) * f64::from(step) / f64::from(length.max(1));
        let ([first, knob, last], width) = (
            [first, knob, last].map(|column| self.pixels(column, row)),
            f64::from(self.poster.character.0) * 0.4,
        );
        self.canvas.stroke([[first, last]], width, mix(theme.paper, theme.rgb(Role::Shared), 0.5));
        self.canvas.stroke([[first, knob]], width, theme.rgb_of(Ink::Accent));
        self.canvas.disc(knob, 1.5 * width, theme.rgb_of(Ink::Accent));
    }
}
