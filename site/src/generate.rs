//! Runs mdBook with the figure preprocessor and the theme.

use std::fs;
use std::rc::Rc;

use anyhow::Result;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use tempfile::TempDir;

use crate::assets::Assets;
use crate::preprocess::{Figures, reveal};
use crate::site::Site;
use crate::source::Source;
use crate::{links, theme, warnings};

/// mdBook writes this whatever it is told. A strict policy forbids it, so the stylesheet breaks pages.
const INLINE_PAGE_BREAK: &str =
    r#"<div style="break-before: page; page-break-before: always;"></div>"#;

pub(crate) fn site(source: &Source, mut config: Config) -> Result<Site> {
    let (assets, scratch) = (Assets::new(), TempDir::new()?);
    let (theme_folder, built) = (scratch.path().join("theme"), scratch.path().join("built"));
    config.build.build_dir = built;
    config.set("output.html.theme", &theme_folder)?;
    config.set("output.html.hash-files", true)?;

    let (chapters, gathered) = (source.root().join(&config.book.src), Rc::default());
    let built = warnings::denied(|| {
        let mut book = MDBook::load_with_config(source.root(), config)?;
        // An empty fonts.css stops mdBook from adding its fonts.
        fs::create_dir_all(theme_folder.join("fonts"))?;
        fs::write(theme_folder.join("fonts/fonts.css"), "")?;
        fs::write(theme_folder.join("index.hbs"), theme::template(&book.book, &assets.folder))?;
        book.with_preprocessor(Figures(Rc::clone(&gathered))).build()?;
        Ok(book.build_dir_for("html"))
    })?;

    let mut site = Site::read(&built)?;
    site.0.retain(|name, _| !theme::is_unused(name));
    for (_, bytes) in site.0.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
        if let Ok(page) = str::from_utf8(bytes) {
            *bytes = reveal(page).replace(INLINE_PAGE_BREAK, "").into_bytes();
        }
    }
    site.0.extend(assets.into_files().chain(gathered.take().files));
    links::check(&site, &chapters)?;
    Ok(site)
}
