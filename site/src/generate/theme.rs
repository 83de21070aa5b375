//! The page template, which replaces mdBook's.

use std::path::Path;

use mdbook_driver::book::{Book, BookItem, Chapter};

use super::Edition;
use crate::render::escape;

const TEMPLATE: &str = include_str!("../../theme/index.hbs");

/// mdBook writes these whatever the template loads, with a hash in their names.
const STOCK_FILES: &[&str] = &[
    "ayu-highlight.css",
    "book.js",
    "clipboard.min.js",
    "css/chrome.css",
    "css/general.css",
    "css/print.css",
    "css/variables.css",
    "favicon.png",
    "favicon.svg",
    "highlight.css",
    "highlight.js",
    "mark.min.js",
    "searcher.js",
    "toc.js",
    "tomorrow-night.css",
];

/// `index.hbs` for a book. Its contents are written in, where mdBook's need a script.
pub(crate) fn template(
    book: &Book,
    assets_folder: &str,
    address: &str,
    edition: Edition,
) -> String {
    let play =
        book.chapters().find(|chapter| chapter.path.as_deref() == Some(Path::new("play.md")));
    // Other sites show a preview only if its address is whole.
    let public = match address.contains("://") {
        true => format!("{}/{assets_folder}", literal(address.trim_end_matches('/'))),
        false => "@ASSETS@".into(),
    };
    TEMPLATE
        .replace("@DRAFT@", if edition == Edition::Draft { " data-hex-draft" } else { "" })
        .replace("@PUBLIC_ASSETS@", &public)
        .replace("@ASSETS@", &format!("{{{{ path_to_root }}}}{assets_folder}"))
        .replace("@PLAY@", &play.map(link).unwrap_or_default())
        .replace("@CONTENTS@", &contents(&book.items))
}

/// Whether a built file is one of mdBook's that the template does not load.
pub(crate) fn is_unused(name: &str) -> bool {
    let unhashed = name.rsplit_once('-').and_then(|(stem, rest)| {
        let (hash, extension) = rest.split_at_checked(8)?;
        hash.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| format!("{stem}{extension}"))
    });
    name == "toc.html" || unhashed.is_some_and(|name| STOCK_FILES.contains(&name.as_str()))
}

fn contents(items: &[BookItem]) -> String {
    let entries = items.iter().map(|item| match item {
        BookItem::Chapter(chapter) => {
            format!("<li>{}{}</li>", link(chapter), contents(&chapter.sub_items))
        }
        BookItem::PartTitle(title) => format!("<li class=\"part\">{}</li>", literal(title)),
        BookItem::Separator => String::new(),
    });
    if items.is_empty() {
        String::new()
    } else {
        format!("<ol>{}</ol>", entries.collect::<String>())
    }
}

fn link(chapter: &Chapter) -> String {
    let name = literal(&chapter.name);
    let Some(path) = &chapter.path else { return format!("<span>{name}</span>") };
    // mdBook's `index` preprocessor renames these later.
    let is_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    let path = if is_readme { path.with_file_name("index.md") } else { path.clone() };
    let address = literal(&path.with_extension("html").to_string_lossy().replace('\\', "/"));
    let quoted = serde_json::Value::from(path.to_string_lossy());
    // On its own page a link only goes to the top, since a reload would end a game.
    let here = format!("{{{{#if (eq path {quoted})}}}}href=\"#main\" aria-current=\"page\"");
    let elsewhere = format!("href=\"{{{{ path_to_root }}}}{address}\"");
    format!("<a data-chapter=\"{address}\" {here}{{{{else}}}}{elsewhere}{{{{/if}}}}>{name}</a>")
}

/// An author's text, which neither HTML nor Handlebars may act on.
fn literal(text: &str) -> String {
    escape(text).replace('{', "&#123;")
}
