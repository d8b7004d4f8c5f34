//! A field of light as half blocks, or as glyphs where there is no colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size as Room};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::colour::Light;
use super::round::Round;
use crate::generate::Kind;
use crate::maze::Size;
use crate::paint::Depth;
use crate::words::count;

/// From dark to bright.
const GLYPHS: &[u8] = b" ..::+*#@";
/// More cells than this would cost too much in each frame, so a large terminal gets larger ones.
const MAX_CELLS: u32 = 16_000;

/// How a maze lies on a screen of dots, which are half a character tall.
#[derive(Clone)]
pub(super) struct Scale {
    pub size: Size,
    /// The maze's column for each column of dots, and its row for each row. The margin is its border.
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Scale {
    /// It leaves the last line for the words.
    pub fn fitting(room: Room, kind: Kind, is_fine: bool) -> Self {
        let (width, height) = (u32::from(room.width), 2 * u32::from(room.height.saturating_sub(1)));
        let grain =
            (1..).find(|grain| width * height / (2 * grain * grain) <= MAX_CELLS).unwrap_or(1);
        let (wall, corridor) = match kind {
            Kind::Caves if width * height <= MAX_CELLS => (1, 1),
            Kind::Caves => (grain + 1, grain + 1),
            _ if is_fine && width * height <= MAX_CELLS => (1, 1),
            _ => (grain, 2 * grain),
        };
        let axis = |dots: u32| {
            let rooms = (dots.saturating_sub(wall) / (wall + corridor)).max(2);
            let margin = dots.saturating_sub(rooms * (wall + corridor) + wall) / 2;
            let place = |dot: u32| {
                2 * (dot / (wall + corridor)) + u32::from(dot % (wall + corridor) >= wall)
            };
            let places =
                (0..dots).map(|dot| place(dot.saturating_sub(margin)).min(2 * rooms) as usize);
            (2 * rooms + 1, places.collect())
        };
        let ((across, columns), (down, rows)) = (axis(width), axis(height));
        Self { size: Size::unchecked(across, down), columns, rows }
    }
}

pub(super) struct Display {
    depth: Depth,
    /// The terminal's colour for each of five bits a channel. Finding the nearest is a search.
    nearest: Vec<Option<Color>>,
}

impl Display {
    pub fn new(depth: Depth) -> Self {
        Self { depth, nearest: vec![None; 1 << 15] }
    }

    pub fn draw(&mut self, round: &Round, buffer: &mut Buffer) {
        let (Scale { size, columns, rows }, brightness) = (&round.scale, round.brightness());
        let lights =
            Vec::from_iter(round.field.lights().into_iter().map(|light| light * brightness));
        let colours = Vec::from_iter(lights.iter().map(|&light| self.colour(light)));
        let (area, width) = (buffer.area, size.width() as usize);
        for (line, rows) in
            buffer.content.chunks_mut(area.width.max(1).into()).zip(rows.chunks_exact(2))
        {
            for (cell, column) in line.iter_mut().zip(columns) {
                let [top, bottom] = [rows[0], rows[1]].map(|row| row * width + column);
                if self.depth == Depth::Monochrome {
                    let level = lights[top].brightness().min(lights[bottom].brightness())
                        * GLYPHS.len() as f32;
                    cell.set_char(GLYPHS[(level as usize).min(GLYPHS.len() - 1)].into());
                } else if colours[top] == colours[bottom] {
                    cell.set_bg(colours[top]);
                } else {
                    cell.set_char('▀').set_fg(colours[top]).set_bg(colours[bottom]);
                }
            }
        }
        let last = Rect { y: area.bottom().saturating_sub(1), height: area.height.min(1), ..area };
        self.words(round).centered().render(last, buffer);
    }

    /// The kind of maze, and then each search with its moves once it has found them.
    fn words(&mut self, round: &Round) -> Line<'static> {
        let black = self.colour(Light::default());
        let mut word = |text: String, light: Light| {
            Span::styled(text, Style::new().fg(self.colour(light * round.brightness())))
        };
        let mut line = Line::from(word(round.kind.name().to_owned(), Light::WHITE * 0.5))
            .style(Style::new().bg(black));
        for racer in round.racers.iter().filter(|_| round.is_racing()) {
            let moves = racer
                .route()
                .map_or(String::new(), |route| format!(" {}", count(route.moves(), "move")));
            line.push_span(word(
                format!("    {}{moves}", racer.solver.algorithm()),
                racer.flame.at(0.9),
            ));
        }
        line
    }

    fn colour(&mut self, light: Light) -> Color {
        let [red, green, blue] = light.rgb();
        let (rgb, bin) = (
            anstyle::RgbColor(red, green, blue),
            usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3),
        );
        match self.depth {
            Depth::TrueColour => Color::Rgb(red, green, blue),
            Depth::Indexed => *self.nearest[bin]
                .get_or_insert_with(|| Color::Indexed(anstyle_lossy::rgb_to_xterm(rgb).index())),
            // With so few colours, dim floor has to be brightened to show at all.
            Depth::Sixteen if light.brightness() < 0.15 => Color::Black,
            Depth::Sixteen => {
                const NAMED: [Color; 8] = [
                    Color::Black,
                    Color::Red,
                    Color::Green,
                    Color::Yellow,
                    Color::Blue,
                    Color::Magenta,
                    Color::Cyan,
                    Color::Gray,
                ];
                let is_lit = |channel: u8| {
                    usize::from(u32::from(channel) * 4 >= u32::from(red.max(green).max(blue)) * 3)
                };
                NAMED[is_lit(red) | is_lit(green) << 1 | is_lit(blue) << 2]
            }
            Depth::Monochrome => Color::Reset,
        }
    }
}
