//! Published theory, and its use by the players, the analyst and the coach.

use std::collections::HashSet;

use hex_engine::theory::{self, Idea, Source, Verdict};
use hex_engine::{
    Action, Adviser, Analysis, Analyst, Cell, CellSet, Game, Level, Network, Player, Position,
    Reviewer, Side, Size,
};

use crate::support::{board, cell, mirrored};

fn sizes() -> impl Iterator<Item = Size> {
    (9..=19).map(|length| Size::square(length).unwrap())
}

fn game(size: &str, moves: &str) -> Game {
    let mut game = Game::new(size.parse().unwrap(), None).unwrap();
    moves.split_whitespace().for_each(|name| game.play(Action::Place(cell(name))).unwrap());
    game
}

fn after(size: &str, moves: &str) -> Position {
    *game(size, moves).position()
}

fn half_turned(cell: Cell, size: Size) -> Cell {
    Cell::new(size.columns() - 1 - cell.column(), size.rows() - 1 - cell.row()).unwrap()
}

fn offered(position: &Position) -> CellSet {
    theory::moves(position).iter().map(|suggestion| suggestion.cell).collect()
}

fn analysed(position: &Position) -> Analysis {
    let mut analyst = Analyst::new(Network::built_in(), position).unwrap();
    (0..100).all(|_| analyst.advance());
    analyst.report()
}

#[test]
fn first_stones_are_judged_alike_from_both_ends_of_every_board() {
    for size in sizes() {
        let judged = |cell| theory::first_stone(size, cell);
        for cell in size.cells().iter() {
            assert_eq!(judged(cell), judged(half_turned(cell, size)), "{cell} on {size}");
        }
        let unjudged = size.cells().iter().filter(|&cell| judged(cell).is_none()).count();
        assert_eq!(unjudged, if size.rows() < 11 { 12 } else { 0 }, "{size}");
    }
    for size in ["8", "11x13"] {
        assert_eq!(theory::first_stone(size.parse().unwrap(), cell("d4")), None);
    }
    assert_eq!(theory::first_stone("11".parse().unwrap(), cell("l4")), None);
}

#[test]
fn master_and_expert_swap_what_katahex_swaps() {
    let cases = [
        ("11", "g4 e8 a6 a11 b4 g3", "a1 b1 c2 a3 a9 i2"),
        ("13", "f3 h3 a13 a7 g7", "c2 k2 a11 g2"),
        ("19", "j10 a4 b17 e4", "a3 f3 j3 j2"),
    ];
    for level in [Level::EXPERT, Level::MASTER] {
        let player = Player::new(level, 0);
        for (size, swapped, left) in cases {
            let swaps = |name| player.wants_swap(size.parse().unwrap(), cell(name));
            assert!(swapped.split(' ').all(swaps) && !left.split(' ').any(swaps), "{size}");
        }
    }
}

#[test]
fn master_opens_with_varied_stones_that_are_near_to_fair() {
    for size in sizes() {
        let opened: HashSet<_> =
            (0..40).map(|seed| Player::new(Level::MASTER, seed).open(size)).collect();
        assert!(opened.len() >= 8, "{size}");
        let lead = |cell| theory::first_stone(size, cell).map(|stone| stone.chances.abs_diff(50));
        let worst = opened.iter().map(|&cell| lead(cell).unwrap()).max().unwrap();
        let fairer = size.cells().iter().filter_map(lead).filter(|&lead| lead < worst);
        assert!(fairer.count() < 10, "{size}");
        let is_fair =
            |&cell: &Cell| theory::first_stone(size, cell).unwrap().verdict() == Verdict::Fair;
        assert!(size.rows() < 15 || opened.iter().all(is_fair), "{size}");
    }
}

#[test]
fn the_usual_reply_is_katahexs() {
    for (size, first, reply) in [
        ("11", "c2", "d8"),
        ("11", "a6", "h4"),
        ("11", "a9", "b10"),
        ("13", "a13", "j4"),
        ("17", "f3", "d14"),
    ] {
        let position = after(size, first);
        for level in [Level::EXPERT, Level::MASTER] {
            let mut player = Player::new(level, 0);
            let mut thought = player.think(&position).unwrap();
            (0..100).all(|_| thought.advance());
            assert_eq!(player.decide(thought), cell(reply), "{level} after {first} on {size}");
            assert_eq!(player.citation().unwrap().source, Source::HexStudy);
        }
    }
}

#[test]
fn the_other_levels_use_no_theory() {
    for level in Level::all().filter(|level| ![Level::EXPERT, Level::MASTER].contains(level)) {
        let mut player = Player::new(level, 0);
        player.choose(&after("9", "c2")).unwrap();
        assert_eq!(player.citation(), None, "{level}");
    }
}

#[test]
fn a_sequence_is_known_in_either_corner_and_for_either_side_until_a_stone_interferes() {
    let position = after("13", "g3 d10 j9 j10");
    assert_eq!(theory::citation(&position, cell("i10")).unwrap().idea, Idea::Joseki);
    assert!(offered(&after("13", "g11 j4 d5 d4")).contains(cell("e4")));
    assert!(offered(&mirrored(&position)).contains(cell("i10").mirrored()));
    assert!(!offered(&after("13", "g3 h11 j9 j10")).contains(cell("i10")));
}

#[test]
fn theory_offers_only_empty_cells_and_treats_the_sides_alike() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in sizes().flat_map(|size| [size; 20]) {
        let mut position = Position::new(size);
        for _ in 0..=size.rows() {
            let cells = offered(&position);
            assert!(cells.is_subset(position.board.empty_cells()));
            assert_eq!(offered(&mirrored(&position)), cells.iter().map(Cell::mirrored).collect());
            let from =
                if cells.is_empty() || rng.bool() { position.board.empty_cells() } else { cells };
            position.play(rng.choice(from.iter().collect::<Vec<_>>()).unwrap()).unwrap();
        }
        assert!(offered(&position).is_empty());
    }
}

#[test]
fn no_corner_is_offered_while_a_bridge_is_under_attack() {
    assert!(offered(&after("13", "g7 a1 h8 a2")).contains(cell("d10")));
    assert!(offered(&after("13", "g7 a1 h8 h7")).is_empty());
}

#[test]
fn an_empty_corner_waits_while_the_opponent_builds_across_the_centre() {
    let idea = |moves| analysed(&after("19", moves)).moves[0].theory.map(|cited| cited.idea);
    assert_eq!(idea("j18 j10"), Some(Idea::Corner));
    let crossed = "j18 j10 p4 l9 d16 h11";
    assert!(offered(&after("19", crossed)).contains(cell("d5")));
    assert_eq!(idea(crossed), None);
}

#[test]
fn a_won_game_overrules_theory() {
    // Blue has a bridge to each of its edges.
    let position = Position {
        board: board("11", "", "b2 c2 d2 e2 f2 g2 h2 i2 j2"),
        to_move: Side::Horizontal,
    };
    assert!(!offered(&position).is_empty());
    let mut master = Player::new(Level::MASTER, 0);
    let mut position_after = position;
    position_after.play(master.choose(&position).unwrap()).unwrap();
    assert_eq!(master.citation(), None);
    assert_eq!(position_after.board.distance(Side::Horizontal), Some(1));
}

#[test]
fn the_analysis_of_a_first_stone_is_theorys_and_says_so() {
    let position = after("11", "c2");
    for (position, reply) in [(position, "d8"), (mirrored(&position), "h4")] {
        let analysis = analysed(&position);
        assert_eq!((analysis.chances, analysis.theory), (0.83, Some(Source::HexStudy)));
        assert_eq!(analysis.moves[0].cell, cell(reply));
        assert_eq!(analysis.moves[0].theory.unwrap().idea, Idea::Reply);
        assert!(analysis.moves.iter().all(|candidate| candidate.chances <= 0.83));
    }
    assert!(analysed(&after("19", "")).chances > 0.65);
    assert_eq!(analysed(&after("12", "c2")).theory, Some(Source::OtherSizes));
    assert_eq!(analysed(&after("11", "c2 d8")).theory, None);
}

#[test]
fn a_hint_cites_theory() {
    let mut adviser = Adviser::new(Network::built_in(), &after("13", "c2"), None).unwrap();
    while adviser.advance() {}
    let hint = adviser.hint();
    assert_eq!((hint.cell, hint.theory.unwrap().idea), (cell("d10"), Idea::Reply));
}

#[test]
fn a_review_blames_no_move_of_theory_and_names_theorys_move_where_a_game_leaves_it() {
    let reviewed = |moves| {
        let mut reviewer = Reviewer::new(Network::built_in(), &game("11", moves));
        while reviewer.advance() {}
        reviewer.review().clone()
    };
    let review = reviewed("c2 d8 h7 h8 g8");
    let assessments: Vec<_> = review.assessments.iter().flatten().collect();
    assert!(assessments[1..].iter().all(|assessment| assessment.reached_by.is_some()));
    assert_eq!((assessments[1].estimate, assessments[1].theory), (17, Some(Source::HexStudy)));
    assert_eq!(review.moments, []);

    assert_eq!(review.departure, None);

    let left = reviewed("c2 a1").departure.unwrap();
    assert_eq!((left.turn, left.usual, left.theory.idea), (1, cell("d8"), Idea::Reply));
}
