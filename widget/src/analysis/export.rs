//! The game as text for other programs.

use hex_engine::{Caveat, Dropped, Format, Record, Written};
use hexbook_figure::coaching::annotated;
use hexbook_figure::link::BoardLink;
use hexbook_figure::words::title;
use hexbook_text::{Message, Scheme, export as say};

use super::AnalysisBoard;

/// A form in which the game can be taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The analysis board's own link.
    Link,
    /// The same, as an exercise.
    Exercise,
    /// The tag that puts the same board on any web page.
    Script,
    /// One of the record formats.
    Record(Format),
    /// SGF, with the review written in.
    Reviewed,
    /// A figure for a book.
    Block,
}

impl Export {
    /// Every form.
    pub const ALL: [Self; 8] = [
        Self::Link,
        Self::Exercise,
        Self::Script,
        Self::Record(Format::Sgf),
        Self::Reviewed,
        Self::Record(Format::Moves),
        Self::Record(Format::HexWorld),
        Self::Block,
    ];

    /// Its name on the page, and the name of its file.
    pub fn names(self) -> (Message, &'static str) {
        match self {
            Self::Link => (say::link(), "hex-link.txt"),
            Self::Exercise => (say::exercise(), "hex-exercise.txt"),
            Self::Script => (say::script(), "hex-board.html"),
            Self::Record(Format::Moves) => (say::moves(), "hex-moves.txt"),
            Self::Record(Format::HexWorld) => (say::hexworld(), "hexworld-link.txt"),
            Self::Record(_) => (say::sgf(), "hex-game.sgf"),
            Self::Reviewed => (say::reviewed(), "hex-review.sgf"),
            Self::Block => (say::figure(), "hex-figure.md"),
        }
    }
}

impl AnalysisBoard {
    /// The text and a note on what it holds, or why there is none. `page` is this page's address,
    /// and `scheme` gives the colours in which the reader has written any caption.
    pub fn export(
        &self,
        form: Export,
        page: &str,
        scheme: Scheme,
    ) -> Result<(String, Message), Message> {
        let editor = self.editor();
        let (record, position) = (editor.record(), editor.position());
        let (text, note) = match form {
            Export::Record(format) => written(record, format)?,
            Export::Reviewed => {
                let finished = self.document.review.as_ref().and_then(|review| review.finished());
                let (review, stretch) = finished.ok_or_else(say::review_first)?;
                written(&annotated(record, stretch, review), Format::Sgf)?
            }
            Export::Link => {
                let link = BoardLink::write_line(record, editor.at(), editor.line_end());
                (format!("{page}#{link}"), say::link_note())
            }
            Export::Exercise if record.winner(editor.at()).is_some() => {
                return Err(say::game_over());
            }
            Export::Exercise => {
                let (caption, survey) = (scheme.to_prose(editor.comment()), self.findings.survey());
                let note = match self.findings.winner() {
                    Some(winner) if winner != position.to_move => {
                        return Err(say::no_win(position.to_move));
                    }
                    _ if survey.winning.is_empty() => say::exercise_note(),
                    _ => say::solved_note(),
                };
                (
                    format!(
                        "{page}#{}",
                        BoardLink::write_solved_exercise(&position, &caption, survey)
                    ),
                    note,
                )
            }
            Export::Script => {
                let mut record = record.clone();
                record.set_comment(editor.at(), &scheme.to_prose(editor.comment()));
                let link = BoardLink::write_line(&record, editor.at(), editor.line_end());
                let site = page
                    .split('?')
                    .next()
                    .unwrap_or(page)
                    .rsplit_once('/')
                    .map_or("", |parts| parts.0);
                let [site, link] =
                    [site, &link].map(|text| text.replace('&', "&amp;").replace('"', "%22"));
                (
                    format!("<script src=\"{site}/embed.js\" data-board=\"{link}\"></script>"),
                    say::script_note(),
                )
            }
            Export::Block => editor.block(scheme),
        };
        let note = match self.copied.as_ref().filter(|copied| copied.0 == text) {
            Some((_, Some(true))) => say::copied(),
            Some((_, Some(false))) => say::not_copied(),
            _ => note,
        };
        Ok((text, note))
    }

    /// The board as it is on the screen, as an SVG file.
    pub fn picture(&self, scheme: Scheme) -> String {
        self.scene().picture(scheme, title(self.editor().record()))
    }
}

fn written(record: &Record, format: Format) -> Result<(String, Message), Message> {
    let Written { text, dropped, caveat, .. } =
        record.write(format).map_err(|_| say::setup_stones())?;
    let name = |dropped: &Dropped| match dropped {
        Dropped::Variations => say::variations(),
        Dropped::Comments => say::comments(),
        Dropped::Labels => say::labels(),
        Dropped::Names => say::names(),
        Dropped::Result => say::result(),
        Dropped::Properties => say::properties(),
        Dropped::MovesOutOfTurn => say::out_of_turn(),
        Dropped::SideToMove => say::side_to_move(),
    };
    let holds = if dropped.is_empty() {
        say::whole()
    } else {
        say::drops(Message::list(dropped.iter().map(name)))
    };
    let caveat = caveat.map(|caveat| match caveat {
        Caveat::PlayHexNeedsLink => say::playhex_needs_link(),
        Caveat::NotForPlayHex => say::not_for_playhex(),
    });
    Ok((text, holds.then(caveat.unwrap_or_default())))
}
