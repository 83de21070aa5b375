//! How many stones a side still needs, found by growing a wave of cells from one of its edges.

use crate::{Board, Cell, CellSet, Side};

/// All of a side's cheapest ways from edge to edge.
pub(crate) struct ShortestPaths {
    /// Entry `n` holds every empty cell that is the `n`th of some shortest path.
    steps: Vec<CellSet>,
}

impl ShortestPaths {
    pub(crate) fn cells(&self) -> CellSet {
        self.steps.iter().fold(CellSet::EMPTY, |all, &step| all | step)
    }

    /// From 0 for a cell on no shortest path, to 1 for a cell on all of them.
    pub(crate) fn urgency(&self, cell: Cell) -> f32 {
        let step = self.steps.iter().find(|step| step.contains(cell));
        step.map_or(0.0, |step| 0.5 + 0.5 / step.len() as f32)
    }
}

impl Board {
    /// The fewest empty cells that a side must fill to join its edges, or `None` once it has lost.
    ///
    /// ```
    /// use hex_engine::{Board, Side, Size};
    ///
    /// let mut board = Board::new(Size::square(5)?);
    /// board.place("c3".parse()?, Side::Vertical)?;
    /// assert_eq!(board.distance(Side::Vertical), Some(4));
    /// assert_eq!(board.distance(Side::Horizontal), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distance(&self, side: Side) -> Option<u16> {
        self.sweep(side, self.size().edges(side), |_, _| {})
    }

    /// The opponent's distance minus a side's own: the score that Easy, Medium and Hard use.
    /// `None` once the game is over.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(5)?);
    /// board.place("c3".parse()?, Side::Vertical)?;
    /// assert_eq!(board.lead(Side::Vertical), Some(1));
    /// assert_eq!(board.lead(Side::Horizontal), Some(-1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lead(&self, side: Side) -> Option<i32> {
        Some(i32::from(self.distance(!side)?) - i32::from(self.distance(side)?))
    }

    /// A side's shortest paths. There are none once the game is over.
    pub(crate) fn shortest_paths(&self, side: Side) -> ShortestPaths {
        let [near, far] = self.size().edges(side);
        let Some(distance) = self.distance(side) else {
            return ShortestPaths { steps: Vec::new() };
        };
        let mut steps = vec![self.empty_cells(); distance.into()];
        for edges in [[near, far], [far, near]] {
            self.sweep(side, edges, |wave, distance| {
                if wave.intersects(self.empty_cells()) {
                    steps[usize::from(distance) - 1] &= wave;
                }
            });
            steps.reverse();
        }
        ShortestPaths { steps }
    }

    /// Reports the cells at each distance from one edge, until the other edge is reached. A wave is
    /// all own stones, or all empty cells.
    fn sweep(
        &self,
        side: Side,
        [from, to]: [CellSet; 2],
        mut on_wave: impl FnMut(CellSet, u16),
    ) -> Option<u16> {
        let (own, empty) = (self.stones(side), self.empty_cells());
        let (mut reached, mut touched, mut distance) = (CellSet::EMPTY, from, 0);
        while !reached.intersects(to) {
            let fresh = touched - reached;
            let mut wave = fresh & own;
            if wave.is_empty() {
                wave = fresh & empty;
                if wave.is_empty() {
                    return None;
                }
                distance += 1;
            }
            on_wave(wave, distance);
            reached |= wave;
            touched |= wave.spread();
        }
        Some(distance)
    }
}
