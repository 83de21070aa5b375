//! The `hexbook` program, run on small books.

mod authors;
mod faults;
mod figures;
mod licences;
mod output;
mod proofs;
mod serve;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_hexbook");

/// A book with no Hex settings, whose chapters are `1.md`, `2.md` and so on.
struct Book(TempDir);

impl Book {
    fn of(chapters: &[&str]) -> Self {
        let book = Self(TempDir::new().unwrap());
        book.write("book.toml", "[book]\ntitle = \"Test\"\n");
        let mut summary = String::new();
        for (chapter, number) in chapters.iter().zip(1..) {
            book.write(&format!("src/{number}.md"), chapter);
            summary += &format!("- [Chapter {number}]({number}.md)\n");
        }
        book.write("src/SUMMARY.md", &summary);
        book
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root().join(name)).unwrap()
    }

    /// Runs `hexbook build` in the book's folder. An error is what it printed on failing.
    fn build(&self, arguments: &[&str]) -> Result<(), String> {
        self.build_with_cache(arguments, &self.root().join("cache"))
    }

    /// An empty path means the user's own cache.
    fn build_with_cache(&self, arguments: &[&str], cache: &Path) -> Result<(), String> {
        let output = assert_cmd::Command::new(PROGRAM)
            .arg("build")
            .args(arguments)
            .env("HEXBOOK_CACHE", cache)
            .current_dir(self.root())
            .output()
            .unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }
}

fn hex(toml: &str) -> String {
    format!("```hex\n{toml}\n```\n")
}
