//! Positions as people write them, and the layouts that place them on a hex grid.

use std::{fmt, str::FromStr};

use bevy::math::Vec2;
use hexx::{Hex, HexLayout, HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};

/// A hex as `column,row`, counted from 0 at the top left.
///
/// ```
/// use sightline::Position;
///
/// assert_eq!("3,1".parse(), Ok(Position::new(3, 1)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
pub struct Position {
    /// Counted from the top. It comes first so that positions sort in reading order.
    pub row: i16,
    /// Counted from the left.
    pub column: i16,
}

impl Position {
    /// The position `column,row`.
    #[inline]
    pub const fn new(column: i16, row: i16) -> Self {
        Self { row, column }
    }

    #[inline]
    pub(crate) fn shifted(self, by: Position) -> Self {
        Self::new(self.column.wrapping_add(by.column), self.row.wrapping_add(by.row))
    }
}

impl From<(i16, i16)> for Position {
    #[inline]
    fn from((column, row): (i16, i16)) -> Self {
        Self::new(column, row)
    }
}

impl From<Position> for (i16, i16) {
    #[inline]
    fn from(at: Position) -> Self {
        (at.column, at.row)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({self})")
    }
}

/// The text was not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsePositionError;

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (column, row) = text.split_once(',').ok_or(ParsePositionError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParsePositionError);
        Ok(Self::new(number(column)?, number(row)?))
    }
}

/// Which rows or columns are pushed half a hex along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Layout {
    #[default]
    OddRows,
    EvenRows,
    OddColumns,
    EvenColumns,
}

impl Layout {
    /// Whether hexes are pointy-topped and stand in straight rows.
    #[inline]
    pub(crate) fn in_rows(self) -> bool {
        matches!(self, Self::OddRows | Self::EvenRows)
    }

    #[inline]
    fn offset(self) -> (OffsetHexMode, HexOrientation) {
        match self {
            Self::OddRows => (OffsetHexMode::Odd, HexOrientation::Pointy),
            Self::EvenRows => (OffsetHexMode::Even, HexOrientation::Pointy),
            Self::OddColumns => (OffsetHexMode::Odd, HexOrientation::Flat),
            Self::EvenColumns => (OffsetHexMode::Even, HexOrientation::Flat),
        }
    }

    /// 1 for an odd row or column, whichever this layout staggers, and 0 for an even one.
    #[inline]
    pub(crate) fn parity(self, at: Position) -> usize {
        (if self.in_rows() { at.row } else { at.column } & 1) as usize
    }

    /// Whether the hex lies in a row or column that is pushed along.
    pub(crate) fn is_pushed(self, at: Position) -> bool {
        (self.parity(at) == 1) == (self.offset().0 == OffsetHexMode::Odd)
    }

    /// As `Hex::from_offset_coordinates`, without its four-way branch: every distance starts here.
    #[inline]
    pub(crate) fn hex(self, at: Position) -> Hex {
        let (column, row) = (i32::from(at.column), i32::from(at.row));
        let lean = i32::from(matches!(self, Self::EvenRows | Self::EvenColumns));
        match self.in_rows() {
            true => Hex::new(column - ((row + lean) >> 1), row),
            false => Hex::new(column, row - ((column + lean) >> 1)),
        }
    }

    #[inline]
    pub(crate) fn position(self, hex: Hex) -> Position {
        let (mode, orientation) = self.offset();
        let [column, row] = hex.to_offset_coordinates(mode, orientation);
        let narrow = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Position::new(narrow(column), narrow(row))
    }

    /// Hexes measure 1.0 from centre to corner. `x` runs along a row and `y` down a column.
    pub(crate) fn geometry(self) -> HexLayout {
        HexLayout::new(self.offset().1)
    }

    /// The centre of a hex on the ground plane, or the length and direction of a hex offset.
    pub(crate) fn point(self, hex: Hex) -> Vec2 {
        Vec2::from_array(self.geometry().hex_to_world_pos(hex).to_array())
    }
}

#[cfg(test)]
mod tests {
    use super::{Layout::*, *};

    #[test]
    fn every_layout_places_hexes_as_hexx_does() {
        for layout in [OddRows, EvenRows, OddColumns, EvenColumns] {
            for hex in Hex::ZERO.range(4) {
                assert_eq!(layout.hex(layout.position(hex)), hex, "{layout:?}");
            }
        }
    }
}
