use crate::PROGRAM;

/// Standard output, or on failing standard error.
fn run(arguments: &str, input: &str) -> String {
    let arguments = shlex::split(arguments).unwrap();
    crate::run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), input)
        .unwrap_or_else(|error| error)
}

#[test]
fn the_winning_cells_are_marked() {
    let questions = [
        "--size 4",
        "--size 3 --black b2",
        "--size 2x1 --moves a1",
        "--size 2 --solver-work 0",
        "--size 3 --white 'a1 a1'",
        "--size 3 --moves b2,d1",
    ];
    let answers = questions
        .map(|question| format!("> {question}\n{}", run(&format!("solve {question}"), "")));
    insta::assert_snapshot!(answers.join("\n"));
}

#[test]
fn gtp_solves_for_either_colour_and_admits_what_it_does_not_know() {
    let input = "boardsize 4\ndfpn-solver-find-winning b\nplay b a1\ndfpn-clear-tt\ndfpn-solve-state w\ndfpn-solve-state b\n";
    assert_eq!(run("gtp", input), "= \n\n= d1 c2 b3 a4\n\n= \n\n= \n\n= white\n\n= black\n\n");
    assert_eq!(run("gtp --solver-work 5", "dfpn-solve-state b\n"), "= unknown\n\n");
}

#[test]
fn the_benchmark_checks_its_table_and_times_a_peer() {
    let folder = tempfile::TempDir::new().unwrap();
    let table = folder.path().join("table.tsv");
    let bench = |rows: &str| {
        std::fs::write(&table, format!("size\tcell\twinner\n{rows}")).unwrap();
        run(&format!("bench --solve '{}' --peer '{PROGRAM} gtp'", table.display()), "")
    };
    let report = bench("3\tb2\tblack\n3\ta1\twhite\n");
    assert!(report.starts_with("2 solved in ") && report.contains("the peer took"), "{report}");
    assert!(bench("3\tb2\twhite\n").contains("position 1 is won by black"));
    assert!(bench("3\tb2\n").contains("line 2: expected size"));
}
