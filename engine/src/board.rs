use crate::{BySide, Cell, CellSet, IllegalAction, Side, Size};

/// Stones on a board, in any numbers. It knows nothing of turns.
///
/// ```
/// use hex_engine::{Board, Side, Size};
///
/// let mut board = Board::new(Size::square(2)?);
/// board.place("b1".parse()?, Side::Vertical)?;
/// assert_eq!(board.completing_cells(Side::Vertical).to_string(), "a2 b2");
/// board.place("a2".parse()?, Side::Vertical)?;
/// assert_eq!(board.winner(), Some(Side::Vertical));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: BySide<CellSet>,
}

impl Board {
    /// An empty board.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert!(Board::new(Size::square(11)?).occupied().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(size: Size) -> Self {
        Self { size, stones: BySide::default() }
    }

    /// The board's shape.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Board::new("7x5".parse()?).size().rows(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that hold a side's stones.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// board.place("a1".parse()?, Side::Horizontal)?;
    /// assert_eq!(board.stones(Side::Horizontal).to_string(), "a1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stones(&self, side: Side) -> CellSet {
        self.stones[side]
    }

    /// The cells that hold a stone of either side.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// board.place("a1".parse()?, Side::Horizontal)?;
    /// assert_eq!(board.occupied().to_string(), "a1 b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn occupied(&self) -> CellSet {
        self.stones.vertical | self.stones.horizontal
    }

    /// The cells with no stone.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(2)?);
    /// board.place("b1".parse()?, Side::Vertical)?;
    /// assert_eq!(board.empty_cells().to_string(), "a1 a2 b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn empty_cells(&self) -> CellSet {
        self.size.cells() - self.occupied()
    }

    /// Whose stone is on a cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// assert_eq!(board.stone_at("b2".parse()?), Some(Side::Vertical));
    /// assert_eq!(board.stone_at("a1".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stone_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(cell))
    }

    /// Puts a stone on an empty cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (mut board, cell) = (Board::new(Size::square(3)?), "b2".parse()?);
    /// board.place(cell, Side::Vertical)?;
    /// assert_eq!(board.place(cell, Side::Horizontal), Err(IllegalAction::Occupied(cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&mut self, cell: Cell, side: Side) -> Result<(), IllegalAction> {
        if !self.size.contains(cell) {
            return Err(IllegalAction::OffBoard(cell, self.size));
        }
        if self.occupied().contains(cell) {
            return Err(IllegalAction::Occupied(cell));
        }
        self.stones[side].insert(cell);
        Ok(())
    }

    /// Takes away any stone on a cell. This is for setting positions up, and is never a move.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// board.clear("b2".parse()?);
    /// assert!(board.occupied().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self, cell: Cell) {
        Side::BOTH.into_iter().for_each(|side| self.stones[side].remove(cell));
    }

    /// The side whose stones join its two edges. There is never more than one.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(2)?);
    /// board.place("a1".parse()?, Side::Horizontal)?;
    /// assert_eq!(board.winner(), None);
    /// board.place("b1".parse()?, Side::Horizontal)?;
    /// assert_eq!(board.winner(), Some(Side::Horizontal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_joined(side))
    }

    pub(crate) fn is_joined(&self, side: Side) -> bool {
        let [near, far] = self.size.edges(side);
        self.stones[side].intersects(far) && self.linked_to(near, side).intersects(far)
    }

    /// The stone on a cell, and all of its side's stones that are linked to it.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(5)?);
    /// board.place("a1".parse()?, Side::Vertical)?;
    /// board.place("a2".parse()?, Side::Vertical)?;
    /// board.place("d4".parse()?, Side::Vertical)?;
    /// assert_eq!(board.chain_at("a2".parse()?).to_string(), "a1 a2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chain_at(&self, cell: Cell) -> CellSet {
        self.stone_at(cell).map_or(CellSet::EMPTY, |side| self.linked_to(cell.into(), side))
    }

    /// The empty cells where one more stone would link a side's edges.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b1".parse()?, Side::Vertical)?;
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// assert_eq!(board.completing_cells(Side::Vertical).to_string(), "a3 b3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn completing_cells(&self, side: Side) -> CellSet {
        let [near, far] =
            self.size.edges(side).map(|edge| edge | self.linked_to(edge, side).spread());
        near & far & self.empty_cells()
    }

    /// The board with one more stone, for searches that only try empty cells.
    pub(crate) fn with(mut self, cell: Cell, side: Side) -> Self {
        debug_assert!(self.empty_cells().contains(cell));
        self.stones[side].insert(cell);
        self
    }

    /// The chains that some stones belong to.
    pub(crate) fn chains(&self, mut stones: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let chain = self.chain_at(stones.first()?);
            stones = stones - chain;
            Some(chain)
        })
    }

    /// A side's stones that are in `seeds`, or linked to one that is.
    pub(crate) fn linked_to(&self, seeds: CellSet, side: Side) -> CellSet {
        seeds.flood(self.stones[side])
    }
}
