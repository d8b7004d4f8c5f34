//! Markdown's code fences, quotations and tables.

use super::{TextBlock, is_blank};
use crate::read::{Problem, ReadError};

/// Keeps what is inside a fence. What is outside is captions.
pub(super) fn enter_fence(block: &mut TextBlock) -> Result<(), ReadError> {
    if memchr::memchr2(b'`', b'~', block.source.as_bytes()).is_none() {
        return Ok(());
    }
    let lines = &block.lines;
    let fences = |mark: &str| {
        let is_fence = |line: &str| {
            let language = line.trim().strip_prefix(mark);
            language.is_some_and(|name| name.chars().all(|letter| letter.is_ascii_lowercase()))
        };
        (0..lines.len()).filter(|&index| is_fence(lines[index])).collect::<Vec<_>>()
    };
    let inside = match (&fences("```")[..], &fences("~~~")[..]) {
        (&[open, close], _) => open + 1..close,
        (&[close], _) if close + 1 == lines.len() => 0..close,
        (&[open], _) => open + 1..lines.len(),
        (&[_, _, second, ..], _) => {
            return Err(block.rows().error_on(lines[second], Problem::SeveralMazes));
        }
        // Three tildes could be a row of water, but only in a maze three cells wide.
        (_, &[open, close]) if lines[open + 1].trim().len() != "~~~".len() => open + 1..close,
        _ => return Ok(()),
    };
    let above = lines.iter().take(inside.start.saturating_sub(1));
    block
        .captions
        .extend(above.chain(lines.iter().skip(inside.end + 1)).filter(|line| !is_blank(line)));
    block.narrow(inside);
    Ok(())
}

/// Takes the mark of a quotation, or of a comment, off lines that all begin with one.
pub(super) fn enter_quotation(block: &mut TextBlock) {
    let rows = block.rows().all;
    let is_block_comment = matches!(rows, [first, .., last] if matches!(first.trim(), "/*" | "/**") && last.trim() == "*/");
    if is_block_comment {
        block.narrow(1..rows.len() - 1);
    }
    let lines = &mut block.lines[block.body.clone()];
    let is_on_all = |mark: &&str| {
        lines.len() > 1 && lines.iter().all(|line| line.trim_start().starts_with(mark))
    };
    if let Some(mark) =
        ["> ", "// ", "//"].into_iter().chain(is_block_comment.then_some("* ")).find(is_on_all)
    {
        lines.iter_mut().for_each(|line| *line = &line.trim_start()[mark.len()..]);
    }
}

/// Takes the outer bars off a table's rows, and drops the rule under its heading, and a blank one.
pub(super) fn enter_table(block: &mut TextBlock) {
    let rows = block.rows().tight().all;
    let bars = |row: &str| row.matches('|').count();
    let is_row = |row: &&str| {
        row.trim().starts_with('|') && row.trim().ends_with('|') && bars(row) == bars(rows[0])
    };
    // A grid with bars for walls would not have them in the same places all the way down.
    if rows.len() < 2 || !rows.iter().all(is_row) || bars(rows[0]) < 3 {
        return;
    }
    let has_only = |row: &str, strokes: &str| row.chars().all(|symbol| strokes.contains(symbol));
    let has_rule = rows[1].contains("--") && has_only(rows[1], "|-: ");
    let is_dropped =
        |index: usize| has_rule && (index == 1 || index == 0 && has_only(rows[0], "| "));
    let kept = (0..rows.len())
        .filter(|&index| !is_dropped(index))
        .map(|index| block.lines[block.first_filled() + index].trim());
    block.lines = kept.map(|row| &row[1..row.len() - 1]).collect();
    (block.body, block.doubtful) = (0..block.lines.len(), Default::default());
}
