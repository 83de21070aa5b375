//! Mistakes that have a shape: ladders, walls and blocks.

use super::{Case, Fault, FaultKind};
use crate::coach::tie::{End, Tie};
use crate::ladder::Push;
use crate::{Cell, CellSet, Position};

/// The fewest stones in a row that make a run along a wall.
const SHORTEST_RUN: usize = 3;
/// How far from a stone a block can stand, in steps.
const FURTHEST_BLOCK: u8 = 4;

impl Case<'_> {
    pub(super) fn no_escape(&self) -> Option<Fault> {
        let after = self.after();
        Push::at(&self.board, self.side, self.played).find_map(|push| {
            let ends = [End::Stone(self.played), End::Edge(push.edge as u8)];
            let tie = Tie { side: self.side, ends, area: push.strip(-1) };
            let fails = push.under(0) == Some(self.answer)
                && tie.holds(&self.answered(), self.side, self.solver) == Some(false);
            let line = push.run(after.empty_cells());
            fails.then(|| Fault { tie: Some(tie), line, ..Fault::new(FaultKind::NoEscape) })
        })
    }

    /// The move takes one of a stone's two ways forward, the answer takes the other, and the better
    /// move stands further back.
    pub(super) fn too_close(&self) -> Option<Fault> {
        let (size, other) = (self.board.size(), !self.side);
        let stones = size.neighbours(self.played) & size.neighbours(self.answer);
        let is_passed = |stone: &Cell| {
            (0..2).any(|edge| {
                let gained = |cell| {
                    let up = |cell| size.seen_from_edge(other, edge, cell).1;
                    up(*stone) - up(cell)
                };
                [self.played, self.answer].map(gained) == [1, 1]
                    && gained(self.better) >= 2
                    && stone.steps_to(self.better) <= FURTHEST_BLOCK
                    && !self.board.chain_at(*stone).intersects(size.edges(other)[edge])
            })
        };
        let stone = (stones & self.board.stones(other)).iter().find(is_passed)?;
        Some(Fault { cells: stone.into(), ..self.shown(FaultKind::TooClose) })
    }
}

/// A run along a wall, if one starts with the first of some `stones`, which were played in turn.
///
/// Each of the mover's stones touches the last, and is a row nearer to one of the opponent's edges.
/// When the run ends, they all touch one chain of the opponent's, the *wall*, which the first met.
pub(in crate::coach) fn wall(position: &Position, stones: &[Cell]) -> Option<Fault> {
    let (size, other) = (position.board.size(), !position.to_move);
    let own: Vec<_> = stones.iter().copied().step_by(2).collect();
    let touched = size.neighbours(*own.first()?) & position.board.stones(other);
    let towards = |edge| {
        let up = |cell| size.seen_from_edge(other, edge, cell).1;
        let goes_on = |pair: &&[Cell]| pair[0].steps_to(pair[1]) == 1 && up(pair[1]) < up(pair[0]);
        1 + own.windows(2).take_while(goes_on).count()
    };
    (SHORTEST_RUN..=towards(0).max(towards(1))).rev().find_map(|length| {
        let moves = &stones[..stones.len().min(2 * length)];
        let board = moves.iter().fold(*position, |position, &cell| position.after(cell)).board;
        let is_wall = |chain: &CellSet| own[..length].iter().all(|&s| chain.spread().contains(s));
        let cells = board
            .chains(board.stones(other))
            .filter(|chain| chain.intersects(touched))
            .find(is_wall)?;
        Some(Fault { cells, line: moves[1..].to_vec(), ..Fault::new(FaultKind::AlongWall) })
    })
}
