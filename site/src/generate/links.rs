//! Checks that every link within a built site leads somewhere.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;

use crate::site::Site;

/// Pages that mdBook makes up from the others, or whose links depend on the site's address.
const UNCHECKED: [&str; 2] = ["print.html", "404.html"];

/// `chapters` is the folder of Markdown, where a broken link is looked up to give its line.
pub(crate) fn check(site: &Site, chapters: &Path) -> Result<()> {
    let pages = site.0.iter().filter(|(name, _)| name.ends_with(".html"));
    let pages: Vec<_> = pages
        .filter_map(|(name, bytes)| Some((name.as_str(), str::from_utf8(bytes).ok()?)))
        .collect();
    let anchors: HashMap<_, HashSet<_>> =
        pages.iter().map(|&(name, html)| (name, values(html, "id").collect())).collect();
    let mut faults = Vec::new();
    for &(page, html) in pages.iter().filter(|page| !UNCHECKED.contains(&page.0)) {
        for link in values(html, "href").chain(values(html, "src")) {
            let Some((file, anchor)) = target(page, &link) else { continue };
            // A fragment with `=` in it holds a game or a puzzle.
            let is_lost = |known: &HashSet<_>| {
                !anchor.is_empty() && !anchor.contains('=') && !known.contains(&anchor)
            };
            let cause = match anchors.get(file.as_str()) {
                _ if !site.0.contains_key(&file) => format!("there is no {file}"),
                Some(known) if is_lost(known) => format!("{file} has nothing named #{anchor}"),
                _ => continue,
            };
            faults.extend(
                place(chapters, page, &link).map(|place| format!("{place}: broken link: {cause}")),
            );
        }
    }
    faults.dedup();
    crate::faults::report(&faults)
}

/// An attribute's values. mdBook writes every tag afresh, with double quotes, and escapes `<` in text.
fn values<'a>(html: &'a str, attribute: &str) -> impl Iterator<Item = String> + use<'a> {
    let opening = format!(" {attribute}=\"");
    html.split('<').filter_map(move |rest| {
        let value = rest.split('>').next()?.split_once(&opening)?.1.split('"').next()?;
        Some(html_escape::decode_html_entities(value).into_owned())
    })
}

/// The file and the anchor that a link names, unless it leaves the site.
fn target(page: &str, link: &str) -> Option<(String, String)> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = path.split('?').next()?;
    if path.starts_with('/') || path.split('/').next()?.contains(':') {
        return None;
    }
    let mut parts: Vec<String> = page.split('/').map(Into::into).collect();
    if !path.is_empty() {
        parts.pop();
        for part in path.split('/').filter(|part| !["", "."].contains(part)) {
            if part == ".." {
                parts.pop()?;
            } else {
                parts.push(decoded(part));
            }
        }
        parts.extend(path.ends_with(['/', '.']).then(|| "index.html".into()));
    }
    Some((parts.join("/"), decoded(anchor)))
}

/// `file:line`. It is `None` for mdBook's copy of the first chapter, whose original is checked too.
fn place(chapters: &Path, page: &str, link: &str) -> Option<String> {
    let path = chapters.strip_prefix(".").unwrap_or(chapters).join(page).with_extension("md");
    let readme = path.with_file_name("README.md");
    let path = if path.exists() || !readme.exists() { path } else { readme };
    let Ok(source) = fs::read_to_string(&path) else {
        return (page != "index.html").then(|| page.into());
    };
    let spellings = [link.replacen(".html", ".md", 1), link.into()];
    let line = source.lines().position(|line| spellings.iter().any(|link| line.contains(link)));
    Some(format!("{}:{}", path.display(), line.map_or(1, |index| index + 1)))
}
