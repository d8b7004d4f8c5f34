//! What programs and people say in words about a result.

use crate::read::Numbers;

const DENIALS: [&str; 4] = ["no route", "no path", "no solution", "no way"];
const BARE_DENIALS: [&str; 7] =
    ["no", "-1", "not found", "path not found", "impossible", "unreachable", "unsolvable"];
const CRASHES: [&str; 4] =
    ["Traceback (most", "Exception in thread", "panicked at", "Segmentation fault"];
/// A clause is about the route only if it has one of these words, and no others but the fillers.
const SUBJECTS: &str = "length distance cost moves steps answer path route found goal";
const FILLERS: &str =
    "the a is of in it to at has takes shortest best cheapest total minimum final reached solved";
const NOTHING: [&str; 6] = ["-1", "inf", "infinity", "none", "null", "unreachable"];

/// The one word of a clause about the route that is not its subject or a filler.
fn predicate(clause: &str) -> Option<&str> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|own| own == word);
    let words = || clause.split([' ', ':', '=']).filter(|word| !word.is_empty());
    let mut others = words().filter(|word| !is_in(SUBJECTS, word) && !is_in(FILLERS, word));
    others.next().filter(|_| others.next().is_none() && words().any(|word| is_in(SUBJECTS, word)))
}

fn plain(line: &str) -> String {
    line.trim().trim_end_matches(['.', '!']).to_lowercase()
}

pub(super) fn says_no_route(line: &str) -> bool {
    let line = plain(line);
    BARE_DENIALS.contains(&line.as_str())
        || DENIALS.iter().any(|words| line.contains(words))
        || predicate(&line).is_some_and(|word| NOTHING.contains(&word))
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
    let line = plain(line);
    let number = |word: &str| {
        word.parse().ok().filter(|_| word.starts_with(|first: char| first.is_ascii_digit()))
    };
    // In a list of cells, a comma parts no clauses.
    let is_list = Numbers::all(unlabelled(&line)).is_some_and(|numbers| numbers.len() > 1);
    let mut clauses = line.split([',', ';', '(', ')', '!']).filter(|_| !is_list);
    number(&line).or_else(|| clauses.find_map(|clause| number(predicate(clause)?)))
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
        for line in [
            "60",
            "Length: 60",
            "found it in 60",
            "Shortest path: 60",
            "Visited 5 cells, path length 60 (0.2 ms)",
            "The shortest path is 60 steps.",
        ] {
            assert_eq!(stated_length(line), Some(60.0), "{line}");
        }
        for line in [
            "Exercise 3",
            "Found it in 30 ms",
            "Moves tried: 97",
            "Cost per step: 1",
            "Path: 1,1 2,1",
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
        assert!(
            ["Goal unreachable", "Path length: -1", "Distance: inf"].into_iter().all(says_no_route)
        );
        assert!(is_crash("KeyError: (1, 1)"));
    }
}
