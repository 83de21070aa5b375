//! The mdBook preprocessor.

mod chapter;
mod outline;
mod prose;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use mdbook_preprocessor::book::{Book, BookItem};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use sha2::{Digest, Sha256};

use crate::read::Folders;
use chapter::ChapterFault;

/// Its table in `book.toml`. Under `hexbook build` it takes the place of any that is named there.
pub(crate) const NAME: &str = "hexbook";
const CONCEALED: [&str; 2] = ["<!--hexbook[", "]hexbook-->"];

/// mdBook's search would index every coordinate and answer, so figures pass through it as comments.
fn conceal(html: &str) -> String {
    [CONCEALED[0], html, CONCEALED[1]].concat()
}

/// A finished page, with its figures taken out of their comments.
pub(crate) fn reveal(page: &str) -> String {
    page.replace(CONCEALED[0], "").replace(CONCEALED[1], "")
}

/// The same, with its figures left out.
pub(crate) fn without_figures(page: &str) -> String {
    page.split(CONCEALED[0])
        .map(|part| part.split_once(CONCEALED[1]).map_or(part, |split| split.1))
        .collect()
}

/// Turns `hex` blocks into boards, or fails with every fault in the book.
pub(crate) struct Figures(pub(crate) Rc<RefCell<Gathered>>);

/// What the chapters so far have left for the book as a whole.
#[derive(Default)]
pub(crate) struct Gathered {
    ids: HashSet<String>,
    /// The file of the latest puzzles, and the sizes of their boards.
    puzzles: Option<(String, Vec<u8>)>,
    /// Data that pages fetch, by its path from the site's root.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
}

impl Gathered {
    /// Adds a file of JSON, and returns its name, which changes with its contents.
    fn add_data(&mut self, stem: &str, data: &impl serde::Serialize) -> String {
        let bytes = serde_json::to_vec(data).expect("it is plain data");
        let name = format!("{stem}-{:.10x}.json", Sha256::digest(&bytes));
        self.files.insert(name.clone(), bytes);
        name
    }
}

impl Preprocessor for Figures {
    fn name(&self) -> &str {
        NAME
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let mut faults = Vec::new();
        rewrite_all(&mut book.items, context, &mut self.0.borrow_mut(), &mut faults);
        crate::faults::report(&faults).map(|()| book)
    }
}

/// Goes in reading order, which mdBook's own `for_each_mut` does not.
fn rewrite_all(
    items: &mut [BookItem],
    context: &PreprocessorContext,
    gathered: &mut Gathered,
    faults: &mut Vec<String>,
) {
    for item in items {
        let BookItem::Chapter(chapter) = item else { continue };
        let path = context
            .root
            .join(&context.config.book.src)
            .join(chapter.source_path.clone().unwrap_or_default());
        let folders = Folders { book: &context.root, chapter: path.parent().unwrap_or(&path) };
        match chapter::rewrite(&chapter.content, folders, gathered) {
            Ok(content) => chapter.content = content,
            Err(found) => {
                faults.extend(found.iter().map(|fault| located(fault, &chapter.content, &path)));
            }
        }
        rewrite_all(&mut chapter.sub_items, context, gathered, faults);
    }
}

/// `file:line: cause`. Includes have been expanded by now, so the text is looked up in the file.
fn located(fault: &ChapterFault, content: &str, path: &Path) -> String {
    let source = fs::read_to_string(path).unwrap_or_default();
    let excerpt = &content[fault.span.clone()];
    let earlier_copies = content[..fault.span.start].matches(excerpt).count();
    let line_at =
        |text: &str, offset: usize| 1 + text[..offset].matches('\n').count() + fault.lines_down;
    let (line, note) = match source.match_indices(excerpt).nth(earlier_copies) {
        Some((offset, _)) => (line_at(&source, offset), ""),
        None => {
            (line_at(content, fault.span.start), " (the line is counted with includes expanded)")
        }
    };
    format!("{}:{line}: {}{note}", path.strip_prefix(".").unwrap_or(path).display(), fault.cause)
}
