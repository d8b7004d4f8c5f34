//! Finding a scenario, and the map that it names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::source::{name_of, read_bytes};
use crate::maze::Point;
use crate::read::{Scenario, decode, read_scenarios};

/// One row of a scenario file, ready to open.
pub(super) struct Row {
    pub map: PathBuf,
    pub start: Point,
    pub goal: Point,
}

impl Row {
    pub fn find(file: &Path, row: usize, map: Option<&Path>) -> Result<Self> {
        let scenarios = load(file)?;
        let Some(scenario) = scenarios.iter().find(|scenario| scenario.row == row) else {
            bail!(
                "{}: there is no row {row}; give --row a number from 1 to {}",
                name_of(file),
                scenarios.len()
            );
        };
        Ok(Self { map: find_map(file, scenario, map)?, start: scenario.start, goal: scenario.goal })
    }
}

pub(super) fn load(file: &Path) -> Result<Vec<Scenario>> {
    decode(&read_bytes(file)?, None)
        .and_then(|text| read_scenarios(&text))
        .with_context(|| name_of(file))
}

/// The folder in a row is often wrong, so the map is looked for beside the scenario file first.
pub(super) fn find_map(file: &Path, scenario: &Scenario, given: Option<&Path>) -> Result<PathBuf> {
    let folder = file.parent().unwrap_or(Path::new(""));
    let name = scenario.map.rsplit(['/', '\\']).next().unwrap_or_default();
    let mut places =
        [folder.join(name), folder.join(&scenario.map), PathBuf::from(&scenario.map)].into_iter();
    let found = given.map(Path::to_owned).or_else(|| places.find(|place| place.is_file()));
    found.with_context(|| {
        format!(
            "{}: line {}: cannot find the map {name}; put it beside this file, or give --map FILE",
            name_of(file),
            scenario.line
        )
    })
}
