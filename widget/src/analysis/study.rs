//! The review of one player's games, among those of a file. Each game is stored with its review as
//! it is reached, so a study that was broken off goes on where it stopped.

use hex_engine::NodeId;
use hexbook_figure::coaching::habits::{Entry, Place, Report};
use hexbook_store::{Change, GameReview, Item, Table, Time};
use hexbook_text::{Message, habits as say, review};
use hexbook_worker::protocol::{Answer, ReviewAnother, ReviewProgress};

use super::import::{self, Action};
use super::{AnalysisBoard, Document, Event, Reviewing, ToolEvent};
use crate::Command;
use crate::question::reply;

/// One player's games, and the reviews so far.
#[derive(Debug)]
pub struct Study {
    /// Whose games they are.
    pub player: String,
    entries: Vec<Entry>,
    /// For each of the first entries.
    reviews: Vec<Reviewing>,
    /// The next entry's review, with the id of its stored game.
    current: Option<(String, Reviewing)>,
    state: State,
}

#[derive(Debug, PartialEq)]
enum State {
    Reading,
    Running,
    Stopped(Option<Message>),
}

impl Study {
    /// Whether it is at work.
    pub fn is_running(&self) -> bool {
        !matches!(self.state, State::Stopped(_))
    }

    /// How many games are done, and how many there are.
    pub fn counts(&self) -> (usize, usize) {
        (self.reviews.len(), self.entries.len())
    }

    /// How much is done, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let part = self.current.as_ref().map_or(0.0, |it| f32::from(it.1.done()) / 100.0);
        (self.reviews.len() as f32 + part) / self.entries.len().max(1) as f32
    }

    /// How it stands, in words.
    pub fn status(&self) -> Message {
        let (done, all) = self.counts();
        match &self.state {
            State::Stopped(Some(cause)) => review::failed(cause.clone()),
            State::Stopped(None) if done < all => say::stopped(done, all),
            State::Stopped(None) => say::kept(),
            _ => say::running((done + 1).min(all), all),
        }
    }

    /// The report on the games that are done.
    pub fn report(&self) -> Report {
        let reviews = self.reviews.iter().filter_map(|it| Some(it.finished()?.0));
        Report::of(&self.player, &self.entries.iter().zip(reviews).collect::<Vec<_>>())
    }

    pub(super) fn question(&self) -> Option<ReviewAnother> {
        self.current.as_ref()?.1.question().map(ReviewAnother)
    }
}

fn study_of(board: &mut AnalysisBoard) -> Option<&mut Study> {
    board.import.as_mut()?.study.as_mut()
}

pub(super) fn toggle(board: &mut AnalysisBoard, player: String) -> Option<Command<Event>> {
    let import = board.import.as_mut()?;
    match &mut import.study {
        Some(study) if study.is_running() => {
            (study.state, study.current) = (State::Stopped(None), None);
            return None;
        }
        Some(study) if study.player == player => study.state = State::Reading,
        _ => {
            let entries =
                import.records().filter_map(|(index, it)| Entry::of(index, it, &player)).collect();
            let (reviews, state) = (Vec::new(), State::Reading);
            import.study = Some(Study { player, entries, reviews, current: None, state });
        }
    }
    let prefixes = Table::<GameReview>::prefixes();
    Some(Command::Read { prefixes, then: |items| ToolEvent::ReviewsRead(items).into() })
}

pub(super) fn resume(board: &mut AnalysisBoard, items: &[Item]) -> Vec<Change> {
    if let Some(study) = study_of(board).filter(|study| study.state == State::Reading) {
        study.state = State::Running;
    }
    board.library.reviews.load(items)
}

/// Starts on the next game that has no stored review of the player's moves.
pub(super) fn go_on(board: &mut AnalysisBoard, now: Time) -> Vec<Change> {
    let (AnalysisBoard { import: Some(import), library, .. }, mut changes) = (board, Vec::new())
    else {
        return Vec::new();
    };
    let Some(mut study) = import.study.take() else { return changes };
    while study.state == State::Running && study.current.is_none() {
        let entry = study.entries.get(study.reviews.len());
        let Some((entry, record)) = entry.and_then(|it| Some((it, import.record(it.index)?)))
        else {
            study.state = State::Stopped(None);
            break;
        };
        let mut document = Document::new(record.clone(), NodeId::ROOT);
        changes.extend(document.import(library, now));
        let (id, fresh) = (
            document.id().unwrap_or_default(),
            Reviewing::new(entry.stretch.clone(), Some(entry.side)),
        );
        let stored =
            library.reviews.of_game(id).and_then(|stored| fresh.clone().with_stored(stored));
        match stored.filter(|it| it.finished().is_some_and(|it| it.0.side == Some(entry.side))) {
            Some(stored) => study.reviews.push(stored),
            None => study.current = Some((id.into(), fresh)),
        }
    }
    import.study = Some(study);
    changes
}

pub(super) fn take(
    board: &mut AnalysisBoard,
    answer: Answer<ReviewProgress>,
    now: Time,
) -> Vec<Change> {
    let Some(study) = board.import.as_mut().and_then(|import| import.study.as_mut()) else {
        return Vec::new();
    };
    if let Answer::Failed(_) = answer {
        (study.state, study.current) = (State::Stopped(reply(answer).err()), None);
        return Vec::new();
    }
    study.current.iter_mut().for_each(|current| current.1.take(answer.clone()));
    let Some((id, mut review)) = study.current.take_if(|current| !current.1.is_running()) else {
        return Vec::new();
    };
    if board.document.id() == Some(&id) {
        board.document.stored_review = Some(id.clone());
    }
    let changes = review.store_with(id, &mut board.library, now);
    study.reviews.push(review);
    changes
}

/// Opens a game at one of the player's mistakes, with what was wrong on the board.
pub(super) fn visit(board: &mut AnalysisBoard, place: Place, now: Time) -> Vec<Change> {
    let changes = import::act(board, Action::Game(place.game), now);
    let entry =
        study_of(board).and_then(|study| study.entries.iter().find(|it| it.index == place.game));
    let node = entry.and_then(|entry| entry.stretch.nodes.get(place.turn).copied());
    // The reader may have deleted that move since.
    let wanted = node.zip(Some(place.account.before));
    if let Some((node, _)) =
        wanted.filter(|&wanted| board.editor().record().nodes().any(|it| it == wanted))
    {
        board.go(node);
        board.showing = Some((&place.account).into());
    }
    board.document.stored_review = board.document.id().map(Into::into);
    changes
}
