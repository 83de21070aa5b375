use hex_engine::{Cell, Network, Position, Side, Solver, Theme};
use proptest::prelude::*;

use crate::support::{board, cell, mirrored, positions, seeded};

fn theme(position: &Position, key: Cell) -> Option<Theme> {
    Theme::of(position, Solver::new(Network::built_in()).winning_moves(position).unwrap(), key)
}

#[test]
fn textbook_moves_get_their_themes() {
    for (size, vertical, horizontal, key, expected) in [
        ("7", "e2 c6", "a1 g7", "d4", Some(Theme::Bridge)),
        ("7", "e1 e2 e3", "a1 g1", "d5", Some(Theme::Template)),
        ("7", "d1 d2 c3 c4 b5 g6", "e2 d3 d4 c5 a6 a7", "b6", Some(Theme::Ladder)),
        ("7", "e2 c6", "a1 g7", "e2", None),
        ("3", "", "", "a1", None),
    ] {
        let position =
            Position { board: board(size, vertical, horizontal), to_move: Side::Vertical };
        assert_eq!(theme(&position, cell(key)), expected, "{key}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_run_of_bridges_is_called_one_for_either_side(position in positions(4..=6, 0.2..=0.4)) {
        let winning = Solver::new(Network::built_in()).winning_moves(&position).unwrap();
        for key in winning.iter() {
            let mut after = position;
            after.play(key).unwrap();
            if after.board.bridge_run(position.to_move).is_some() {
                prop_assert_eq!(Theme::of(&position, winning, key), Some(Theme::Bridge));
                prop_assert_eq!(theme(&mirrored(&position), key.mirrored()), Some(Theme::Bridge));
            }
        }
    }
}

#[test]
fn themes_read_back() {
    assert!(Theme::ALL.iter().all(|theme| theme.to_string().parse() == Ok(*theme)));
    assert!("fork".parse::<Theme>().is_err());
}
