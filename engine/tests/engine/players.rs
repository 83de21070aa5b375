use std::collections::HashSet;

use hex_engine::{IllegalAction, Level, Player, Position, Side, Size};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{board, cell, positions, rows, seeded, side, spot};

const CLASSIC: [(Level, i32); 3] = [(Level::EASY, 1), (Level::MEDIUM, 2), (Level::HARD, 3)];

fn undecided(position: &Position) -> bool {
    position.board.winner().is_none()
}

fn is_quiet(position: &Position) -> bool {
    Side::BOTH.iter().all(|&side| position.board.distance(side) > Some(1))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn alpha_beta_picks_a_move_of_best_minimax_score(
        position in positions(3..=5, 0.2..=0.6).prop_filter("quiet", is_quiet),
        seed: u64,
    ) {
        let (model, mover) = (Model::of(&position.board), position.to_move);
        for (level, plies) in CLASSIC {
            let chosen = Player::new(level, seed).choose(&position).unwrap();
            let score = -model.with(spot(chosen), mover).minimax(!mover, plies - 1);
            prop_assert_eq!(score, model.minimax(mover, plies), "{} chose {}", level, chosen);
        }
    }

    #[test]
    fn every_level_wins_at_once_and_from_easy_up_else_blocks(
        position in positions(1..=9, 0.5..=0.8).prop_filter("urgent", |p| undecided(p) && !is_quiet(p)),
        seed: u64,
    ) {
        let (model, mover) = (Model::of(&position.board), position.to_move);
        let wanted = if model.distance(mover) == Some(1) { mover } else { !mover };
        for level in Level::all().filter(|&level| level >= Level::EASY || wanted == mover) {
            let chosen = Player::new(level, seed).choose(&position).unwrap();
            prop_assert!(model.with(spot(chosen), wanted).has_won(wanted), "{} chose {}", level, chosen);
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let position = Position { board: board("2", "a1 a2", ""), to_move: Side::Horizontal };
    assert_eq!(Player::new(Level::EASY, 0).choose(&position), Err(IllegalAction::GameOver));
}

#[test]
fn a_seed_fixes_a_game_and_seeds_differ() {
    let game = |seed| {
        let (mut player, mut position) =
            (Player::new(Level::EASY, seed), Position::new(Size::square(7).unwrap()));
        while let Ok(cell) = player.choose(&position) {
            position.play(cell).unwrap();
        }
        position
    };
    assert_eq!(game(5), game(5));
    assert!((0..20).map(game).collect::<HashSet<_>>().len() >= 15);
}

/// How many of 200 games a first-timer wins, who starts and only ever shortens their own path.
fn first_timers_wins(level: Level, length: usize) -> usize {
    let won = |&seed: &u64| {
        let (mut player, mut rng) = (Player::new(level, seed), fastrand::Rng::with_seed(!seed));
        let mut position = Position::new(Size::square(length).unwrap());
        while undecided(&position) {
            let (board, side) = (position.board, position.to_move);
            let cell = if side == Side::Vertical {
                let shortens = |&cell: &_| {
                    let mut after = position;
                    after.play(cell).unwrap();
                    after.board.distance(side) < board.distance(side)
                };
                rng.choice(board.empty_cells().iter().filter(shortens).collect::<Vec<_>>()).unwrap()
            } else {
                let cell = player.choose(&position).unwrap();
                let model = Model::of(&board);
                let after = model.with(spot(cell), side);
                let is_aimed = after.distance(side) < model.distance(side)
                    || after.distance(!side) != model.distance(!side)
                    || board.size().neighbours(cell).intersects(board.stones(side));
                assert!(is_aimed, "{level} played {cell}, which neither builds nor blocks");
                cell
            };
            position.play(cell).unwrap();
        }
        position.board.winner() == Some(Side::Vertical)
    };
    (0..200).filter(won).count()
}

#[test]
fn a_first_timer_usually_beats_gentle_and_seldom_casual() {
    for length in [5, 7] {
        let [gentle, casual] =
            [Level::GENTLE, Level::CASUAL].map(|it| first_timers_wins(it, length));
        assert!((120..=180).contains(&gentle), "{gentle} on {length}");
        assert!((1..60).contains(&casual), "{casual} on {length}");
    }
}

#[test]
fn easy_nearly_always_beats_a_random_player() {
    let won = |&seed: &u64| {
        let (mut easy, mut rng) = (Player::new(Level::EASY, seed), fastrand::Rng::with_seed(seed));
        let (mut position, own) =
            (Position::new(Size::square(7).unwrap()), Side::BOTH[seed as usize % 2]);
        while undecided(&position) {
            let empty: Vec<_> = position.board.empty_cells().iter().collect();
            let cell = if position.to_move == own {
                easy.choose(&position).ok()
            } else {
                rng.choice(empty)
            };
            position.play(cell.unwrap()).unwrap();
        }
        position.board.winner() == Some(own)
    };
    assert!((0..200).filter(won).count() >= 190);
}

#[test]
fn only_winning_openings_are_swapped() {
    let player = Player::new(Level::EASY, 0);
    for row in rows(include_str!("data/openings.tsv")) {
        if player.wants_swap(row[0].parse().unwrap(), cell(row[1])) {
            assert_eq!(side(row[2]), Side::Vertical, "{row:?}");
        }
    }
}

#[test]
fn the_centre_is_swapped_and_never_opened() {
    for length in 3..=19 {
        let (size, mut player) = (Size::square(length).unwrap(), Player::new(Level::EASY, 0));
        let centre = hex_engine::Cell::new(length as u8 / 2, (length as u8 - 1) / 2).unwrap();
        assert!(player.wants_swap(size, centre), "{size}");
        let openings: HashSet<_> = (0..30).map(|_| player.open(size)).collect();
        assert!(openings.len() > 1, "{size}");
        assert!(openings.iter().all(|&cell| size.contains(cell) && !player.wants_swap(size, cell)));
    }
}
