//! The one grammar for coordinates, in options, headers, answers and traces.
//!
//! They are whole numbers parted by spaces, commas, semicolons, brackets or arrows.

use crate::maze::Point;

/// The whole numbers at the beginning of some text.
#[derive(Clone)]
pub(crate) struct Numbers<'a>(&'a [u8]);

impl<'a> Numbers<'a> {
    #[inline]
    pub fn new(text: &'a [u8]) -> Self {
        Self(without_punctuation(text))
    }

    /// The numbers in `text`, if it has nothing else.
    pub fn all(text: &str) -> Option<Vec<i32>> {
        let mut numbers = Numbers::new(text.as_bytes());
        let all = numbers.by_ref().collect();
        numbers.rest().is_empty().then_some(all)
    }

    /// `text` as X,Y.
    pub fn point(text: &str) -> Option<Point> {
        let [x, y] = Self::all(text)?.try_into().ok()?;
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    #[inline]
    pub fn pair(&mut self) -> Option<[i32; 2]> {
        Some([self.next()?, self.next()?])
    }

    /// What has not been read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }
}

impl Iterator for Numbers<'_> {
    type Item = i32;

    /// A number too large to be on any grid stays too large, so an unsigned -1 is off the grid.
    #[inline]
    fn next(&mut self) -> Option<i32> {
        let (sign, digits) = self.0.strip_prefix(b"-").map_or((1, self.0), |digits| (-1, digits));
        let (mut number, mut after) = (0_i32, digits);
        while let [digit @ b'0'..=b'9', rest @ ..] = after {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            after = rest;
        }
        let rest = without_punctuation(after);
        let is_whole = after.len() < digits.len() && (rest.len() < after.len() || rest.is_empty());
        is_whole.then(|| {
            self.0 = rest;
            sign * number
        })
    }
}

#[inline]
fn without_punctuation(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b' ' | b'\t' | b'\n' | b'\r' | b',' | b';', rest @ ..]
            | [b'(' | b')' | b'[' | b']' | b'{' | b'}', rest @ ..]
            | [b'-', b'>', rest @ ..] => rest,
            [0x80..=0xff, ..] => {
                let mut marks = ["→", "\u{a0}", "\u{3000}", "，"].into_iter();
                let Some(rest) = marks.find_map(|mark| text.strip_prefix(mark.as_bytes())) else {
                    return text;
                };
                rest
            }
            _ => return text,
        };
    }
}

/// What a program means by a pair of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    pub axes: Axes,
    pub base: Base,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Axes {
    #[default]
    XY,
    RowColumn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Base {
    #[default]
    Zero,
    One,
}

impl Notation {
    pub fn all() -> impl Iterator<Item = Self> {
        [Base::Zero, Base::One]
            .into_iter()
            .flat_map(|base| [Axes::XY, Axes::RowColumn].map(|axes| Self { axes, base }))
    }

    /// The pair as X and Y from 0.
    #[inline]
    pub fn xy(self, pair: [i32; 2]) -> (i32, i32) {
        let [first, second] = pair.map(|number| number.saturating_sub(self.base as i32));
        if self.axes == Axes::XY { (first, second) } else { (second, first) }
    }

    /// Negative coordinates become ones that no grid contains.
    pub fn point(self, pair: [i32; 2]) -> Point {
        Point::default().offset(self.xy(pair))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_parted_by_any_punctuation() {
        for text in ["3 -4", "3,-4", "(3, -4)", "[3;-4]\r\n", "3 -> -4", "3→-4", "3，\u{a0}-4"] {
            assert_eq!(Numbers::all(text), Some(vec![3, -4]), "{text}");
        }
        for text in ["3.5 4", "3x4", "3 -", "3-4", "three"] {
            assert_eq!(Numbers::all(text), None, "{text}");
        }
        assert_eq!(Numbers::all("99999999999999999999"), Some(vec![i32::MAX]));
    }
}
