//! What a recording shows at each of its steps: a maze's making, a race, or one after the other.

use std::sync::Arc;

use crate::entrant::Entrant;
use crate::export::{Order, Poster};
use crate::paint::{Canvas, Content, Pane, Stage, Telling, Tint};
use crate::replay::{Board, Clock, Labels, Replay, Time};

/// A trace has no entrant, and nor does a making.
pub(super) type Run = (Option<Entrant>, Replay);

/// Runs side by side.
struct Reel {
    runs: Vec<Run>,
    poster: Poster,
    length: u32,
}

pub(super) struct Film {
    board: Arc<Board>,
    /// Their posters are of one size.
    reels: Vec<Reel>,
    labels: Labels,
}

impl Film {
    /// Each of `acts` has at least one run.
    pub fn new(board: Arc<Board>, acts: Vec<Vec<Run>>, order: Order, labels: Labels) -> Self {
        let poster = |runs: &[Run], size| {
            Poster::new(&board, Order { panes: runs.len(), size, ..order.clone() })
        };
        let tallest = acts.iter().map(|runs| poster(runs, order.size).size).max();
        let size = if acts.len() > 1 { tallest } else { order.size };
        let reel = |runs: Vec<Run>| {
            let length = runs.iter().map(|(_, replay)| replay.steps.count()).max().unwrap_or(0);
            Reel { poster: poster(&runs, size), runs, length }
        };
        Self { reels: acts.into_iter().map(reel).collect(), board, labels }
    }

    pub fn poster(&self) -> &Poster {
        &self.reels[0].poster
    }

    /// The steps of one act follow those of the last.
    pub fn length(&self) -> u32 {
        self.reels.iter().map(|reel| reel.length).sum()
    }

    /// The step that is `frame` frames into as many frames as there are steps, if each act takes as long as the other.
    pub fn evened(&self, frame: u32) -> u32 {
        let [first, second] = &self.reels[..] else { return frame };
        let (half, scaled) = (self.length() / 2, |part: u32, of: u32, to: u32| {
            (u64::from(part) * u64::from(to) / u64::from(of.max(1))) as u32
        });
        match frame.checked_sub(half) {
            None => scaled(frame, half, first.length),
            Some(rest) => first.length + scaled(rest, self.length() - half, second.length),
        }
    }

    pub fn draw(&self, step: u32) -> Canvas {
        let (reel, step) = match &self.reels[..] {
            [first, second] if step > first.length => (second, step - first.length),
            _ => (&self.reels[0], step),
        };
        reel.poster.draw(&self.stage(reel, step), step, reel.length)
    }

    pub fn worksheet(&self) -> Canvas {
        self.poster().worksheet(&self.stage(&self.reels[0], 0))
    }

    fn stage<'a>(&'a self, reel: &'a Reel, step: u32) -> Stage<'a> {
        let pane = |(entrant, replay): &'a Run| match Clock::Steps.snapshot(replay, Time::at(step))
        {
            at if replay.making().is_some() => Pane::of_making(at),
            at => Pane::new(entrant.as_ref(), Content::Playing(at)),
        };
        Stage {
            board: &self.board,
            theme: &reel.poster.theme,
            panes: reel.runs.iter().map(pane).collect(),
            tint: Tint::Distance,
            cursor: None,
            inspected: None,
            labels: self.labels,
            telling: Telling::Everything,
        }
    }
}
