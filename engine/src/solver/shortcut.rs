//! A quicker way to a proof: the same position, with the likely winner's safe links made solid.
//!
//! Each way of entering such a link has an answer, but the rest of the board would be proved again
//! after each. Where the link is solid, the rest is proved once. That proof holds in the real
//! position too, with the link's cells added to its carrier. A failure there proves nothing.

use super::embedding::corridor;
use crate::knowledge::{Strand, Web};
use crate::{Board, CellSet, Network, Position, Side};

/// The most cells of a link.
const REACH: usize = 60;
/// A link is worth making solid if this share of its cells are moves that are still to be refuted.
const LEAST_SHARE: f32 = 0.6;
/// The most links that the network is asked about.
const MOST_TRIED: usize = 8;
/// A link stays solid if the mover's value is then below `HOPELESS`, or has risen by less than `LEEWAY`.
const HOPELESS: f32 = -0.2;
const LEEWAY: f32 = 0.15;

#[derive(Clone, Debug)]
pub(super) struct Shortcut {
    pub(super) position: Position,
    /// The cells of the links.
    pub(super) carrier: CellSet,
    /// The positions that have been studied for it.
    pub(super) work: u64,
}

impl Shortcut {
    /// A shortcut to the mover's loss, if that is likely. `before` is the position's own value, and
    /// `used` holds the cells of the threats that have left the mover only `must_play`.
    pub(super) fn find(
        position: &Position,
        before: f32,
        must_play: CellSet,
        used: CellSet,
        network: &Network,
    ) -> Option<Self> {
        if before > 0.0 {
            return None;
        }
        let value = |board| network.evaluate(&Position { board, ..*position }).value;
        let side = !position.to_move;
        let Web { points, mut strands } = Web::of(&position.board, side, REACH);
        let split = |strand: &Strand| {
            let cells = strand.link.carrier;
            ((cells & must_play).len() as f32, (cells - must_play).len() as f32)
        };
        strands.retain(|strand| {
            let (inside, outside) = split(strand);
            inside >= LEAST_SHARE * (inside + outside)
        });
        strands.sort_by_key(|strand| (2.0 * split(strand).1 - split(strand).0) as i32);

        let (mut board, mut carrier, mut tried) = (position.board, CellSet::EMPTY, 0);
        for Strand { link, ends } in strands {
            let ends = ends.map(|point| End::new(&board, side, point, points[point]));
            let Some(next) = made_solid(&board, side, ends, link.carrier, used) else { continue };
            let has_won = next.winner() == Some(side);
            if has_won || value(next) < HOPELESS.max(before + LEEWAY) {
                (board, carrier) = (next, carrier | link.carrier);
            }
            tried += 1;
            if has_won || tried == MOST_TRIED {
                break;
            }
        }
        let position = Position { board, ..*position };
        (!carrier.is_empty()).then_some(Self { position, carrier, work: 0 })
    }
}

/// One end of a link: a chain or an edge, and all that it is joined to.
#[derive(Clone, Copy)]
struct End {
    stones: CellSet,
    /// The cells along its edge, if it has one.
    edge: CellSet,
}

impl End {
    /// A [`Web`]'s point, on a board that may have gained stones since.
    fn new(board: &Board, side: Side, point: usize, stones: CellSet) -> Self {
        let (edges, chain) = (board.size().edges(side), board.linked_to(stones, side));
        let touched = edges.into_iter().find(|edge| edge.intersects(chain));
        let edge = edges.get(point).copied().or(touched).unwrap_or_default();
        Self { stones: chain | board.linked_to(edge, side), edge }
    }

    fn touches(self) -> CellSet {
        self.edge | self.stones.spread()
    }
}

/// The board with a corridor of a side's stones through a link, if one fits and the link is whole.
///
/// The opponent gets the link's other cells, and any that only the corridor would touch. So the side
/// gains nothing but the link. If it can, the corridor keeps clear of those cells, or of the `spared`.
fn made_solid(
    board: &Board,
    side: Side,
    [from, to]: [End; 2],
    carrier: CellSet,
    spared: CellSet,
) -> Option<Board> {
    let (empty, [near, far]) = (board.empty_cells(), board.size().edges(side));
    if !carrier.is_subset(empty) || (from.stones | from.edge).intersects(to.stones | to.edge) {
        return None;
    }
    let other_edges = (near | far) - from.edge - to.edge;
    let other_stones = board.stones(side) - from.stones - to.stones;
    let other_cells = empty - carrier - from.touches() - to.touches();
    let avoiding = |cells: CellSet| {
        let avoided = cells.spread() | other_edges;
        let by_stones = board.linked_to(avoided & other_stones, side).spread();
        let clear = (carrier | other_stones) - avoided - by_stones;
        corridor(from.touches() & clear, clear, to.touches())
    };
    let way = [other_cells, other_cells & spared, CellSet::EMPTY].into_iter().find_map(avoiding)?;
    let joined = (way & empty).iter().fold(*board, |board, cell| board.with(cell, side));
    let given = (carrier - way) | (joined.linked_to(way, side).spread() & other_cells);
    Some(given.iter().fold(joined, |board, cell| board.with(cell, !side)))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::Size;

    /// Whether some stones join a side's edges, given a link between two sets of cells.
    fn joins(size: Size, side: Side, stones: CellSet, link: [CellSet; 2]) -> bool {
        let [near, far] = size.edges(side);
        // An edge among the link's ends is reached as a whole.
        let (mut reached, mut is_crossed) = (near & stones, link.contains(&near));
        loop {
            let mut grown: CellSet =
                reached.iter().flat_map(|cell| size.neighbours(cell).iter()).collect();
            is_crossed |= link.iter().any(|&end| (end & stones).intersects(reached));
            if is_crossed {
                grown |= link[0] | link[1];
            }
            if (grown & stones).is_subset(reached) {
                return reached.intersects(far) || is_crossed && link.contains(&far);
            }
            reached |= grown & stones;
        }
    }

    #[test]
    fn a_solid_link_wins_the_same_games_as_the_link_alone() {
        let (mut rng, mut wins) = (Rng::with_seed(1), 0);
        for _ in 0..300 {
            let size = Size::new(rng.usize(2..9), rng.usize(2..9)).unwrap();
            let (mut board, side) = (Board::new(size), Side::BOTH[rng.usize(..2)]);
            for cell in size.cells().iter() {
                if rng.u8(..4) == 0 {
                    board = board.with(cell, Side::BOTH[rng.usize(..2)]);
                }
            }
            let Web { points, strands } = Web::of(&board, side, REACH);
            for Strand { link, ends } in strands {
                let spared = size.cells().iter().filter(|_| rng.bool()).collect();
                let found = ends.map(|point| End::new(&board, side, point, points[point]));
                let Some(solid) = made_solid(&board, side, found, link.carrier, spared) else {
                    continue;
                };
                assert!(!solid.empty_cells().intersects(link.carrier));
                let ends = ends.map(|it| size.edges(side).get(it).copied().unwrap_or(points[it]));
                for _ in 0..20 {
                    let filled: CellSet =
                        solid.empty_cells().iter().filter(|_| rng.bool()).collect();
                    let won = joins(size, side, solid.stones(side) | filled, [CellSet::EMPTY; 2]);
                    let by_link = joins(size, side, board.stones(side) | filled, ends);
                    assert_eq!(won, by_link, "{board:?} {link:?} {filled}");
                    wins += usize::from(won);
                }
            }
        }
        assert!(wins > 5_000, "{wins}");
    }
}
