//! Plays each level against the one below, and fits a rating to each from the scores.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use fastrand::Rng;
use hex_engine::{Level, Network, Player, Position, Side, Size};

use crate::contestant::Contestant;
use crate::output;

/// Master's games take far the longest, so it plays one in this many.
const MASTER_SHARE: u64 = 4;

/// A match between two levels, each given by its place from the weakest.
#[derive(Clone, Copy)]
struct Match {
    stronger: usize,
    weaker: usize,
    wins: u64,
    games: u64,
}

pub(super) fn run(size: Size, games: u64, contestant: &Contestant) -> Result<()> {
    let (network, levels) = (contestant.network()?, Level::all().collect::<Vec<_>>());
    let mut matches = Vec::new();
    for (stronger, weaker) in pairings(&levels) {
        let pair = [levels[stronger], levels[weaker]];
        let games = if pair[0] == Level::MASTER { games.div_ceil(MASTER_SHARE) } else { games };
        let won = |number| game(pair, size, number, contestant, &network).map(u64::from);
        let wins = (0..games).map(won).sum::<Result<u64>>()?;
        let share = 100.0 * wins as f64 / games.max(1) as f64;
        output::line(format_args!(
            "{} against {}: {wins} of {games}, {share:.1}%",
            pair[0], pair[1]
        ))?;
        matches.push(Match { stronger, weaker, wins, games });
    }
    let leads = leads(&matches, levels.len());
    let easy = levels.partition_point(|&level| level < Level::EASY);
    let ratings = leads.iter().map(|lead| f64::from(Level::EASY.rating()) + lead - leads[easy]);
    let ratings: Vec<_> = ratings.map(|rating| (rating / 10.0).round() as i64 * 10).collect();
    output::line(format_args!("ratings: {ratings:?}"))
}

/// Each level with the one below. Club and Expert also meet the named level below, so that errors
/// do not only add up.
fn pairings(levels: &[Level]) -> impl Iterator<Item = (usize, usize)> {
    let named = |&index: &usize| levels[index].name().is_some();
    let leaps = (0..levels.len() - 1).filter(named).filter_map(move |index| {
        Some((index, (0..index).rfind(named).filter(|&below| below + 1 < index)?))
    });
    (1..levels.len()).map(|index| (index, index - 1)).chain(leaps)
}

/// Whether the first level wins. Two games in a row have the same random first stone, with the
/// sides exchanged.
fn game(
    levels: [Level; 2],
    size: Size,
    number: u64,
    contestant: &Contestant,
    network: &Arc<Network>,
) -> Result<bool> {
    let player = |seat: usize| {
        Player::with_network(levels[seat], 2 * number + seat as u64, Some(network.clone()))
            .context("there is a network")
    };
    let (mut players, mut position) = ([player(0)?, player(1)?], Position::new(size));
    let cells: Vec<_> = size.cells().iter().collect();
    position.play(cells[Rng::with_seed(number / 2).usize(..cells.len())])?;
    let own = Side::BOTH[number as usize % 2];
    while position.board.winner().is_none() {
        let player = &mut players[usize::from(position.to_move != own)];
        let thought = player.think(&position)?;
        position.play(contestant.limit(Instant::now(), None).decide(player, thought, || true))?;
    }
    Ok(position.board.winner() == Some(own))
}

/// Each level's lead over the first in Elo points, by Bradley and Terry's model. Half a win for
/// each side of a match keeps a clean sweep finite.
fn leads(matches: &[Match], levels: usize) -> Vec<f64> {
    let mut strengths = vec![1.0; levels];
    for level in (0..levels).cycle().take(levels * 5_000) {
        let (mut wins, mut exposure) = (0.0, 0.0);
        for each in matches.iter().filter(|each| [each.stronger, each.weaker].contains(&level)) {
            let won = if each.stronger == level { each.wins } else { each.games - each.wins };
            wins += won as f64 + 0.5;
            exposure +=
                (each.games + 1) as f64 / (strengths[each.stronger] + strengths[each.weaker]);
        }
        strengths[level] = wins / exposure;
    }
    strengths.iter().map(|strength| 400.0 * (strength / strengths[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_of_ten_to_one_are_four_hundred_points() {
        let won = |stronger, weaker, wins, games| Match { stronger, weaker, wins, games };
        let tenfold = [won(1, 0, 10_000, 11_000), won(2, 1, 10_000, 11_000)];
        let matches = [tenfold[0], tenfold[1], won(2, 0, 100_000, 101_000)];
        let rounded: Vec<_> = leads(&matches, 3).iter().map(|lead| lead.round()).collect();
        assert_eq!(rounded, [0.0, 400.0, 800.0]);
    }

    #[test]
    fn club_and_expert_also_meet_the_named_level_below() {
        let levels: Vec<_> = Level::all().collect();
        let leaps = pairings(&levels).skip(levels.len() - 1).map(|(a, b)| (levels[a], levels[b]));
        assert_eq!(
            leaps.collect::<Vec<_>>(),
            [(Level::CLUB, Level::HARD), (Level::EXPERT, Level::CLUB)]
        );
    }
}
