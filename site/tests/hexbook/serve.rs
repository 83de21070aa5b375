use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::{Book, PROGRAM, hex};

/// Stops the server even when the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).expect("the server stops");
    }
}

#[test]
fn it_serves_each_edit_and_survives_a_fault() {
    let book = Book::of(&["First draft"]);
    let mut command = Command::new(PROGRAM);
    command
        .args(["serve", "--port", "0"])
        .current_dir(book.root())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(command.spawn().unwrap());
    let mut banner = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut banner).unwrap();
    let port: u16 = banner
        .trim()
        .strip_prefix("Serving on http://127.0.0.1:")
        .unwrap()
        .trim_end_matches('/')
        .parse()
        .unwrap();
    let get = |path: &str| {
        let (mut stream, mut response) =
            (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };

    assert!(get("/").contains("First draft"));
    assert!(get("/").contains("data-hex-draft") && get("/sw.js").contains("unregister()"));
    assert!(get("/../book.toml").starts_with("HTTP/1.0 404"));
    book.write("src/1.md", &hex("size = 0"));
    assert!(get("/1.html").contains("src/1.md:2:"));
    book.write("src/1.md", "Second draft");
    assert!(get("/1.html?x").contains("Second draft"));
}
