//! The cards of a review.

use hex_engine::{Action, Cell, Moment, NodeId, Theme, Win};
use hexbook_figure::Tint;
use hexbook_figure::coaching::{Account, praise};
use hexbook_figure::drawing::Scene;
use hexbook_figure::link::BoardLink;
use hexbook_text::Message;

use super::{AnalysisBoard, Reviewing, Showing};

/// A mistake, with all that its card offers.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMoment {
    /// The words.
    pub account: Account,
    /// Its place on the graph: the number of turns before it.
    pub turn: usize,
    /// The nodes before and after it.
    pub nodes: [NodeId; 2],
    /// The line that punishes it.
    pub punishment: Vec<Cell>,
    /// How the opponent then wins, if that is proved.
    pub win: Option<Win>,
    /// The puzzles that drill it.
    pub theme: Option<Theme>,
    /// The play page's fragment for another try.
    pub retry: String,
    /// The fragment of its puzzle, if a proved win was missed.
    pub puzzle: Option<String>,
}

impl From<&Account> for Showing {
    /// What was wrong with a move, and what was better.
    fn from(account: &Account) -> Self {
        let why = if account.why.is_empty() { &account.cost } else { &account.why };
        Self { scene: account.picture.clone(), words: why.clone().then(account.better.clone()) }
    }
}

impl AnalysisBoard {
    /// The review's key moments.
    pub fn moments(&self) -> Vec<KeyMoment> {
        let Some((review, stretch)) = self.document.review.as_ref().and_then(Reviewing::finished)
        else {
            return Vec::new();
        };
        let card = |moment: &Moment| {
            let account = Account::of(stretch, review, moment)?;
            Some(KeyMoment {
                turn: moment.turn,
                nodes: [stretch.nodes[moment.turn], stretch.nodes[moment.turn + 1]],
                punishment: moment.punishment.clone(),
                win: moment.win.clone(),
                theme: moment.theme,
                retry: self.play_from(&account.before),
                puzzle: account.is_proved.then(|| BoardLink::write_exercise(&account.before, "")),
                account,
            })
        };
        review.moments.iter().filter_map(card).collect()
    }
}

impl Reviewing {
    /// The node of the good move that it names, with its title and what is good about it.
    pub fn good_move(&self) -> Option<(NodeId, Message, Message)> {
        let (review, stretch) = self.finished()?;
        let (title, words) = praise(stretch, review)?;
        Some((stretch.nodes[review.find?.turn + 1], title, words))
    }

    /// The points of the graph that follow its mistakes.
    pub fn flagged(&self) -> impl Iterator<Item = usize> {
        self.finished()
            .into_iter()
            .flat_map(|it| &it.0.moments)
            .map(|moment| moment.turn.saturating_add(1))
    }

    /// Before a key moment, marks the move that was played and the better one.
    pub(super) fn draw(&self, at: NodeId, scene: &mut Scene) {
        let Some((review, stretch)) = self.finished() else { return };
        for moment in review.moments.iter().filter(|it| stretch.nodes.get(it.turn) == Some(&at)) {
            let action = stretch.game.turns().get(moment.turn).map(|turn| turn.action);
            let Some(Action::Place(played)) = action else { continue };
            scene.shade(Tint::Dull, played.into());
            scene.shade(Tint::Good, moment.better.into());
            scene.label([(played, "?".into()), (moment.better, "!".into())]);
        }
    }
}
