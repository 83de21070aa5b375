use std::array;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::cell::STRIDE;
use crate::{Cell, Size};

const WORDS: usize = (Size::MAX as usize * STRIDE).div_ceil(64);

/// A set of cells, one bit each. It iterates in reading order.
///
/// `|` is union, `&` intersection and `-` difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Whether the cell is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.bit() / 64] >> (cell.bit() % 64) & 1 == 1
    }

    /// Adds a cell.
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.bit() / 64] |= 1 << (cell.bit() % 64);
    }

    /// Takes a cell out.
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.bit() / 64] &= !(1 << (cell.bit() % 64));
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the sets share a cell.
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::from_bit(word * 64 + bit))
        })
    }

    /// The set and all its neighbours. Some bits fall off the board, so intersect before use.
    pub(crate) fn spread(self) -> Self {
        let (with_left, with_right) = (self | self.lowered(1), self | self.raised(1));
        with_left | with_right | with_left.raised(STRIDE) | with_right.lowered(STRIDE)
    }

    /// The places with at least two neighbours in the set. Some fall off the board.
    pub(crate) fn touched_twice(self) -> Self {
        let neighbours =
            [1, STRIDE - 1, STRIDE].map(|bits| [self.raised(bits), self.lowered(bits)]);
        let count =
            |(once, twice): (Self, Self), &more: &Self| (once | more, twice | (once & more));
        neighbours.as_flattened().iter().fold((Self::EMPTY, Self::EMPTY), count).1
    }

    fn raised(self, bits: usize) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (64 - bits) };
        Self(array::from_fn(|word| self.0[word] << bits | carry(word)))
    }

    fn lowered(self, bits: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - bits));
        Self(array::from_fn(|word| self.0[word] >> bits | carry(word)))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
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
