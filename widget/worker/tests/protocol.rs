//! Questions and their answers, through the bytes that carry them.

use hex_engine::{Action, Game, Level, Network, Position, Side, Size, Swap};
use hexbook_figure::Request;
use hexbook_worker::Computer;
use hexbook_worker::protocol::{
    Advice, Advise, Analyse, Answer, Failure, FindWin, Inspect, Question, ReviewGame, ShowWin,
    Solve, encode,
};

fn game(size: usize, swap: Option<Swap>, moves: &str) -> Game {
    let mut game = Game::new(Size::square(size).unwrap(), swap).unwrap();
    for name in moves.split_whitespace() {
        game.play(Action::Place(name.parse().unwrap())).unwrap();
    }
    game
}

fn position(moves: &str) -> Position {
    *game(3, None, moves).position()
}

fn with_weights() -> Computer {
    let mut computer = Computer::default();
    computer.load(Network::BUILT_IN).unwrap();
    computer
}

fn ask<Q: Question>(computer: &mut Computer, question: Q) -> Result<Q::Reply, Failure> {
    let mut job = computer.start(Q::KIND, &encode(&question), 1)?;
    while job.advance() {
        if let Some(report) = job.progress() {
            assert!(matches!(Answer::Partial(&*report).read::<Q>(), Answer::Partial(_)));
        }
    }
    Answer::Whole(&*computer.finish(job)).read::<Q>().result()
}

#[test]
fn each_question_gets_its_own_kind_of_reply() {
    let (computer, cell) = (&mut with_weights(), |name: &str| name.parse().unwrap());
    let threat = position("b1 a1 b2 a2");
    assert_eq!(ask(computer, Solve(position(""))).unwrap().winning.to_string(), "c1 a2 b2 c2 a3");
    assert_eq!(ask(computer, FindWin(position("b2"))), Ok(None));
    assert_eq!(ask(computer, Inspect(position("b2"))).unwrap().connected, Some(Side::Vertical));
    assert!(ask(computer, Analyse(threat)).unwrap().chances > 0.99);
    let advice =
        ask(computer, Advise { position: threat, last_stone: None, under_swap_rule: false });
    assert!(
        matches!(advice, Ok(Advice::Place(won, ..)) if [cell("a3"), cell("b3")].contains(&won))
    );
    let review =
        ask(computer, ReviewGame { game: game(3, None, "a1 b2"), side: None, deepens: true })
            .unwrap();
    assert_eq!((review.done, review.review.moments[0].turn), (100, 0));
    assert_eq!(ask(computer, ShowWin(position(""))).unwrap().first, Some(cell("b2")));
    let swappable = game(7, Some(Swap::Sides), "d4");
    assert_eq!(ask(computer, Request::new(Level::HARD, &swappable)), Ok(Action::Swap));
}

#[test]
fn only_what_uses_the_network_waits_for_its_weights() {
    let (computer, game) = (&mut Computer::default(), game(3, None, ""));
    assert!(ask(computer, Request::new(Level::EASY, &game)).is_ok());
    assert!(ask(computer, Inspect(position(""))).is_ok());
    assert_eq!(ask(computer, Request::new(Level::CLUB, &game)), Err(Failure::NoWeights));
    assert_eq!(computer.load(b"<!DOCTYPE html>"), Err(Failure::NoWeights));
    computer.load(Network::BUILT_IN).unwrap();
    assert!(ask(computer, Request::new(Level::CLUB, &game)).is_ok());
}

#[test]
fn nonsense_is_a_failure_and_no_panic() {
    let computer = &mut with_weights();
    assert_eq!(computer.start("dance", b"", 1).err(), Some(Failure::Garbled));
    assert_eq!(computer.start(Solve::KIND, b"\x013", 1).err(), Some(Failure::Garbled));
    let finished = game(3, None, "a1 b1 a2 b2 a3");
    assert_eq!(ask(computer, Request::new(Level::EASY, &finished)), Err(Failure::Garbled));
    assert_eq!(Answer::Whole(&[7][..]).read::<Solve>(), Answer::Failed(Failure::Garbled));
}
