use std::fs;

use crate::{Book, hex};

#[test]
fn the_output_never_replaces_sources_or_other_files() {
    let book = Book::of(&["Text"]);
    book.write("notes/mine.txt", "keep");
    for out in [".", "src", "src/site", "notes/../src"] {
        assert!(
            book.build(&["--out", out]).unwrap_err().contains("overlaps the book's sources"),
            "{out}"
        );
    }
    assert!(book.build(&["--out", "notes"]).unwrap_err().contains("holds mine.txt"));
    assert!(book.build(&["--out", "book.toml"]).unwrap_err().contains("is a file"));
    assert_eq!(
        (book.read("notes/mine.txt"), book.read("src/1.md")),
        ("keep".into(), "Text".into())
    );
}

#[test]
fn a_rebuild_replaces_the_last_one_unless_it_fails() {
    let book = Book::of(&["One", "Two"]);
    book.build(&[]).unwrap();
    book.write("book/.git/HEAD", "keep");
    book.write("src/SUMMARY.md", "- [One](1.md)");
    book.build(&[]).unwrap();
    assert!(!book.root().join("book/2.html").exists());
    book.write("src/1.md", &hex("size = 0"));
    book.build(&[]).unwrap_err();
    assert!(book.read("book/1.html").contains("<p>One</p>"));
    assert_eq!(book.read("book/.git/HEAD"), "keep");
}

#[test]
fn search_leaves_figures_out() {
    let book = Book::of(&[&format!(
        "# Title\n\nWalrus.\n\n{}",
        hex("size = 3\nid = \"a\"\nexercise.solved = \"Narwhal.\"")
    )]);
    book.build(&[]).unwrap();
    let mut names = fs::read_dir(book.root().join("book"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let index =
        book.read(&format!("book/{}", names.find(|name| name.starts_with("searchindex")).unwrap()));
    assert!(index.contains("Walrus") && !index.contains("Narwhal"));
}

#[test]
fn a_page_is_described_by_its_first_real_paragraph() {
    let words = "A *bridge* is \"safe\" & sound, though its two stones do not touch.";
    let book = Book::of(&[&format!(
        "# Title\n\nShort.\n\n{}\n{words}",
        hex("size = 3\ncaption = \"A caption that is quite long enough to be taken.\"")
    )]);
    book.build(&[]).unwrap();
    let description =
        "content=\"A bridge is “safe” &amp; sound, though its two stones do not touch.\"";
    assert_eq!(book.read("book/1.html").matches(description).count(), 2);
}

#[test]
fn the_printed_book_has_its_answers_at_the_end() {
    let book = Book::of(&[&hex("size = 3\nid = \"a\"\nexercise.solved = \"Narwhal.\""), "Walrus"]);
    book.build(&[]).unwrap();
    let page = book.read("book/print.html");
    let places = ["Exercise 1</a>", "Walrus", "Answers to the exercises", "Narwhal.</li>"]
        .map(|text| page.find(text).unwrap());
    assert!(places.is_sorted() && !page.contains("<summary>Answer"));
}

#[test]
fn a_chapters_title_stays_text() {
    let book = Book::of(&["Text"]);
    book.write("src/SUMMARY.md", "- [{{oops}} \\<b\\>](1.md)");
    book.build(&[]).unwrap();
    assert!(
        book.read("book/1.html").contains("aria-current=\"page\">&#123;&#123;oops}} &lt;b&gt;</a>")
    );
}

#[test]
fn without_a_book_it_builds_the_guide() {
    let folder = Book::of(&[]);
    fs::remove_file(folder.root().join("book.toml")).unwrap();
    assert!(folder.build(&["."]).unwrap_err().contains("there is no book.toml in ."));
    // `./dev build` needs the same proofs.
    folder.build_with_cache(&["--out", "site"], "".as_ref()).unwrap();
    assert!(folder.read("site/play.html").contains("data-hex-board"));
}
