//! Runs mdBook with the figure preprocessor and the theme.

mod links;
mod page;
mod root;
mod theme;
mod warnings;

use std::fs;
use std::rc::Rc;

use anyhow::Result;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use tempfile::TempDir;

pub(crate) use root::Edition;

use crate::assets::Assets;
use crate::preprocess::Figures;
use crate::site::Site;
use crate::source::Source;

pub(crate) fn site(source: &Source, mut config: Config, edition: Edition) -> Result<Site> {
    let scratch = TempDir::new()?;
    let (theme_folder, built) = (scratch.path().join("theme"), scratch.path().join("built"));
    config.build.build_dir = built;
    config.set("output.html.theme", &theme_folder)?;
    config.set("output.html.hash-files", true)?;
    let address: String = config.get("output.html.site-url")?.unwrap_or_default();
    let title = config.book.title.clone().unwrap_or("A book of Hex".into());
    let about = config.book.description.clone().unwrap_or(title.clone());

    let (chapters, gathered) = (source.root().join(&config.book.src), Rc::default());
    let (built, assets, names) = warnings::denied(|| {
        let mut book = MDBook::load_with_config(source.root(), config)?;
        let assets = Assets::with_theme(&book.book);
        let names: Vec<_> = book.book.chapters().map(|chapter| chapter.name.clone()).collect();
        // An empty fonts.css stops mdBook from adding its fonts.
        fs::create_dir_all(theme_folder.join("fonts"))?;
        fs::write(theme_folder.join("fonts/fonts.css"), "")?;
        fs::write(
            theme_folder.join("index.hbs"),
            theme::template(&book.book, &assets.folder, &address, edition),
        )?;
        book.with_preprocessor(Figures(Rc::clone(&gathered))).build()?;
        Ok((book.build_dir_for("html"), assets, names))
    })?;

    let mut site = Site::read(&built)?;
    site.0.retain(|name, _| !theme::is_unused(name));
    site.rewrite_pages(|name, html| match page::finished(html, &about) {
        whole if name == "print.html" => page::bound(&whole, &title, &about, &names),
        html => html,
    });
    let folder = assets.folder.clone();
    site.0.extend(assets.into_files().chain(gathered.take().files));
    root::add(&mut site, &folder, &title, &about, edition);
    links::check(&site, &chapters)?;
    Ok(site)
}
