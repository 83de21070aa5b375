//! The ten steps above Hard.

use std::collections::HashSet;

use hex_engine::{Cell, Level, Player, Position, Side, Size};
use proptest::prelude::*;

use crate::support::{board, cell, positions, rows, seeded, side};

fn steps() -> impl Iterator<Item = Level> {
    Level::all().filter(|level| level.step().is_some())
}

/// A move after at most a little work, to keep Master quick.
fn hurried(player: &mut Player, position: &Position) -> Option<Cell> {
    let mut thought = player.think(position).ok()?;
    (0..20).all(|_| thought.advance());
    Some(player.decide(thought))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_position_is_played_legally_to_its_end(
        mut position in positions(1..=10, 0.0..=0.7),
        level in prop::sample::select(steps().collect::<Vec<_>>()),
        seed: u64,
    ) {
        let mut player = Player::new(level, seed);
        while let Some(cell) = hurried(&mut player, &position) {
            prop_assert_eq!(position.play(cell), Ok(()));
        }
        prop_assert!(position.board.winner().is_some());
    }
}

#[test]
fn master_finds_the_moves_that_mohex_proved_to_win() {
    let (mut found, mut asked) = (0, 0);
    for row in rows(include_str!("data/solved.tsv")).filter(|row| !["", "?"].contains(&row[5])) {
        let position = Position { board: board(row[0], row[1], row[2]), to_move: side(row[3]) };
        let chosen = hurried(&mut Player::new(Level::MASTER, 0), &position).unwrap();
        found += usize::from(row[5].split(' ').any(|name| cell(name) == chosen));
        asked += 1;
    }
    assert!(asked >= 40 && found * 100 >= asked * 95, "{found} of {asked}");
}

#[test]
fn a_won_game_is_finished_without_dawdling() {
    for level in steps().filter(|&level| level >= Level::CLUB) {
        // Four bridges from edge to edge, against an opponent who plays far away.
        let mut position = Position { board: board("7", "e2 d4 c6", ""), to_move: Side::Vertical };
        let mut player = Player::new(level, 1);
        for idle in ["a1", "a2", "a3"] {
            position.play(hurried(&mut player, &position).unwrap()).unwrap();
            position.play(cell(idle)).unwrap();
        }
        position.play(hurried(&mut player, &position).unwrap()).unwrap();
        assert_eq!(position.board.winner(), Some(Side::Vertical), "{level}");
    }
}

#[test]
fn a_lost_game_is_resisted_where_it_matters() {
    let position =
        Position { board: board("7", "e1 e2 d4 c6 c7", "a1 g7"), to_move: Side::Horizontal };
    for level in steps() {
        let chosen = hurried(&mut Player::new(level, 1), &position).unwrap();
        assert!(["d3", "e3", "c5", "d5"].map(cell).contains(&chosen), "{level} chose {chosen}");
    }
}

#[test]
fn swaps_mostly_agree_with_the_solved_openings() {
    let player = Player::new(Level::CLUB, 0);
    let openings: Vec<_> =
        rows(include_str!("data/openings.tsv")).filter(|row| row[0] == "7").collect();
    let right = |row: &&Vec<&str>| {
        player.wants_swap(Size::square(7).unwrap(), cell(row[1]))
            == (side(row[2]) == Side::Vertical)
    };
    assert!(openings.iter().filter(right).count() >= 41);
}

#[test]
fn openings_vary_and_keep_away_from_the_centre() {
    let (size, mut player) = (Size::square(9).unwrap(), Player::new(Level::EXPERT, 0));
    let openings: HashSet<_> = (0..12).map(|_| player.open(size)).collect();
    assert!(openings.len() >= 4);
    assert!(openings.iter().all(|&opening| !size.neighbours(cell("e5")).contains(opening) && opening != cell("e5")));
    assert!(player.wants_swap(size, cell("e5")) && !player.wants_swap(size, cell("a1")));
}

#[test]
fn only_the_classic_levels_can_do_without_a_network() {
    let able: Vec<_> =
        Level::all().filter(|&level| Player::with_network(level, 0, None).is_some()).collect();
    assert_eq!(able, [Level::GENTLE, Level::CASUAL, Level::EASY, Level::MEDIUM, Level::HARD]);
}
