use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::bits::Bits;
use crate::cell::STRIDE;
use crate::{Cell, Size};

pub(crate) const WORDS: usize = (Size::MAX as usize * STRIDE).div_ceil(64);

/// A set of cells, one bit each. It iterates in reading order.
///
/// `|` is union, `&` intersection and `-` difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(Bits<WORDS>);

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self(Bits::EMPTY);

    /// Whether the cell is in the set.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let cells = Size::square(2)?.cells();
    /// assert!(cells.contains("b2".parse()?));
    /// assert!(!cells.contains("c2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn contains(self, cell: Cell) -> bool {
        self.0.contains(cell.bit())
    }

    /// Adds a cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut cells = CellSet::EMPTY;
    /// cells.insert("b2".parse()?);
    /// assert_eq!(cells.to_string(), "b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn insert(&mut self, cell: Cell) {
        self.0 = self.0.with(cell.bit());
    }

    /// Takes a cell out.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut cells = Size::square(2)?.cells();
    /// cells.remove("b1".parse()?);
    /// assert_eq!(cells.to_string(), "a1 a2 b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn remove(&mut self, cell: Cell) {
        self.0 = self.0.without(cell.bit());
    }

    /// Whether the set has no cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let [top, bottom] = Size::square(3)?.edges(Side::Vertical);
    /// assert!((top & bottom).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The number of cells.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Size::square(11)?.cells().len(), 121);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether the sets share a cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let [top, bottom] = Size::square(3)?.edges(Side::Vertical);
    /// let [left, _] = Size::square(3)?.edges(Side::Horizontal);
    /// assert!(top.intersects(left) && !top.intersects(bottom));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn intersects(self, other: Self) -> bool {
        self.0.intersects(other.0)
    }

    /// Whether every cell of this set is in the other.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (small, large) = (Size::square(3)?.cells(), Size::square(5)?.cells());
    /// assert!(small.is_subset(large) && !large.is_subset(small));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_subset(self, other: Self) -> bool {
        self.0.is_subset(other.0)
    }

    /// The first cell in reading order.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let cells: CellSet = ["a2".parse()?, "c1".parse()?].into_iter().collect();
    /// assert_eq!(cells.first(), Some("c1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let letters: String = Size::new(3, 2)?.cells().iter().map(Cell::letter).collect();
    /// assert_eq!(letters, "abcabc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().map(Cell::from_bit)
    }

    /// Visits each cell. Quicker than [`CellSet::iter`].
    pub(crate) fn for_each(self, mut visit: impl FnMut(Cell)) {
        self.0.for_each(|bit| visit(Cell::from_bit(bit)));
    }

    /// The set and all its neighbours. It may hold bits off the board, so intersect it before use.
    pub(crate) fn spread(self) -> Self {
        Self(self.0.spread(STRIDE))
    }

    /// The cells of `within` that are in the set, or joined to one that is.
    pub(crate) fn flood(self, within: Self) -> Self {
        Self(self.0.flood(within.0, STRIDE))
    }

    /// The cells with at least two neighbours in the set. It too may hold bits off the board.
    pub(crate) fn touched_twice(self) -> Self {
        Self(self.0.touched_twice(STRIDE))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The cells' names, with spaces between them.
impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.iter().enumerate() {
            write!(f, "{}{cell}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
