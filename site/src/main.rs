//! `hexbook`: builds an mdBook whose `hex` blocks become live boards.

mod assets;
mod faults;
mod generate;
mod links;
mod preprocess;
mod prove;
mod read;
mod render;
mod serve;
mod site;
mod source;
mod theme;
mod warnings;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use source::Source;

/// Builds an mdBook whose figures are live Hex boards.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write the book as a static site
    Build {
        /// The folder that holds book.toml [default: this one, or else the built-in guide]
        dir: Option<PathBuf>,
        /// Where the site goes [default: the book's build-dir]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Show the book on this machine, and rebuild it when it changes
    Serve {
        /// The folder that holds book.toml [default: this one, or else the built-in guide]
        dir: Option<PathBuf>,
        /// The port on 127.0.0.1 [default: the first free one from 3000]
        #[arg(long)]
        port: Option<u16>,
    },
}

fn build(source: &Source, out: Option<PathBuf>) -> Result<()> {
    let config = source.config()?;
    let out = source.output_folder(&config, out)?;
    generate::site(source, config)?.write(&out)?;
    eprintln!("The site is in {}", out.display());
    Ok(())
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Build { dir, out } => Source::find(dir).and_then(|source| build(&source, out)),
        Command::Serve { dir, port } => {
            Source::find(dir).and_then(|source| serve::run(&source, port))
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
