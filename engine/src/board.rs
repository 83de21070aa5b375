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
    pub fn new(size: Size) -> Self {
        Self { size, stones: BySide::default() }
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that hold a side's stones.
    pub fn stones(&self, side: Side) -> CellSet {
        self.stones[side]
    }

    /// The cells that hold a stone of either side.
    pub fn occupied(&self) -> CellSet {
        self.stones.vertical | self.stones.horizontal
    }

    /// The cells with no stone.
    pub fn empty_cells(&self) -> CellSet {
        self.size.cells() - self.occupied()
    }

    /// Whose stone is on a cell.
    pub fn stone_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(cell))
    }

    /// Puts a stone on an empty cell.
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

    /// Takes away any stone on a cell. This sets positions up: no rule of play does it.
    pub fn clear(&mut self, cell: Cell) {
        Side::BOTH.into_iter().for_each(|side| self.stones[side].remove(cell));
    }

    /// The side whose stones join its two edges. There is never more than one.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| {
            let [near, far] = self.size.edges(side);
            self.linked_to(near, side).intersects(far)
        })
    }

    /// The stones of one colour that are linked to the stone on a cell, itself included.
    pub fn chain_at(&self, cell: Cell) -> CellSet {
        self.stone_at(cell).map_or(CellSet::EMPTY, |side| self.linked_to(cell.into(), side))
    }

    /// The empty cells where one more stone would link a side's edges.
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
        let mut linked = seeds & self.stones[side];
        loop {
            let grown = linked.spread() & self.stones[side];
            if grown == linked {
                return linked;
            }
            linked = grown;
        }
    }
}
