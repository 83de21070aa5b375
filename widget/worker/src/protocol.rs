//! What a page can ask, and what comes back. Both travel as Postcard's bytes, which cost a page far
//! less code than JSON. Postcard has no optional fields, so none of these types may skip one.

use hex_engine::theory::{Citation, Source};
use hex_engine::{
    Action, Analysis, Cell, Errand, Estimate, Game, Position, Reason, Review, Side, Survey, Win,
};
use hexbook_figure::{Case, Insight, Request, Verdict};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// Something that the worker answers.
pub trait Question: Serialize + DeserializeOwned {
    /// Its name in a message to the worker.
    const KIND: &str;
    /// Whether the reply is a move, which should not seem to be part of the reader's own.
    const IS_MOVE: bool = false;
    /// What comes back, at the end and in each report on the way.
    type Reply: Serialize + DeserializeOwned;
}

/// What has come back.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    /// What long work has found so far.
    Partial(T),
    /// The reply.
    Whole(T),
    /// There is none.
    Failed(Failure),
}

pub use failure::Failure;

#[expect(missing_docs, reason = "wasm-bindgen adds methods without any")]
mod failure {
    use super::wasm_bindgen;

    /// Why a question got no reply.
    #[wasm_bindgen]
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Failure {
        /// The browser would not start a worker.
        NotStarted = "not-started",
        /// The worker's script or WASM could not be fetched.
        NoProgram = "no-program",
        /// The network's weights could not be fetched, or were damaged.
        NoWeights = "no-weights",
        /// The worker panicked, or ran out of memory.
        Crashed = "crashed",
        /// The worker has long given no sign of life.
        Stalled = "stalled",
        /// The question or the reply made no sense.
        Garbled = "garbled",
    }
}

/// A question or a reply, ready to be sent.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Failure> {
    postcard::from_bytes(bytes).or(Err(Failure::Garbled))
}

impl Answer<&[u8]> {
    /// Reads an answer to one kind of question.
    pub fn read<Q: Question>(self) -> Answer<Q::Reply> {
        let (bytes, is_whole) = match self {
            Self::Partial(bytes) => (bytes, false),
            Self::Whole(bytes) => (bytes, true),
            Self::Failed(failure) => return Answer::Failed(failure),
        };
        match decode(bytes) {
            Ok(reply) if is_whole => Answer::Whole(reply),
            Ok(reply) => Answer::Partial(reply),
            Err(failure) => Answer::Failed(failure),
        }
    }
}

impl<T> Answer<T> {
    /// The reply or the report, or why there is neither.
    pub fn result(self) -> Result<T, Failure> {
        match self {
            Self::Partial(reply) | Self::Whole(reply) => Ok(reply),
            Self::Failed(failure) => Err(failure),
        }
    }
}

/// The computer's move.
impl Question for Request {
    const KIND: &str = "move";
    const IS_MOVE: bool = true;
    type Reply = Action;
}

/// The solver's judgement of the reader's move.
impl Question for Case {
    const KIND: &str = "judge";
    const IS_MOVE: bool = true;
    type Reply = Verdict;
}

/// The chances in a position, and its best moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse(pub Position);

impl Question for Analyse {
    const KIND: &str = "analyse";
    type Reply = Analysis;
}

/// A winning cell, or none if the side to move loses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindWin(pub Position);

impl Question for FindWin {
    const KIND: &str = "find-win";
    type Reply = Option<Cell>;
}

/// What is known of a position without a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspect(pub Position);

impl Question for Inspect {
    const KIND: &str = "inspect";
    type Reply = Insight;
}

/// Which moves win and which lose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Position);

impl Question for Solve {
    const KIND: &str = "solve";
    type Reply = Survey;
}

/// A hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise {
    /// The position to move in.
    pub position: Position,
    /// The opponent's newest stone.
    pub last_stone: Option<Cell>,
    /// Whether the move may be swapped, or may be a swap.
    pub under_swap_rule: bool,
}

impl Question for Advise {
    const KIND: &str = "advise";
    type Reply = Advice;
}

/// What the coach would do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A stone, with why it is good and who says so, where those are known.
    Place(Cell, Option<Reason>, Option<Citation>),
    /// A stone with nothing behind it but a search, where it is too early for that to tell.
    Guess(Cell),
    /// With the source of that advice, if it is theory's.
    Swap(Option<Source>),
}

/// How a position is won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowWin(pub Position);

impl Question for ShowWin {
    const KIND: &str = "show-win";
    type Reply = Win;
}

/// The coach's review of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    /// The game.
    pub game: Game,
    /// The side to speak of, if not both.
    pub side: Option<Side>,
    /// Whether to make deeper passes until all is proved, or the question is withdrawn.
    pub deepens: bool,
}

impl Question for ReviewGame {
    const KIND: &str = "review";
    type Reply = ReviewProgress;
}

/// The same for one of many games. It is a kind of its own, so that both can be asked at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewAnother(pub ReviewGame);

impl Question for ReviewAnother {
    const KIND: &str = "review-another";
    type Reply = ReviewProgress;
}

/// A search that one worker does for another's review.
impl Question for Errand {
    const KIND: &str = "errand";
    type Reply = Estimate;
}

/// A review, as far as it has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReviewProgress {
    /// How much of the present pass is done, out of 100.
    pub done: u8,
    /// What has been found.
    pub review: Review,
}
