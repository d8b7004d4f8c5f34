//! A scene's lines, unit by unit.

use crate::maze::{Direction, Exits, Point};
use crate::paint::look::Role;
use crate::paint::scene::Scene;

/// A line's passage through one unit.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub role: Role,
    /// The sides by which it comes and goes.
    pub links: Exits,
    pub onward: Option<Direction>,
}

pub(super) struct Strokes(Vec<Option<Stroke>>);

impl Strokes {
    /// Jumps and pins become fills, as characters have no finer way to show them.
    pub fn of(scene: &mut Scene) -> Self {
        let Scene { lattice, looks, lines, pins, notes, .. } = scene;
        let mut strokes = vec![None; looks.len()];
        lines.sort_by_key(|line| line.role);
        for line in lines.iter() {
            let mut units =
                Vec::from_iter(line.points.first().map(|&first| lattice.unit_of(first)));
            line.points.windows(2).for_each(|pair| {
                units.extend(lattice.unit_of(pair[0]).line_to(lattice.unit_of(pair[1])))
            });
            for (place, &unit) in units.iter().enumerate() {
                let Some(index) = lattice.index(unit) else { continue };
                let toward = |other: usize| {
                    Direction::ALL
                        .into_iter()
                        .find(|way| units.get(other) == Some(&unit.offset(way.delta())))
                };
                let (onward, back) = (toward(place + 1), toward(place.wrapping_sub(1)));
                match line.role {
                    Role::Jump if looks[index].role <= Role::Floor => {
                        looks[index].cover(Role::Jump)
                    }
                    Role::Jump => {}
                    role => {
                        // A detour ends on a cell from which the route goes on.
                        let under =
                            strokes[index].filter(|under: &Stroke| under.role == Role::Route);
                        strokes[index] = Some(under.map_or(
                            Stroke {
                                role,
                                links: onward.into_iter().chain(back).collect(),
                                onward,
                            },
                            |under| Stroke { role, ..under },
                        ));
                    }
                }
            }
        }
        for note in notes.iter().filter(|note| note.role == Role::Named && lattice.stride == 1.0) {
            lattice.indexes_of(note.point).for_each(|index| looks[index].cover(Role::Named));
        }
        for &(point, role) in pins.iter() {
            lattice.indexes_of(point).for_each(|index| looks[index] = role.into());
        }
        Self(strokes)
    }

    #[inline]
    pub fn get(&self, scene: &Scene, unit: Point) -> Option<Stroke> {
        self.0[scene.lattice.index(unit)?]
    }
}

impl Stroke {
    pub fn arrow(self) -> Option<char> {
        self.onward.map(Direction::arrow)
    }
}
