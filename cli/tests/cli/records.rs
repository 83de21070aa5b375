use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{PROGRAM, run};

const GAME: &str =
    "(;SZ[4]PB[Ann \u{1b}<b>]PW[Bo];B[a1];W[a4]C[Careless];B[c2];W[c3](;B[b3])(;B[d2]))";

fn notes(arguments: &[&str], input: &str) -> String {
    let output = assert_cmd::Command::new(PROGRAM).args(arguments).write_stdin(input).output();
    String::from_utf8(output.unwrap().stderr).unwrap()
}

#[test]
fn show_gives_a_board_json_or_a_picture() {
    assert_snapshot!(run(&["show", "-"], GAME).unwrap());
    let shown: Value = serde_json::from_str(&run(&["show", "-", "--json"], GAME).unwrap()).unwrap();
    let fields = ["columns", "rows", "vertical", "horizontal"].map(|key| &shown[key]);
    assert_eq!(json!(fields), json!([4, 4, ["a1", "c2", "b3"], ["c3", "a4"]]));
    let picture = run(&["show", "-", "--svg"], GAME).unwrap();
    assert!(picture.starts_with("<svg xmlns") && picture.contains("<title>Ann  &lt;b&gt; v Bo"));
}

#[test]
fn convert_says_what_it_assumed_and_dropped() {
    assert_eq!(run(&["convert", "-", "--to", "moves"], GAME).unwrap(), "size 4\na1 a4 c2 c3 b3\n");
    assert!(
        notes(&["convert", "-", "--to", "moves"], GAME).contains("variations, comments, names")
    );
    let to_link = ["convert", "-", "--to", "hexworld", "--size", "7", "--swap", "sides"];
    assert_eq!(run(&to_link, "a2 swap").unwrap(), "https://hexworld.org/board/#7,a2:S\n");
    assert_eq!(notes(&to_link, "a2 swap"), "");
    assert!(notes(&to_link[..4], "a2 swap").contains("the board is 11x11 (--size changes this)"));
    assert!(run(&to_link[..4], "(;AB[a1])").unwrap_err().contains("setup stones"));
}

#[test]
fn a_file_of_several_games_offers_them() {
    let games = "(;SZ[3]PB[A];B[a1])(;SZ[5];B[b2])";
    assert!(notes(&["show", "-"], games).contains("--game N\n  1: A v ? · 3×3 · 1 move\n  2: 5×5"));
    assert_eq!(
        run(&["convert", "-", "--to", "moves", "--game", "2"], games).unwrap(),
        "size 5\nb2\n"
    );
    assert!(run(&["show", "-", "--game", "3"], games).unwrap_err().contains("has no game 3"));
    assert!(run(&["show", "absent.sgf"], "").unwrap_err().contains("cannot read absent.sgf"));
}

#[test]
fn solve_takes_a_record() {
    assert!(run(&["solve", "-"], "size 3 b1").unwrap().contains("white wins with (*): b2"));
}

#[test]
fn a_review_names_the_thrown_wins_and_exports_them() {
    let report = run(&["review", "-"], GAME).unwrap();
    assert!(
        report.contains("Move 1: Black a1 (proved)\n  Black had a win, and this loses."),
        "{report}"
    );
    assert!(notes(&["review", "-"], GAME).contains("reviewed 100%"));
    assert!(notes(&["review", "-"], "size 3 a1 pass b1 c1 pass").contains("only moves 3 to 4 are"));
    let sgf = run(&["review", "-", "--sgf"], GAME).unwrap();
    assert!(sgf.contains("Key moment. Proved") && sgf.contains("C[Careless\n"), "{sgf}");
    assert_eq!(run(&["convert", "-", "--to", "moves"], sgf).unwrap(), "size 4\na1 a4 c2 c3 b3\n");
}

#[test]
fn gtp_loads_a_record_up_to_a_move_and_can_undo_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("My Game.sgf");
    std::fs::write(&file, "(;SZ[2];B[a1];W[b1];B[a2])").unwrap();
    let file = file.display();
    let input = format!(
        "loadsgf {file}\nfinal_score\nundo\nall_legal_moves\nloadsgf {file} 2\nall_legal_moves\nloadsgf -\n"
    );
    let replies = run(&["gtp"], input).unwrap();
    let replies: Vec<_> = replies.split("\n\n").map(str::trim).collect();
    assert_eq!(replies[..6], ["=", "= B+", "=", "= a2 b2", "=", "= b1 a2 b2"]);
    assert_eq!(replies[6], "? cannot load file");
}

#[test]
fn an_encoding_can_be_named() {
    let file = b"(;SZ[3]PB[S\xf8ren];B[a1])".to_vec();
    let convert = |more: &[&str]| {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(["convert", "-", "--to", "sgf"]).args(more).write_stdin(file.clone());
        let output = command.output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    assert!(convert(&[])[1].contains("line 1 has bytes that do not decode"));
    assert!(convert(&[])[1].contains("--encoding"));
    let [sgf, notes] = convert(&["--encoding", "latin1"]);
    assert!(sgf.contains("PB[Søren]") && notes.is_empty(), "{sgf}{notes}");
    assert!(convert(&["--encoding", "morse"])[1].contains("\"morse\" is not an encoding"));
}

#[test]
fn no_escape_code_of_a_record_is_printed() {
    let codes = "\u{1b}]0;title\u{7} \u{9b}31m \u{7f}".replace(']', "\\]");
    let sgf = format!(
        "{codes} x\n(;SZ[3]PB[{codes}]GN[{codes}];B[a1]LB[b2:{codes}]C[{codes}])(;PB[{codes}])"
    );
    let commands: [&[&str]; 4] = [
        &["show", "-"],
        &["show", "-", "--json"],
        &["show", "-", "--svg"],
        &["convert", "-", "--to", "sgf"],
    ];
    for arguments in commands {
        let printed = run(arguments, sgf.as_str()).unwrap() + &notes(arguments, &sgf);
        assert!(printed.contains("title"), "{printed}");
        assert!(
            !printed.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{printed}"
        );
    }
}

#[test]
fn the_sites_own_links_are_records_too() {
    let link = "https://example.org/analysis.html#size=5&moves=c3,d2&at=1";
    let shown: Value = serde_json::from_str(&run(&["show", "-", "--json"], link).unwrap()).unwrap();
    assert_eq!(json!([shown["moves"], shown["at"]]), json!([["c3", "d2"], 1]));
    let played = "play.html#size=5&opponent=human&swap=sides&moves=c3,swap";
    assert!(notes(&["convert", "-", "--to", "sgf"], played).contains("(--to hexworld)"));
}

#[test]
fn a_review_cites_theory() {
    let report = crate::run(&["review", "-"], "(;GM[11]SZ[11];B[c2];W[d8])").unwrap();
    assert!(report.contains("Black’s chances 17% (theory, from KataHex"), "{report}");
    assert!(report.contains("\nd8 is theory: the usual reply, from KataHex"), "{report}");
}

#[test]
fn a_moment_in_json_names_its_lesson() {
    let json = run(&["review", "-", "--json"], "size 5 d2 a1 c4 c3 e5 d3").unwrap();
    let review: serde_json::Value = serde_json::from_str(&json).unwrap();
    let moment = &review["moments"][0];
    assert_eq!([&moment["lesson"], &moment["fault"]["kind"]], ["bridges", "broken-link"]);
    assert!(moment["text"].as_str().unwrap().contains("White’s c3 had attacked a bridge"));
}

#[test]
fn a_folder_gives_a_report_on_its_player_and_names_what_it_cannot_read() {
    let folder = tempfile::tempdir().unwrap();
    let game = |other: &str| {
        format!("(;SZ[5]PB[Ann]PW[{other}]RE[W+R];B[d2];W[a1];B[c4];W[c3];B[e5];W[d3])")
    };
    for (name, text) in [
        ("a.sgf", game("Bo") + &game("Cy\x1b[2J")),
        ("b.txt", "Dear Ann".into()),
        (".c", game("Di")),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    insta::assert_snapshot!(run(&["review", path], "").unwrap().replace(path, "games"));
    assert!(notes(&["review", path], "").contains("b.txt, game 1"));
    let refusal = run(&["review", path, "--player", "Di"], "").unwrap_err();
    assert!(
        refusal.contains("no game has a player called \"Di\"; the players are Ann (2), Bo (1)"),
        "{refusal}"
    );
}
