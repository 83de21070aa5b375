//! The game in the page's address: `#size=7&opponent=human&swap=sides&moves=d4,swap,c5`.

use hex_engine::{Action, Game, Level, Position};
use hexbook_figure::link::{Fields, position_fields, quoted};
use hexbook_figure::words::{Scheme, move_name};

use super::{Opponent, Round, Setting, Settings};

/// How much of an address is read. A full 19x19 game, with every comma escaped, needs half of it.
const LENGTH_LIMIT: usize = 4_500;

/// What could be read of an address.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The game, with a [`Hitch`](super::Hitch) if the address is damaged.
    pub round: Round,
    /// The colours that the address asks for.
    pub colours: Option<Scheme>,
}

impl Link {
    /// Reads a fragment, without its `#`.
    pub fn read(fragment: &str) -> Self {
        let mut fields = Fields::read(fragment, LENGTH_LIMIT);
        let mut settings = Settings::against(Opponent::Computer(Level::EASY));
        match fields.take("opponent").map(|name| (name.parse(), name)) {
            Some((Ok(level), _)) => settings = Settings::against(Opponent::Computer(level)),
            Some((_, name)) if name == "human" => settings = Settings::against(Opponent::Human),
            Some((_, name)) => {
                fields.refuse(format!("There is no opponent called {}.", quoted(&name)))
            }
            None => {}
        }
        let usual_size = settings.game().start().board.size();
        let is_set_up = ["red", "blue", "to_move"].iter().any(|key| fields.has(key));
        let start = is_set_up.then(|| fields.take_position(usual_size));
        for setting in Setting::ALL {
            let Some(value) = fields.take(setting.key()) else { continue };
            match settings.with(setting, &value) {
                Ok(changed) => settings = changed,
                Err(allowed) => fields.refuse(format!(
                    "“{}” must be {allowed}, not {}.",
                    setting.key(),
                    quoted(&value)
                )),
            }
        }
        let colours = fields.take("colours").and_then(|key| {
            let fault = || fields.refuse(format!("There are no colours called {}.", quoted(&key)));
            Scheme::from_key(&key).ok_or_else(fault).ok()
        });
        let settings = settings.starting_from(start);
        let mut game = settings.game();
        if let Err(fault) = play_moves(&mut game, &settings, &fields.take_list("moves")) {
            fields.refuse(fault);
        }
        Self { round: Round::resumed(settings, game, fields.faults()), colours }
    }

    /// The fragment of a new game against a level, with the reader to move in a position.
    pub fn write_start(position: &Position, level: Level) -> String {
        let settings = Settings::against(Opponent::Computer(level)).starting_from(Some(*position));
        Self::write(&Round::new(settings), None)
    }

    /// The fragment that holds a round, without its `#`.
    pub fn write(round: &Round, colours: Option<Scheme>) -> String {
        let (settings, turns) = (round.settings(), round.game().turns());
        let usual = Settings::against(settings.opponent).starting_from(settings.start().copied());
        let mut text = position_fields(round.game().start());
        // This key is what lets a board of any shape through.
        if settings.start().is_some() && !text.contains("to_move") {
            text += "&to_move=red";
        }
        text += &format!("&opponent={}", settings.opponent.key());
        for setting in [Setting::You, Setting::Swap, Setting::Time] {
            let value = settings.get(setting);
            // A shared game between people names its rule, which is worth seeing in the link.
            if value != usual.get(setting) || value == "sides" {
                text += &format!("&{}={value}", setting.key());
            }
        }
        if let Some(scheme) = colours {
            text += &format!("&colours={}", scheme.key());
        }
        for (index, turn) in turns.iter().enumerate() {
            text += if index == 0 { "&moves=" } else { "," };
            text += &move_name(turn.action);
        }
        text
    }
}

/// Plays up to the first move that cannot be read or played.
fn play_moves(game: &mut Game, settings: &Settings, moves: &[String]) -> Result<(), String> {
    for (index, word) in moves.iter().enumerate() {
        let number = index + 1;
        let action = match word.as_str() {
            "swap" => Action::Swap,
            "resign" => settings.resignation(game),
            _ => Action::Place(
                word.parse()
                    .map_err(|_| format!("Move {number}, {}, is not a cell.", quoted(word)))?,
            ),
        };
        game.play(action).map_err(|error| {
            format!("Move {number}, {}, cannot be played: {error}.", quoted(word))
        })?;
    }
    Ok(())
}
