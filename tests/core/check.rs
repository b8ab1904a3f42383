//! `check`, on one map.

use serde_json::{Value, json};

use crate::command::run;
use crate::{answers, example};

const RING: &str = "#####\n#A.B#\n#.#.#\n#...#\n#####\n";

fn check(map: &str, answer: &str) -> (i32, Value) {
    let (status, out, _) = run(&["check", "-", "--json", "--answer", answer], map);
    (status, serde_json::from_str(&out).unwrap_or_default())
}

#[test]
fn a_right_answer_matches_whatever_its_line_ends() {
    let output = answers(example("sample"))[0].replace('\n', " \r\n") + "\r\n\r\n";
    for (map, answer) in [
        (example("sample"), &*output),
        (example("example-4"), "-1"),
        ("S| \n O \n |E", "d d, r r\n"),
    ] {
        let (status, verdict) = check(map, answer);
        assert_eq!(
            (status, &verdict["match"], &verdict["causes"]),
            (0, &json!(true), &json!([])),
            "{verdict}"
        );
    }
}

#[test]
fn a_wrong_output_gets_its_first_differing_line_and_the_order_that_explains_it() {
    let map = "XtX\ntst\nXtX";
    let (status, verdict) = check(map, &run(&["solve", "--order", "DULR"], map).1);
    assert_eq!(
        (status, &verdict["causes"], &verdict["difference"]["line"]),
        (1, &json!(["order"]), &json!(3))
    );
    assert!(verdict["explanations"][0]["mistake"].as_str().unwrap().contains("DULR"));
}

#[test]
fn a_wrong_route_gets_the_move_where_it_goes_wrong() {
    let routes = [
        ("DDD", 3, "leave the map"),
        ("DDR", 3, "not on E"),
        ("RRDD", 1, "legal, but takes 2 turns"),
        ("DR", 2, "pivot"),
        ("DDRRU", 5, "passes over E with move 4"),
        ("DDRRR", 5, "passes over E with move 4"),
    ];
    for (route, at, words) in routes {
        let (status, verdict) = check("S| \n O \n |E", route);
        assert_eq!((status, &verdict["difference"]["move"]), (1, &json!(at)), "{verdict}");
        assert!(verdict["message"].as_str().unwrap().contains(words), "{verdict}");
    }
    assert_eq!(check("#   E\nS-O- \n#    ", "R").1["causes"], json!(["end-on"]));
}

#[test]
fn a_number_is_read_however_it_is_printed() {
    for answer in ["1.", "1.0", "1.00", "  \n \n1", "+1", "Returns: 1."] {
        assert_eq!(check("S| \n O \n |E", answer).0, 0, "{answer}");
    }
    for answer in ["−1", "–1", "-1.0"] {
        assert_eq!(check(example("example-4"), answer).0, 0, "{answer}");
    }
    assert_eq!(check("S| \n O \n |E", "1.5").0, 2);
}

#[test]
fn check_says_when_no_mistake_fits_or_one_was_left_out() {
    let (status, out, _) = run(&["check", "examples/example-0.txt", "-"], "99\n");
    assert!(status == 1 && out.contains("No known mistake") && !out.contains("Left out"), "{out}");
    let wide =
        format!("S{0}#E\n{1}{2}##\n{0}   \n", " ".repeat(3999), "-O-".repeat(12), " ".repeat(3964));
    assert!(check(&wide, "3").1["notTried"].as_array().unwrap().contains(&json!("end-on")));
    assert_eq!(check("S E", "two").0, 2);
    assert_eq!(check("S E\n\nS E", "0").0, 2);
}

#[test]
fn a_byte_order_mark_is_no_part_of_an_answer_or_a_drawing() {
    assert_eq!(check("S E", "\u{feff}2").0, 0);
    let sketch = mazetrace::tools::blank(mazetrace::Puzzle::Treasure, (2, 2));
    assert!(sketch.is_all_of(&format!("\u{feff}{sketch}")));
}

/// The right visits on the sample.
const VISITS: &str = "4 1,4 2,3 2,2 2,2 3,2 4,3 4,4 4,4 5,3 5,1 4,1 5,1 3,2 1";

fn log(visits: &str) -> String {
    visits.split(',').flat_map(|visit| ["visit ", visit, "\n"]).collect()
}

#[test]
fn right_visits_match_alone_among_the_output_and_counted_from_0() {
    let map = example("sample");
    let output = &answers(example("sample"))[0];
    let lower =
        |digit: char| digit.to_digit(10).map_or(digit, |n| char::from_digit(n - 1, 10).unwrap());
    let from_0: String = VISITS.chars().map(lower).collect();
    for answer in [
        log(VISITS),
        log(&from_0),
        format!("File name: {}\n>> done\n{output}", log(VISITS)),
        output.replacen('\n', &format!("\n{}", log(VISITS)), 1),
    ] {
        let (status, verdict) = check(map, &answer);
        assert_eq!(status, 0, "{verdict}");
        assert!(verdict["message"].as_str().unwrap().contains("All 14 visits are right."));
        assert!(verdict["message"].as_str().unwrap().contains("One map proves little"));
    }
}

#[test]
fn the_first_visit_that_differs_is_explained_by_the_rules() {
    for (visits, number, words) in [
        ("1 1", 1, "The search starts at row 4, column 1. Your search starts at row 1, column 1."),
        ("4 1,4 2", 3, "From row 4, column 2, up is open. Your search stops."),
        ("4 1,5 1", 2, "right is open. Your search leaves the map, to row 5, column 1."),
        ("4 1,3 1", 2, "enters the wall at row 3, column 1"),
        ("4 1,4 2,4 1", 3, "visits row 4, column 1 again"),
        ("4 1,1 5", 2, "jumps to row 1, column 5"),
        ("4 1,4 2,3 2,2 2,2 1", 5, "goes left instead"),
        ("4 1,4 99999999999", 2, "leaves the map"),
        (&format!("{VISITS},2 2"), 15, "The search is over."),
    ] {
        let (status, verdict) = check(example("sample"), &log(visits));
        assert_eq!((status, &verdict["difference"]["visit"]), (1, &json!(number)), "{verdict}");
        assert!(verdict["message"].as_str().unwrap().contains(words), "{verdict}");
    }
}

#[test]
fn visits_name_the_bound_that_an_output_cannot() {
    let (_, verdict) =
        check(example("sample"), &log("4 1,4 2,3 2,2 2,2 3,2 4,3 4,4 4,1 4,1 3,2 1"));
    assert_eq!(verdict["difference"]["visit"], 9);
    assert!(verdict["causes"].as_array().unwrap().contains(&json!("bounds")), "{verdict}");
    assert!(verdict["message"].as_str().unwrap().contains("It never enters the last column."));
}

#[test]
fn only_the_first_million_visits_count() {
    let endless = log("4 1,4 2").repeat(600_000);
    let (status, out, _) = run(&["check", "examples/sample.txt", "-"], &endless);
    assert!(status == 1 && out.starts_with("Visit 3 differs."), "{out}");
}

#[test]
fn a_mazes_visits_may_be_those_of_any_search_in_any_order() {
    for (visits, search) in [
        ("2 2,2 3,3 2,2 4", "breadth-first search, in the order right, down,"),
        ("2 2,3 2,2 3,4 2,2 4", "breadth-first search, in the order down, right,"),
        ("2 2,2 3,2 4", "A*, in the order"),
        ("2 2,3 2,4 2,4 3,4 4,3 4,2 4", "depth-first search, in the order down, right,"),
    ] {
        let (status, verdict) = check(RING, &log(visits));
        assert_eq!(status, 0, "{verdict}");
        assert!(verdict["summary"].as_str().unwrap().contains(search), "{verdict}");
    }
    let (status, verdict) = check(RING, &log("2 2,2 3,3 2,3 3"));
    assert_eq!((status, &verdict["difference"]["visit"]), (1, &json!(4)));
    assert_eq!(check(RING, &log("2 2,2 3,3 2")).0, 1);
}

#[test]
fn a_search_or_an_order_that_is_named_is_demanded() {
    let judged = |flag, value, visits| {
        let (_, out, _) =
            run(&["check", "-", "--json", flag, value, "--answer", &log(visits)], RING);
        serde_json::from_str::<Value>(&out).unwrap()
    };
    assert_eq!(judged("--order", "DRUL", "2 2,2 3,3 2,2 4")["causes"], json!(["order"]));
    assert_eq!(judged("--search", "breadth-first", "2 2,2 3,3 2,2 4")["match"], true);
    assert_eq!(judged("--search", "breadth-first", "2 2,2 3,2 4")["match"], false);
}

#[test]
fn a_longer_route_is_right_if_the_chosen_search_finds_it() {
    let by = |search, answer| run(&["check", "-", "--search", search, "--answer", answer], RING);
    for answer in ["DDRRUU", "6", "RR", "2"] {
        assert_eq!(by("depth-first", answer).0, 0, "{answer}");
    }
    assert!(by("depth-first", "DDRRUU").1.contains("The shortest route has 2 moves."));
    for (search, answer) in
        [("breadth-first", "DDRRUU"), ("depth-first", "DURR"), ("depth-first", "4")]
    {
        assert_eq!(by(search, answer).0, 1, "{search} {answer}");
    }
    assert_eq!(check(RING, &(log("2 2,3 2,4 2,4 3,4 4,3 4,2 4") + "6")).0, 0);
}

#[test]
fn an_answer_is_found_among_what_else_a_program_prints() {
    let right = [
        "Maze 1: RR",
        "Part 1\nRR",
        "RR\n11 squares searched",
        "Path: RR\nVisited: 11",
        "Case #1: 2",
        "2\nTime: 3 ms",
        "RR (2 moves)",
        "The shortest way has 2 moves",
    ];
    for answer in right {
        assert_eq!(check(RING, answer).0, 0, "{answer}");
    }
    for answer in ["2\nUU", "UU (2 moves)", "3\nRR", "Maze 2: no path"] {
        assert_eq!(check(RING, answer).0, 1, "{answer}");
    }
    for answer in ["Maze 1: no path", "IMPOSSIBLE", "None"] {
        assert_eq!(check(example("example-4"), answer).0, 0, "{answer}");
    }
    for answer in ["Maze 2: too hard", "2\n3"] {
        assert_eq!(check(RING, answer).0, 2, "{answer}");
    }
}

#[test]
fn an_empty_output_is_a_wrong_answer_to_each_puzzle() {
    for map in [RING, example("example-0"), example("sample")] {
        let (status, verdict) = check(map, "");
        let summary = json!("The output is empty: the program wrote nothing.");
        assert_eq!((status, &verdict["summary"]), (1, &summary));
    }
}

#[test]
fn an_error_message_is_evidence() {
    for error in [
        "Index in position 1 exceeds array bounds. Index must not exceed 4.",
        "error: map(5,_): out of bound 4 (dimensions are 4x5)",
        "IndexError: list index out of range",
        "java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4",
    ] {
        let (_, verdict) = check(example("sample"), &format!("visit 4 1\n{error}"));
        assert_eq!(verdict["causes"], json!(["bounds", "reads-outside"]), "{error}");
    }
    let (_, verdict) = check(example("sample"), "error: max_recursion_depth exceeded");
    assert_eq!(verdict["causes"], json!(["never-marks"]), "{verdict}");
}

#[test]
fn an_empty_output_and_a_difference_in_spaces_are_told() {
    let map = example("sample");
    let output = &answers(example("sample"))[0];
    let (_, verdict) = check(map, " \n");
    assert_eq!(
        (&verdict["summary"], &verdict["causes"]),
        (&json!("The output is empty: the program wrote nothing."), &json!(["no-output"]))
    );
    let (_, out, _) = run(&["check", "-", "--answer", &output.replacen("row: ", "row:  ", 1)], map);
    assert!(
        out.contains("yours: Start·at·location·row:··4,") && out.contains("\n  format: "),
        "{out}"
    );
    assert_eq!(check(map, &format!("  \n\t\n{output}")).0, 0);
}

#[test]
fn each_form_that_one_map_cannot_rule_out_is_told() {
    let message = check("2 2\nXs\nt.", "visit 1 2").1["message"].to_string();
    assert!(message.contains("It never enters the last row. Or it never enters the"), "{message}");
}

#[test]
fn no_cause_is_named_if_more_than_three_fit() {
    let nothing = "Start at location row: 4, column: 1\n0 Treasure(s) found in all.";
    let (_, verdict) = check(example("sample"), nothing);
    assert_eq!(verdict["causes"], json!([]));
    assert!(verdict["symptom"].as_str().unwrap().contains("your own visits"), "{verdict}");
}

#[test]
fn a_dfs_that_tests_its_square_at_its_top_is_right_with_all_its_calls() {
    let calls = "1 1,2 1,1 2,2 2,1 3,0 2,1 1,0 1,1 0";
    assert_eq!(check("st", &log(calls)).1["summary"], "All 2 visits are right.");
    assert_eq!(check("st", &log("1 1,2 1,1 2")).1["difference"]["visit"], 2);
}

#[test]
fn what_cannot_be_judged_beside_visits_is_not_passed_in_silence() {
    for (map, answer) in [
        ("1 2\nst", "visit 1 1\nvisit 1 2\n42"),
        ("#####\n#A.B#\n#####", "visit 2 2\nvisit 2 3\nvisit 2 4\n9 or 10"),
    ] {
        assert!(check(map, answer).1["summary"].as_str().unwrap().contains("were not judged"));
    }
    let (status, _, err) = run(&["check", "-", "--answer", "visit 1 1"], "S| \n O \n |E");
    assert!(status == 2 && err.contains("its visits cannot be checked"), "{err}");
}

#[test]
fn a_search_that_leaves_its_loop_at_a_blocked_neighbour_is_told_so() {
    let (_, verdict) = check("3 3\ns.t\n.X.\n..X", "visit 1 1\nvisit 2 1\nvisit 3 1\nvisit 1 2");
    assert!(
        verdict["causes"].as_array().unwrap().contains(&json!("stops-at-blocked")),
        "{verdict}"
    );
}
