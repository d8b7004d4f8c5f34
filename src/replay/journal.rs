//! What a program's run has beyond its visits, in bounded memory.

use std::collections::HashMap;

use super::tracks::Tracks;
use super::{Fault, Tick};
use crate::maze::Cell;
use crate::mms::{Colour, Deed, Drawing, Pose, Text};

/// Past these, faults are only counted, and lines are lost.
const MAX_FAULTS: usize = 1_000;
const MAX_LOG_BYTES: usize = 32 << 20;
const MAX_LINES_IN_TICK: usize = 50;

#[derive(Clone, Default)]
pub(super) struct Journal {
    /// What the mouse did at each tick, and where that left it.
    pub deeds: Vec<(Deed, Pose)>,
    pub sensed: HashMap<[Cell; 2], Tick>,
    pub walls: Tracks<[Cell; 2], ()>,
    pub colours: Tracks<Cell, Colour>,
    pub texts: Tracks<Cell, Text>,
    /// How many texts there have been of each length.
    pub text_lengths: [u64; 11],
    pub log: Vec<(Tick, String)>,
    log_bytes: usize,
    pub faults: Vec<Fault>,
}

impl Journal {
    pub fn draw(&mut self, tick: Tick, drawing: Drawing<Cell, [Cell; 2]>) {
        match drawing {
            Drawing::SetWall(between) => self.walls.set(between, tick, Some(())),
            Drawing::ClearWall(between) => self.walls.set(between, tick, None),
            Drawing::Colour(cell, colour) => self.colours.set(cell, tick, colour),
            Drawing::Text(cell, text) => {
                text.inspect(|text| self.text_lengths[text.as_str().len()] += 1);
                self.texts.set(cell, tick, text);
            }
            Drawing::ClearColours => self.colours.clear(tick),
            Drawing::ClearTexts => self.texts.clear(tick),
        }
    }

    /// Of very many lines at one moment, the last are kept.
    pub fn hear(&mut self, tick: Tick, line: &str) {
        let size = |line: &str| line.len() + size_of::<(Tick, String)>();
        let first = self.log.len().checked_sub(MAX_LINES_IN_TICK);
        if let Some(first) = first.filter(|&first| self.log[first].0 == tick) {
            self.log_bytes -= size(&self.log.remove(first).1);
        }
        if self.log_bytes < MAX_LOG_BYTES {
            self.log_bytes += size(line);
            let has_room = self.log_bytes < MAX_LOG_BYTES;
            self.log
                .push((tick, if has_room { line } else { "(no room for more lines)" }.to_owned()));
        }
    }

    pub fn blame(&mut self, fault: Fault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }
}
