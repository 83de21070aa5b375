//! The engine, the review, importing and exporting. Their code is fetched when one is first used, so
//! the rest of the board reaches it only through [`Tools`].

use hex_engine::{Analysis, NodeId, Survey, Win};
use hexbook_figure::Insight;
use hexbook_figure::coaching::habits::Place;
use hexbook_figure::drawing::Scene;
use hexbook_store::{Change, Item, Time};
use hexbook_worker::protocol::{Answer, ReviewProgress};

use super::{AnalysisBoard, Attack, Document, Event, Layer, Reviewing, Tab, import, study};
use crate::{Command, Commands};

/// The ways into the tools' code.
#[derive(Clone, Copy, Debug)]
pub struct Tools {
    pub(super) respond: fn(&mut AnalysisBoard, ToolEvent, Time) -> Option<Command<Event>>,
    pub(super) follow_up: fn(&mut AnalysisBoard, Time) -> Commands<Event>,
    pub(super) draw: fn(&AnalysisBoard, &mut Scene),
}

impl Tools {
    /// Whatever names this links all of them.
    pub const ALL: Self = Self { respond, follow_up, draw };
}

/// What happens to the tools.
#[derive(Debug)]
pub enum ToolEvent {
    /// The reader turns an overlay on or off.
    ToggleLayer(Layer),
    /// The reader starts or stops the solver.
    ToggleSolver,
    /// The reader starts or stops the review.
    ToggleReview,
    /// The reader has a finished review look deeper.
    Deepen,
    /// The reader asks how the position at a node is won. The win may be known already.
    ShowWin(NodeId, Option<Win>),
    /// The reader starts or stops the review of one player's games, among those that are open.
    ToggleStudy(String),
    /// The stored reviews have been read, so that none is made twice.
    ReviewsRead(Vec<Item>),
    /// The reader goes to a mistake in one of those games.
    Visit(Box<Place>),
    /// The reader adds a missed win to their puzzles.
    AddPuzzle(String),
    /// The reader opens a file or a text, or changes how it is read.
    Import(import::Action),
    /// The reader copies an export.
    Copy(String),
    /// The browser has copied it, or has refused to.
    Copied(bool),
    /// The reader saves an export, by the name of its file.
    Download(&'static str, String),
    /// The reader saves an SVG picture as a PNG.
    DownloadPng(String),
    /// The worker has worked out the overlays.
    Inspected(Answer<Insight>),
    /// The worker has weighed the position.
    Analysed(Answer<Analysis>),
    /// The solver has news.
    Solved(Answer<Survey>),
    /// The review has news.
    Reviewed(Answer<ReviewProgress>),
    /// The review of one of many games has news.
    Studied(Answer<ReviewProgress>),
    /// The worker has taken a win apart.
    WinShown(Answer<Win>),
}

impl From<ToolEvent> for Event {
    fn from(event: ToolEvent) -> Self {
        Self::Tool(event)
    }
}

fn respond(board: &mut AnalysisBoard, event: ToolEvent, now: Time) -> Option<Command<Event>> {
    match event {
        ToolEvent::ToggleLayer(layer) => board.findings.toggle(layer),
        ToolEvent::ToggleSolver => board.findings.toggle_solver(),
        ToolEvent::ToggleReview => board.document.toggle_review(),
        ToolEvent::Deepen => board.document.review.as_mut()?.deepen(),
        ToolEvent::ShowWin(at, win) => {
            board.go(at);
            board.attack = Some(Attack::new(board.editor().position(), win));
        }
        ToolEvent::ToggleStudy(player) => return study::toggle(board, player),
        ToolEvent::ReviewsRead(items) => return Command::save(study::resume(board, &items)),
        ToolEvent::Visit(place) => return Command::save(study::visit(board, *place, now)),
        ToolEvent::Studied(answer) => return Command::save(study::take(board, answer, now)),
        ToolEvent::WinShown(answer) => board.attack.as_mut()?.take(answer),
        ToolEvent::AddPuzzle(link) => {
            return Command::save(board.library.own_puzzles.save(link, now));
        }
        ToolEvent::Import(action) => return Command::save(import::act(board, action, now)),
        ToolEvent::Copy(text) => {
            board.copied = Some((text.clone(), None));
            return Some(Command::Copy {
                text,
                then: |is_copied| ToolEvent::Copied(is_copied).into(),
            });
        }
        ToolEvent::Copied(is_copied) => board.copied.as_mut()?.1 = Some(is_copied),
        ToolEvent::Download(name, text) => {
            return Some(Command::Download { name: name.into(), text });
        }
        ToolEvent::DownloadPng(svg) => {
            return Some(Command::DownloadPng { name: "hex-position.png", svg });
        }
        ToolEvent::Inspected(answer) => board.findings.take_insight(answer),
        ToolEvent::Analysed(answer) => board.findings.take_analysis(answer),
        ToolEvent::Solved(answer) => board.findings.take_survey(answer),
        ToolEvent::Reviewed(answer) => board.document.review.as_mut()?.take(answer),
    }
    None
}

/// Brings the review, its stored copy and the worker into step with the board.
fn follow_up(board: &mut AnalysisBoard, now: Time) -> Commands<Event> {
    let changes = [
        study::go_on(board, now),
        read_stored(board),
        board.document.save_review(&mut board.library, now),
    ]
    .concat();
    let Document { editor, review, .. } = &board.document;
    let reviewed = review.as_ref().and_then(|review| review.winner_at(editor.at()));
    board.findings.move_to(editor.position(), reviewed);
    if let Some(attack) = &board.attack {
        board.showing = Some(attack.showing());
    }
    let mut commands = board.findings.commands();
    let (review, another, win) = &mut board.asking;
    let question = board.document.review.as_ref().and_then(Reviewing::question);
    commands.extend(review.follow(question, |answer| ToolEvent::Reviewed(answer).into()));
    let question = board.import.as_ref().and_then(|import| import.study.as_ref()?.question());
    commands.extend(another.follow(question, |answer| ToolEvent::Studied(answer).into()));
    let question = board.attack.as_ref().and_then(Attack::question);
    commands.extend(win.follow(question, |answer| ToolEvent::WinShown(answer).into()));
    commands.extend(Command::save(changes));
    commands
}

fn read_stored(board: &mut AnalysisBoard) -> Vec<Change> {
    let AnalysisBoard { library, document, .. } = board;
    let items = std::mem::take(&mut library.unread);
    let changes = [library.reviews.load(&items), library.own_puzzles.load(&items)].concat();
    let id = document.stored_review.take().filter(|_| document.review.is_none());
    if let Some(stored) = id.and_then(|id| library.reviews.of_game(&id)) {
        document.review = Reviewing::restored(document, stored);
    }
    if std::mem::take(&mut document.wants_review) && document.review.is_none() {
        document.start_review();
    }
    changes
}

fn draw(board: &AnalysisBoard, scene: &mut Scene) {
    board.findings.draw(scene);
    if let (Tab::Review, Some(review)) = (board.tab, &board.document.review) {
        review.draw(board.editor().at(), scene);
    }
}
