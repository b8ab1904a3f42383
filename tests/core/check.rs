//! `check`, `generate` and `stress`.

use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::command::{BINARY, run};
use crate::reference::textbook;
use crate::{answers, example, said};

const MISTAKES: [(&str, &[&str]); 2] = [
    (
        "treasure",
        &[
            "zero-based",
            "swapped",
            "order",
            "breadth-first",
            "marks-on-push",
            "unreachable",
            "stops-at-treasure",
            "forgets-marks",
            "format",
        ],
    ),
    (
        "doors",
        &["counts-moves", "square-only", "turns-once", "ends-block", "corners-block", "end-on"],
    ),
];

fn check(map: &str, answer: &str) -> (i32, Value) {
    let (status, out, _) = run(&["check", "-", "--json", "--answer", answer], map);
    (status, serde_json::from_str(&out).unwrap_or_default())
}

/// Runs the student's program by a relative path.
fn stress(flags: &[&str], student: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(BINARY);
    command
        .current_dir(Path::new(BINARY).parent().unwrap())
        .args(["stress", student[0]])
        .args(flags);
    let output = command.args(["--", "examples/student"]).args(student).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn stress_finds_each_mistake_on_a_small_map_and_check_names_it() {
    for (puzzle, mistakes) in MISTAKES {
        for mistake in mistakes {
            let (status, map, err) = stress(&[], &[puzzle, mistake]);
            assert_eq!(status, 1, "{mistake}: {err}");
            assert!(err.contains(&format!("\n  {mistake}: ")), "{mistake}:\n{map}{err}");
            assert_eq!(run(&["solve", "--strict"], &map).0, 0, "{map}");
            assert!(
                map.lines().skip(usize::from(puzzle == "treasure")).map(str::len).sum::<usize>()
                    <= 60,
                "{map}"
            );
        }
    }
}

#[test]
fn stress_passes_a_right_program() {
    for (puzzle, runs) in [("treasure", "300"), ("doors", "40")] {
        let (status, map, err) = stress(&["--runs", runs], &[puzzle, "none"]);
        assert_eq!((status, map.as_str()), (0, ""), "{err}");
    }
}

#[test]
fn stress_reports_a_crash_endless_output_and_a_missing_program() {
    let (status, map, err) = stress(&[], &["doors", "crash"]);
    assert!(status == 1 && err.contains("crashed") && err.contains("a wall!"), "{err}");
    assert_eq!(map.matches('#').count(), 1);
    assert!(stress(&[], &["doors", "flood"]).2.contains("endless"));
    assert_eq!(run(&["stress", "doors", "--", "./no-such-program"], "").0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn stress_reports_a_hang_and_leaves_no_process_behind() {
    let note = tempfile::NamedTempFile::new().unwrap();
    let (status, _, err) =
        stress(&["--time-limit", "1"], &["doors", "hang", note.path().to_str().unwrap()]);
    assert!(status == 1 && err.contains("hung"), "{err}");
    let child: u32 = std::fs::read_to_string(note).unwrap().parse().unwrap();
    // A process that has ended, even one that is not yet reaped, has no command line.
    let has_ended = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty()
    };
    assert!((0..500).any(has_ended));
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
    let (status, _, err) = run(&["check", "-", "--answer", " \n"], "S| \n O \n |E");
    assert!(status == 2 && err.contains("The answer is empty."), "{err}");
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

fn generate(flags: &str) -> (i32, String) {
    let (status, map, _) = run(&format!("generate {flags}").split(' ').collect::<Vec<_>>(), "");
    (status, map)
}

/// The tests of the WebAssembly build read the same files.
#[test]
fn a_seed_gives_the_same_map_everywhere() {
    assert_eq!(generate("doors --seed 1").1, include_str!("../fixtures/doors-seed-1.txt"));
    assert_eq!(generate("treasure --seed 1").1, include_str!("../fixtures/treasure-seed-1.txt"));
    assert!(
        textbook::turns(&include_str!("../fixtures/doors-seed-1.txt").lines().collect::<Vec<_>>())
            >= 30
    );
}

#[test]
fn generated_maps_are_as_asked() {
    for (rows, columns, doors) in [(3, 3, 1), (7, 9, 4), (3, 50, 6), (30, 45, 25)] {
        let (_, map) = generate(&format!(
            "doors --seed 2 --rows {rows} --columns {columns} --doors {doors} --min-turns 2"
        ));
        assert_eq!(
            (map.lines().count(), map.find('\n'), map.matches('O').count()),
            (rows, Some(columns), doors)
        );
        assert!(mazetrace::turns(&map.lines().collect::<Vec<_>>()).unwrap() >= 2, "{map}");
    }
    for (rows, columns, treasures) in [(1, 1, 0), (1, 8, 7), (10, 14, 9), (200, 300, 500)] {
        let (_, map) = generate(&format!(
            "treasure --seed 2 --rows {rows} --columns {columns} --treasures {treasures}"
        ));
        assert!(map.starts_with(&format!("{rows} {columns}\n")) && said(&map).is_empty());
        assert!(answers(&map)[0].ends_with(&format!("\n{treasures} Treasure(s) found in all.")));
    }
}

#[test]
fn generate_refuses_what_cannot_be_made() {
    for flags in [
        "doors --rows 2",
        "doors --rows 5 --columns 5 --doors 9",
        "treasure --rows 5000",
        "treasure --doors 1",
        "treasure --treasures 999",
    ] {
        assert_eq!(generate(flags), (2, String::new()), "{flags}");
    }
    assert_eq!(generate("doors --rows 3 --columns 3 --min-turns 9"), (3, String::new()));
}

#[test]
fn a_byte_order_mark_is_no_part_of_an_answer_or_a_drawing() {
    assert_eq!(check("S E", "\u{feff}0").0, 0);
    let sketch = mazetrace::tools::blank(mazetrace::Puzzle::Treasure, (2, 2));
    assert!(sketch.is_all_of(&format!("\u{feff}{sketch}")));
}
