//! How a maze lies on a screen of dots, which are half a character tall.

use ratatui::layout::Size as Room;

use crate::maze::Size;

/// More cells than this would cost too much in each frame, so a large terminal gets larger ones.
const MAX_CELLS: u32 = 16_000;

/// How thick the corridors are.
#[derive(Clone, Copy)]
pub(super) enum Grain {
    /// As thick as the walls.
    Fine,
    Wide,
    /// In whole characters, for glyphs.
    Coarse,
}

pub(super) struct Scale {
    pub size: Size,
    /// The maze's column for each column of dots, and its row for each row. The margin is its border.
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
}

impl Scale {
    /// It leaves the last line for the words.
    pub fn fitting(room: Room, grain: Grain) -> Self {
        let (width, height) = (u32::from(room.width), 2 * u32::from(room.height.saturating_sub(1)));
        let (wall, corridor) = match grain {
            Grain::Fine => (1, 1),
            Grain::Wide => (1, 2),
            Grain::Coarse => (2, 2),
        };
        let cells = 4 * width * height / u32::pow(wall + corridor, 2);
        let times = (1..).find(|times| cells / (times * times) <= MAX_CELLS).unwrap_or(1);
        let (wall, pitch) = (times * wall, times * (wall + corridor));
        let axis = |dots: u32| {
            let rooms = (dots.saturating_sub(wall) / pitch).max(2);
            let margin = dots.saturating_sub(rooms * pitch + wall) / 4 * 2;
            let place = |dot: u32| 2 * (dot / pitch) + u32::from(dot % pitch >= wall);
            let places =
                (0..dots).map(|dot| place(dot.saturating_sub(margin)).min(2 * rooms) as usize);
            (2 * rooms + 1, places.collect())
        };
        let ((across, columns), (down, rows)) = (axis(width), axis(height));
        Self { size: Size::unchecked(across, down), columns, rows }
    }
}
