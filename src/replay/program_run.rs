//! A run by a program that speaks the mms protocol.

use super::journal::Journal;
use super::mouse::{Mouse, score, sum_up};
use super::run::{Fault, Run};
use super::{Mood, Snapshot, Verdict};
use crate::maze::{Cell, Point};
use crate::mms::{Colour, Debrief, Deed, Pose, flipped};
use crate::search::{Driving, Explanation, Report, Route};
use crate::words::{count, listed};

/// mms writes a cell's text in rows of this many characters.
const TEXT_ROW: usize = 5;

/// A mouse has a left and a right of its own, so the ways across the maze go by these.
const COMPASS: [&str; 8] =
    ["north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"];

pub(super) struct ProgramRun {
    pub journal: Journal,
    pub report: Report,
    /// `None` while it is still running.
    pub debrief: Option<Debrief>,
}

impl ProgramRun {
    /// What the step has done so far.
    fn narrate(&self, at: Snapshot) -> Option<String> {
        let first = at.replay.steps.ticks(at.step()).start as usize;
        let deeds = self.journal.deeds.get(first.checked_sub(1)?..at.tick as usize)?;
        let &(last, pose) = deeds.last()?;
        let eighths =
            deeds.iter().map(|&(deed, _)| if let Deed::Turn(eighths) = deed { eighths } else { 0 });
        let turn = match eighths.sum::<u8>() % 8 {
            0 => None,
            4 => Some("turns round".to_owned()),
            eighths @ ..4 => Some(format!("turns right {}°", 45 * u32::from(eighths))),
            eighths => Some(format!("turns left {}°", 45 * u32::from(8 - eighths))),
        };
        let (way, cell) = (COMPASS[pose.heading as usize], both_ways(at, pose.cell()));
        let deed = match last {
            Deed::Start => format!("starts at {cell}, facing {way}"),
            Deed::Turn(_) => format!("faces {way} at {cell}"),
            Deed::Drive if pose.is_between_cells() => format!("drives {way} to the edge of {cell}"),
            Deed::Drive => format!("drives {way} to {cell}"),
            Deed::Crash => format!("crashes, heading {way} from {cell}"),
            Deed::Reset => "is put back on the start".to_owned(),
        };
        Some(format!("It {}.", listed(&Vec::from_iter(turn.into_iter().chain([deed])))))
    }

    /// The first wall that the step has set wrongly.
    fn false_wall(&self, at: Snapshot) -> Option<String> {
        let (grid, in_step) = (at.grid(), at.replay.steps.ticks(at.step()).start..=at.tick);
        let mut faults = self.journal.faults.iter();
        let cells =
            faults.find_map(|fault| fault.false_wall.filter(|_| in_step.contains(&fault.tick)))?;
        let [one, other] = cells.map(|cell| both_ways(at, grid.point(cell)));
        Some(format!("It sets a wall between {one} and {other}, where there is none."))
    }
}

/// A cell as meiro's rulers have it, and as the program does.
fn both_ways(at: Snapshot, point: Point) -> String {
    format!("{point} (mms {})", flipped(point, at.grid().size()))
}

impl Run for ProgramRun {
    fn route(&self) -> Option<&Route> {
        self.report.route().filter(|_| self.debrief.is_some())
    }

    fn caption(&self, at: Snapshot) -> Explanation {
        let Journal { deeds, walls, colours, texts, .. } = &self.journal;
        let full_at = [walls.full_at, colours.full_at, texts.full_at].into_iter().flatten().min();
        let sentences = match &self.debrief {
            Some(debrief) if at.tick as usize > deeds.len() => {
                let ending = (!debrief.ending.is_error()).then(|| format!("it {}", debrief.ending));
                let clauses = Vec::from_iter(ending.into_iter().chain(debrief.faults())).join("; ");
                vec![self.report.driving.map(sum_up), Some(format!("Then {clauses}."))]
            }
            _ if at.tick == 0 => vec![Some("Ready at S.".to_owned())],
            _ => vec![
                self.narrate(at),
                self.false_wall(at),
                full_at
                    .filter(|&tick| tick <= at.tick)
                    .map(|_| "There is no room to keep what it draws.".to_owned()),
            ],
        };
        Vec::from_iter(sentences.into_iter().flatten()).join(" ").into()
    }

    fn verdict(&self, at: Snapshot) -> Option<Verdict> {
        match (&self.debrief, self.route()) {
            (None, _) => Some(Verdict::brief(Mood::Pending, "running...")),
            _ if !at.is_over() => None,
            (_, Some(route)) => Some(Verdict::of_route(route, &at.replay.board)),
            (_, None) => Some(Verdict::brief(Mood::Bad, "it found no route")),
        }
    }

    fn extra_counters(&self, at: Snapshot) -> Vec<String> {
        let Some(Driving { crashes, .. }) = self.report.driving.filter(|_| at.is_over()) else {
            return Vec::new();
        };
        let crashes = (crashes > 0)
            .then(|| format!("{crashes} crash{}", if crashes > 1 { "es" } else { "" }));
        let false_walls =
            self.debrief.as_ref().map(|debrief| debrief.false_walls).filter(|&walls| walls > 0);
        let counters = [
            self.report.driving.map(score),
            crashes,
            false_walls.map(|walls| count(walls, "false wall")),
        ];
        counters.into_iter().flatten().collect()
    }

    fn faults(&self) -> &[Fault] {
        &self.journal.faults
    }

    /// Its best run may go down dead ends, or take a longer way for the sake of its diagonals.
    fn is_judged(&self) -> bool {
        false
    }

    fn is_draft(&self) -> bool {
        self.debrief.is_none()
    }

    fn mouse(&self) -> Option<&dyn Mouse> {
        Some(self)
    }
}

impl Mouse for ProgramRun {
    fn pose(&self, at: Snapshot) -> Option<Pose> {
        let deeds = &self.journal.deeds;
        deeds[..deeds.len().min(at.tick as usize)].last().map(|&(_, pose)| pose)
    }

    fn has_seen(&self, at: Snapshot, between: [Cell; 2]) -> bool {
        self.journal.sensed.get(&between).is_some_and(|&tick| tick <= at.tick)
            || self.claims_wall(at, between)
    }

    fn claims_wall(&self, at: Snapshot, between: [Cell; 2]) -> bool {
        self.journal.walls.get(between, at.tick).is_some()
    }

    /// A text that is cut short says so, or 128 would pass for 12.
    fn text(&self, at: Snapshot, cell: Cell, columns: usize) -> Option<String> {
        match self.journal.texts.get(cell, at.tick)?.as_str() {
            text if text.len() <= columns => Some(text.to_owned()),
            text => (columns >= 2).then(|| format!("{}…", &text[..columns - 1])),
        }
    }

    /// Enough for nine texts in ten, so that a few long ones do not shrink the rest.
    fn text_length(&self) -> Option<usize> {
        let lengths = &self.journal.text_lengths;
        let most = (9 * lengths.iter().sum::<u64>()).div_ceil(10);
        let fitting =
            (0..lengths.len()).find(|&length| lengths[..=length].iter().sum::<u64>() >= most);
        fitting.filter(|_| most > 0).map(|length| length.min(TEXT_ROW))
    }

    fn meaning(&self, _: Snapshot) -> String {
        "text: its own".to_owned()
    }

    fn facts(&self, at: Snapshot, cell: Cell) -> Vec<String> {
        let place = format!("mms {}", flipped(at.grid().point(cell), at.grid().size()));
        let text = self.text(at, cell, usize::MAX).map(|text| format!("\"{text}\""));
        let colour = self.colour(at, cell).map(|colour| colour.name().to_owned());
        [Some(place), text, colour].into_iter().flatten().collect()
    }

    fn colour(&self, at: Snapshot, cell: Cell) -> Option<Colour> {
        self.journal.colours.get(cell, at.tick).copied()
    }

    fn has_colours(&self) -> bool {
        !self.journal.colours.is_empty()
    }

    fn log(&self, at: Snapshot, rows: usize) -> Vec<(&str, bool)> {
        let (log, step) = (&self.journal.log, at.replay.steps.ticks(at.step()));
        let said = &log[..log.partition_point(|&(tick, _)| tick <= at.tick)];
        let last = &said[said.len().saturating_sub(rows)..];
        last.iter().map(|(tick, line)| (line.as_str(), step.contains(tick))).collect()
    }
}
