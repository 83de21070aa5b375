//! How theory steers a search, and when the search overrules it.

use crate::theory::{self, Citation, Source, Suggestion};
use crate::tree::{Branch, Tree};
use crate::{CellSet, Network, Position};

/// The most moves of theory that are searched.
const MOST_MOVES: usize = 6;
/// Each gets one simulation in this many, whatever the network thinks of it, up to a limit.
const SHARE: u32 = 12;
const MOST_VISITS: u32 = 250;
/// The centre lies beyond this many lines from every edge.
const OUTER_LINES: u8 = 5;
/// What is left of theory's credit for each stone that the opponent has there, after the first.
const CENTRE_TAKEN: f32 = 0.3;

/// Theory's moves at the root of one search. The default has none, and changes nothing.
#[derive(Debug, Default)]
pub(crate) struct Guide(Vec<Suggestion>);

impl Guide {
    /// Looks the tree's position up, and gives the tree any of theory's moves that it lacks.
    pub(crate) fn new(tree: &mut Tree) -> Self {
        Self::among(tree.position().board.empty_cells(), tree)
    }

    /// The same, with only the moves in some cells.
    pub(crate) fn among(cells: CellSet, tree: &mut Tree) -> Self {
        let mut moves = theory::moves(tree.position());
        moves.retain(|suggestion| cells.contains(suggestion.cell));
        moves.truncate(MOST_MOVES);
        moves.iter().for_each(|suggestion| tree.admit(suggestion.cell));
        Self(moves)
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.0.is_empty()
    }

    /// Evaluates one more position: under a move of theory, if one is short of its share.
    pub(crate) fn simulate(&self, tree: &mut Tree, network: &Network) {
        tree.simulate(network, self.neglected(tree));
    }

    /// A move of theory that has had less than its share of the search, as an index for the tree.
    pub(crate) fn neglected(&self, tree: &Tree) -> Option<usize> {
        let due = (tree.visits() / SHARE).min(MOST_VISITS);
        self.0.iter().find_map(|suggestion| {
            tree.branches().position(|branch| {
                branch.cell == suggestion.cell && branch.proof.is_none() && branch.visits <= due
            })
        })
    }

    /// The moves of theory that stand up to the search, the best first. One stands if its value and
    /// the credit that it has as theory match the search's own best. None stands against a proof.
    pub(crate) fn upheld(&self, tree: &Tree) -> Vec<(Branch, Citation)> {
        let ranked = tree.ranked();
        let Branch { value: Some(best), proof: None, .. } = ranked[0] else { return Vec::new() };
        let credit = credit(tree.position());
        let weigh = |suggestion: &Suggestion| {
            let branch = *ranked.iter().find(|branch| branch.cell == suggestion.cell)?;
            let merit = log_odds(branch.value?) + credit * suggestion.weight;
            let stands = branch.proof.is_none() && merit >= log_odds(best);
            stands.then_some((merit, branch, suggestion.citation))
        };
        let mut upheld: Vec<_> = self.0.iter().filter_map(weigh).collect();
        upheld.sort_by(|a, b| b.0.total_cmp(&a.0));
        upheld.into_iter().map(|(_, branch, citation)| (branch, citation)).collect()
    }

    /// The moves from the root: those that are upheld, and then the search's own, the best first.
    pub(crate) fn ranked(&self, tree: &Tree) -> Vec<(Branch, Option<Citation>)> {
        let upheld = self.upheld(tree);
        let mut others = tree.ranked();
        others.retain(|other| upheld.iter().all(|(branch, _)| branch.cell != other.cell));
        let upheld = upheld.into_iter().map(|(branch, citation)| (branch, Some(citation)));
        upheld.chain(others.into_iter().map(|branch| (branch, None))).collect()
    }
}

/// How far the search may prefer another move to a main line, in the logarithm of the odds. The
/// larger and the emptier the board, the less the network knows. But corner play does not reckon
/// with an opponent who builds across the centre meanwhile.
fn credit(position: &Position) -> f32 {
    let (rows, stones) = (position.board.size().rows(), position.board.occupied().len());
    let emptiness = 1.0 - stones as f32 / f32::from(rows + 3);
    let is_inner = |line: u8| line >= OUTER_LINES && line + OUTER_LINES < rows;
    let opposing = position.board.stones(!position.to_move).iter();
    let central = opposing.filter(|stone| is_inner(stone.row()) && is_inner(stone.column()));
    let heed = central.skip(1).fold(1.0, |heed, _| heed * CENTRE_TAKEN);
    0.2 * f32::from(rows.clamp(8, 15) - 7) * emptiness * heed
}

/// Of a value from -1 to 1. A few points mean more in a game that is nearly decided.
fn log_odds(value: f32) -> f32 {
    2.0 * value.clamp(-0.99, 0.99).atanh()
}

/// The mover's chances by theory, from 0 to 1, if the board has only the opponent's first stone.
pub(crate) fn published_chances(position: &Position) -> Option<(f32, Source)> {
    let stone = theory::lone_stone(position)?.1?;
    Some((f32::from(100 - stone.chances) / 100.0, stone.source))
}
