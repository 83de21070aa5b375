//! The commands that take a game record, and how they read it.

pub(crate) mod convert;
pub(crate) mod review;
pub(crate) mod show;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hex_engine::{Assumption, Choices, ReadFault, Reading, Record, Size, Swap};
use hexbook_figure::import::{self, ImportError};
use hexbook_figure::words::listing;

use crate::gtp::swap_kind;
use crate::output;

/// The most games that are listed by name.
const GAMES_LISTED: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Source {
    /// SGF, Little Golem's .hsgf, PlayHex's JSON, a link to a board, or a move list. - is standard input
    pub(crate) file: PathBuf,
    /// The board, like 13 or 7x5, if the record gives none
    #[arg(long)]
    pub(crate) size: Option<Size>,
    #[command(flatten)]
    pub(crate) choice: Choice,
}

#[derive(clap::Args, Clone)]
pub(crate) struct Choice {
    /// Which game of a file that holds several [default: the first]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// What a swap means, if the record does not show it: sides or pieces
    #[arg(long, value_name = "KIND", value_parser = swap_kind)]
    swap: Option<Swap>,
    /// The file's encoding, like windows-1252 or Shift_JIS [default: its CA, or else UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

/// A file's bytes, up to just past the limit.
pub(crate) fn bytes(file: &Path) -> Result<Vec<u8>> {
    let read = || {
        let input: Box<dyn Read> =
            if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        let mut bytes = Vec::new();
        input.take(Record::BYTE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}

impl Source {
    /// Each game of a file, or why it cannot be read.
    fn games_in(&self, file: &Path) -> Result<Vec<Result<Reading, ImportError>>> {
        let mut choices = Choices::default();
        (choices.size, choices.swap) = (self.size, self.choice.swap);
        let text = Record::decode(&bytes(file)?, self.choice.encoding.as_deref());
        Ok(import::read(&text.with_context(|| file.display().to_string())?, choices))
    }

    /// Reads the game, and says on standard error what was assumed.
    pub(crate) fn read(&self) -> Result<Reading> {
        let (game, name, games) =
            (self.choice.game, self.file.display(), self.games_in(&self.file)?);
        let count = games.len();
        if count > 1 && game.is_none() {
            output::note(format_args!(
                "note: {name} holds {count} games, and this is the first; choose with --game N"
            ))?;
            for (number, game) in (1..=GAMES_LISTED).zip(&games) {
                let title = game
                    .as_ref()
                    .map_or_else(ToString::to_string, |game| listing(&game.record).to_string());
                output::note(format_args!("  {number}: {title}"))?;
            }
        }
        let number = game.unwrap_or(1);
        let chosen = games.into_iter().nth(number as usize - 1);
        let reading =
            match chosen.ok_or(anyhow!("{name} has no game {number}: it holds {count}"))? {
                Err(ImportError::Record(error)) if error.fault == ReadFault::NotText => {
                    bail!("{name}: {error} (with --encoding)")
                }
                reading => reading.with_context(|| name.to_string())?,
            };
        self.note_assumptions(&reading, "").map(|()| reading)
    }

    /// `place` says which game it is, if there are several.
    fn note_assumptions(&self, reading: &Reading, place: &str) -> Result<()> {
        for assumption in &reading.assumptions {
            let remedy = match assumption {
                Assumption::Size(_) if self.size.is_some() => continue,
                Assumption::Swap(_) if self.choice.swap.is_some() => continue,
                Assumption::Size(_) => " (--size changes this)",
                Assumption::Swap(_) => " (--swap changes this)",
                Assumption::Undecoded(_) => " (name it with --encoding, such as windows-1252)",
                _ => "",
            };
            output::note(format_args!("note: {place}{assumption}{remedy}"))?;
        }
        Ok(())
    }
}
