//! The `.scen` files of the Moving AI benchmarks: queries with their published costs.

use super::unwrap::lines;
use super::{Malformed, Problem, ReadError};
use crate::maze::Point;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    /// Its place among the file's scenarios, from 1.
    pub row: usize,
    pub line: usize,
    pub map: String,
    /// The map's width and height. Version 0 has none.
    pub size: Option<(u32, u32)>,
    pub start: Point,
    pub goal: Point,
    /// `None` is no route.
    pub cost: Option<f64>,
}

pub(crate) fn read_scenarios(text: &str) -> Result<Vec<Scenario>, ReadError> {
    let mut rows =
        lines(text).map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty()).peekable();
    let header = rows.next_if(|(text, _)| text.starts_with("version"));
    let has_size = match header.map(|(text, line)| (text["version".len()..].trim(), line)) {
        None | Some(("0" | "0.0", _)) => false,
        Some(("1" | "1.0", _)) => true,
        Some((_, line)) => return Err(Problem::from(Malformed::ScenarioVersion).on_line(line)),
    };
    let scenarios = rows.zip(1..).map(|((text, line), row)| {
        scenario(text, has_size, row, line)
            .ok_or_else(|| Problem::from(Malformed::Scenario { has_size }).on_line(line))
    });
    let scenarios = scenarios.collect::<Result<Vec<_>, _>>()?;
    if scenarios.is_empty() { Err(Malformed::NoScenarios.into()) } else { Ok(scenarios) }
}

/// Reads from both ends, because the map's name may have spaces in it.
fn scenario(text: &str, has_size: bool, row: usize, line: usize) -> Option<Scenario> {
    let mut words = text.split_whitespace();
    words.next()?.parse::<u32>().ok()?;
    let cost =
        words.next_back()?.parse::<f64>().ok().filter(|cost| cost.is_finite() && *cost >= 0.0)?;
    let mut pair = || {
        let second = words.next_back()?.parse().ok()?;
        Some(Point::new(words.next_back()?.parse().ok()?, second))
    };
    let (goal, start) = (pair()?, pair()?);
    let size = if has_size { Some(pair()?) } else { None }.map(|size| (size.x, size.y));
    let map = words.collect::<Vec<_>>().join(" ");
    let cost = (cost > 0.0 || start == goal).then_some(cost);
    (!map.is_empty()).then_some(Scenario { row, line, map, size, start, goal, cost })
}
