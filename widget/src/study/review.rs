//! The coach's review of a line.

use hex_engine::{Assessment, Cell, Level, NodeId, Record, Review, Side, Swap, Theme};
use hexbook_figure::coaching::{Account, Stretch, standing};
use hexbook_figure::drawing::Scene;
use hexbook_figure::link::BoardLink;
use hexbook_figure::words::{colour, move_name};
use hexbook_figure::{Question, ReviewProgress, Tint};
use serde::{Deserialize, Serialize};

use super::Study;
use crate::Answer;
use crate::play::Link;

/// A finished review, as it is stored with its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReview {
    /// The link to the line that was reviewed. If the game has changed since, this does not fit.
    line: String,
    findings: Review,
}

/// A review, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    stretch: Stretch,
    progress: ReviewProgress,
    is_running: bool,
    is_saved: bool,
    failure: Option<String>,
}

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
    /// The idea that was missed.
    pub theme: Option<Theme>,
    /// The play page's fragment for another try.
    pub retry: String,
    /// The fragment of its puzzle, if a proved win was missed.
    pub puzzle: Option<String>,
}

impl Reviewing {
    fn new(stretch: Stretch) -> Self {
        Self {
            stretch,
            progress: ReviewProgress::default(),
            is_running: true,
            is_saved: false,
            failure: None,
        }
    }

    /// A stored review, if it is of the line through one of some nodes, or of that line's start.
    pub(super) fn restored(
        record: &Record,
        through: [NodeId; 2],
        rule: Option<Swap>,
        kept: KeptReview,
    ) -> Option<Self> {
        let end = |id| {
            let nodes = Stretch::of(record, record.line(id).pop()?, rule).nodes;
            nodes.get(kept.findings.assessments.len().checked_sub(1)?).copied()
        };
        let mut reviews = through
            .into_iter()
            .filter_map(end)
            .map(|end| Self::new(Stretch::of(record, end, rule)));
        let fresh = reviews.find(|review| review.line() == kept.line)?;
        let progress = ReviewProgress { done: 100, review: kept.findings };
        let fits = progress.review.assessments.len() == fresh.stretch.nodes.len();
        fits.then_some(Self { progress, is_running: false, is_saved: true, ..fresh })
    }

    fn line(&self) -> String {
        BoardLink::write_game(&self.stretch.game, usize::MAX)
    }

    pub(super) fn includes(&self, id: NodeId) -> bool {
        self.stretch.nodes.contains(&id)
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.is_running.then(|| Question::Review(self.stretch.game.clone()))
    }

    pub(super) fn take(&mut self, answer: Answer) {
        match answer.read() {
            Ok((progress, is_final)) => (self.progress, self.is_running) = (progress, !is_final),
            Err(cause) => (self.failure, self.is_running) = (Some(cause), false),
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_done() && !self.is_saved
    }

    pub(super) fn save_again(&mut self) {
        self.is_saved = false;
    }

    /// The finished review, and what it covers.
    pub(super) fn finished(&self) -> Option<(&Review, &Stretch)> {
        self.is_done().then_some((&self.progress.review, &self.stretch))
    }

    fn is_done(&self) -> bool {
        self.progress.done == 100 && !self.is_running
    }

    /// Whether the worker is at it.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// How much is done, out of 100.
    pub fn done(&self) -> u8 {
        self.progress.done
    }

    /// How it stands, in words.
    pub fn summary(&self) -> String {
        let summary: String = match (&self.failure, self.progress.review.moments.len()) {
            (Some(cause), _) => format!("The review failed: {cause}."),
            _ if self.is_running => "Reviewing, from the last move back…".into(),
            _ if !self.is_done() => format!("Stopped at {}%.", self.done()),
            (_, 0)
                if self
                    .progress
                    .review
                    .assessments
                    .iter()
                    .flatten()
                    .all(|known| known.proved.is_some()) =>
            {
                "No move changed who wins with perfect play.".into()
            }
            (_, 0) => "No single move stands out as a mistake.".into(),
            (_, 1) => "One move mattered most.".into(),
            (_, count) => format!("{count} moves mattered most."),
        };
        self.stretch.caveat().iter().fold(summary, |summary, caveat| format!("{summary} {caveat}"))
    }

    /// The graph: the node of each position, and how it stands if that is known yet.
    pub fn points(&self) -> Vec<(NodeId, Option<Assessment>)> {
        let assessment =
            |index: usize| self.progress.review.assessments.get(index).copied().flatten();
        self.stretch.nodes.iter().enumerate().map(|(index, &id)| (id, assessment(index))).collect()
    }

    /// One point of the graph in words, in the default colour scheme.
    pub fn point_in_words(&self, index: usize) -> String {
        let turn = index.checked_sub(1).and_then(|turn| self.stretch.game.turns().get(turn));
        let name = turn.map_or("Start".into(), |turn| {
            format!(
                "{}. {} {}",
                self.stretch.moves_before + index,
                colour(turn.side),
                move_name(turn.action)
            )
        });
        let assessment = self.progress.review.assessments.get(index).copied().flatten();
        format!("{name}: {}", assessment.map_or("not reviewed".into(), standing))
    }

    /// Before a key moment, marks the move that was played and the better one.
    pub(super) fn draw(&self, at: NodeId, scene: &mut Scene) {
        let review = &self.progress.review;
        for moment in
            review.moments.iter().filter(|moment| self.stretch.nodes.get(moment.turn) == Some(&at))
        {
            let Some(Account { played, .. }) = Account::of(&self.stretch, review, moment) else {
                continue;
            };
            scene.shade(Tint::Dull, played.into());
            scene.shade(Tint::Good, moment.better.into());
            scene.label([(played, "?".into()), (moment.better, "!".into())]);
        }
    }

    fn puzzle(&self, turn: usize, side: Side) -> Option<String> {
        let before = turn
            .checked_sub(1)
            .map_or(*self.stretch.game.start(), |turn| self.stretch.game.turns()[turn].position);
        self.progress
            .review
            .throws_away_win(turn, side)
            .then(|| BoardLink::write_exercise(&before, ""))
    }
}

impl Study {
    /// Reviews the line that is shown.
    pub fn start_review(&mut self) {
        let end = self.record.line(self.heading_for).pop().unwrap_or(self.at);
        self.review = Some(Reviewing::new(Stretch::of(&self.record, end, self.origin.swap_rule)));
    }

    /// Stops the review. What it has found stays.
    pub fn stop_review(&mut self) {
        self.review.iter_mut().for_each(|review| review.is_running = false);
    }

    /// The review's key moments.
    pub fn moments(&self) -> Vec<KeyMoment> {
        let Some(reviewing @ Reviewing { stretch, progress, .. }) = &self.review else {
            return Vec::new();
        };
        let level = self.origin.rival.map_or(Level::CLUB, |rival| rival.0);
        let card = |moment: &hex_engine::Moment| {
            let account = Account::of(stretch, &progress.review, moment)?;
            Some(KeyMoment {
                turn: moment.turn,
                nodes: [stretch.nodes[moment.turn], stretch.nodes[moment.turn + 1]],
                punishment: moment.punishment.clone(),
                theme: moment.theme,
                retry: Link::write_start(&account.before, level),
                puzzle: reviewing.puzzle(moment.turn, account.before.to_move),
                account,
            })
        };
        progress.review.moments.iter().filter_map(card).collect()
    }

    /// A review that has just finished, once only. It comes with the themes of the reader's own
    /// mistakes, and a puzzle's fragment for each win that the reader missed.
    pub fn review_to_save(&mut self) -> Option<(KeptReview, Vec<Theme>, Vec<String>)> {
        let reviewing = self.review.as_mut().filter(|review| review.is_unsaved())?;
        reviewing.is_saved = true;
        let (review, turns) = (&reviewing.progress.review, reviewing.stretch.game.turns());
        let is_own = |&turn: &usize| {
            turns
                .get(turn)
                .is_some_and(|turn| Some(turn.seat) == self.origin.rival.map(|rival| rival.1))
        };
        let themes = review
            .moments
            .iter()
            .filter(|moment| is_own(&moment.turn))
            .filter_map(|moment| moment.theme);
        let missed = (0..turns.len())
            .filter(is_own)
            .filter_map(|turn| reviewing.puzzle(turn, turns[turn].side));
        Some((
            KeptReview { line: reviewing.line(), findings: review.clone() },
            themes.collect(),
            missed.collect(),
        ))
    }
}
