//! What is done to each page once mdBook has written it.

use crate::preprocess::{reveal, without_figures};
use crate::render::{ANSWER, escape};

/// mdBook writes this whatever it is told. A strict policy forbids it, so the stylesheet breaks pages.
const INLINE_PAGE_BREAK: &str =
    r#"<div style="break-before: page; page-break-before: always;"></div>"#;
/// The lengths, in characters, between which a paragraph describes its page.
const DESCRIPTION: (usize, usize) = (40, 200);

/// A page with its figures shown and its description filled in. `about` is the book's own.
pub(super) fn finished(page: &str, about: &str) -> String {
    let description = opening_words(&without_figures(page)).unwrap_or_else(|| about.into());
    reveal(page).replace(INLINE_PAGE_BREAK, "").replacen("@DESCRIPTION@", &escape(&description), 2)
}

fn opening_words(page: &str) -> Option<String> {
    let paragraphs = page.split_once("<main")?.1.split("<p>").skip(1);
    let text = paragraphs.filter_map(|rest| Some(plain(rest.split_once("</p>")?.0)));
    let text = text.into_iter().find(|text| text.chars().count() >= DESCRIPTION.0)?;
    let Some((limit, _)) = text.char_indices().nth(DESCRIPTION.1) else { return Some(text) };
    Some(match text[..limit].rfind(". ") {
        Some(end) => text[..=end].into(),
        None => format!("{}…", text[..limit].rsplit_once(' ').map_or(&text[..limit], |cut| cut.0)),
    })
}

fn plain(html: &str) -> String {
    let text: String = html
        .split('<')
        .enumerate()
        .map(
            |(index, part)| {
                if index == 0 { part } else { part.split_once('>').map_or("", |tag| tag.1) }
            },
        )
        .collect();
    html_escape::decode_html_entities(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The print page as a book: with a title page, and with the exercises' answers moved to the end.
pub(super) fn bound(page: &str, title: &str, about: &str, chapters: &[String]) -> String {
    let mut parts = page.split(ANSWER[0]);
    let (mut book, mut answers) = (parts.next().unwrap_or_default().to_owned(), String::new());
    for (part, number) in parts.zip(1..) {
        let (answer, rest) = part.split_once(ANSWER[1]).unwrap_or(("", part));
        let link = format!("<a href=\"#answer-{number}\">Exercise {number}</a>");
        book += &format!("<p class=\"hex-on-paper\">{link}: the answer is at the end.</p>{rest}");
        answers += &format!("<li id=\"answer-{number}\">{answer}</li>\n");
    }
    if !answers.is_empty() {
        book = book.replacen(
            "</main>",
            &format!("<h1>Answers to the exercises</h1>\n<ol>\n{answers}</ol>\n</main>"),
            1,
        );
    }
    let contents: String =
        chapters.iter().map(|name| format!("<li>{}</li>", escape(name))).collect();
    let (title, about, main) = (escape(title), escape(about), "<main id=\"main\">");
    book.replacen(
        main,
        &format!(
            "{main}<div class=\"title-page\"><p>{title}</p><p>{about}</p><ol>{contents}</ol></div>"
        ),
        1,
    )
}
