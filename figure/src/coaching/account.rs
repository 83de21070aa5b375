//! A review's moments, its good move and its opening, told in sentences.

use hex_engine::{
    Action, Assessment, Cell, FaultKind, Moment, Position, Review, Side, Theme, Turn,
};
use hexbook_text::{Message, coaching as say};

use super::{Lesson, Stretch, cited, fault, reason, win};
use crate::drawing::Scene;

/// A smaller fall in the chances, out of 100, is not what a moment is about.
const LEAST_FALL: u8 = 15;

/// A key moment of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    /// The position before the mistake.
    pub before: Position,
    /// The mistake.
    pub played: Cell,
    /// Whether it is proved to have turned a win into a loss.
    pub is_proved: bool,
    /// Whether it stands for a run of moves, and no one of them is blamed.
    pub is_habit: bool,
    /// The move, with its number.
    pub title: Message,
    /// What was wrong with it, or that there is no reason to give. Empty if `better` has the reason.
    pub why: Message,
    /// What it cost.
    pub cost: Message,
    /// What to play instead.
    pub better: Message,
    /// How it is punished. Empty if `why` has said so.
    pub punishment: Message,
    /// Where its reason is taught.
    pub lesson: Option<Lesson>,
    /// The board that shows `why`.
    pub picture: Scene,
}

/// A turn's stone, and its title.
fn stone(stretch: &Stretch, turn: usize) -> Option<(Cell, Message)> {
    let &Turn { action, side, .. } = stretch.game.turns().get(turn)?;
    let Action::Place(cell) = action else { return None };
    Some((cell, say::moment(stretch.moves_before + turn + 1, side, cell)))
}

impl Account {
    /// `None` if the moment is not one of this game's.
    pub fn of(stretch: &Stretch, review: &Review, moment: &Moment) -> Option<Self> {
        let ((played, title), before) =
            (stone(stretch, moment.turn)?, stretch.before(moment.turn)?);
        let (side, around) = (before.to_move, review.around(moment.turn)?);
        let is_proved = review.throws_away_win(moment.turn, side);
        let kind = moment.fault.as_ref().map(|fault| fault.kind);
        let why = match &moment.fault {
            Some(found) => fault::sentence(found, &before, moment.better)?,
            None if moment.is_explained() => Message::default(),
            None if is_proved => say::no_reason(),
            None => say::only_estimate(),
        };
        let [had, has] = around.map(|each| each.chances(side));
        // A run along a wall is named for the whole run, whatever its first stone cost.
        let is_habit = kind == Some(FaultKind::AlongWall) && had.saturating_sub(has) < LEAST_FALL;
        let cost = match is_habit {
            true if had < 50 && !around[0].is_too_early() => say::already_lost(side),
            true => Message::default(),
            false => cost(side, around),
        };
        let better = match (kind, moment.reason) {
            _ if is_habit => say::suggestion(moment.better),
            (Some(FaultKind::MissedLink), _) => Message::default(),
            (Some(FaultKind::AllowedLink | FaultKind::Unfoiled), _) => {
                say::better_stops(moment.better)
            }
            (Some(FaultKind::OutsideMustPlay), _) | (_, None) => say::better(moment.better),
            (_, Some(why)) => say::better_because(moment.better, reason(why)),
        };
        let has_answer = moment.fault.as_ref().is_some_and(|fault| !fault.line.is_empty());
        let punishment = match (&moment.win, moment.punishment.first()) {
            _ if is_habit => Message::default(),
            (Some(found), _) => win(found),
            (None, Some(&cell)) if around[1].proved.is_some() => {
                say::punishment_proved(!side, cell)
            }
            (None, Some(&cell)) if !has_answer => say::punishment_estimate(!side, cell),
            _ => Message::default(),
        };
        Some(Self {
            before,
            played,
            is_proved,
            is_habit,
            title,
            why,
            cost,
            better: better.then(cited(moment.better, moment.theory)),
            punishment,
            lesson: Lesson::of_moment(moment),
            picture: fault::picture(moment.fault.as_ref(), &before, [played, moment.better]),
        })
    }

    /// All that it says, in order.
    pub fn sentences(&self) -> Vec<Message> {
        let all = [&self.cost, &self.why, &self.better, &self.punishment];
        all.into_iter().filter(|sentence| !sentence.is_empty()).cloned().collect()
    }
}

fn cost(side: Side, [before, after]: [Assessment; 2]) -> Message {
    let (had, has) = (before.chances(side).into(), after.chances(side).into());
    match (before.proved, after.proved) {
        (Some(_), Some(_)) => say::win_to_loss(side),
        (_, Some(_)) if before.is_too_early() => say::open_to_loss(side),
        _ if before.is_too_early() => say::open_to_chances(side, has),
        (_, Some(_)) => say::chances_to_loss(side, had),
        (Some(_), _) => say::win_to_chances(side, has),
        _ => say::chances_fall(side, had, has),
    }
}

/// The title of a review's good move, and what is good about it.
pub fn praise(stretch: &Stretch, review: &Review) -> Option<(Message, Message)> {
    let find = review.find?;
    let idea = find.reason.filter(|&why| Lesson::of_reason(why).is_some());
    let idea = idea.filter(|why| why.theme() != Some(Theme::MustPlay));
    let words = idea.map_or_else(say::only_win, |why| say::only_win_because(reason(why)));
    Some((stone(stretch, find.turn)?.1, words))
}

/// What a review can say of the opening: where it left theory, and how much could not be judged.
pub fn opening(stretch: &Stretch, review: &Review) -> Message {
    let departure = review.departure.and_then(|departure| {
        let (number, played) =
            (stretch.moves_before + departure.turn + 1, stone(stretch, departure.turn)?.0);
        Some(say::departure(number, played).then(cited(departure.usual, Some(departure.theory))))
    });
    let is_unsure = |known: &Assessment| known.confidence.is_some_and(|it| !it.can_blame());
    let mut before_turns = review.assessments.iter().take(stretch.game.turns().len());
    let unsure = before_turns.rposition(|known| known.as_ref().is_some_and(is_unsure));
    let unsure = unsure.map(|last| say::too_early_to_judge(stretch.moves_before + last + 1));
    Message::sentences(unsure.into_iter().chain(departure))
}
