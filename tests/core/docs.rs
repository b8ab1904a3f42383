//! Runs the commands that the manual shows. `tests/node/docs.test.js` runs its JavaScript, and
//! `src/lib.rs` has its Rust run as a doc test.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::command::{BINARY, json_lines, run};
use crate::{answers, example};

/// A program that is right for both puzzles, to stand in for the reader's own.
const PROGRAM: &str = r#"#!/bin/sh
read first
if [ -f "$first" ]; then mazetrace solve "$first"; else mazetrace solve --puzzle doors; fi
"#;

/// The blocks of code in one language, from one page.
fn blocks(page: impl AsRef<Path>, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.into()))
        .collect()
}

/// A folder with each file that the commands name.
fn readers_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let maze = format!("#q###########\n{}#z###########\n", "#...........#\n".repeat(7));
    let files = [
        ("work/maze.txt", maze.as_str()),
        ("work/map.txt", example("example-0")),
        ("work/output.txt", "2\n"),
        ("work/selftest.txt", include_str!("../fixtures/selftest-v1.txt")),
        ("work/doors", PROGRAM),
        ("work/my-program", PROGRAM),
        ("work/sample.txt", "3 4\nA..#\n.#..\n..B.\n"),
        ("work/solver", "#!/bin/sh\nmazetrace solve --wall '#' --moves eight"),
        ("hw/hamster.py", ""),
        ("bin/octave-cli", PROGRAM),
        ("bin/python3", PROGRAM),
    ];
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
fn each_command_runs_and_prints_what_its_remark_says() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.is_file()).chain([PathBuf::from("README.md")]);
    let shell: String = pages.flat_map(|page| blocks(page, "sh")).collect();
    let commands: Vec<_> = shell.lines().filter(|line| line.starts_with("mazetrace ")).collect();
    assert!(commands.len() >= 15, "{commands:?}");
    let folder = readers_folder();
    let ours = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{}/bin:{ours}:{}", folder.path().display(), env::var("PATH").unwrap());
    for command in commands {
        let ended = Command::new("sh")
            .args(["-c", &command.replace(" -- ", " --runs 3 --time-limit 60 -- ")])
            .current_dir(folder.path().join("work"))
            .env("PATH", &path)
            .output()
            .unwrap();
        // Some of the answers that `check` is shown with are wrong ones.
        let highest = i32::from(command.starts_with("mazetrace check"));
        assert!(ended.status.code().unwrap() <= highest, "{command}: {ended:?}");
        let remark = command.split_once("# ").map(|(_, remark)| remark);
        if let Some(number) = remark.filter(|remark| remark.parse::<i32>().is_ok()) {
            assert_eq!(String::from_utf8_lossy(&ended.stdout).trim(), number, "{command}");
        }
    }
}

/// What stands left of a column of a block, and what stands from it on.
fn halves(block: &str, column: usize) -> [String; 2] {
    let lines = block.lines().map(|line| line.split_at(column.min(line.len())).into());
    let lines: Vec<[&str; 2]> = lines.collect();
    [0, 1].map(|half| lines.iter().flat_map(|line| [line[half].trim_end(), "\n"]).collect())
}

#[test]
fn each_map_has_the_result_that_stands_beside_it() {
    let [map, result] = halves(&blocks("docs/treasure.md", "text")[0], 11);
    assert_eq!(answers(&map), [result.trim()]);

    assert_eq!(answers(&halves(&blocks("docs/doors.md", "text")[0], 8)[0]), ["1"]);
    assert_eq!(answers(&blocks("docs/maps.md", "text")[0]), ["1"]);
    assert_eq!(answers(&blocks("docs/page.md", "text")[0]), ["8"]);

    let mazes = blocks("docs/mazes.md", "text");
    let [map, result] = halves(&mazes[0], 13);
    let (_, output, notice) = run(&["solve"], &map);
    assert_eq!([notice.lines().next().unwrap(), output.trim()].join("\n"), result.trim());
    let [drawings, remark] = halves(&mazes[1], 30);
    assert!(remark.trim().ends_with("3 moves"), "{remark}");
    for drawing in halves(&drawings, 16) {
        assert_eq!(answers(&drawing), ["3"], "{drawing}");
    }
}

#[test]
fn each_rule_has_the_answers_that_stand_beside_its_maze() {
    let examples = blocks("docs/rules.md", "text");
    assert_eq!(examples.len(), 9);
    for example in examples {
        let [map, runs] =
            halves(&example, example.lines().find_map(|line| line.find("--")).unwrap());
        for line in runs.lines().filter(|line| !line.is_empty()) {
            let mut words: Vec<_> = ["solve"].into_iter().chain(line.split_whitespace()).collect();
            let answer = words.pop().unwrap();
            assert_eq!(run(&words, &map).1.trim(), answer, "{line}\n{map}");
        }
    }
}

#[test]
fn the_reports_are_as_shown() {
    let shown = &blocks("docs/command.md", "json")[0];
    let reports = ["A.B\n###\n", "S| \n O \n |E\n", "S#E\n#|#\n O \n#|#\n", "s.t\n"].map(|map| {
        let flags: &[&str] = if map.starts_with('A') { &["--puzzle", "maze"] } else { &[] };
        let mut report = json_lines(&run(&[&["solve", "--json"], flags].concat(), map).1).remove(0);
        report.as_object_mut().unwrap().remove("notices");
        report
    });
    let whole: String = shown.lines().take(reports.len()).flat_map(|line| [line, "\n"]).collect();
    assert_eq!(json_lines(&whole), reports);
}
