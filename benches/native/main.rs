//! The native half of `npm run bench`: `native FOLDER [MAP…]` measures the maps, or its own, and
//! prints JSON. It leaves all the maps in the folder for the other half.

mod maps;
#[path = "../../tests/reference/mod.rs"]
mod reference;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use mazetrace::Options;
use reference::{recursive, textbook};
use serde_json::{Value, json};
use wait4::Wait4;

/// Past this many doors the textbook needs too much memory.
const TEXTBOOK_DOORS: usize = 18;
/// A child's peak memory counts its parent's. So this program starts a small copy of itself, with
/// a map's path in this variable, to run the command.
const WEIGH: &str = "MAZETRACE_WEIGH";
/// Each has ten times the squares of the one before.
const SIDES: [usize; 2] = [1295, 4096];

fn main() {
    if let Some(path) = env::var_os(WEIGH) {
        return println!("{}", run_command(Path::new(&path)));
    }
    let mut paths = env::args().skip(1).filter(|argument| argument != "--bench").map(PathBuf::from);
    let folder = paths.next().unwrap_or_else(|| PathBuf::from(env!("CARGO_TARGET_TMPDIR")));
    let read = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        (name, fs::read_to_string(path).unwrap().lines().map(str::to_owned).collect())
    };
    let mut door_maps: Vec<maps::Named> = paths.map(read).collect();
    if door_maps.is_empty() {
        door_maps = maps::door_maps();
    }
    let write = |name: &str, rows: &[String]| {
        let path = folder.join(name).with_extension("txt");
        fs::write(&path, rows.join("\n") + "\n").unwrap();
        path
    };

    let doors: Vec<Value> =
        door_maps.iter().map(|(name, rows)| door_figures(name, rows, &write(name, rows))).collect();
    let large = SIDES.map(|side| {
        let (treasure, doors) = (maps::large_treasure_map(side), maps::large_door_map(side));
        json!({
            "side": side,
            "treasure": command_figures(&write(&format!("treasure-{side}"), &treasure)),
            "doors": command_figures(&write(&format!("doors-{side}"), &doors)),
            "maze": command_figures(&write(&format!("maze-{side}"), &maps::large_maze(side))),
        })
    });
    write("treasure-1000", &maps::large_treasure_map(1000));
    write(
        "open-room-1000",
        &reference::random::treasure_map(&mut fastrand::Rng::with_seed(5), (1000, 1000), 0, 0),
    );
    write("doors-1000", &maps::large_door_map(1000));
    write("maze-1000", &maps::large_maze(1000));

    let rows = maps::large_treasure_map(SIDES[0]);
    let recursion = thread::Builder::new()
        .stack_size(1 << 30)
        .spawn(move || micros(|| recursive::search(&rows, "DRUL")));
    println!(
        "{}",
        json!({ "doors": doors, "large": large, "recursion": recursion.unwrap().join().unwrap() })
    );
}

fn door_figures(name: &str, rows: &[String], path: &Path) -> Value {
    let text = rows.join("\n");
    let doors = text.matches('O').count();
    let turns = mazetrace::turns(rows).unwrap_or_else(|error| panic!("{name}: {error}"));
    let command = command_figures(path);
    let textbook = (doors <= TEXTBOOK_DOORS).then(|| {
        assert_eq!(turns, textbook::turns(rows), "{name}");
        micros(|| textbook::turns(black_box(rows)))
    });
    json!({
        "name": name, "path": path, "doors": doors, "answer": turns, "textbook": textbook, "command": command,
        "turns": micros(|| mazetrace::turns(black_box(rows))),
        "solve": micros(|| mazetrace::solve(black_box(&text), &Options::default()).unwrap().next()),
    })
}

/// The time and the peak memory of `mazetrace solve --json`.
fn command_figures(path: &Path) -> Value {
    let weighed = Command::new(env::current_exe().unwrap()).env(WEIGH, path).output().unwrap();
    let bytes: Value = serde_json::from_slice(&weighed.stdout).unwrap();
    json!({ "micros": micros(|| run_command(path)), "bytes": bytes })
}

fn run_command(path: &Path) -> u64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazetrace"));
    command.args(["solve", "--json"]).arg(path).stdout(Stdio::null()).stderr(Stdio::null());
    let usage = command.spawn().unwrap().wait4().unwrap();
    assert!(usage.status.success(), "{}", path.display());
    usage.rusage.maxrss
}

/// The median of at least nine runs, and of as many as fit in a twentieth of a second.
fn micros<T>(mut work: impl FnMut() -> T) -> f64 {
    let (begun, mut times) = (Instant::now(), Vec::new());
    while times.len() < 9 || begun.elapsed() < Duration::from_millis(50) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e6
}
