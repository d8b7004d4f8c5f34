//! Ends that a caption or code names, such as `start = (1, 2)` or `"goal": {"x": 3, "y": 4}`.

use crate::read::Axes;
use crate::read::conventions::{END_WORDS, Set};
use crate::read::ends::Stated;

/// What may stand between the name of an end and its numbers.
const LABELS: Set = Set("x X y Y r c row col column pos position point cell node at is new");

pub(super) fn find<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Stated> {
    let [start, goal] =
        END_WORDS.map(|names| texts.clone().find_map(|text| pair_named(names, text)));
    let (start, axes) = start?;
    Some(Stated { pairs: [start].into_iter().chain(goal.map(|(pair, _)| pair)).collect(), axes })
}

fn pair_named(names: Set, text: &str) -> Option<([i32; 2], Axes)> {
    let mut words =
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    loop {
        words.find(|word| names.has(word))?;
        let is_xy = words.clone().next().is_some_and(|label| label.eq_ignore_ascii_case("x"));
        let mut numbers = words.clone().filter(|word| !LABELS.has(word)).map(str::parse);
        if let (Some(Ok(first)), Some(Ok(second))) = (numbers.next(), numbers.next()) {
            return Some(([first, second], if is_xy { Axes::XY } else { Axes::RowColumn }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_are_found_by_their_names() {
        let both = vec![[1, 2], [3, 4]];
        for (text, expected) in [
            (
                "def solve(start, end):\nstart = (1, 2)\nend = (3, 4)",
                Some((both.clone(), Axes::RowColumn)),
            ),
            (r#""goal": {"x": 3, "y": 4}, "start": {"x": 1, "y": 2}"#, Some((both, Axes::XY))),
            ("Entry: 1,2", Some((vec![[1, 2]], Axes::RowColumn))),
            ("start the 2 mazes by 10", None),
        ] {
            assert_eq!(
                find([text].into_iter()).map(|own| (own.pairs, own.axes)),
                expected,
                "{text}"
            );
        }
    }
}
