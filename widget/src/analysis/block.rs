//! The game as a `hex` block, for a book.

use std::fmt::Write;

use hex_engine::{Action, CellSet, Move, NodeId, Side, Swap, Turn};
use hexbook_figure::link::{move_key, side_key};
use hexbook_figure::{Figure, Notes};
use hexbook_text::{Message, Scheme, export as say};

use super::Editor;

impl Editor {
    /// A figure of the line from here, and a note on where it starts and stops. `scheme` gives the
    /// colours in which the comments are written.
    pub(super) fn block(&self, scheme: Scheme) -> (String, Message) {
        let (record, line) = (self.record(), self.record().line(self.line_end()));
        let later = &line[record.path(self.at()).len()..];
        // A figure can swap only if it starts from the empty board.
        let next = later.iter().find_map(|&id| record[id].play());
        let is_swapped = next.is_some_and(|play| matches!(play.action, Move::Swap(_)));
        let start = if is_swapped { NodeId::ROOT } else { self.at() };
        let (game, nodes) =
            record.games(start, self.line_end()).next().expect("there is always one");
        let caption = |id: NodeId| Figure::fitted_caption(&scheme.to_prose(record[id].comment()));

        let (board, node) = (game.start().board, &record[self.at()]);
        let mut text = format!("```hex\nsize = \"{}\"\n", board.size());
        let mut key = |name: &str, value: &str| {
            if !value.is_empty() {
                let _ = writeln!(text, "{name} = {}", toml_string(value));
            }
        };
        for side in Side::BOTH {
            key(side_key(side), &board.stones(side).to_string());
        }
        key("to_move", side_key(game.start().to_move));
        key("caption", &caption(start));
        key("marks", &node.marks().to_string());
        let mut labelled = CellSet::EMPTY;
        for &(cell, ref label) in node.labels() {
            if !labelled.contains(cell) {
                labelled.insert(cell);
                let short: String =
                    Figure::fitted_caption(label).chars().take(Notes::LABEL_LIMIT).collect();
                key(&format!("labels.{cell}"), &short);
            }
        }
        if game.turns().iter().any(|turn| turn.action == Action::Swap) {
            key("swap", if game.swap_rule() == Some(Swap::Sides) { "sides" } else { "pieces" });
        }
        let steps = game
            .turns()
            .iter()
            .zip(&nodes)
            .filter(|step| !matches!(step.0.action, Action::Resign(_)));
        let step = |(turn, &id): (&Turn, &NodeId)| match (move_key(turn.action), caption(id)) {
            (name, caption) if caption.is_empty() => format!("  \"{name}\",\n"),
            (name, caption) => {
                format!("  {{ move = \"{name}\", caption = {} }},\n", toml_string(&caption))
            }
        };
        let steps: String = steps.map(step).collect();
        if !steps.is_empty() {
            let _ = write!(text, "line = [\n{steps}]\n");
        }

        let last = nodes.last().copied().unwrap_or(start);
        let is_cut = *game.position() != record.position(self.line_end())
            || record.moves(last) < record.moves(self.line_end());
        let note = if is_swapped { say::figure_from_start() } else { say::figure_note() };
        (
            text + "```\n",
            note.then(if is_cut {
                say::figure_stops(record.moves(last))
            } else {
                Message::default()
            }),
        )
    }
}

/// Quotes a text so that neither TOML, nor Markdown, nor mdBook's `{{#include}}` acts on it.
fn toml_string(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '{' | '`' | '<' => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
