//! The coach's review of a line.

use hex_engine::{Assessment, NodeId, Record, Review, Side};
use hexbook_figure::coaching::{Stretch, opening, standing};
use hexbook_figure::link::BoardLink;
use hexbook_figure::words::move_name;
use hexbook_store::{Change, GameReview, Time};
use hexbook_text::{Message, review as say};
use hexbook_worker::protocol::{Answer, ReviewGame, ReviewProgress};

use super::Document;
use super::document::Library;
use crate::question::reply;

/// A review, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    stretch: Stretch,
    /// The reader's side, if that is known. The review then speaks of that side alone.
    side: Option<Side>,
    progress: ReviewProgress,
    /// Whether it has made a whole pass, and so has its moments.
    is_readable: bool,
    /// While it runs, whether the reader has asked it to look deeper.
    running: Option<bool>,
    failure: Option<Message>,
    /// The id of the game that its latest pass is stored with.
    stored_with: Option<String>,
}

impl Reviewing {
    pub(super) fn new(stretch: Stretch, side: Option<Side>) -> Self {
        let (progress, running) = (ReviewProgress::default(), Some(false));
        Self {
            stretch,
            side,
            progress,
            is_readable: false,
            running,
            failure: None,
            stored_with: None,
        }
    }

    /// This review as it was stored, if that is of the same line.
    pub(super) fn with_stored(self, stored: &GameReview) -> Option<Self> {
        let review = stored.findings.read().filter(|_| self.line() == stored.line)?;
        (review.assessments.len() == self.stretch.nodes.len()).then(|| Self {
            side: review.side.or(self.side),
            progress: ReviewProgress { done: 100, review },
            is_readable: true,
            running: None,
            stored_with: Some(stored.game.clone()),
            ..self
        })
    }

    /// A stored review, if it is of the line being followed or of the main line, or of their start.
    pub(super) fn restored(document: &Document, stored: &GameReview) -> Option<Self> {
        let (record, rule) = (document.editor.record(), document.swap_rule);
        let last = stored.findings.read()?.assessments.len().checked_sub(1)?;
        let ends = [document.editor.line_end(), record.end()].into_iter();
        let mut ends =
            ends.filter_map(|end| Stretch::of(record, end, rule).nodes.get(last).copied());
        ends.find_map(|end| document.review_to(end).with_stored(stored))
    }

    /// Whether it has something to read that is not yet stored with a game.
    pub(super) fn is_unsaved(&self, game: Option<&str>) -> bool {
        self.is_readable && (game.is_none() || game != self.stored_with.as_deref())
    }

    /// Stores it with a game, and each proved win that the reader threw away as a puzzle.
    pub(super) fn store_with(
        &mut self,
        game: String,
        library: &mut Library,
        at: Time,
    ) -> Vec<Change> {
        self.stored_with = Some(game.clone());
        let (review, turns) = (&self.progress.review, self.stretch.game.turns());
        let is_own = |turn: usize| turns.get(turn).is_some_and(|turn| Some(turn.side) == self.side);
        let own = review.moments.iter().filter(|moment| is_own(moment.turn));
        let mistakes = own.filter_map(|moment| moment.theme).collect();
        let stored = GameReview { game, at, line: self.line(), findings: review.into(), mistakes };
        let missed = self.side.iter().flat_map(|&side| self.stretch.missed_wins(review, side));
        let mut changes = library.reviews.save(stored);
        missed.for_each(|link| changes.extend(library.own_puzzles.save(link, at)));
        changes
    }

    fn line(&self) -> String {
        BoardLink::write_game(&self.stretch.game, usize::MAX)
    }

    /// Whether a record still has the line that was reviewed.
    pub(super) fn fits(&self, record: &Record) -> bool {
        let end = self.stretch.nodes.last().map(|&id| (id, *self.stretch.game.position()));
        record.nodes().any(|node| Some(node) == end)
    }

    pub(super) fn question(&self) -> Option<ReviewGame> {
        Some(ReviewGame {
            deepens: self.running?,
            game: self.stretch.game.clone(),
            side: self.side,
        })
    }

    pub(super) fn take(&mut self, answer: Answer<ReviewProgress>) {
        self.running = self.running.filter(|_| matches!(answer, Answer::Partial(_)));
        match reply(answer) {
            // After a reload, the worker has to make the earlier passes again.
            Ok(news) if self.is_readable && news.review.passes <= self.progress.review.passes => {
                self.progress.done = news.done;
            }
            Ok(news) => {
                (self.is_readable, self.stored_with) = (news.review.passes > 0, None);
                self.progress = news;
            }
            Err(cause) => self.failure = Some(cause),
        }
    }

    /// Whether a deeper pass could find more.
    pub fn can_deepen(&self) -> bool {
        // No solver settles the positions in which a swap may come.
        let solvable = self.progress.review.assessments.iter().flatten();
        let mut solvable =
            solvable.skip(if self.stretch.game.swap_rule().is_some() { 2 } else { 0 });
        self.is_readable && !self.is_running() && solvable.any(|known| known.proved.is_none())
    }

    pub(super) fn deepen(&mut self) {
        if self.can_deepen() {
            (self.running, self.failure, self.progress.done) = (Some(true), None, 0);
        }
    }

    /// The review once it can be read, and what it covers.
    pub(super) fn finished(&self) -> Option<(&Review, &Stretch)> {
        self.is_readable.then_some((&self.progress.review, &self.stretch))
    }

    pub(super) fn winner_at(&self, node: NodeId) -> Option<Side> {
        self.assessment(self.stretch.nodes.iter().position(|&id| id == node)?)?.proved
    }

    fn assessment(&self, index: usize) -> Option<Assessment> {
        self.progress.review.assessments.get(index).copied().flatten()
    }

    /// Whether the worker is at it.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// How much of the present pass is done, out of 100.
    pub fn done(&self) -> u8 {
        self.progress.done
    }

    /// How it stands, in words.
    pub fn summary(&self) -> Message {
        let Review { assessments, moments, side, .. } = &self.progress.review;
        let is_all_proved = assessments.iter().flatten().all(|known| known.proved.is_some());
        let found = match side {
            _ if !self.is_readable => Message::default(),
            None if moments.is_empty() && is_all_proved => say::no_change(),
            _ => say::moments(moments.len()).then(side.map(say::only_side).unwrap_or_default()),
        };
        let state = match (&self.failure, self.is_running(), self.is_readable) {
            (Some(cause), ..) => say::failed(cause.clone()),
            (_, true, true) => say::deepening(),
            (_, true, false) => say::running(),
            (_, false, false) => say::stopped(self.done().into()),
            _ => Message::default(),
        };
        Message::sentences([found, state, self.stretch.caveat().unwrap_or_default()])
    }

    /// What it can say of the opening.
    pub fn opening(&self) -> Message {
        self.finished().map(|(review, stretch)| opening(stretch, review)).unwrap_or_default()
    }

    /// The graph: the node of each position, and how it stands if that is known yet.
    pub fn points(&self) -> Vec<(NodeId, Option<Assessment>)> {
        self.stretch
            .nodes
            .iter()
            .enumerate()
            .map(|(index, &id)| (id, self.assessment(index)))
            .collect()
    }

    /// One point of the graph in words.
    pub fn point_in_words(&self, index: usize) -> Message {
        let standing = self.assessment(index).map_or(say::not_reviewed(), standing);
        let number = self.stretch.moves_before + index;
        match index.checked_sub(1).and_then(|turn| self.stretch.game.turns().get(turn)) {
            Some(turn) => say::point(number, turn.side, move_name(turn.action), standing),
            None => say::point_at_start(standing),
        }
    }
}

impl Document {
    fn review_to(&self, end: NodeId) -> Reviewing {
        let stretch = Stretch::of(self.editor.record(), end, self.swap_rule);
        let side = self.reader.map(|seat| stretch.game.side_of(seat));
        Reviewing::new(stretch, side)
    }

    /// Reviews the line that is shown, for the same side as before.
    pub(super) fn start_review(&mut self) {
        let (fresh, side) =
            (self.review_to(self.editor.line_end()), self.review.as_ref().and_then(|it| it.side));
        self.review = Some(Reviewing { side: fresh.side.or(side), ..fresh });
    }

    /// Starts a review, or stops the one that is running. What that has found stays.
    pub(super) fn toggle_review(&mut self) {
        match &mut self.review {
            Some(review) if review.is_running() => review.running = None,
            _ => self.start_review(),
        }
    }
}
