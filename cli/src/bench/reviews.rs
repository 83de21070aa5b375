//! Measures what reviews say of real games, and how often a far deeper look upholds their blame.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use hex_engine::confidence::{CLASSES, STAGES, class_and_stage};
use hex_engine::{Action, Analyst, Game, Moment, Network, Position, Review, Side, Solver};
use rayon::prelude::*;

use super::table;
use crate::output;
use crate::records::review::reviewed;

/// The judge upholds blame if the better move has this much more of a chance than the one played.
const UPHELD: f32 = 0.1;
/// The positions that the judge's solver may study.
const JUDGES_WORK: u64 = 2_000;

/// `judge` is the evaluations of the deeper look, if there is to be one.
pub(super) fn run(path: &Path, judge: Option<usize>) -> Result<()> {
    let games = table::read(path, row)?;
    let reviews =
        games.par_iter().with_max_len(1).map(|game| reviewed(&game.0, None, None, |_| Ok(())));
    let reviews: Vec<_> = reviews.collect::<Result<_>>()?;
    let all = || games.iter().zip(&reviews);
    let moments = || reviews.iter().flat_map(|review| &review.moments);
    let last = |review: &Review| review.assessments.last().copied().flatten();
    let share = |part: usize, whole: usize| format!("{part} of {whole}");
    let shown_losing = all().filter(|((_, winner), review)| {
        winner.zip(last(review)).is_some_and(|(winner, last)| last.chances(winner) < 30)
    });
    let proved = reviews.iter().filter(|review| last(review).is_some_and(|it| it.proved.is_some()));
    let blamed = reviews.iter().filter(|review| !review.moments.is_empty());
    let mut kinds = BTreeMap::<_, usize>::new();
    moments().flat_map(|it| &it.fault).for_each(|it| *kinds.entry(it.kind).or_default() += 1);
    let explained = moments().filter(|moment| moment.is_explained()).count();
    output::line(format_args!(
        "games with a mistake: {}\nmoments with a checked reason: {}\nlast positions proved: {}\n\
         winners shown under 30%: {}\nfaults: {kinds:?}",
        share(blamed.count(), games.len()),
        share(explained, moments().count()),
        share(proved.count(), games.len()),
        share(shown_losing.count(), games.iter().filter(|game| game.1.is_some()).count()),
    ))?;
    let Some(evaluations) = judge else { return Ok(()) };
    let blames = all().flat_map(|((game, _), review)| estimated_blames(game, review));
    let verdicts = blames.collect::<Vec<_>>().into_par_iter().map(|(before, [played, better])| {
        let gain = chances(played, evaluations) - chances(better, evaluations);
        (class_and_stage(&before.board), gain >= UPHELD)
    });
    let mut tally = BTreeMap::<_, (usize, usize)>::new();
    for (place, is_upheld) in verdicts.collect::<Vec<_>>() {
        let (upheld, all) = tally.entry(place).or_default();
        (*upheld, *all) = (*upheld + usize::from(is_upheld), *all + 1);
    }
    tally.into_iter().try_for_each(|((class, stage), (upheld, all))| {
        let (cells, from) = (CLASSES[class], STAGES[..stage].last().unwrap_or(&0));
        output::line(format_args!(
            "up to {cells} cells, from {from}% full: {} upheld",
            share(upheld, all)
        ))
    })
}

/// A game, and its winner if the table has one.
fn row(columns: &[&str]) -> Result<(Game, Option<Side>)> {
    let [size, moves, rest @ ..] = columns else { bail!("a row needs a size and moves") };
    let mut game = Game::new(size.parse()?, None)?;
    for name in moves.split_whitespace() {
        game.play(Action::Place(name.parse()?)).with_context(|| name.to_owned())?;
    }
    match rest.first() {
        None | Some(&"") => Ok((game, None)),
        Some(&"red") => Ok((game, Some(Side::Vertical))),
        Some(&"blue") => Ok((game, Some(Side::Horizontal))),
        Some(other) => bail!("the winner is red or blue, not \"{other}\""),
    }
}

/// For each moment that rests on an estimate: the position before, and after each of the two moves.
fn estimated_blames(game: &Game, review: &Review) -> Vec<(Position, [Position; 2])> {
    let blame = |moment: &Moment| {
        let before =
            moment.turn.checked_sub(1).map_or(*game.start(), |it| game.turns()[it].position);
        let [had, has] = review.around(moment.turn)?.map(|each| each.chances(before.to_move));
        let mut better = before;
        better.play(moment.better).ok()?;
        let is_estimate = had < 100 && had > has.saturating_add(10);
        is_estimate.then_some((before, [game.turns()[moment.turn].position, better]))
    };
    review.moments.iter().filter_map(blame).collect()
}

/// The chances of the side to move, by a proof or else by a long search.
fn chances(position: Position, evaluations: usize) -> f32 {
    let mut solver = Solver::new(Network::built_in());
    solver.allow(JUDGES_WORK);
    if let Ok(solution) = solver.solve(&position) {
        return f32::from(solution.winner == position.to_move);
    }
    let mut analyst = Analyst::new(Network::built_in(), &position).expect("it is not solved");
    (0..evaluations).all(|_| analyst.advance());
    analyst.report().chances
}
