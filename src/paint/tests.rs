//! Contrast, by WCAG's formula, for typical eyes and for each kind of dichromat.

use ratatui::style::Color;

use super::look::{Look, OPEN, SHADES};
use super::*;

/// From Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const EYES: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// The least that any of the eyes sees.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let dot =
        |one: [f64; 3], other: [f64; 3]| (0..3).map(|index| one[index] * other[index]).sum::<f64>();
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let seen_by = |eye: [[f64; 3]; 3]| {
        let [one, other] = [one, other].map(|colour| {
            dot(
                [0.2126, 0.7152, 0.0722],
                eye.map(|row| dot(row, colour.map(linear)).clamp(0.0, 1.0)),
            ) + 0.05
        });
        one.max(other) / one.min(other)
    };
    EYES.map(seen_by).into_iter().fold(f64::MAX, f64::min)
}

fn rgb(colour: Option<Color>) -> Rgb {
    match colour.unwrap() {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => {
            let anstyle::RgbColor(red, green, blue) =
                anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA);
            [red, green, blue]
        }
        other => panic!("{other} is the terminal's to choose"),
    }
}

/// On common backgrounds: black, Dracula's, Solarized's two, and white.
fn themes() -> impl Iterator<Item = Theme> {
    let backgrounds = [[0; 3], [40, 42, 54], [0, 43, 54], [253, 246, 227], [255; 3]].into_iter();
    backgrounds.flat_map(|paper| {
        [Depth::TrueColour, Depth::Indexed]
            .map(|depth| Theme::new(None, Some(paper), depth, Charset::Unicode))
    })
}

#[test]
fn walls_stand_out_from_all_floor_and_text_from_its_ground() {
    let mut failures = std::collections::BTreeSet::new();
    for theme in themes() {
        let wall = rgb(Some(theme.fill(Role::Wall)));
        for look in Look::all().filter(|look| look.open == OPEN && look.role > Role::Faint) {
            let (style, name) = (
                theme.style(look),
                format!(
                    "{:?} {:?} {:?} {}",
                    theme.depth,
                    Scheme::on(theme.paper),
                    look.role,
                    look.weight
                ),
            );
            failures
                .extend((contrast(wall, rgb(style.bg)) < 3.0).then(|| format!("walls by {name}")));
            failures.extend(
                (contrast(rgb(style.fg), rgb(style.bg)) < 4.5).then(|| format!("text on {name}")),
            );
        }
        let faint = Ink::ALL[1..]
            .iter()
            .filter(|&&ink| contrast(rgb(theme.ink(ink).fg), theme.paper) < 4.5);
        failures.extend(faint.map(|ink| format!("{:?} {ink:?} on {:?}", theme.depth, theme.paper)));
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn the_gradient_has_many_bands_and_none_is_grey() {
    for theme in themes() {
        let mut bands: Vec<_> = (0..SHADES)
            .map(|shade| rgb(Some(theme.fill(Look::shaded(Role::Visited, shade)))))
            .collect();
        bands.dedup();
        assert!(
            bands.len() >= 9
                && bands
                    .iter()
                    .all(|band| band.iter().max().unwrap() - band.iter().min().unwrap() >= 40)
        );
    }
}

#[test]
fn a_look_is_found_at_its_index() {
    assert!(Look::all().enumerate().all(|(index, look)| look.index() == index));
}
