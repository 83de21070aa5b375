use std::fmt;
use std::str::FromStr;

use crate::Size;

/// Bits from one row to the next in a cell set. The spare column stops shifts from wrapping.
pub(crate) const STRIDE: usize = Size::MAX as usize + 1;

/// A cell, named by column letter and row number. `a1` is the top-left, acute corner.
///
/// Cells sort in reading order.
///
/// ```
/// let cell: hex_engine::Cell = "c2".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 1));
/// assert_eq!(cell.mirrored().to_string(), "b3");
/// # Ok::<(), hex_engine::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Column and row steps to the six neighbours, clockwise from the right.
    pub const DIRECTIONS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

    /// The cell at a column and row counted from 0, if the largest board has it.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Cell::new(2, 0), Some("c1".parse()?));
    /// assert_eq!(Cell::new(19, 0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Size::MAX && row < Size::MAX { Some(Self { row, column }) } else { None }
    }

    /// The column, counted from 0 at the left.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("c5".parse::<Cell>()?.column(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the top.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("c5".parse::<Cell>()?.row(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The letter of the cell's column.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("C5".parse::<Cell>()?.letter(), 'c');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The reflection in the long diagonal, which exchanges the two sides' edges.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("a4".parse::<Cell>()?.mirrored(), "d1".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn mirrored(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    /// The cell some columns right and rows down from this one, if the largest board has it.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let cell: Cell = "b2".parse()?;
    /// assert_eq!(cell.offset((1, -1)), Some("c1".parse()?));
    /// assert_eq!(cell.offset((-2, 0)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offset(self, (columns, rows): (i8, i8)) -> Option<Self> {
        Self::new(self.column.checked_add_signed(columns)?, self.row.checked_add_signed(rows)?)
    }

    /// How many steps from neighbour to neighbour lead to another cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let c3: Cell = "c3".parse()?;
    /// assert_eq!((c3.steps_to("d2".parse()?), c3.steps_to("d4".parse()?)), (1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps_to(self, other: Self) -> u8 {
        let along = |line: fn(Self) -> u8| line(self).abs_diff(line(other));
        along(Self::column).max(along(Self::row)).max(along(|cell| cell.column() + cell.row()))
    }

    pub(crate) const fn bit(self) -> usize {
        self.row as usize * STRIDE + self.column as usize
    }

    pub(crate) const fn from_bit(bit: usize) -> Self {
        Self { row: (bit / STRIDE) as u8, column: (bit % STRIDE) as u8 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a cell of any board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a cell: cells run from a1 to s19")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = match text.as_bytes() {
            [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic() => text[1..]
                .parse::<u8>()
                .ok()
                .and_then(|row| Self::new(letter.to_ascii_lowercase() - b'a', row - 1)),
            _ => None,
        };
        cell.ok_or_else(|| ParseCellError(text.to_owned()))
    }
}
