use hex_engine::Action;
use hexbook_figure::link::{Opponent, Setting};
use hexbook_store::{Change, Item};
use hexbook_text::Scheme;
use hexbook_worker::protocol::{Advice, Answer};

use crate::Shared;

/// What happens on the play page.
#[derive(Debug)]
pub enum Event {
    /// The address has a new fragment.
    Navigated(String),
    /// The reader places a stone, or swaps.
    Act(Action),
    /// The reader presses Undo.
    Undo,
    /// The reader presses Resign.
    AskToResign,
    /// The reader confirms that.
    Resign,
    /// The reader presses Hint.
    Hint,
    /// The reader presses Review.
    Review,
    /// The reader accepts a damaged link as it was read, or asks the computer to try again.
    CarryOn,
    /// The reader presses New game, which opens its sheet.
    AskForNewGame,
    /// The reader leaves the sheet or the question.
    CloseDialog,
    /// The reader starts a game on an empty board, with the sheet's settings.
    NewGame,
    /// The same, from the position that the present game started from.
    Rematch,
    /// The reader picks an opponent in the sheet.
    ChooseOpponent(Opponent),
    /// The reader picks a value for a setting in the sheet.
    Choose(Setting, String),
    /// The reader picks a colour scheme here.
    ChooseColours(Scheme),
    /// The reader picks a value for another preference, by their keys.
    Prefer(&'static str, &'static str),
    /// A running clock shows another second. The number tells this wait from earlier ones.
    Tick(u32),
    /// The page shows a colour scheme.
    ColoursShown(Scheme),
    /// The reader takes the suggested opponent.
    TakeSuggestion(Opponent),
    /// The reader presses Share.
    Share,
    /// Sharing is over, or else the notice about it is.
    Shared(Option<Shared>),
    /// The computer has chosen a move: its own, or one to hint at.
    Moved(Answer<Action>),
    /// The coach has found a hint.
    Advised(Answer<Advice>),
    /// The reviews of the latest games have been read, for a lesson to suggest.
    ReviewsRead(Vec<Item>),
    /// There is time to work out the results of some more stored games.
    Idle,
    /// Something else has changed storage.
    Stored(Vec<Change>),
}
