//! What programs and people say in words about a result.

const DENIALS: [&str; 4] = ["no route", "no path", "no solution", "no way"];
const BARE_DENIALS: [&str; 7] =
    ["no", "-1", "not found", "path not found", "impossible", "unreachable", "unsolvable"];
const CRASHES: [&str; 4] =
    ["Traceback (most", "Exception in thread", "panicked at", "Segmentation fault"];
const LENGTHS: [&str; 7] =
    ["length", "moves", "steps", "distance", "cost", "found it in", "answer"];
/// A number beside one of these measures the search, and not the route.
const EFFORTS: [&str; 9] =
    ["visit", "explor", "expand", "cell", "node", "search", "max", "queue", "time"];

pub(super) fn says_no_route(line: &str) -> bool {
    let line = line.trim().trim_end_matches(['.', '!']).to_lowercase();
    BARE_DENIALS.contains(&line.as_str()) || DENIALS.iter().any(|words| line.contains(words))
}

pub(super) fn is_crash(line: &str) -> bool {
    let is_exception = |name: &str| {
        name.strip_suffix("Error").is_some_and(|kind| !kind.is_empty() && !kind.contains(' '))
    };
    line.split_once(':').is_some_and(|(name, _)| is_exception(name))
        || CRASHES.iter().any(|words| line.contains(words))
}

/// The route's length, from a line such as `60`, `Length: 60` or `The best route is 60 moves.`
pub(super) fn stated_length(line: &str) -> Option<f64> {
    let line = line.trim().trim_end_matches(['.', '!']).to_lowercase();
    let is_numeral = |symbol: char| symbol.is_ascii_digit() || symbol == '.' || symbol == '-';
    let mut numbers = line
        .split(|symbol| !is_numeral(symbol))
        .filter(|word| word.contains(|symbol: char| symbol.is_ascii_digit()));
    let number = numbers.next().filter(|_| numbers.next().is_none())?;
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let is_length = number == line || has(&LENGTHS) && !has(&EFFORTS);
    number.parse().ok().filter(|&length| is_length && length >= 0.0)
}

/// What follows a label such as `Path:`, or else all of the text.
pub(super) fn unlabelled(text: &str) -> &str {
    let is_label =
        |label: &str| label.chars().all(|symbol| symbol.is_alphabetic() || symbol == ' ');
    text.split_once(':').filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_about_the_route_is_taken_for_a_result() {
        for line in ["60", "Length: 60", "found it in 60", "The shortest path is 60 steps."] {
            assert_eq!(stated_length(line), Some(60.0), "{line}");
        }
        for line in [
            "Exercise 3",
            "visited 149 cells",
            "3 moves in 2 ms",
            "-1",
            "unreachable cells: 0",
            "None",
            "error: none",
        ] {
            assert!(stated_length(line).is_none() && !is_crash(line), "{line}");
            assert_eq!(says_no_route(line), line == "-1", "{line}");
        }
        assert!(
            says_no_route("No path found!") && !says_no_route("bash: solve: command not found")
        );
        assert!(is_crash("KeyError: (1, 1)"));
    }
}
