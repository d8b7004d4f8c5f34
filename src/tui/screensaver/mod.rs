//! Mazes made and raced without end.
//!
//! A `round` plays its replays into a `field` of light, which `display` turns into characters.

mod colour;
mod display;
mod field;
mod round;
mod scale;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use crossterm::event::MouseEventKind;

use super::input;
use super::message::{Exit, Message};
use super::screen::Screen;
#[cfg(unix)]
use super::signals;
use crate::generate::fresh_seed;
use crate::paint::{Charset, Depth};
use display::Display;
use round::Round;

const FRAME: Duration = Duration::from_millis(33);
/// After a stall it goes on from where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

/// Plays until a key is pressed.
pub(crate) fn screensaver(charset: Charset) -> Result<Exit> {
    let (post, inbox) = mpsc::channel();
    #[cfg(unix)]
    let _signals =
        signals::Listener::start(signals::ALL, post.clone()).context("cannot watch for signals")?;
    let mut screen = Screen::open(post.clone()).context("cannot use the terminal")?;
    let _input = input::Reader::start(post).context("cannot use the terminal")?;
    let depth =
        if charset == Charset::Ascii { Depth::Monochrome } else { screen.abilities().depth };
    let mut display = Display::new(depth);
    let mut round = Round::new(fresh_seed(), screen.size(), depth);
    let (mut last_frame, mut due) = (Instant::now(), Instant::now());
    loop {
        match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(Message::Key(_) | Message::Paste(_)) => return Ok(Exit::Quit),
            Ok(Message::Mouse(event)) if matches!(event.kind, MouseEventKind::Down(_)) => {
                return Ok(Exit::Quit);
            }
            Ok(Message::Exit(exit)) => return Ok(exit),
            Ok(Message::Panicked) => bail!("a panic stopped the screensaver"),
            Ok(Message::Resize(size)) => {
                screen.resize(size);
                round = Round::new(round.number + 1, size, depth);
            }
            #[cfg(unix)]
            Ok(Message::Resume) => screen.resume()?,
            #[cfg(unix)]
            Ok(Message::Suspend) => return Ok(Exit::Quit),
            Ok(_) => {}
            Err(_) => {
                let now = Instant::now();
                if round.advance((now - last_frame).min(LONGEST_FRAME)).is_break() {
                    round = Round::new(round.number + 1, screen.size(), depth);
                }
                screen.draw(|buffer| {
                    display.draw(&round, buffer);
                    None
                })?;
                // A very large terminal gets fewer frames, and not more of the processor.
                (last_frame, due) = (now, now + FRAME.max(14 * now.elapsed()));
            }
        }
    }
}
