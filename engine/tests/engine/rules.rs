use hex_engine::{Action, Cell, Ending, Game, IllegalAction, Position, Seat, Side, Size, Swap};
use proptest::prelude::*;

use crate::model::{Model, touching};
use crate::support::{board, cell, positions, seeded, spot};

/// A game as the rule sheet tells it: the seats simply take turns.
#[derive(Clone)]
struct NaiveGame {
    model: Model,
    placed: Vec<Cell>,
    turns: usize,
    first_seat_side: Side,
    resigned: Option<Seat>,
}

impl NaiveGame {
    fn seat(&self) -> Seat {
        [Seat::First, Seat::Second][self.turns % 2]
    }

    fn side(&self, seat: Seat) -> Side {
        if seat == Seat::First { self.first_seat_side } else { !self.first_seat_side }
    }

    fn winner(&self) -> Option<Side> {
        self.resigned.map(|seat| !self.side(seat)).or(self.model.winner())
    }

    fn after(&self, action: Action, size: Size, rule: Option<Swap>) -> Result<Self, IllegalAction> {
        let mut next = Self { turns: self.turns + 1, ..self.clone() };
        match action {
            _ if self.winner().is_some() => return Err(IllegalAction::GameOver),
            Action::Place(at) if !self.model.has(spot(at)) => {
                return Err(IllegalAction::OffBoard(at, size));
            }
            Action::Place(at) if self.model.at(spot(at)).is_some() => {
                return Err(IllegalAction::Occupied(at));
            }
            Action::Place(at) => {
                next.model = self.model.with(spot(at), self.side(self.seat()));
                next.placed.push(at);
            }
            Action::Resign(seat) => next.resigned = Some(seat),
            Action::Swap if rule.is_none() => return Err(IllegalAction::SwapOff),
            Action::Swap if self.turns == 0 => return Err(IllegalAction::SwapTooEarly),
            Action::Swap if self.turns > 1 => return Err(IllegalAction::SwapTooLate),
            Action::Swap if rule == Some(Swap::Sides) => next.first_seat_side = Side::Horizontal,
            Action::Swap => {
                let ((x, y), length) = (spot(self.placed[0]), size.rows().into());
                next.model = Model::new(length, length).with((y, x), Side::Horizontal);
            }
        }
        Ok(next)
    }
}

/// `None` is an undo.
fn actions() -> impl Strategy<Value = Option<Action>> {
    prop_oneof![
        40 => (0..6u8, 0..6u8).prop_map(|(x, y)| Cell::new(x, y).map(Action::Place)),
        10 => Just(Some(Action::Swap)),
        6 => Just(None),
        1 => prop::sample::select(vec![Seat::First, Seat::Second]).prop_map(|seat| Some(Action::Resign(seat))),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_follows_the_rule_sheet(
        columns in 1..=5usize,
        rows in 1..=5usize,
        rule in prop::sample::select(vec![None, Some(Swap::Sides), Some(Swap::Pieces)]),
        actions in prop::collection::vec(actions(), 0..80),
    ) {
        let rows = if rule == Some(Swap::Pieces) { columns } else { rows };
        let size = Size::new(columns, rows).unwrap();
        let mut game = Game::new(size, rule).unwrap();
        let mut states = vec![NaiveGame {
            model: Model::new(columns as i32, rows as i32),
            placed: Vec::new(),
            turns: 0,
            first_seat_side: Side::Vertical,
            resigned: None,
        }];
        for action in actions {
            if let Some(action) = action {
                let expected = states.last().unwrap().after(action, size, rule);
                prop_assert_eq!(game.play(action), expected.map(|next| states.push(next)));
            } else if states.len() == 1 {
                prop_assert_eq!(game.undo(), Err(IllegalAction::NothingToUndo));
            } else {
                states.pop();
                prop_assert!(game.undo().is_ok());
            }
            let naive = states.last().unwrap();
            prop_assert_eq!(&Model::of(&game.position().board), &naive.model);
            prop_assert_eq!(game.outcome().map(|outcome| outcome.side), naive.winner());
            prop_assert_eq!(game.side_of(Seat::First), naive.first_seat_side);
            prop_assert_eq!(game.can_swap(), naive.after(Action::Swap, size, rule).is_ok());
            match game.outcome() {
                Some(outcome) => prop_assert_eq!(naive.side(outcome.seat), outcome.side),
                None => prop_assert_eq!(game.seat_to_move(), naive.seat()),
            }
        }
    }

    #[test]
    fn a_full_board_has_exactly_one_winner(position in positions(1..=19, 1.0..=1.0)) {
        let model = Model::of(&position.board);
        prop_assert_ne!(model.has_won(Side::Vertical), model.has_won(Side::Horizontal));
        prop_assert_eq!(position.board.winner(), model.winner());
    }

    #[test]
    fn only_a_winner_has_a_winning_chain(position in positions(1..=19, 0.7..=1.0)) {
        let board = position.board;
        let owners = board.winning_chain().map(|chain| {
            let mut owners: Vec<_> = chain.into_iter().map(|cell| board.stone_at(cell)).collect();
            owners.dedup();
            owners
        });
        prop_assert_eq!(owners, Model::of(&board).winner().map(|winner| vec![Some(winner)]));
    }
}

#[test]
fn neighbours_are_the_cells_one_step_away() {
    for size in [Size::square(19).unwrap(), Size::new(3, 5).unwrap()] {
        for from in size.cells().iter() {
            let near = size.cells().iter().filter(|&other| touching(spot(from), spot(other)));
            assert_eq!(size.neighbours(from), near.collect());
        }
    }
}

#[test]
fn swapping_pieces_works_on_a_cell_that_is_its_own_mirror_image() {
    let mut game = Game::new(Size::square(5).unwrap(), Some(Swap::Pieces)).unwrap();
    game.play(Action::Place(cell("c3"))).unwrap();
    game.play(Action::Swap).unwrap();
    assert_eq!(game.position(), &Position { board: board("5", "", "c3"), to_move: Side::Vertical });
    assert_eq!(game.last_stone(), Some(cell("c3")));
}

#[test]
fn swapping_pieces_needs_a_square_board() {
    let size = Size::new(4, 5).unwrap();
    assert_eq!(Game::new(size, Some(Swap::Pieces)), Err(IllegalAction::SwapNeedsSquare(size)));
}

#[test]
fn a_game_starts_from_any_position() {
    let start = Position { board: board("2", "", "a1"), to_move: Side::Horizontal };
    let mut game = Game::from_position(start);
    game.play(Action::Place(cell("b1"))).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.side, outcome.seat, outcome.ending),
        (Side::Horizontal, Seat::First, Ending::Chain)
    );
}
