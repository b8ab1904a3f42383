//! A script's view of the command, as released in 9637f3c: its flags, JSON, trace, seeds and exit
//! statuses. Never edit it.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

const ONE_DOOR: &str = "S|E\n O \n#|#\n";
const TWO_TREASURES: &str = "4 1\nt\ns\n.\nt\n";
const OUTPUT: &str = "Start at location row: 2, column: 1\nTreasure at location row: 4, column: 1\n\
                      Treasure at location row: 1, column: 1\n2 Treasure(s) found in all.\n";
const FOLDER: &str = "tests/released/9637f3c";

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazetrace"));
    command.args(line.split(' '));
    command
}

/// The exit status and standard output.
fn run(line: &str, input: &str) -> (i32, String) {
    let output = command(line).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn json_lines(line: &str, input: &str) -> Vec<Value> {
    run(line, input).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether a value has all that is expected. Objects may have gained fields.
fn holds(value: &Value, expected: &Value) -> bool {
    match (value, expected) {
        (Value::Object(fields), Value::Object(expected)) => expected
            .iter()
            .all(|(name, expected)| fields.get(name).is_some_and(|field| holds(field, expected))),
        (Value::Array(items), Value::Array(expected)) => {
            items.len() == expected.len() && items.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => value == expected,
    }
}

#[track_caller]
fn assert_holds(value: impl Into<Value>, expected: &Value) {
    let value = value.into();
    assert!(holds(&value, expected), "{value:#}\nlacks some of\n{expected:#}");
}

/// The item of a list that has this value in a field. Lists may have gained items.
fn item(list: &Value, field: &str, value: &str) -> Value {
    list.as_array().unwrap().iter().find(|item| item[field] == value).unwrap().clone()
}

fn at(row: u32, column: u32) -> Value {
    json!({"row": row, "column": column})
}

#[test]
fn solve_prints_results_and_the_highest_status() {
    assert_eq!(run("solve", ONE_DOOR), (0, "1\n".into()));
    assert_eq!(run("solve -", "S#E"), (0, "-1\n".into()));
    assert_eq!(run("solve", TWO_TREASURES), (0, OUTPUT.into()));
    assert_eq!(run("solve", "s..\n.ts"), (2, String::new()));
    assert_eq!(run("solve", "s..\n.ts\n\nS E"), (2, "error\n0\n".into()));
    assert_eq!(run("solve no-such-file", ""), (2, String::new()));
    assert_eq!(run("solve --no-such-flag", ""), (2, String::new()));
    let (status, line) = run(&format!("solve --time-limit 0 {FOLDER}/hard.txt"), "");
    assert!(status == 3 && line.starts_with("gave up: at least "), "{line}");
}

#[test]
fn the_flags_of_solve_and_trace() {
    for name in ["solve --json", "trace"] {
        let result = |flags: &str, map| json_lines(&format!("{name} {flags}"), map).pop().unwrap();
        assert_eq!(result("--puzzle doors", "S.\n.#")["puzzle"], "doors");
        assert_eq!(result("--puzzle treasure", "S E")["puzzle"], "treasure");
        assert!(result("--strict", "S E")["error"].is_object());
        assert_eq!(result("--time-limit 2.5s", ONE_DOOR)["turns"], 1);
        for flags in ["--order urdl", "--breadth-first", "--breadth-first --order LURD"] {
            let result = result(flags, TWO_TREASURES);
            assert_holds(result["treasures"].clone(), &json!([at(1, 1), at(4, 1)]));
            assert_eq!(item(&result["notices"], "code", "not-the-exercise")["severity"], "notice");
        }
        assert_eq!(run(&format!("{name} --order DRU"), "st").0, 2);
    }
}

#[test]
fn solve_json() {
    let text = format!("{ONE_DOOR}\nReturns: 4\n\nS#E\n\n{TWO_TREASURES}");
    let expected = json!([
        {"puzzle": "doors", "turns": 1, "route": "RR", "stated": 4},
        {"puzzle": "doors", "turns": -1, "route": null},
        {"puzzle": "treasure", "start": at(2, 1), "treasures": [at(4, 1), at(1, 1)]},
    ]);
    assert_holds(json_lines("solve --json", &text), &expected);
    let hard = json_lines(&format!("solve --json --time-limit 0 {FOLDER}/hard.txt"), "");
    assert!(hard[0]["gaveUp"]["atLeast"].is_u64());
}

#[test]
fn diagnostics_in_json() {
    let error = &json_lines("solve --json", "s..\n.ts")[0]["error"];
    let twice = item(&error["diagnostics"], "code", "two-starts");
    assert!([&error["message"], &twice["message"], &twice["help"]].iter().all(|v| v.is_string()));
    let first = json!({"line": 1, "column": 1, "endLine": 1, "endColumn": 2});
    let expected = json!({"severity": "error", "line": 2, "column": 3, "endLine": 2, "endColumn": 4, "related": first});
    assert_holds(twice, &expected);

    let padded = item(&json_lines("solve --json", "S  #\nE")[0]["notices"], "code", "padded");
    assert!(padded["fix"]["label"].is_string());
    let edit = json!({"line": 1, "column": 1, "endLine": 2, "endColumn": 2, "text": "S  #\nE   "});
    assert_holds(padded, &json!({"severity": "notice", "fix": {"edits": [edit]}}));
}

#[test]
fn trace_format_1() {
    const KNOWN: [&str; 9] =
        ["map", "state", "recordEnds", "move", "push", "enter", "treasure", "back", "result"];
    let mut lines = json_lines("trace", &format!("{ONE_DOOR}\nst"));
    assert_holds(lines.remove(0), &json!({"version": 1}));
    lines.retain(|line| KNOWN.iter().any(|&step| line["step"] == step));
    let push = json!({"door": 1, "rotation": "clockwise", "direction": "right", "to": at(1, 2)});
    let expected = json!([
        {"step": "map", "puzzle": "doors", "rows": 3, "columns": 3, "start": at(1, 1)},
        {"step": "state", "state": 1, "turns": 0, "newSquares": 2},
        {"step": "state", "state": 2, "turns": 1, "parent": 1, "push": push, "newSquares": 2},
        {"step": "push", "door": 1, "rotation": "clockwise", "direction": "right", "to": at(1, 2)},
        {"step": "move", "direction": "right", "to": at(1, 3)},
        {"step": "result", "puzzle": "doors", "turns": 1, "route": "RR"},
        {"step": "map", "puzzle": "treasure", "rows": 1, "columns": 2, "start": at(1, 1)},
        {"step": "enter", "row": 1, "column": 1},
        {"step": "enter", "row": 1, "column": 2},
        {"step": "treasure", "row": 1, "column": 2},
        {"step": "back", "row": 1, "column": 2},
        {"step": "back", "row": 1, "column": 1},
        {"step": "result", "puzzle": "treasure", "treasures": [at(1, 2)]},
    ]);
    assert_holds(lines, &expected);
    let hard = json_lines(&format!("trace --time-limit 0 {FOLDER}/hard.txt"), "");
    assert!(hard.iter().any(|line| line["step"] == "recordEnds"));
    assert_eq!(run("trace", "s..\n.ts").0, 2);
}

#[test]
fn homework_writes_output_txt() {
    let folder = tempfile::tempdir().unwrap();
    for (map, status) in [(TWO_TREASURES, 0), ("2 3\ns..\n.ts", 2)] {
        fs::write(folder.path().join("map.txt"), map).unwrap();
        command("homework").current_dir(&folder).write_stdin("map.txt\n").assert().code(status);
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), OUTPUT);
    }
}

#[test]
fn example_lists_and_prints() {
    let list = run("example", "").1;
    let names: Vec<_> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    let numbered =
        (0..7).map(|n| format!("example-{n}")).chain((1..=10).map(|n| format!("level-{n}")));
    let others = ["clockwork", "nine-rooms", "sample", "dead-ends", "open-field", "labyrinth"];
    for name in numbered.chain(others.map(String::from)) {
        assert!(names.contains(&name.as_str()), "{name}");
    }
    assert_eq!(run("example sample", ""), (0, "4 5\nXX..t\n....X\nX.X.t\ns.X..\n".into()));
    assert_eq!(run("example no-such-example", "").0, 2);
}

#[test]
fn check_judges_an_answer() {
    assert_eq!(run("check - --answer 1", ONE_DOOR).0, 0);
    assert_eq!(run("check - --answer RR --puzzle doors --strict --time-limit 5", ONE_DOOR).0, 0);
    assert_eq!(run("check - --answer -1", ONE_DOOR).0, 1);
    assert_eq!(run("check - --answer 1", "s..\n.ts").0, 2);
    assert_eq!(run(&format!("check {FOLDER}/hard.txt - --time-limit 0"), "1").0, 3);

    let verdict = json_lines("check - --json --answer 2", ONE_DOOR).remove(0);
    assert!(verdict["causes"].as_array().unwrap().contains(&json!("counts-moves")));
    let explanation = item(&verdict["explanations"], "cause", "counts-moves");
    assert!(explanation["mistake"].is_string() && explanation["remedy"].is_string());
    assert!(verdict["match"] == false && verdict["message"].is_string());
    assert!(verdict["notTried"].is_array());
    let blocked = json_lines("check - --json --answer DD", ONE_DOOR);
    assert_holds(blocked, &json!([{"match": false, "difference": {"move": 2}}]));

    let answer = tempfile::NamedTempFile::new().unwrap();
    fs::write(&answer, OUTPUT.replace("row: 4", "row: 3")).unwrap();
    let wrong = command("check --json -").arg(answer.path()).write_stdin(TWO_TREASURES).output();
    let difference = json!({
        "line": 2,
        "expected": "Treasure at location row: 4, column: 1",
        "actual": "Treasure at location row: 3, column: 1",
    });
    let verdict: Value = serde_json::from_slice(&wrong.unwrap().stdout).unwrap();
    assert_holds(verdict, &json!({"match": false, "difference": difference}));
}

/// The first line of each file is the command that printed the rest.
#[test]
fn a_seed_keeps_its_map() {
    for number in 1..=6 {
        let file = fs::read_to_string(format!("{FOLDER}/seeds/{number}.txt")).unwrap();
        let (line, map) = file.split_once('\n').unwrap();
        assert_eq!(run(line, ""), (0, map.into()), "{line}");
    }
    assert_eq!(run("generate doors --rows 2", "").0, 2);
    assert_eq!(run("generate doors --seed 1 --rows 3 --columns 3 --min-turns 9", "").0, 3);
}

#[cfg(unix)]
#[test]
fn stress_runs_a_program() {
    let stress = |line: &str, script: &str| {
        let (folder, ours) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_mazetrace"));
        let mut command = command(&format!("stress {line} --runs 12 --seed 3 --time-limit 60 --"));
        let output =
            command.args(["sh", "-c", script, ours]).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(stress("doors", "read rows; head -n $rows | \"$0\" solve"), (0, String::new()));
    assert_eq!(stress("treasure", "\"$0\" homework"), (0, String::new()));
    assert_eq!(stress("treasure", "read name; \"$0\" solve $name"), (0, String::new()));
    let (status, map) = stress("doors", "echo 99");
    assert_eq!((status, run("solve --strict", &map).0), (1, 0));
    assert_eq!(run("stress doors -- ./no-such-program", "").0, 2);
}

#[test]
fn help_and_version() {
    assert_eq!(run("--help", "").0, 0);
    assert!(run("--version", "").1.starts_with("mazetrace "));
}
