//! The parts of the viewer's state. Each owns its methods, and none knows of the app.

mod appearance;
mod dialog;
mod editor;
mod file;
mod job;
mod mouse;
mod playback;
mod race;
mod tour;
mod viewport;

pub(super) use appearance::Appearance;
pub(crate) use appearance::{Graphics, Wishes};
pub(super) use dialog::{DEFAULT_LOOPS, Departure, Dialog, Reply};
pub(super) use editor::{Brush, Change, Editor, Handle};
pub(super) use file::MazeFile;
pub(crate) use file::Opening;
pub(super) use mouse::{Gesture, Mouse};
pub(super) use playback::{PlayDirection, Playback};
pub(crate) use race::MAX_PANES;
pub(super) use race::{Act, Race};
pub(super) use tour::Tour;
pub(super) use viewport::{Viewport, ZoomTo};

/// Why a command did nothing, for the user to read.
pub(super) type Refusal = &'static str;

/// The second of two values if `value` is the first, and otherwise the first.
pub(super) fn toggled<T: PartialEq>(value: T, [one, other]: [T; 2]) -> T {
    if value == one { other } else { one }
}
