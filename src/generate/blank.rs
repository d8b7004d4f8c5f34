//! No walls but the border.

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Observer, Remark, remark};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "blank",
    title: "Blank board",
    summary: "An empty board to draw on",
    code: &[
        "clear every row",
    ],
};

const CLEARS: Remark = remark(0, "Clears the row of {at}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, _: &mut Random) {
    plot.sweep(&CLEARS, |_| true);
}
