//! Which moves there is evidence against, and which of them a reader can learn most from.

use super::fault::{self, Fault};
use super::knowns::{Known, hindsight};
use super::{FaultKind, Moment};
use crate::confidence::Calibration;
use crate::{Cell, Side};

/// A side with less than this after its best move was probably lost anyway.
const LEAST_CHANCES: f32 = 0.3;
/// A run along a wall is named if it leaves less than this, and the game is lost.
const HOPELESS: f32 = 0.25;
const MOMENTS: usize = 3;
/// A side that has made enough moves, half of them among the network's first few, is no beginner.
const ENOUGH_MOVES: usize = 10;
const FAVOURITES: usize = 3;

/// A move that there is evidence against.
#[derive(Clone, Debug)]
pub(super) struct Suspect {
    pub(super) turn: usize,
    /// How much it lowered the mover's chances, from 0 to 1.
    pub(super) fall: f32,
    /// Whether it turned a proved win into a proved loss.
    pub(super) is_proved: bool,
    /// Present if it starts a run along a wall.
    pub(super) wall: Option<Fault>,
}

/// The suspects among the moves of one side or both, the worst first.
pub(super) fn suspects(knowns: &[Known], reader: Option<Side>) -> Vec<Suspect> {
    let chances = hindsight(knowns);
    let suspect = |turn: usize| {
        let (before, after) = (&knowns[turn], &knowns[turn + 1]);
        before.played.and(before.other_move())?;
        let (had, has) = (chances[turn]?, 1.0 - chances[turn + 1]?);
        let is_proved = [before.winner, after.winner] == [before.mover(), after.mover()].map(Some);
        let least_fall = Calibration::of(&before.position.board).least_fall();
        let is_estimated = least_fall.is_some_and(|least| had - has >= least)
            && had >= LEAST_CHANCES
            && before.citation().is_none()
            // A first stone may be weak on purpose, to avoid a swap.
            && before.position.board.occupied().len() > 1;
        (is_proved || is_estimated).then_some(Suspect {
            turn,
            fall: had - has,
            is_proved,
            wall: None,
        })
    };
    let mut found: Vec<_> = (0..knowns.len() - 1).filter_map(suspect).collect();
    for side in Side::BOTH {
        add_wall(knowns, &chances, side, &mut found);
    }
    found.retain(|suspect| reader.is_none_or(|side| side == knowns[suspect.turn].mover()));
    // The later of two thrown wins is the one that decided the game.
    let weight =
        |suspect: &Suspect| (suspect.wall.is_some(), (suspect.fall * 100.0) as u8, suspect.turn);
    found.sort_by_key(|suspect| std::cmp::Reverse(weight(suspect)));
    found
}

/// Puts a loser's longest run along a wall in place of the single moves in it. For a beginner it
/// counts even if the game was lost already with best play, since nobody at that level plays best.
fn add_wall(knowns: &[Known], chances: &[Option<f32>], side: Side, found: &mut Vec<Suspect>) {
    let own = |index: usize| {
        chances[index].map(|mover| if knowns[index].mover() == side { mover } else { 1.0 - mover })
    };
    let run = |turn: usize| {
        let known = &knowns[turn];
        known.other_move().filter(|_| known.mover() == side)?;
        let stones: Vec<Cell> = knowns[turn..].iter().map_while(|known| known.played).collect();
        let wall = fault::wall(&known.position, &stones)?;
        let turns = turn..turn + wall.line.len() + 1;
        let is_lost = own(turns.end)?.max(own(knowns.len() - 1)?) < HOPELESS;
        let costly = found.iter().filter(|each| turns.contains(&each.turn));
        let is_costly = costly.into_iter().any(|each| knowns[each.turn].mover() == side);
        (is_lost && (is_costly || is_beginner(knowns, side))).then_some((turns, wall))
    };
    let runs = (0..knowns.len() - 1).rev().filter_map(run);
    let Some((turns, wall)) = runs.max_by_key(|run| run.0.len()) else { return };
    let (turn, is_within) = (turns.start, |each: &Suspect| turns.contains(&each.turn));
    let single = found.iter().find(|each| each.turn == turn).cloned();
    // A proved loss of the win stays, wherever in the run it came.
    found.retain(|each| {
        !is_within(each) || knowns[each.turn].mover() != side || each.is_proved && each.turn != turn
    });
    let single = single.unwrap_or(Suspect { turn, fall: 0.0, is_proved: false, wall: None });
    found.push(Suspect { wall: Some(wall), ..single });
}

fn is_beginner(knowns: &[Known], side: Side) -> bool {
    let own = knowns.iter().filter(|known| known.mover() == side && known.played.is_some());
    let ranks: Vec<_> = own.filter_map(|known| Some(known.estimate.as_ref()?.rank)).collect();
    let favourites = ranks.iter().filter(|&&rank| rank < FAVOURITES).count();
    ranks.len() < ENOUGH_MOVES || 2 * favourites < ranks.len()
}

/// The moments to show, in the order of play. One with a reason teaches more than a larger one with
/// none, and the loser has more to learn than the winner.
pub(super) fn chosen(knowns: &[Known], mut explained: Vec<(Suspect, Moment)>) -> Vec<Moment> {
    let last = hindsight(knowns)[knowns.len() - 1].unwrap_or(0.5);
    let loser = if last < 0.5 {
        knowns[knowns.len() - 1].mover()
    } else {
        !knowns[knowns.len() - 1].mover()
    };
    // A reason for one side's mistake must not silence the other's.
    let reasoned = explained.iter().filter(|each| each.1.is_explained());
    let reasoned: Vec<Side> = reasoned.map(|each| knowns[each.0.turn].mover()).collect();
    let is_bare = |each: &(Suspect, Moment)| !each.1.is_explained() && !each.0.is_proved;
    let is_theoretical = |each @ (suspect, moment): &(Suspect, Moment)| {
        let known = &knowns[suspect.turn];
        let is_opening =
            known.position.board.occupied().len() < 2 && is_beginner(knowns, known.mover());
        moment.fault.is_none() && is_opening && !reasoned.is_empty()
            || is_bare(each) && reasoned.contains(&known.mover())
    };
    explained.retain(|each| !is_theoretical(each));
    let decisive = explained.iter().filter(|each| each.0.is_proved).map(|each| each.0.turn).max();
    explained.sort_by_key(|(suspect, moment)| {
        let kind = moment.fault.as_ref().map(|fault| fault.kind);
        std::cmp::Reverse((
            kind == Some(FaultKind::AlongWall),
            Some(suspect.turn) == decisive,
            kind.is_some(),
            knowns[suspect.turn].mover() == loser,
            (suspect.fall * 100.0) as u8,
            suspect.turn,
        ))
    });
    // Of the estimates that have no reason, only the largest is worth a mention.
    let first_bare = explained.iter().find(|each| is_bare(each)).map(|each| each.0.turn);
    explained.retain(|each| !is_bare(each) || Some(each.0.turn) == first_bare);
    let mut moments: Vec<_> = explained.into_iter().take(MOMENTS).map(|each| each.1).collect();
    moments.sort_by_key(|moment| moment.turn);
    moments
}
