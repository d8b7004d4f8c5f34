//! A field of light as half blocks, or as glyphs where there is no colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::colour::Light;
use super::field::Matter;
use super::round::Round;
use super::scale::Scale;
use crate::paint::Depth;
use crate::words::count;

/// A light that is brighter than this is the front of a search.
const HOT: f32 = 1.05;

pub(super) struct Display {
    depth: Depth,
    /// The nearest of 256 colours for each of five bits a channel. Finding one is a search.
    nearest: Vec<Option<Color>>,
}

impl Display {
    pub fn new(depth: Depth) -> Self {
        Self { depth, nearest: vec![None; 1 << 15] }
    }

    pub fn draw(&mut self, round: &Round, buffer: &mut Buffer) {
        let (Scale { size, columns, rows }, brightness) = (&round.scale, round.brightness());
        let cells =
            Vec::from_iter(round.field.cells().map(|(matter, light)| (matter, light * brightness)));
        let colours =
            Vec::from_iter(cells.iter().map(|&(matter, light)| self.colour(matter, light)));
        let (area, width) = (buffer.area, size.width() as usize);
        for (line, rows) in
            buffer.content.chunks_mut(area.width.max(1).into()).zip(rows.chunks_exact(2))
        {
            for (cell, column) in line.iter_mut().zip(columns) {
                let [top, bottom] = [rows[0], rows[1]].map(|row| row * width + column);
                if self.depth == Depth::Monochrome {
                    cell.set_char(glyph(cells[top]));
                } else if colours[top] == colours[bottom] {
                    cell.set_bg(colours[top]);
                } else {
                    cell.set_char('▀').set_fg(colours[top]).set_bg(colours[bottom]);
                }
            }
        }
        let last = Rect { y: area.bottom().saturating_sub(1), height: area.height.min(1), ..area };
        self.words(round, area.width).centered().render(last, buffer);
    }

    /// The kind of maze, and then each search with its moves once it has found them, if they fit.
    fn words(&mut self, round: &Round, width: u16) -> Line<'static> {
        let paper = Style::new().bg(self.colour(Matter::Rock, Light::default()));
        let mut word = |text: String, light: Light| {
            Span::styled(
                text,
                Style::new().fg(self.colour(Matter::Searched, light * round.brightness())),
            )
        };
        let mut line =
            Line::from(word(round.kind.name().to_owned(), Light::WHITE * 0.5)).style(paper);
        for racer in round.racers.iter().filter(|_| round.is_racing()) {
            let moves = racer
                .route()
                .map_or(String::new(), |route| format!(" {}", count(route.moves(), "move")));
            line.push_span(word(
                format!("   {}{moves}", racer.solver.algorithm()),
                racer.flame.at(0.9),
            ));
        }
        if line.width() > width.into() {
            line.spans.truncate(1);
        }
        line
    }

    fn colour(&mut self, matter: Matter, light: Light) -> Color {
        let [red, green, blue] = light.rgb();
        match self.depth {
            Depth::TrueColour => Color::Rgb(red, green, blue),
            Depth::Indexed => {
                let bin = usize::from(red >> 3) << 10
                    | usize::from(green >> 3) << 5
                    | usize::from(blue >> 3);
                let search = || {
                    Color::Indexed(
                        anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).index(),
                    )
                };
                *self.nearest[bin].get_or_insert_with(search)
            }
            Depth::Sixteen => named_colour(matter, light),
            Depth::Monochrome => Color::Reset,
        }
    }
}

/// With so few colours, a glow on the walls would hide them.
fn named_colour(matter: Matter, light: Light) -> Color {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    let (channels, brightness) = (light.rgb(), light.brightness());
    let is_lit = |channel: usize| {
        usize::from(f32::from(channels[channel]) >= 0.7 * 255.0 * brightness.min(1.0)) << channel
    };
    match matter {
        _ if brightness < 0.08 => Black,
        Matter::Rock => Black,
        Matter::Route => White,
        _ if brightness > HOT => White,
        Matter::Floor => DarkGray,
        Matter::Searched => [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray]
            [(0..3).map(is_lit).sum::<usize>()],
    }
}

fn glyph((matter, light): (Matter, Light)) -> char {
    match matter {
        Matter::Rock => '#',
        Matter::Route => 'o',
        _ if light.brightness() > HOT => '*',
        Matter::Searched => '.',
        Matter::Floor => ' ',
    }
}
