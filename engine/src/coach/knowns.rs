//! What is known of each position of a game, and how it stands in hindsight.

use super::{Assessment, Estimate};
use crate::confidence::Calibration;
use crate::guide::published_chances;
use crate::theory::{self, Citation};
use crate::{Action, Cell, Game, Position, Side, Swap};

/// The start of a game, or the position after a turn.
#[derive(Clone, Debug)]
pub(super) struct Known {
    pub(super) position: Position,
    /// The stone that the next turn placed.
    pub(super) played: Option<Cell>,
    /// Whether a swap may yet come. The solver and the search know nothing of that.
    pub(super) awaits_swap: bool,
    pub(super) winner: Option<Side>,
    /// Present if the side to move is that winner, and the game is not over.
    pub(super) winning_move: Option<Cell>,
    pub(super) estimate: Option<Estimate>,
}

impl Known {
    pub(super) fn all(game: &Game) -> Vec<Self> {
        let positions = [*game.start()].into_iter().chain(game.turns().iter().map(|t| t.position));
        let open = game.swap_rule().map_or(0, |rule| if rule == Swap::Pieces { 2 } else { 1 });
        let known = |(index, position): (usize, Position)| {
            let played = match game.turns().get(index).map(|turn| turn.action) {
                Some(Action::Place(cell)) => Some(cell),
                _ => None,
            };
            let (awaits_swap, winner) = (index < open, position.board.winner());
            Self { position, played, awaits_swap, winner, winning_move: None, estimate: None }
        };
        positions.enumerate().map(known).collect()
    }

    pub(super) fn mover(&self) -> Side {
        self.position.to_move
    }

    /// Present if the move that was played is theory.
    pub(super) fn citation(&self) -> Option<Citation> {
        theory::citation(&self.position, self.played?)
    }

    /// The best move but the one played: a proved one, or else the search's.
    pub(super) fn other_move(&self) -> Option<Cell> {
        let proved = self.winning_move.filter(|&cell| Some(cell) != self.played);
        proved.or(self.estimate.as_ref()?.line.first().copied())
    }
}

/// The mover's chances in each position, from 0 to 1, or `None` while it has not been examined.
///
/// A position is worth the better of the move played, as that turned out, and the best other move.
/// So a proof overrules each estimate before it, back to where a side could have done better.
pub(super) fn hindsight(knowns: &[Known]) -> Vec<Option<f32>> {
    let mut chances = vec![None; knowns.len()];
    for (index, known) in knowns.iter().enumerate().rev() {
        let later = chances.get(index + 1).copied().flatten();
        let other = known.estimate.as_ref().map(|estimate| estimate.chances);
        chances[index] = match (known.winner, published_chances(&known.position)) {
            (Some(winner), _) => Some(f32::from(winner == known.mover())),
            // The swap rule makes the start about even.
            _ if index == 0 && known.awaits_swap => other.and(Some(0.5)),
            (_, Some((published, _))) => other.and(Some(published)),
            _ if known.played.is_some() => other.zip(later).map(|(own, next)| own.max(1.0 - next)),
            _ => other,
        };
    }
    chances
}

pub(super) fn assessments(knowns: &[Known]) -> Vec<Option<Assessment>> {
    let assess = |(index, chances): (usize, Option<f32>)| {
        let (known, chances) = (&knowns[index], chances?);
        let is_open = known.winner.is_none();
        let theory = published_chances(&known.position).map(|it| it.1).filter(|_| is_open);
        // Certainty is for proofs.
        let own = ((100.0 * chances).round() as u8).clamp(is_open.into(), 100 - u8::from(is_open));
        let confidence = Calibration::of(&known.position.board).confidence(chances);
        Some(Assessment {
            estimate: if known.mover() == Side::Vertical { own } else { 100 - own },
            proved: known.winner,
            theory,
            reached_by: index.checked_sub(1).and_then(|turn| knowns[turn].citation()),
            confidence: (is_open && theory.is_none()).then_some(confidence),
        })
    };
    hindsight(knowns).into_iter().enumerate().map(assess).collect()
}
