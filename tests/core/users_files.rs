//! `homework`, `selftest` and `stress` work where the user's own files are.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::command::{BINARY, run};
use crate::{answers, example};

#[test]
fn homework_writes_output_txt_and_keeps_it_after_an_error() {
    let (_above, folder) = own_folder();
    let expected = format!("{}\n", answers(example("sample"))[0]);
    for (map, status) in [(example("sample"), 0), ("2 2\ns?\n..", 2), ("S E", 2), ("s.t\n\ns.t", 2)]
    {
        fs::write(folder.path().join("my map.txt"), map).unwrap();
        Command::new(BINARY)
            .arg("homework")
            .current_dir(&folder)
            .write_stdin("my map.txt\r\n")
            .assert()
            .code(status)
            .stdout("");
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), expected);
    }
}

#[test]
fn selftest_saves_its_file_and_replaces_no_other() {
    let (_above, folder) = own_folder();
    let printed = run(&["selftest", "doors", "--language", "cpp"], "").1;
    let save = |file| {
        run_in(folder.path(), &["selftest", "doors", "--language", "cpp", "--output", file], "")
    };
    fs::write(folder.path().join("mine.cpp"), "mine").unwrap();
    assert_eq!([save("selftest.cpp").0, save("selftest.cpp").0], [0, 0]);
    let (status, err) = save("mine.cpp");
    assert!(status == 2 && err.contains("mine.cpp exists"), "{err}");
    assert_eq!(save("nowhere/selftest.cpp").0, 2);

    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("selftest.cpp")).unwrap(), printed);
    assert_eq!(fs::read_to_string(folder.path().join("mine.cpp")).unwrap(), "mine");
}

#[test]
fn homework_refuses_a_map_that_it_would_overwrite() {
    let (_above, folder) = own_folder();
    fs::write(folder.path().join("output.txt"), "s.t\n").unwrap();
    for name in ["output.txt", "./output.txt", "\u{feff}'output.txt'"] {
        let (status, err) = run_in(folder.path(), &["homework"], name);
        assert!(status == 2 && err.contains("would overwrite the map"), "{err}");
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), "s.t\n");
    }
}

/// After a crash `stress` copies the folder above too, so that one is the test's own as well.
fn own_folder() -> (TempDir, TempDir) {
    let above = tempfile::tempdir().unwrap();
    let folder = tempfile::tempdir_in(&above).unwrap();
    (above, folder)
}

/// The exit status and standard error.
fn run_in(folder: &Path, arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(BINARY);
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{self, Child, Stdio};

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn start_in(folder: &Path, arguments: &[&str]) -> Child {
        let mut command = process::Command::new(BINARY);
        command.current_dir(folder).args(arguments).env("TMPDIR", folder.join("tmp"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn interrupt_when(mut child: Child, is_ready: impl Fn() -> bool) -> (Option<i32>, String) {
        while !is_ready() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        let id = child.id().to_string();
        Command::new("sh").args(["-c", "kill -INT $0", &id]).assert().success();
        let output = child.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }

    #[test]
    fn homework_writes_through_a_link_and_keeps_the_files_mode() {
        let (_above, folder) = own_folder();
        let [map, link, real] = ["map", "output.txt", "real"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        // At first the link leads nowhere.
        for text in ["s.t", "t.s"] {
            fs::write(&map, text).unwrap();
            assert_eq!(run_in(folder.path(), &["homework"], "map").0, 0);
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&real).unwrap().trim_end(), answers(text)[0]);
            if text == "s.t" {
                fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
            }
        }
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(run_in(folder.path(), &["homework"], "real").0, 2);
    }

    #[test]
    fn an_interrupted_homework_leaves_the_folder_as_it_was() {
        let (_above, folder) = own_folder();
        let map = format!("{}\n", "t".repeat(3000)).repeat(3000).replacen('t', "s", 1);
        fs::write(folder.path().join("map"), map).unwrap();
        fs::write(folder.path().join("output.txt"), "mine").unwrap();
        let mut child = start_in(folder.path(), &["homework"]);
        child.stdin.take().unwrap().write_all(b"map\n").unwrap();
        let ending = interrupt_when(child, || names_in(folder.path()).len() > 2);
        assert_eq!(ending, (Some(130), String::new()));
        assert_eq!(names_in(folder.path()), ["map", "output.txt"]);
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), "mine");
    }

    /// `tests/languages` puts `selftest.py` through the same habits.
    #[test]
    fn stress_passes_each_habit_of_a_right_program_and_changes_no_file() {
        let lines = include_str!("../student/habits/shell.sh").lines();
        let functions = lines.filter_map(|line| line.strip_suffix("() {"));
        let habits: Vec<_> = functions.filter(|name| name.starts_with("habit_")).collect();
        assert_ne!(habits.len(), 0);
        let failure = |habit: &str| {
            let mut shell = Command::new("sh");
            shell.args(["tests/student/habits/run.sh", "shell.sh", habit]);
            let output = shell.envs([("MAZETRACE", BINARY), ("TOOL", "stress")]).output().unwrap();
            let said = [output.stdout, output.stderr].concat();
            (!output.status.success()).then(|| format!("{habit}: {}\n", mazetrace::decode(&said)))
        };
        let failures: String = habits.into_iter().filter_map(failure).collect();
        assert!(failures.is_empty(), "{failures}");
    }

    #[test]
    fn other_users_cannot_read_the_copy() {
        let (_above, folder) = own_folder();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        let arguments = ["stress", "doors", "--", "sh", "-c", "ls -lA $TMPDIR >&2; exit 1"];
        let err = start_in(folder.path(), &arguments).wait_with_output().unwrap().stderr;
        let err = String::from_utf8(err).unwrap();
        assert!(err.contains("drwx------"), "{err}");
    }

    #[test]
    fn an_output_that_is_a_pipe_or_a_folder_is_a_failure() {
        let (_above, folder) = own_folder();
        for maker in ["mkfifo", "mkdir"] {
            let (status, err) =
                run_in(folder.path(), &["stress", "treasure", "--", maker, "output.txt"], "");
            assert!(status == 1 && err.contains("not an ordinary file"), "{err}");
        }
    }

    #[test]
    fn stress_tells_a_missing_scratch_folder_and_ctrl_c_from_a_program_that_does_not_run() {
        let (_above, folder) = own_folder();
        let scratch = folder.path().join("tmp");
        let script = "kill -INT $PPID; sleep 600";
        let arguments = ["stress", "doors", "--time-limit", "600", "--", "sh", "-c", script];
        let err = start_in(folder.path(), &arguments).wait_with_output().unwrap().stderr;
        assert!(err.starts_with(b"error: cannot use a scratch folder: "));

        fs::create_dir(&scratch).unwrap();
        let output = start_in(folder.path(), &arguments).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(output.stderr, b"error: interrupted\n");
        assert!(names_in(&scratch).is_empty());
    }

    #[test]
    fn ctrl_c_gives_the_smallest_failing_map_so_far() {
        let (_above, folder) = own_folder();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        // The first run fails, and the second one is interrupted.
        let script = "mkdir $TMPDIR/ran && exec echo 99; kill -INT $PPID; sleep 600";
        let arguments = ["stress", "doors", "--time-limit", "600", "--", "sh", "-c", script];
        let output = start_in(folder.path(), &arguments).wait_with_output().unwrap();
        let [map, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.code() == Some(2) && err.contains("the smallest so far"), "{err}");
        assert_eq!(run(&["solve", "--strict"], &map).0, 0);
    }
}
