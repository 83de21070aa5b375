//! Turns what is known of a game into the things that a review says.

use super::knowns::{Known, hindsight};
use super::suspects::Suspect;
use super::{Departure, Fault, Find, Moment, Reason, Win, effort};
use crate::theory;
use crate::{Cell, CellSet, Network, Position, Side, Solver, Survey};

/// The most moves of a punishing line, and the solver's budget for proving them.
const LINE_LENGTH: usize = 7;
const LINE_BUDGET: u64 = 300_000;
/// A winning move may be the only one if the search gives every other less than this.
const DOUBTFUL: f32 = 0.3;
/// How many such moves are tested, and the solver's budget for each.
const FINDS_TRIED: usize = 3;
const FIND_BUDGET: u64 = 1_500_000;

fn last_stone(knowns: &[Known], turn: usize) -> Option<Cell> {
    knowns[turn.checked_sub(1)?].played
}

pub(super) fn moment(
    knowns: &[Known],
    &Suspect { turn, ref wall, .. }: &Suspect,
    network: &Network,
    solver: &Solver,
) -> Option<Moment> {
    let (before, after, last) = (&knowns[turn], &knowns[turn + 1], last_stone(knowns, turn));
    let (played, better) = (before.played?, before.other_move()?);
    let win = after.winning_move.and_then(|cell| Win::after(&after.position, cell, solver));
    let mut punishment = match win.as_ref().and_then(|win| win.first).or(after.winning_move) {
        Some(first) => proved_line(after.position, first, network, solver),
        None => expected_line(&knowns[turn + 1..]),
    };
    punishment.truncate(LINE_LENGTH);
    let answer = *punishment.first()?;
    let fault = wall
        .clone()
        .or_else(|| Fault::of(&before.position, last, [played, better, answer], solver));
    // A reason that holds of the move played as well would explain nothing.
    let reason = Reason::of(&before.position, last, better, before.winner, None, solver)
        .filter(|reason| !reason.cells().contains(played))
        // That a move joins something does not by itself make it the better one.
        .filter(|reason| fault.is_some() || !matches!(reason, Reason::Joins(_)))
        .or((before.winning_move == Some(better)).then_some(Reason::Wins(None)));
    let theme = fault.as_ref().map_or(reason.and_then(Reason::theme), Fault::theme);
    let theory = before.estimate.as_ref().filter(|it| it.line.first() == Some(&better));
    let theory = theory.and_then(|estimate| estimate.citation);
    Some(Moment { turn, better, reason, theory, punishment, theme, fault, win })
}

/// The best play from the first of some positions: the game's own, until the search knows better.
fn expected_line(knowns: &[Known]) -> Vec<Cell> {
    let (chances, mut line) = (hindsight(knowns), Vec::new());
    for (index, known) in knowns.iter().enumerate().take(LINE_LENGTH) {
        let Some(other) = &known.estimate else { break };
        let as_played = chances.get(index + 1).copied().flatten().map(|next| 1.0 - next);
        match known.played.filter(|_| other.line.is_empty() || as_played >= Some(other.chances)) {
            Some(played) => line.push(played),
            None => return [line, other.line.clone()].concat(),
        }
    }
    line
}

/// A line from a winning move, in which each of the winner's moves is proved. The loser plays the
/// network's favourite among the cells that the proof needs.
fn proved_line(position: Position, first: Cell, network: &Network, solver: &Solver) -> Vec<Cell> {
    let mut solver = effort::limited(solver, &position, LINE_BUDGET);
    let (mut line, mut position) = (vec![first], position.after(first));
    while line.len() < LINE_LENGTH
        && let Ok(solution) = solver.solve(&position)
    {
        let tests = position.candidates() & solution.carrier;
        let logits = network.evaluate(&position).logits.into_iter();
        let best =
            logits.filter(|logit| tests.contains(logit.0)).max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((reply, _)) = best else { break };
        let next = solver.solve(&position.after(reply)).ok().and_then(|next| next.winning_move);
        let Some(answer) = next else { break };
        line.extend([reply, answer]);
        position = position.after(reply).after(answer);
    }
    line
}

/// The least obvious move that is proved to have been the only one to win.
pub(super) fn find(knowns: &[Known], reader: Option<Side>, solver: &Solver) -> Option<Find> {
    let candidate = |turn: usize| {
        let known = &knowns[turn];
        let other = known.estimate.as_ref().filter(|other| other.chances < DOUBTFUL)?;
        let is_forced = known.position.candidates() != known.position.board.empty_cells();
        let wins = known.played.is_some() && knowns[turn + 1].winner == Some(known.mover());
        let is_wanted = reader.is_none_or(|side| side == known.mover()) && !known.awaits_swap;
        (wins && is_wanted && !is_forced).then_some((other.rank, turn))
    };
    let mut candidates: Vec<_> = (0..knowns.len() - 1).filter_map(candidate).collect();
    // Of equals the earliest is the best, but also the hardest to prove.
    candidates.sort_unstable_by_key(|&(rank, turn)| (std::cmp::Reverse(rank), turn));
    let with_reasons = candidates.into_iter().filter_map(|(_, turn)| {
        let (Known { position, played, winner, .. }, last) =
            (&knowns[turn], last_stone(knowns, turn));
        let reason = Reason::of(position, last, (*played)?, *winner, None, solver);
        // Anyone who has read of bridges mends one.
        (!matches!(reason, Some(Reason::SavesBridge(_)))).then_some(Find { turn, reason })
    });
    with_reasons.take(FINDS_TRIED).find(|find| {
        let Known { position, played, .. } = &knowns[find.turn];
        let mut survey = Survey { winning: CellSet::from_iter(*played), losing: CellSet::EMPTY };
        let surveyed = effort::limited(solver, position, FIND_BUDGET).survey(position, &mut survey);
        surveyed.is_ok() && survey.winning.len() == 1
    })
}

/// The first stone, after the opening one, that theory does not have where it has another.
pub(super) fn departure(knowns: &[Known], reader: Option<Side>) -> Option<Departure> {
    knowns.iter().enumerate().find_map(|(turn, known)| {
        known.played.filter(|_| reader.is_none_or(|side| side == known.mover()))?;
        let is_own = known.citation().is_none() && !known.position.board.occupied().is_empty();
        let usual = *theory::moves(&known.position).first().filter(|_| is_own)?;
        Some(Departure { turn, usual: usual.cell, theory: usual.citation })
    })
}
