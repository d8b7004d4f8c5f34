//! Text that is too long for its place.

use textwrap::core::display_width;

/// Ends at a word if it can, and shows that it was cut.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if display_width(text) <= columns {
        return text.to_owned();
    }
    let lines = textwrap::wrap(text, columns.max(2) - 1);
    format!("{}…", lines.first().map_or("", |line| line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_too_long_is_cut() {
        let cut = [11, 10, 4].map(|columns| shortened("--size 15x9", columns));
        assert_eq!(cut, ["--size 15x9", "--size…", "--s…"]);
    }
}
