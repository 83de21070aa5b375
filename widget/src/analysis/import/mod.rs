//! Opening a file or a pasted text.

mod carry;
mod words;

use hex_engine::{Assumption, Choices, ReadError, ReadFault, Reading, Record, Size, Swap};
use hexbook_figure::import::{self, ImportError};
use hexbook_figure::words::listing;
use hexbook_store::{Change, Time};
use hexbook_text::{Message, import as say};

pub use words::{ENCODINGS, assumption};

use super::{AnalysisBoard, Document, Study, Tab};

/// Turns bytes into text, given the label of their encoding. `None` if the label is unknown.
pub type Decode = fn(&[u8], &str) -> Option<String>;

/// What the reader does to bring a game in.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens a file.
    File(Vec<u8>),
    /// Opens a text.
    Text(String),
    /// Picks another of its games.
    Game(usize),
    /// Gives the size that it leaves open.
    Size(Size),
    /// Gives the kind of swap that it leaves open.
    Swap(Swap),
    /// Names the file's encoding, or else leaves that to the file.
    Encoding(Option<&'static str>),
    /// Puts the notes on it away.
    Done,
}

/// A file or a pasted text, which can be read again in another way.
#[derive(Debug, Default)]
pub struct Import {
    /// Counts the readings, so that a view can tell when the games have changed.
    pub readings: u32,
    /// Which of its games is wanted.
    pub game: usize,
    /// The encoding that the reader has named.
    pub encoding: Option<&'static str>,
    /// How that game was taken. After a choice that does not fit, the last list stays.
    pub assumptions: Vec<Assumption>,
    file: Option<Vec<u8>>,
    text: String,
    games: Vec<Result<Reading, ImportError>>,
    /// The reader's word on what the wanted game leaves open.
    choices: Choices,
    /// The game that is on the board, which is not the wanted one if that cannot be read.
    shown: Option<usize>,
    /// The games that the reader has left for another, as they left them.
    set_aside: Vec<(usize, Document)>,
    /// The review of one player's games.
    pub study: Option<Study>,
}

/// Carries out an action on the board.
pub(super) fn act(board: &mut AnalysisBoard, action: Action, now: Time) -> Vec<Change> {
    let mut import = board.import.take().unwrap_or_default();
    let fresh = Import { readings: import.readings, ..Import::default() };
    match action {
        Action::File(bytes) => import = Import { file: Some(bytes), ..fresh }.read(board.decode),
        Action::Text(text) => import = Import { text, ..fresh }.read(board.decode),
        Action::Game(game) if game < import.games.len() && import.shown != Some(game) => {
            (import.game, import.choices) = (game, Choices::default());
            import.assumptions.clear();
        }
        Action::Game(game) => {
            import.game = import.shown.filter(|&shown| shown == game).unwrap_or(import.game);
            import.note_assumptions();
            board.import = Some(import);
            return Vec::new();
        }
        Action::Size(size) => import.choose(|choices| choices.size = Some(size)),
        Action::Swap(kind) => import.choose(|choices| choices.swap = Some(kind)),
        Action::Encoding(encoding) => {
            import = Import { encoding, set_aside: Vec::new(), study: None, ..import }
                .read(board.decode);
        }
        Action::Done => return Vec::new(),
    }
    let changes = import.show(board, now);
    board.import = Some(import);
    changes
}

impl Import {
    /// How many games it has.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// A game's number, date, event, players, board, length and result.
    pub fn title(&self, game: usize) -> Message {
        say::numbered(game + 1, self.record(game).map_or(say::unreadable_game(), listing))
    }

    /// The games that can be read, each with its place among them all.
    pub fn records(&self) -> impl Iterator<Item = (usize, &Record)> {
        (0..self.count()).filter_map(|game| Some((game, self.record(game)?)))
    }

    pub(super) fn record(&self, game: usize) -> Option<&Record> {
        Some(&self.games.get(game)?.as_ref().ok()?.record)
    }

    /// The games whose titles have every word of a query. A game's own number puts it first.
    pub fn search(&self, query: &str) -> impl Iterator<Item = usize> {
        let numbered = query.trim().parse().ok().and_then(|number: usize| number.checked_sub(1));
        let (numbered, query) =
            (numbered.filter(|&game| game < self.count()), query.to_lowercase());
        let matches = move |&game: &usize| {
            let title = self.title(game).to_string().to_lowercase().replace('×', "x");
            Some(game) != numbered
                && query.replace('×', "x").split_whitespace().all(|word| title.contains(word))
        };
        numbered.into_iter().chain((0..self.count()).filter(matches))
    }

    /// Why the wanted game cannot be opened.
    pub fn error(&self) -> Option<Message> {
        self.games.get(self.game)?.as_ref().err().map(words::error)
    }

    /// Whether naming the file's encoding might mend it.
    pub fn offers_encoding(&self) -> bool {
        let is_garbled = self.text.contains([char::REPLACEMENT_CHARACTER, '\0']);
        self.file.is_some() && (is_garbled || self.encoding.is_some())
    }

    fn read(mut self, decode: Decode) -> Self {
        if let Some(bytes) = &self.file {
            let label = self.encoding.or(Record::declared_encoding(bytes));
            let text = label.and_then(|label| decode(bytes, label));
            self.text = text.or_else(|| decode(bytes, "utf-8")).unwrap_or_default();
        }
        self.games = match &self.file {
            Some(bytes) if bytes.len() > Record::BYTE_LIMIT => {
                vec![Err(ImportError::Record(ReadError::from(ReadFault::TooLarge)))]
            }
            _ => import::read(&self.text, self.choices),
        };
        (self.game, self.readings) = (self.game.min(self.games.len() - 1), self.readings + 1);
        self
    }

    /// Reads the wanted game again. The others stay as they were read.
    fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices);
        let again = import::read(&self.text, self.choices).into_iter().nth(self.game);
        if let (Some(again), Some(game)) = (again, self.games.get_mut(self.game)) {
            (*game, self.readings) = (again, self.readings + 1);
        }
    }

    fn note_assumptions(&mut self) {
        if let Some(Ok(reading)) = self.games.get(self.game) {
            self.assumptions = reading.assumptions.clone();
        }
    }

    /// Puts the wanted game on the board, and stores it. If it cannot be read, the board stays.
    fn show(&mut self, board: &mut AnalysisBoard, now: Time) -> Vec<Change> {
        self.note_assumptions();
        let Some(Ok(reading)) = self.games.get(self.game) else { return Vec::new() };
        let mut document = Document::new(reading.record.clone(), reading.at);
        let earlier = self.set_aside.iter().position(|aside| aside.0 == self.game);
        let changes = if self.shown == Some(self.game) {
            // If some of the reader's edits do not fit the new reading, both are kept.
            match carry::edits(&board.document.editor, &mut document.editor) {
                true => document.replace(&board.document, &mut board.library, now),
                false => document.import(&mut board.library, now),
            }
        } else if let Some(earlier) = earlier {
            document = self.set_aside.swap_remove(earlier).1;
            Vec::new()
        } else {
            document.import(&mut board.library, now)
        };
        // The list of a file's games is in the tab that opened it.
        let is_listed = self.count() > 1 && (self.shown.is_none() || board.tab == Tab::Open);
        let left = board.show(document, if is_listed { Tab::Open } else { Tab::Moves });
        let shown = self.shown.replace(self.game).filter(|&shown| shown != self.game);
        self.set_aside.extend(shown.map(|shown| (shown, left)));
        changes
    }
}
