//! The part of a record that a review covers.

use hex_engine::{Game, NodeId, Position, Record, Review, Side, Swap};
use hexbook_text::{Message, coaching as say};

use crate::link::BoardLink;

/// The part of a record's line that a review covers: its longest stretch of ordinary turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// Those turns.
    pub game: Game,
    /// The node of its start, then of each turn.
    pub nodes: Vec<NodeId>,
    /// The line's moves before it.
    pub moves_before: usize,
    is_whole: bool,
}

impl Stretch {
    /// Of the line to a node. `rule` is the swap rule, if that is known though nobody swapped.
    pub fn of(record: &Record, end: NodeId, rule: Option<Swap>) -> Self {
        let longest = record.games(NodeId::ROOT, end).max_by_key(|stretch| stretch.1.len());
        let (mut game, mut nodes) = longest.expect("there is always one");
        if let (None, Ok(mut ruled)) = (game.swap_rule(), Game::new(record.size(), rule))
            && ruled.start() == game.start()
            && game.turns().iter().all(|turn| ruled.play(turn.action).is_ok())
        {
            game = ruled;
        }
        let is_whole = nodes.len() == record.moves(end);
        nodes.insert(0, nodes.first().and_then(|&first| record[first].parent()).unwrap_or(end));
        Self { game, moves_before: record.moves(nodes[0]), nodes, is_whole }
    }

    /// The position before a turn.
    pub fn before(&self, turn: usize) -> Option<Position> {
        let earlier = turn.checked_sub(1).map(|turn| self.game.turns().get(turn));
        earlier.map_or(Some(*self.game.start()), |turn| Some(turn?.position))
    }

    /// A puzzle's fragment for each proved win that a side threw away.
    pub fn missed_wins(&self, review: &Review, side: Side) -> Vec<String> {
        let missed = |turn| {
            let before = self.before(turn).filter(|before| before.to_move == side)?;
            review.throws_away_win(turn, side).then(|| BoardLink::write_exercise(&before, ""))
        };
        (0..self.game.turns().len()).filter_map(missed).collect()
    }

    /// A sentence on what is left out, if anything is.
    pub fn caveat(&self) -> Option<Message> {
        let (first, last) = (self.moves_before + 1, self.moves_before + self.game.turns().len());
        (!self.is_whole).then(|| say::partly_reviewed(first, last))
    }
}
