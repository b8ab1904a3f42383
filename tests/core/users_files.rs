//! `homework` and `stress` write where the user's own files are.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::command::BINARY;
use crate::{answers, example};

#[test]
fn homework_writes_output_txt_and_keeps_it_after_an_error() {
    let folder = tempfile::tempdir().unwrap();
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
fn stress_leaves_the_users_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("log.txt"), "mine").unwrap();
    let student = Path::new(BINARY).with_file_name("examples").join("student");
    let mut command = Command::new(BINARY);
    command.current_dir(&folder).args(["stress", "doors", "--runs", "1", "--"]).arg(student);
    command.args(["doors", "log"]).assert().success();
    assert_eq!(std::fs::read_to_string(folder.path().join("log.txt")).unwrap(), "mine");
}

#[test]
fn homework_refuses_a_map_that_it_would_overwrite() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("output.txt"), "s.t\n").unwrap();
    for name in ["output.txt", "./output.txt", "\u{feff}'output.txt'"] {
        let (status, err) = run_in(folder.path(), &["homework"], name);
        assert!(status == 2 && err.contains("would overwrite the map"), "{err}");
        assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), "s.t\n");
    }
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
    use std::path::PathBuf;
    use std::process::{self, Child, Stdio};

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Has another process write it, for a file that this one holds open could not be run.
    fn write_script(path: &Path, lines: &str) {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"cat > "$0" && chmod +x "$0""#]).arg(path);
        shell.write_stdin(format!("#!/bin/sh\n{lines}\n")).assert().success();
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
        let folder = tempfile::tempdir().unwrap();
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
        let folder = tempfile::tempdir().unwrap();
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

    #[test]
    fn a_script_that_changes_to_its_own_folder_writes_in_the_mirror() {
        let folder = tempfile::tempdir().unwrap();
        let [top, inner] = [folder.path().to_owned(), folder.path().join("inner")];
        fs::create_dir(&inner).unwrap();
        let padding = "#".repeat(300 << 10);
        for place in [&top, &inner] {
            let lines = format!(
                "map=$PWD/map.txt; cd \"$(dirname \"$0\")\"\n\
                 echo \"$map\" | '{BINARY}' homework; cat output.txt\n{padding}"
            );
            write_script(&place.join("run.sh"), &lines);
            fs::write(place.join("output.txt"), "mine").unwrap();
        }
        let absolute = top.join("run.sh");
        let absolute = absolute.to_str().unwrap();
        for command in [
            &["./run.sh"][..],
            &[absolute],
            &["sh", absolute],
            &["sh", "run.sh"],
            &["inner/run.sh"],
            &["sh", "inner/run.sh"],
        ] {
            let arguments = [&["stress", "treasure", "--runs", "3", "--"], command].concat();
            let (status, err) = run_in(&top, &arguments, "");
            assert_eq!(status, 0, "{command:?}: {err}");
            for place in [&top, &inner] {
                assert_eq!(fs::read_to_string(place.join("output.txt")).unwrap(), "mine");
            }
        }
    }

    /// The folders `work` and `other`, each with a script that solves the map in its own folder.
    fn two_folders_with_outputs() -> (tempfile::TempDir, [PathBuf; 2]) {
        let top = tempfile::tempdir().unwrap();
        let folders = ["work", "other"].map(|name| top.path().join(name));
        let lines = format!(
            "map=$PWD/map.txt; cd \"${{1:-$(dirname \"$(realpath \"$0\")\")}}\"\n\
             test -f helper && echo \"$map\" | '{BINARY}' homework; cat output.txt"
        );
        for folder in &folders {
            fs::create_dir(folder).unwrap();
            write_script(&folder.join("run.sh"), &lines);
            fs::write(folder.join("helper"), "").unwrap();
            fs::write(folder.join("output.txt"), "mine").unwrap();
        }
        (top, folders)
    }

    fn assert_passes_and_harms_none(folders: &[PathBuf; 2], command: &[&str]) {
        let arguments = [&["stress", "treasure", "--runs", "3", "--"], command].concat();
        let (status, err) = run_in(&folders[0], &arguments, "");
        assert_eq!(status, 0, "{command:?}: {err}");
        for folder in folders {
            let output = fs::read_to_string(folder.join("output.txt")).unwrap();
            assert_eq!(output, "mine", "{command:?}");
        }
    }

    #[test]
    fn a_script_outside_the_current_folder_leaves_the_output_beside_it() {
        let (_top, folders) = two_folders_with_outputs();
        let absolute = folders[1].join("run.sh");
        symlink(&absolute, folders[0].join("link.sh")).unwrap();
        for script in ["../other/run.sh", absolute.to_str().unwrap(), "./link.sh"] {
            assert_passes_and_harms_none(&folders, &[script]);
            assert_passes_and_harms_none(&folders, &["/bin/sh", script]);
        }
    }

    #[test]
    fn a_folder_that_the_command_names_keeps_its_output() {
        let (_top, folders) = two_folders_with_outputs();
        symlink(&folders[1], folders[0].join("link")).unwrap();
        let [work, other] = folders.each_ref().map(|folder| folder.to_str().unwrap());
        for folder in [".", "../work", work, "../other", "../other/", other, "link"] {
            assert_passes_and_harms_none(&folders, &["./run.sh", folder]);
        }
    }

    #[test]
    fn other_users_cannot_read_the_mirror() {
        let folder = tempfile::tempdir().unwrap();
        let arguments = ["stress", "doors", "--", "sh", "-c", "ls -ld .. >&2; exit 1"];
        let (_, err) = run_in(folder.path(), &arguments, "");
        assert!(err.contains("drwx------"), "{err}");
    }

    #[test]
    fn the_mirror_is_made_once_but_what_a_run_adds_is_cleared() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("log"), "").unwrap();
        let script =
            format!("mkdir build || exit 1; test -s log || '{BINARY}' homework; echo >> log");
        let (status, err) =
            run_in(folder.path(), &["stress", "treasure", "--", "sh", "-c", &script], "");
        assert!(status == 1 && err.contains("fails on map 2."), "{err}");
        assert!(err.contains("Its answer:\n  (nothing)"), "{err}");
        assert_eq!(names_in(folder.path()), ["log"]);
    }

    #[test]
    fn a_program_that_is_named_by_a_link_sees_that_name() {
        let folder = tempfile::tempdir().unwrap();
        let lines = format!("case $0 in */solver) exec '{BINARY}' homework; esac");
        write_script(&folder.path().join("many"), &lines);
        symlink("many", folder.path().join("solver")).unwrap();
        let (status, err) =
            run_in(folder.path(), &["stress", "treasure", "--runs", "2", "--", "./solver"], "");
        assert_eq!(status, 0, "{err}");
    }

    #[test]
    fn an_output_that_is_a_pipe_or_a_folder_is_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        for maker in ["mkfifo", "mkdir"] {
            let (status, err) =
                run_in(folder.path(), &["stress", "treasure", "--", maker, "output.txt"], "");
            assert!(status == 1 && err.contains("not an ordinary file"), "{err}");
        }
    }

    #[test]
    fn stress_tells_a_missing_scratch_folder_and_ctrl_c_from_a_program_that_does_not_run() {
        let folder = tempfile::tempdir().unwrap();
        let [scratch, started] = ["tmp", "started"].map(|name| folder.path().join(name));
        let script = format!("touch '{}'; sleep 600", started.display());
        let arguments = ["stress", "doors", "--time-limit", "600", "--", "sh", "-c", &script];
        let err = start_in(folder.path(), &arguments).wait_with_output().unwrap().stderr;
        assert!(err.starts_with(b"error: cannot use a scratch folder: "));

        fs::create_dir(&scratch).unwrap();
        let ending = interrupt_when(start_in(folder.path(), &arguments), || started.exists());
        assert_eq!(ending, (Some(2), "error: interrupted\n".to_owned()));
        assert!(names_in(&scratch).is_empty());
    }

    #[test]
    fn ctrl_c_gives_the_smallest_failing_map_so_far() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        let [first, second] =
            ["first", "second"].map(|name| folder.path().join(name).display().to_string());
        let script = format!(
            "if test -e '{first}'; then touch '{second}'; sleep 600; fi; touch '{first}'; echo 99"
        );
        let arguments = ["stress", "doors", "--time-limit", "600", "--", "sh", "-c", &script];
        let mut child = start_in(folder.path(), &arguments);
        let out = child.stdout.take().unwrap();
        let (status, err) = interrupt_when(child, || Path::new(&second).exists());
        assert!(status == Some(2) && err.contains("the smallest so far"), "{err}");
        assert_eq!(
            run_in(folder.path(), &["solve", "--strict"], &std::io::read_to_string(out).unwrap()).0,
            0
        );
    }
}
