//! What a teacher or a club does: start a book, use records, or keep to stock mdBook.

use std::fs;

use crate::{Book, PROGRAM, hex};

#[test]
fn a_new_book_builds_with_proofs_and_replaces_nothing() {
    let folder = Book::of(&[]);
    let init = || {
        assert_cmd::Command::new(PROGRAM).args(["init", "club"]).current_dir(folder.root()).assert()
    };
    init().success();
    folder.build(&["club"]).unwrap();
    let page = folder.read("club/site/index.html");
    assert!(page.contains("Proved") && page.contains("A block from below."));
    folder.write("club/src/index.md", "Mine");
    init().failure();
    assert_eq!(folder.read("club/src/index.md"), "Mine");
}

#[test]
fn a_figure_takes_its_position_and_line_from_a_record() {
    let figure = |record: &str| {
        let book = Book::of(&[&hex(&format!("record = {record}"))]);
        book.write("src/game.sgf", "(;SZ[4];B[a1];W[b2]C[<i>x];B[c3];W[pass];B[d4])(;B[z9])");
        book.build(&[]).map(|()| book.read("book/1.html"))
    };
    let page = figure("{ file = \"game.sgf\", from = 1, to = 3 }").unwrap();
    assert!(
        page.contains("Red stones: a1.")
            && page.contains("played b2. &lt;i&gt;x")
            && !page.contains("played d4")
    );
    for (record, cause) in [
        ("\"game.sgf\"", "1.md:2: `record`: a line cannot show move 4"),
        ("{ file = \"game.sgf\", to = 6 }", "`record.to`: this record allows 0 to 5"),
        ("{ file = \"game.sgf\", game = 2 }", "game.sgf: line 1: move 1 (z9): this is not a move"),
        ("\"none.sgf\"", "cannot read none.sgf"),
        ("\"../..\"", "outside the book's folder"),
        (
            "{ file = \"game.sgf\", to = 1 }\nsize = 4",
            "`size`: it cannot be combined with `record`",
        ),
    ] {
        let error = figure(record).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn stock_mdbook_runs_it_as_a_preprocessor() {
    let book = Book::of(&[]);
    book.write(
        "book.toml",
        &format!("[preprocessor.hexbook]\ncommand = \"'{PROGRAM}' preprocess\"\n"),
    );
    book.write("src/SUMMARY.md", "- [One](deep/1.md)");
    book.write("src/deep/1.md", &hex("size = 3\nred = \"b2\""));
    // The library that the `mdbook` program is a thin shell around.
    let build = || mdbook_driver::MDBook::load(book.root()).unwrap().build();
    build().unwrap();
    let page = book.read("book/deep/1.html");
    let loader = page.split('"').find(|part| part.ends_with("/hexbook.js")).unwrap();
    assert!(page.contains("data-cell=\"b2\" data-stone") && page.contains("mdbook-sidebar"));
    assert!(
        fs::exists(
            book.root().join("book/deep").join(loader).with_file_name("figures-glue_bg.wasm")
        )
        .unwrap()
    );

    book.build(&["--out", "own"]).unwrap();
    assert_eq!(book.read("own/deep/1.html").matches("/hexbook.js").count(), 1);
    book.write("src/deep/1.md", &hex("size = 0"));
    build().unwrap_err();
}
