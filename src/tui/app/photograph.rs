//! Saving the present view as a picture.

use std::io;
use std::path::PathBuf;

use super::App;
use crate::export::{Order, Poster, write_png};
use crate::paint::{Scheme, Stage};
use crate::replay::Clock;
use crate::words::printable;

impl App {
    pub(super) fn photograph(&self) -> io::Result<PathBuf> {
        let (stage, view) = (self.stage(), self.viewport.view(&self.race, 0));
        let poster = Poster::new(
            stage.board,
            Order {
                title: printable(&self.file.name),
                panes: stage.panes.len(),
                scheme: Scheme::on(stage.theme.paper),
                size: None,
                code: self.viewport.code,
                window: (!view.shows_everything()).then(|| view.window()),
            },
        );
        // A picture counts in steps, whichever clock is running.
        let runs = || stage.snapshots();
        let step = runs().map(|at| at.step()).max().unwrap_or(0);
        let length = runs().map(|at| Clock::Steps.length(at.replay)).max().unwrap_or(0);
        let mut png = Vec::new();
        write_png(&mut png, &poster.draw(&Stage { theme: &poster.theme, ..stage }, step, length))?;
        self.file.save_picture(step, &png)
    }
}
