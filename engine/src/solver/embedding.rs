//! A region restated as an ordinary game of Hex, so that all that is known of Hex applies to it.
//!
//! Everything outside the region is given to the opponent. A stone that has to be joined is then
//! tied to an edge by a corridor of its side's stones, which touches nothing that the stone does not.

use crate::{Board, Cell, CellSet, Connections, Position, Problem, Region, Side, Size};

/// The rows that are added for a corridor to run in.
const MARGIN: i8 = 2;

pub(super) struct Embedding {
    pub(super) position: Position,
    /// The columns and rows from a cell of the problem to its place here.
    shift: (i8, i8),
}

impl Embedding {
    /// `None` if the game is over, if there are more than two things to join, or if no corridor fits.
    pub(super) fn of(problem: &Problem) -> Option<Self> {
        let Problem { position, region } = *problem;
        let Some(region) = region else { return Some(Self { position, shift: (0, 0) }) };
        let (Region { side, stones, edges, .. }, board) = (region, position.board);
        let empty = problem.moves();
        let edge_cells = board.size().edges(side).into_iter().zip(edges).filter(|edge| edge.1);
        let edge_cells = edge_cells.fold(CellSet::EMPTY, |cells, edge| cells | edge.0);
        let own = board.linked_to(empty.spread() | stones, side);
        let loose: Vec<_> = board.chains(stones - board.linked_to(edge_cells, side)).collect();
        let free_ends: Vec<_> = (0..2).filter(|&end| !edges[end]).collect();
        if empty.is_empty() || loose.len() != free_ends.len() {
            return None;
        }

        let (size, shift) = frame(&region, board.size(), empty | own)?;
        let (empty, own) = (shifted(empty, shift), shifted(own, shift));
        let tie = |ends: &mut dyn Iterator<Item = &usize>| {
            loose.iter().zip(ends).try_fold(own, |own, (&chain, &end)| {
                let chain = shifted(chain, shift);
                let foreign = (own - chain) | (empty - chain.spread());
                let clear = size.cells() - foreign.spread() - empty - size.edges(side)[1 - end];
                Some(own | corridor(chain, clear, size.edges(side)[end])?)
            })
        };
        let own = tie(&mut free_ends.iter()).or_else(|| tie(&mut free_ends.iter().rev()))?;
        let colour =
            |board: Board, cell| board.with(cell, if own.contains(cell) { side } else { !side });
        let board = (size.cells() - empty).iter().fold(Board::new(size), colour);
        Some(Self { position: Position { board, ..position }, shift })
    }

    /// Maps empty cells of this board back to the problem's board.
    pub(super) fn restore(&self, cells: CellSet) -> CellSet {
        shifted(cells, (-self.shift.0, -self.shift.1))
    }
}

impl Problem {
    /// The move that a chooser for whole boards makes here. A local game is first restated as a
    /// whole one, if it can be.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let problem = Problem::from(&Position::new(Size::square(1)?));
    /// let choice = problem.choice(|position| Player::new(Level::EASY, 0).choose(position).ok());
    /// assert_eq!(choice, Some("a1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choice(&self, choose: impl FnOnce(&Position) -> Option<Cell>) -> Option<Cell> {
        let embedding = Embedding::of(self)?;
        embedding.restore(choose(&embedding.position)?.into()).first()
    }

    /// Whether the solver can use what it knows of Hex here. If not, it is far slower.
    pub(crate) fn is_embeddable(&self) -> bool {
        Embedding::of(self).is_some()
    }

    /// Like [`Connections::chain`], for this problem's goal: the carriers of links of at most `reach`
    /// cells each, by which a side wins whoever is to move.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(3)?);
    /// position.play("b2".parse()?)?;
    /// let problem = Problem::from(&position);
    /// assert_eq!(problem.chain(Side::Vertical, 2).map(|links| links.len()), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chain(&self, side: Side, reach: usize) -> Option<Vec<CellSet>> {
        if let Some(winner) = self.winner() {
            return (winner == side).then(Vec::new);
        }
        let embedding = Embedding::of(self)?;
        let links = Connections::chain(&embedding.position.board, side, reach)?;
        Some(links.into_iter().map(|link| embedding.restore(link)).collect())
    }
}

fn shifted(cells: CellSet, shift: (i8, i8)) -> CellSet {
    cells.iter().filter_map(|cell| cell.offset(shift)).collect()
}

/// A board around some cells, which keeps the edges that are to be joined and has a margin at the others.
fn frame(region: &Region, size: Size, cells: CellSet) -> Option<(Size, (i8, i8))> {
    let extent = |line: fn(Cell) -> u8, count: u8, side: Side| {
        let lines = cells.iter().map(|cell| line(cell) as i8);
        let (first, last) = (lines.clone().min()?, lines.max()?);
        let (first, last) = match (side == region.side, region.edges) {
            (false, _) => (first - 1, last + 1),
            (true, [near, far]) => (
                if near { 0 } else { first - MARGIN },
                if far { count as i8 - 1 } else { last + MARGIN },
            ),
        };
        Some(((last - first + 1) as usize, -first))
    };
    let (columns, right) = extent(Cell::column, size.columns(), Side::Horizontal)?;
    let (rows, down) = extent(Cell::row, size.rows(), Side::Vertical)?;
    Some((Size::new(columns, rows).ok()?, (right, down)))
}

/// A shortest way from some cells to others, through cells that are clear.
pub(super) fn corridor(from: CellSet, clear: CellSet, to: CellSet) -> Option<CellSet> {
    let mut waves = vec![from];
    while let Some(&reached) = waves.last().filter(|reached| !reached.intersects(to)) {
        waves.push(Some(reached | (reached.spread() & clear)).filter(|&next| next != reached)?);
    }
    let (mut way, mut next_to) = (CellSet::EMPTY, to);
    for wave in waves.into_iter().rev() {
        let cell = (wave & next_to).first()?;
        way.insert(cell);
        next_to = CellSet::from(cell).spread();
    }
    Some(way)
}
