//! A bar for the whole run, under a sparkline of the longest run's frontier size.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{Ink, Stage};
use crate::replay::{Clock, Time};

const SPARKS: [char; 7] = [' ', '▁', '▂', '▃', '▄', '▅', '▆'];

/// A clock laid along a rectangle. Its last row is the bar, and a row above that is the sparkline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeline {
    pub area: Rect,
    /// Beside it, for saying what the sparkline is.
    pub label: Rect,
    pub clock: Clock,
    pub length: u32,
}

impl Timeline {
    fn last_column(self) -> u64 {
        u64::from(self.area.width.max(2)) - 1
    }

    /// The count that a screen column stands for.
    pub fn count_at(self, column: u16) -> u32 {
        let along = u64::from(column.saturating_sub(self.area.x)).min(self.last_column());
        ((along * u64::from(self.length) + self.last_column() / 2) / self.last_column()) as u32
    }

    fn column_of(self, count: u32) -> u16 {
        let along = (u64::from(count) * self.last_column()).checked_div(self.length.into());
        self.area.x + along.unwrap_or(0).min(self.last_column()) as u16
    }

    /// A mark keeps clear of the last one and of the knob, if need be by dropping its cost.
    fn mark_wrong_turns(self, buffer: &mut Buffer, stage: &Stage, bar: Rect, knob: u16) {
        let (is_told, mut marks) = (stage.telling == super::Telling::Everything, BTreeMap::new());
        for at in stage.snapshots() {
            for turn in if is_told { at.replay.wrong_turns() } else { at.wrong_turns() } {
                let column = self.column_of(self.clock.time(at.replay, turn.tick).count);
                marks.entry(column).or_insert(turn.detour.extra);
            }
        }
        let (style, mut free) = (stage.theme.ink(Ink::Warning), bar.x);
        for (column, extra) in marks {
            let mark = format!("{}+{extra}", if column == knob { '●' } else { '◆' });
            let room = if column < knob { knob } else { bar.right() }.saturating_sub(column);
            let length = if mark.chars().count() <= room.into() { room } else { room.min(1) };
            if column >= free {
                free = buffer.set_stringn(column, bar.y, mark, length.into(), style).0;
            }
        }
    }

    pub fn paint(self, buffer: &mut Buffer, stage: &Stage, time: Time) {
        let Some(bar) = self.area.rows().next_back() else { return };
        let (theme, knob) = (stage.theme, self.column_of(time.count));
        let style = |column: u16| if column <= knob { theme.accent() } else { theme.muted() };
        for at in bar.positions() {
            let symbol = match at.x.cmp(&knob) {
                std::cmp::Ordering::Less => '━',
                std::cmp::Ordering::Equal => '●',
                std::cmp::Ordering::Greater => '─',
            };
            buffer[at].set_char(symbol).set_style(style(at.x));
        }

        self.mark_wrong_turns(buffer, stage, bar, knob);
        for replay in stage.replays() {
            for fault in replay.faults() {
                let column = self.column_of(self.clock.time(replay, fault.tick).count);
                if let Some(cell) = buffer.cell_mut((column, bar.y)).filter(|_| column != knob) {
                    cell.set_char('!').set_style(theme.ink(Ink::Bad));
                }
            }
        }

        let longest = stage.replays().max_by_key(|replay| self.clock.length(replay));
        let (Some(sparkline), Some(replay)) = (self.area.rows().nth_back(1), longest) else {
            return;
        };
        let tallest = replay.frontier_sizes.peak(1..=replay.steps.count());
        if tallest <= 1 || self.label.is_empty() {
            return;
        }
        Span::styled(" frontier", theme.muted()).render(self.label, buffer);
        for at in sparkline.positions() {
            let first = self.count_at(at.x);
            let counts = [first, self.count_at(at.x + 1).saturating_sub(1).max(first)];
            let [first, last] =
                counts.map(|count| self.clock.snapshot(replay, Time::at(count)).step());
            let level = (u64::from(replay.frontier_sizes.peak(first..=last))
                * (SPARKS.len() as u64 - 1))
                .div_ceil(tallest.into());
            buffer[at].set_char(SPARKS[level as usize]).set_style(style(at.x));
        }
    }
}
