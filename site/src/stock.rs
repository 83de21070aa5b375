//! `hexbook preprocess`: the figures alone, for a book that stock mdBook builds with its own theme.

use std::fs;
use std::io;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use mdbook_preprocessor::Preprocessor;

use crate::assets::Assets;
use crate::preprocess::{Figures, NAME, reveal};

/// Speaks mdBook's protocol on standard input and output.
pub(crate) fn run() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin()).with_context(|| {
        format!("this command is for mdBook to run: see [preprocessor.{NAME}] in the help")
    })?;
    let (assets, figures) = (Assets::for_boards(&book), Figures(Rc::default()));
    let mut book = figures.run(&context, book)?;
    book.for_each_chapter_mut(|chapter| {
        let depth = chapter.path.as_deref().map_or(0, |path| path.components().count() - 1);
        let folder = "../".repeat(depth) + &assets.folder;
        chapter.content = format!(
            "{}\n\n<link rel=\"stylesheet\" href=\"{folder}/hexbook.css\">\n<script src=\"{folder}/hexbook.js\"></script>\n",
            reveal(&chapter.content)
        );
    });
    // A preprocessor cannot write to the site, but mdBook copies what is among the sources.
    let sources = context.root.join(&context.config.book.src);
    remove_earlier(&sources, &assets.folder)?;
    for (name, bytes) in assets.into_files().chain(figures.0.take().files) {
        let path = sources.join(name);
        // Writing a file again would set `mdbook serve` off.
        if fs::read(&path).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(path.parent().unwrap_or(&sources))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(serde_json::to_writer(io::stdout(), &book)?)
}

/// Removes the assets that other releases left.
fn remove_earlier(sources: &Path, current: &str) -> Result<()> {
    for entry in fs::read_dir(sources)? {
        let (path, name) =
            entry.map(|entry| (entry.path(), entry.file_name().to_string_lossy().into_owned()))?;
        let is_ours = name.starts_with("hexbook-")
            && name.len() == current.len()
            && path.join("network.bin").is_file();
        if is_ours && name != current {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}
