use crate::{PROGRAM, run};

#[test]
fn the_benchmark_plays_the_same_moves_every_time() {
    let fingerprint = |player| {
        let report =
            run(&["bench", "--player", player, "--size", "5", "--games", "2"], "").unwrap();
        report.split_once("fingerprint").unwrap().1.to_owned()
    };
    assert_eq!(fingerprint("hard"), fingerprint("hard"));
    assert_ne!(fingerprint("hard"), fingerprint("easy"));
}

/// The report on a table of positions, or the error.
fn solve(rows: &str, flags: &[&str]) -> String {
    let table = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&table, format!("size\tcell\twinner\n{rows}")).unwrap();
    run(&[&["bench", "--solve", table.path().to_str().unwrap()], flags].concat(), "")
        .unwrap_or_else(|error| error)
}

#[test]
fn the_benchmark_checks_its_table_and_times_a_peer() {
    let report = solve("3\tb2\tblack\n3\ta1\twhite\n", &["--peer", &format!("'{PROGRAM}' gtp")]);
    assert!(report.starts_with("2 solved in ") && report.contains("the peer took"), "{report}");
    assert!(solve("3\tb2\twhite\n", &[]).contains("position 1 is won by black"));
    assert!(solve("3\tb2\n", &[]).contains("line 2: expected size"));
    assert!(solve("", &[]).contains("has no position"));
}

#[test]
fn a_position_beyond_the_solver_ends_the_benchmark() {
    let error = solve("13\ta3\tblack\n", &["--timeout", "0.2"]);
    assert!(error.contains("position 1 was not solved in 200ms"), "{error}");
}

#[test]
fn the_coachs_benchmark_ends_on_any_board() {
    let coach = |size| run(&["bench", "--coach", "--size", size, "--games", "2"], "");
    assert!(coach("5").unwrap().contains("in 2 of 2 games, with 0 false proofs"));
    for size in ["1", "2", "3", "1x5"] {
        assert!(coach(size).unwrap_err().contains("no win was thrown away"), "{size}");
    }
    assert!(coach("11").unwrap_err().contains("up to 64 cells"));
}

/// The report on a table of another program's estimates, or the error.
fn measure(flag: &str, rows: &str) -> String {
    let table = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&table, format!("\u{feff}headings\r\n{rows}")).unwrap();
    run(&["bench", flag, table.path().to_str().unwrap(), "--evaluations", "50"], "")
        .unwrap_or_else(|error| error)
}

#[test]
fn a_move_is_good_within_three_points_of_the_best() {
    let rows = "11\tc2\tf6:0.86 d8:0.83\r\n11\tc2\td8:0.82 f6:0.86\r\n11\tc2\tf6:0.5\r\n";
    assert_eq!(
        measure("--openings", rows),
        "11x11: within 3 points of the best in 1 of 3 (33%), and in 1 of the 3 moves from theory\n"
    );
    assert!(measure("--openings", "11\tc2\tc2:0.5").contains("line 2: \"c2:0.5\" is not an empty"));
    assert!(measure("--openings", "11\tc2\td8:83").contains("like d8:0.83"));
    assert!(measure("--openings", "11\tc2").contains("expected size, moves and chances"));
    assert!(measure("--openings", "").contains("has no position"));
}

#[test]
fn swaps_are_counted_where_a_map_is_clear() {
    assert_eq!(
        measure("--swaps", "11\tLS????????S"),
        "11x11: of 3 clear first stones, the swap is wrong for 1 and the estimate for 1\n"
    );
    assert!(measure("--swaps", "11\tLL").contains("do not fit 11x11"));
    assert!(measure("--swaps", "2\tLX").contains("b1 is marked \"X\""));
}

#[test]
fn estimates_are_measured_against_results_and_another_program() {
    // Black, to move, lacks only b3. The last row is wrong on purpose.
    let rows = "3\tb1 a1 b2 a2\twon\n3\tb1 a1 b2 a2\twon\n3\tb1 a1 b2 a2\tb3:0.99 c3:0.6\n3\tb1 a1 b2 a2\tlost\n";
    let measure = |rows: &str| {
        let table = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&table, format!("headings\n{rows}")).unwrap();
        run(&["bench", "--confidence", table.path().to_str().unwrap(), "--games", "0"], "")
            .unwrap_or_else(|error| error)
    };
    let report = measure(rows);
    let (results, program) = report.split_once("Against another program").unwrap();
    assert!(results.contains("shown as 100% on average, and true in 67% of 3"), "{report}");
    assert!(program.contains("shown as 100% on average, and true in 99% of 1"), "{report}");
    assert!(measure("3\tb1\tdrawn").contains("line 2: \"drawn\" is not an empty cell"));
    assert!(measure("").contains("no position"));
}

#[test]
fn reviews_are_counted() {
    let table = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&table, "size\tmoves\twinner\n5\td2 a1 c4 c3 e5 d3\tblue\n3\tb2\tblue\n")
        .unwrap();
    let report = crate::run(&["bench", "--reviews", table.path().to_str().unwrap()], "").unwrap();
    let expected = ["mistake: 1 of 2", "reason: 1 of 1", "proved: 2 of 2", "under 30%: 1 of 2"];
    assert!(expected.iter().all(|line| report.contains(line)), "{report}");
}
