//! The scripts, styles, WASM modules and weights that every site gets.

use std::collections::BTreeMap;
use std::path::Path;

use hex_engine::{Network, Theme};
use hexbook_figure::coaching::lesson;
use include_dir::{Dir, include_dir};
use mdbook_driver::book::Book;
use sha2::{Digest, Sha256};

static WASM: Dir<'_> = include_dir!("$OUT_DIR/modules");
static MODULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/modules");
static LOADER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/loader");
static STYLE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/style");
static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/theme/assets");
static THEME_STYLE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/theme/style");
pub(crate) const LICENCES: &str = include_str!("../licences.txt");

/// The pages that boards link to if a book has them, apart from the coach's lessons.
const LINKED_PAGES: [&str; 4] = ["play", "analysis", "my-games", "puzzles"];

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Files that must come from one release, so they share a folder named after their contents.
pub(crate) struct Assets {
    pub(crate) folder: String,
    files: Files,
}

impl Assets {
    /// What the boards need under any theme.
    pub(crate) fn for_boards(book: &Book) -> Self {
        let mut files = board_files(book);
        files.insert("licences.txt".into(), LICENCES.into());
        Self::of(files)
    }

    /// The same, with Hexbook's own theme.
    pub(crate) fn with_theme(book: &Book) -> Self {
        let mut files = board_files(book);
        files.extend(files_of(&THEME));
        files.insert("theme.css".into(), joined(&THEME_STYLE));
        Self::of(files)
    }

    fn of(mut files: Files) -> Self {
        let sources =
            files.iter_mut().filter(|(name, _)| name.ends_with(".js") || name.ends_with(".css"));
        sources.for_each(|(_, bytes)| *bytes = slimmed(&String::from_utf8_lossy(bytes)).into());
        Self { folder: format!("hexbook-{}", digest(&files)), files }
    }

    /// Each file, by its path from the site's root.
    pub(crate) fn into_files(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.files.into_iter().map(move |(name, bytes)| (format!("{}/{name}", self.folder), bytes))
    }
}

/// A short name that changes with any of some files.
pub(crate) fn digest(files: &Files) -> String {
    let add = |hash: Sha256, (name, bytes)| hash.chain_update(name).chain_update(bytes);
    format!("{:.10x}", files.iter().fold(Sha256::new(), add).finalize())
}

fn board_files(book: &Book) -> Files {
    let has = |name: &&str| {
        book.chapters()
            .any(|chapter| chapter.path.as_deref() == Some(Path::new(&format!("{name}.md"))))
    };
    let lessons = Theme::ALL.map(|theme| lesson(theme).0);
    let pages: Vec<_> = LINKED_PAGES.into_iter().chain(lessons).filter(has).collect();
    // The loader's parts share a scope.
    let opening = format!("(() => {{\n\"use strict\";\nconst PAGES = {pages:?};\n");
    let mut files: Files = [&WASM, &MODULES].into_iter().flat_map(files_of).collect();
    files.insert(
        "hexbook.js".into(),
        [opening.as_bytes(), &joined(&LOADER), b"start();\n})();\n"].concat(),
    );
    files.insert("hexbook.css".into(), joined(&STYLE));
    files.insert("network.bin".into(), Network::BUILT_IN.into());
    files
}

/// A script or a stylesheet without its indents, and the lines that are only comment. That is a
/// third of their compressed size, and is safe so long as no string runs over a line.
fn slimmed(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment
            || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len()));
        in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// What blocks the first paint is one request.
fn joined(folder: &Dir<'_>) -> Vec<u8> {
    files_of(folder).into_values().flatten().collect()
}

pub(crate) fn files_of(folder: &Dir<'_>) -> Files {
    let files = folder
        .files()
        .map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents().to_vec()));
    files.chain(folder.dirs().flat_map(files_of)).collect()
}
