//! What the colours or glyphs on screen mean.

use ratatui::text::{Line, Span};

use super::look::{HEATS, Look, Role, SHADES};
use super::{Stage, Theme, Tint};
use crate::replay::Mark;

/// As many entries as fit in `width`, for the runs on stage.
pub(crate) fn legend(stage: &Stage, width: u16) -> Line<'static> {
    let has = |mark| stage.replays().any(|replay| replay.shows(mark));
    let plain = |roles: &[Role]| roles.iter().map(|&role| Look::plain(role)).collect::<Vec<_>>();
    let compares = stage.tint == Tint::Difference && stage.replays().count() > 1;
    let fresh = match (has(Mark::Wave), has(Mark::Head)) {
        (true, true) => "wave, head",
        (true, false) => "wave",
        (false, _) => "head",
    };
    let entries = [
        (compares, plain(&[Role::Only]), "only here"),
        (compares, plain(&[Role::Shared]), "shared"),
        (stage.parting.is_some(), plain(&[Role::Parting]), "routes part"),
        (has(Mark::Fault), plain(&[Role::Fault]), "fault"),
        (
            !compares,
            plain(&[0, 1, 2, 3, 4].map(|fifth| Role::Visited(fifth * (SHADES - 1) / 4))),
            if stage.theme.uses_glyphs() { "visited" } else { "near to far" },
        ),
        (true, plain(&[Role::Fresh]), fresh),
        (has(Mark::Waiting), plain(&[Role::Queued]), "waiting"),
        (
            has(Mark::DeadEnd) && !compares,
            plain(&[0, HEATS / 2, HEATS - 1].map(Role::Abandoned)),
            "backed out",
        ),
        (true, plain(&[Role::Route]), "route"),
        (has(Mark::Jump), plain(&[Role::Jump]), "jump"),
        (
            stage.board.grid().has_terrain(),
            [2, 5, 9].map(|weight| Look { weight, ..Look::plain(Role::Floor) }).to_vec(),
            "terrain",
        ),
        (stage.board.grid().has_water(), plain(&[Role::Water]), "water"),
        (stage.preview.is_some(), plain(&[Role::Preview]), "way here"),
    ];

    let mut line = Line::default();
    for (_, looks, meaning) in entries.into_iter().filter(|&(applies, ..)| applies) {
        let swatch = |&look: &Look| swatch(stage.theme, look, looks.len());
        let mut entry = Line::from(if line.spans.is_empty() { "" } else { "   " });
        entry.extend(
            looks
                .iter()
                .map(swatch)
                .chain([Span::styled(format!(" {meaning}"), stage.theme.muted())]),
        );
        if line.width() + entry.width() <= width.into() {
            line.extend(entry);
        }
    }
    line.centered()
}

/// A sample of a look, which is one of `siblings` in its entry.
fn swatch(theme: &Theme, look: Look, siblings: usize) -> Span<'static> {
    match look.label(1) {
        Some(label) => Span::styled(label, theme.style(look)),
        None if theme.uses_glyphs() => {
            Span::styled(theme.glyph(look.role).to_string(), theme.style(look))
        }
        // White needs an edge to show on a light background.
        None if look.role == Role::Fresh => {
            Span::styled("▐█▌", theme.swatch(Role::Floor).fg(theme.fill(Role::Fresh)))
        }
        None => Span::styled(if siblings == 1 { "  " } else { " " }, theme.style(look)),
    }
}
