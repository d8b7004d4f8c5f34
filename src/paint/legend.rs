//! What the colours or glyphs on screen mean.

use ratatui::text::{Line, Span};

use super::look::{HEATS, HUES, Look, Role, SHADES};
use super::scheme::is_light;
use super::{Stage, Theme, Tint};
use crate::maze::Walls;
use crate::replay::{Mark, Replay, Snapshot};

/// On a shorter line the entries stand closer, so that more fit.
const ROOMY: u16 = 100;

impl Stage<'_> {
    /// The looks that the runs on stage can have, with their meanings, the most needed first.
    pub fn legend(&self) -> Vec<(Vec<Look>, &'static str)> {
        let (grid, has) =
            (self.board.grid(), |mark| self.replays().any(|replay| replay.shows(mark)));
        let one = |role: Role| vec![Look::from(role)];
        let shades =
            |role, shades: &[u8]| shades.iter().map(|&shade| Look::shaded(role, shade)).collect();
        if let Some(making) = self.replays().find_map(Replay::making) {
            let dug = match making.kind.joins_regions() {
                true => (shades(Role::Painted, &HUES[..3]), "regions"),
                false => {
                    (shades(Role::Visited, &[0, SHADES / 2, SHADES - 1]), "dug, first to last")
                }
            };
            let mut entries = vec![(one(Role::Wall), "rock"), dug];
            entries.extend(making.has_cells_in_hand.then(|| (one(Role::Queued), "in hand")));
            entries.push((one(Role::Fresh), "head"));
            entries.extend(making.kind.joins_regions().then(|| (one(Role::Fault), "left as wall")));
            return entries;
        }
        let compares = self.tint == Tint::Difference && self.replays().count() > 1;
        let fresh = match (has(Mark::Wave), has(Mark::Head)) {
            (true, true) => "wave, head",
            (true, false) => "wave",
            (false, _) if has(Mark::Mouse) => "mouse",
            (false, _) => "head",
        };
        let visited = if self.theme.uses_glyphs() { "visited" } else { "near to far" };
        let has_erred = self.snapshots().any(|at| !at.wrong_turns().is_empty());
        let has_scores = self.snapshots().any(|at| {
            // The legend would flicker if it followed each caption.
            at.replay.shows(Mark::DeadEnd) && !at.replay.code().is_empty() && !at.is_over()
        });
        let is_still = |at: Snapshot| at.is_over() && at.live_head().is_none();
        let entries = [
            (!self.theme.uses_glyphs() || grid.walls() == Walls::Blocks, one(Role::Wall), "wall"),
            (grid.unseen_walls() > 0, one(Role::Unseen), "unseen wall"),
            (has(Mark::Mouse), one(Role::Faint), "not sensed"),
            (compares, one(Role::Only), "only here"),
            (compares, one(Role::Shared), "shared"),
            (has(Mark::Fault), one(Role::Fault), "fault"),
            (
                !compares,
                shades(Role::Visited, &[0, 1, 2, 3].map(|third| third * (SHADES - 1) / 3)),
                visited,
            ),
            (
                has(Mark::FarSide) && !compares,
                shades(Role::VisitedFar, &[0, SHADES - 1]),
                "from the other end",
            ),
            (true, one(Role::Route), "route"),
            (has(Mark::Paint), shades(Role::Painted, &HUES[..3]), "its colours"),
            (has_scores, one(Role::Named), "score in caption"),
            (has_erred, one(Role::Detour), "wrong way"),
            (has_erred, one(Role::Better), "better way"),
            (
                grid.has_terrain(),
                vec![Look { weight: 5, ..Role::Floor.into() }],
                "costs 5 to enter",
            ),
            (
                has(Mark::DeadEnd) && !compares,
                shades(Role::Abandoned, &[0, HEATS - 1]),
                "backed out",
            ),
            (has(Mark::Waiting), one(Role::Queued), "waiting"),
            (!self.snapshots().all(is_still), one(Role::Fresh), fresh),
            (has(Mark::Jump), one(Role::Jump), "jump"),
            (grid.has_water(), one(Role::Water), "water"),
            (self.inspected.is_some(), one(Role::Preview), "way here"),
            (!self.theme.uses_glyphs(), one(Role::Floor), "floor"),
        ];
        entries
            .into_iter()
            .filter_map(|(applies, looks, meaning)| applies.then_some((looks, meaning)))
            .collect()
    }

    /// As many entries as fit in `width`.
    pub fn legend_line(&self, width: u16) -> Line<'static> {
        let (mut line, gap) = (Line::default(), if width < ROOMY { "  " } else { "   " });
        for (looks, meaning) in self.legend() {
            let mut entry = Line::from(if line.spans.is_empty() { "" } else { gap });
            entry.extend(looks.iter().map(|&look| swatch(self.theme, look, looks.len())));
            entry.push_span(Span::styled(format!(" {meaning}"), self.theme.muted()));
            if line.width() + entry.width() <= width.into() {
                line.extend(entry);
            }
        }
        line
    }
}

/// A sample of a look, which is one of `siblings` in its entry.
fn swatch(theme: &Theme, look: Look, siblings: usize) -> Span<'static> {
    let text = match look.role {
        _ if look.weight > 1 => format!("×{}", look.weight),
        Role::Faint if theme.uses_glyphs() => ":.".to_owned(),
        Role::Unseen => ":.".to_owned(),
        Role::Better => "·→".to_owned(),
        Role::Route => "→→".to_owned(),
        role if theme.uses_glyphs() || role.letter().is_some() => look.glyph().to_string(),
        // A wall is as dark as a dark terminal, so there it needs an outline.
        Role::Wall if !is_light(theme.paper) => return Span::styled("□", theme.muted()),
        _ => " ".repeat(if siblings == 1 { 2 } else { 1 }),
    };
    Span::styled(text, theme.style(look))
}
