//! `selftest`, and `check` on a report. `tests/languages` runs the self-tests themselves.

use serde_json::{Value, json};

use crate::command::run;

const REPORT: &str = include_str!("../fixtures/selftest-v1.txt");
const DOORS: &str = "mazetrace self-test report 1\npuzzle doors\nmap\n\"S| \"\n\" O \"\n\" |E\"\n";

fn check(report: &str) -> (i32, Value) {
    let (status, out, _) = run(&["check", "-", "--json"], report);
    (status, serde_json::from_str(&out).unwrap_or_default())
}

#[test]
fn a_report_of_version_1_gives_its_smallest_failing_map_and_the_cause() {
    let saved_on_windows = format!("\u{feff}{}", REPORT.replace('\n', " \r\n"));
    for report in [REPORT, &saved_on_windows] {
        let (status, verdict) = check(report);
        assert_eq!(
            (status, &verdict["match"], &verdict["map"], &verdict["causes"]),
            (1, &json!(false), &json!("1 3\ntst\n"), &json!(["bounds"]))
        );
    }
    let (_, out, _) = run(&["check", "-"], REPORT);
    assert!(
        out.starts_with("The program fails on 5 of 6 maps. The smallest:\n1 3\ntst\n"),
        "{out}"
    );
}

#[test]
fn a_report_of_version_2_gives_the_line_that_turns_the_search_away() {
    let report = include_str!("../fixtures/selftest-v2.txt");
    let checked =
        serde_json::to_value(mazetrace::tools::check_report(report, "").unwrap()).unwrap();
    let program = &checked["failure"]["program"];
    assert_eq!(checked["verdict"]["causes"], json!(["bounds"]));
    assert_eq!((&program["square"], &program["countsFrom"]), (&json!(["locX", "locY"]), &json!(1)));
    let line = usize::try_from(program["blamed"]["state"]["at"]["line"].as_u64().unwrap()).unwrap();
    let source = report.split_once("source dfs.m\n").unwrap().1;
    assert!(source.lines().nth(line - 1).unwrap().contains("y < size(map, 2)"));
}

#[test]
fn the_file_and_the_line_of_a_crash_are_named() {
    let python = "> File \"/tmp/x/mine.py\", line 9, in <module>\n> File \"/tmp/x/mine.py\", line 4, in f\n\
                  > File \"/usr/lib/python3.11/heapq.py\", line 2, in g\n> TypeError";
    let java = "> at java.base/java.util.List.get(List.java:3)\n> at Doors.turns(Doors.java:17)";
    for (errors, place) in [
        (python, "mine.py, line 4"),
        (java, "Doors.java, line 17"),
        ("> error: called from\n> dfs at line 12 column 3", "dfs.m, line 12"),
        ("> error: x\nat dfs.m:5", "dfs.m, line 5"),
    ] {
        let (_, verdict) = check(&format!("{DOORS}errors\n{errors}\ncrashed"));
        assert!(verdict["message"].as_str().unwrap().contains(place), "{verdict}");
    }
}

#[test]
fn a_map_that_is_passed_counts_against_a_cause() {
    let passed = "map\n\"1 2\"\n\"st\"\noutput\n> Start at location row: 1, column: 1\n\
                  > Treasure at location row: 1, column: 2\n> 1 Treasure(s) found in all.\nfinished\n";
    assert_eq!(check(&REPORT.replace("done\n", passed)).1["causes"], json!([]));
}

#[test]
fn each_ending_is_told() {
    for (rest, status, words) in [
        ("output\n> 1\nfinished\ndone", 0, "no failure found in 1 map."),
        ("", 1, "crashed or hung on this map"),
        ("errors\n> Segmentation fault\ncrashed", 1, "It crashed."),
        ("hung", 1, "It hung"),
        ("flooded", 1, "endless"),
        ("finished", 1, "Its output is empty."),
    ] {
        let (told, verdict) = check(&format!("{DOORS}{rest}"));
        assert_eq!((told, &verdict["causes"]), (status, &json!([])), "{verdict}");
        assert!(verdict["message"].as_str().unwrap().contains(words), "{verdict}");
    }
}

#[test]
fn an_error_of_matlab_is_known_by_its_identifier_in_any_language() {
    for (identifier, words) in [
        ("MATLAB:badsubscript", "an index out of range"),
        ("MATLAB:lang:StackOverflow", "its limit of recursion"),
        ("MATLAB:UndefinedFunction", "It crashed."),
    ] {
        let errors = format!("errors\n> identifier: {identifier}\n> error: エラー\ncrashed");
        let (_, verdict) = check(&format!("{DOORS}{errors}"));
        assert!(verdict["message"].as_str().unwrap().contains(words), "{verdict}");
    }
}

#[test]
fn a_damaged_report_is_refused_with_its_place() {
    for (report, words) in [
        (REPORT.replace("report 1", "report 3"), "a version that is not known"),
        (REPORT.replace("treasure\n", "chess\n"), "line 2"),
        (REPORT.replace("cut", "what?"), "line 33"),
        (REPORT.replace("\"tst\"", "\"ttt\""), "line 12"),
        (REPORT.lines().take(2).collect::<Vec<_>>().join("\n"), "holds no map"),
        (format!("{DOORS}output\n> 1\nfinished"), "breaks off after 1 map"),
        ("s.t".to_owned(), "needs your answer"),
    ] {
        let (status, _, err) = run(&["check", "-"], &report);
        assert!(status == 2 && err.contains(words), "{err}");
    }
}

#[test]
fn a_report_that_is_cut_anywhere_is_judged_or_refused() {
    for end in 0..REPORT.len() {
        if let Ok(report) = mazetrace::tools::TestReport::read(&REPORT[..end]) {
            assert!(!report.conclude().verdict.is_match, "{end}");
        }
    }
}

#[test]
fn a_self_test_is_offered_only_where_it_can_run_the_program() {
    for (puzzle, language, status) in [
        ("treasure", "matlab", 0),
        ("doors", "java", 0),
        ("doors", "matlab", 2),
        ("treasure", "cpp", 2),
        ("maze", "python", 2),
    ] {
        let (told, source, _) = run(&["selftest", puzzle, "--language", language], "");
        assert_eq!((told, source.contains("self-test report ")), (status, status == 0));
    }
}
