//! No walls but the border.

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, remark};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "blank",
    title: "Blank board",
    summary: "An empty board to draw on",
    method: Method::Free,
    code: &[
        "clear every row",
    ],
};

const CLEARS: Remark = remark(0, "Clears row {row}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, _: &mut Random) {
    plot.sweep(&CLEARS, |_| true);
}
