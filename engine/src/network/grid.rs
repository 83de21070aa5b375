use crate::bits::Bits;
use crate::{Cell, CellSet, Position, Side, Size};

pub(super) const MOST_WIDTH: usize = Size::MAX as usize + 2;
pub(super) const MOST_PLACES: usize = MOST_WIDTH * MOST_WIDTH;

/// The board as the network sees it: the mover joins top and bottom, and a ring of places around
/// the cells stands for the edges. Places are numbered in reading order.
pub(super) struct Grid {
    width: usize,
    height: usize,
    mirrored: bool,
    half_turn: bool,
    cells: Vec<usize>,
}

impl Grid {
    pub(super) fn new(position: &Position, half_turn: bool) -> Self {
        let (size, mirrored) = (position.board.size(), position.to_move == Side::Horizontal);
        let lengths = [size.columns(), size.rows()].map(|length| usize::from(length) + 2);
        let (width, height) = (lengths[usize::from(mirrored)], lengths[usize::from(!mirrored)]);
        let mut cells = Vec::with_capacity(width * height);
        (1..height - 1).for_each(|row| cells.extend(row * width + 1..(row + 1) * width - 1));
        Self { width, height, mirrored, half_turn, cells }
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The number of places, with the ring.
    pub(super) fn len(&self) -> usize {
        self.width * self.height
    }

    /// The places inside the ring.
    pub(super) fn cells(&self) -> &[usize] {
        &self.cells
    }

    pub(super) fn is_half_turned(&self) -> bool {
        self.half_turn
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        let cell = if self.mirrored { cell.mirrored() } else { cell };
        let index = (usize::from(cell.row()) + 1) * self.width + usize::from(cell.column()) + 1;
        if self.half_turn { self.len() - 1 - index } else { index }
    }

    /// The places of some cells.
    pub(super) fn places<const W: usize>(&self, cells: CellSet) -> Bits<W> {
        let mut places = Bits::EMPTY;
        cells.for_each(|cell| places = places.with(self.index(cell)));
        places
    }
}
