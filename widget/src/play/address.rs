//! The game in the page's address: `#size=7&opponent=human&swap=sides&moves=d4,swap,c5`.

use hex_engine::{Action, Game, Level};
use hexbook_figure::words::Scheme;
use percent_encoding::percent_decode_str;

use super::{Opponent, Round, Setting, Settings};

/// How much of an address is read. A full 19x19 game, with every comma escaped, needs half of it.
const LENGTH_LIMIT: usize = 4_500;
const FAULTS_SHOWN: usize = 3;

/// What could be read of an address.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The game, with a [`Hitch`](super::Hitch) if the address is damaged.
    pub round: Round,
    /// The colours that the address asks for.
    pub colours: Option<Scheme>,
}

impl Link {
    /// Whether an address's fragment is meant as a game, and not as a place on the page.
    pub fn is_game(fragment: &str) -> bool {
        fragment.is_empty() || fragment.contains(['=', '%'])
    }

    /// Reads a fragment, without its `#`.
    pub fn read(fragment: &str) -> Self {
        let mut faults = Vec::new();
        if fragment.len() > LENGTH_LIMIT {
            faults.push(format!("It is longer than {LENGTH_LIMIT} characters."));
        }
        let fragment = &fragment[..fragment.floor_char_boundary(LENGTH_LIMIT)];
        let text = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
        let mut fields: Vec<(&str, &str)> = text
            .split('&')
            .filter(|field| !field.is_empty())
            .map(|field| field.split_once('=').unwrap_or((field, "")))
            .collect();
        let mut take = |key: &str| {
            Some(fields.remove(fields.iter().position(|field| field.0 == key)?).1.trim())
        };

        let mut settings = Settings::against(Opponent::Computer(Level::EASY));
        match take("opponent").map(|name| (name, name.parse())) {
            Some(("human", _)) => settings = Settings::against(Opponent::Human),
            Some((_, Ok(level))) => settings = Settings::against(Opponent::Computer(level)),
            Some((name, Err(_))) => {
                faults.push(format!("There is no opponent called {}.", quoted(name)))
            }
            None => {}
        }
        for (setting, value) in
            Setting::ALL.into_iter().filter_map(|setting| Some((setting, take(setting.key())?)))
        {
            match settings.with(setting, value) {
                Ok(changed) => settings = changed,
                Err(allowed) => faults.push(format!(
                    "“{}” must be {allowed}, not {}.",
                    setting.key(),
                    quoted(value)
                )),
            }
        }
        let colours = take("colours").and_then(|key| {
            Scheme::from_key(key).or_else(|| {
                faults.push(format!("There are no colours called {}.", quoted(key)));
                None
            })
        });
        let mut game = settings.game();
        faults.extend(play_moves(&mut game, &settings, take("moves").unwrap_or_default()).err());
        faults.extend(
            fields.iter().map(|field| format!("{} is unknown, or given twice.", quoted(field.0))),
        );

        faults.truncate(FAULTS_SHOWN);
        Self { round: Round::resumed(settings, game, &faults), colours }
    }

    /// The fragment that holds a round, without its `#`.
    pub fn write(round: &Round, colours: Option<Scheme>) -> String {
        let (settings, turns) = (round.settings(), round.game().turns());
        let usual = Settings::against(settings.opponent);
        let mut text =
            format!("size={}&opponent={}", settings.get(Setting::Size), settings.opponent.key());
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

/// An action as an address and the move list write it.
pub fn move_name(action: Action) -> String {
    match action {
        Action::Place(cell) => cell.to_string(),
        Action::Swap => "swap".into(),
        Action::Resign(_) => "resign".into(),
    }
}

/// Plays up to the first move that cannot be read or played.
fn play_moves(game: &mut Game, settings: &Settings, moves: &str) -> Result<(), String> {
    for (index, word) in moves.split([',', ' ']).filter(|word| !word.is_empty()).enumerate() {
        let number = index + 1;
        let action = match word {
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

/// A stranger's text, cut short.
fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(24)];
    format!("“{shown}{}”", if shown.len() < text.len() { "…" } else { "" })
}
