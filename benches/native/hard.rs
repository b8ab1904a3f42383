//! Door maps with knots in them.

use std::fs;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mazetrace::{Options, Outcome, Puzzle, Report};
use serde_json::{Value, json};

use crate::measure::command_figures;
use crate::reference::random::packed_door_map;

const MAPS_OF_A_SIZE: u64 = 1000;

pub fn figures() -> Value {
    let files = fs::read_dir("tests/cases/hard").unwrap().map(|entry| entry.unwrap().path());
    let maps = files.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let hard: Vec<_> =
        maps.map(|path| json!({ "path": path, "command": command_figures(&path) })).collect();
    let too_hard = in_a_second(&fs::read_to_string("tests/fixtures/too-hard.txt").unwrap());
    json!({ "hard": hard, "packed": ([40, 100, 200].map(packed)), "tooHard": too_hard })
}

fn in_a_second(map: &str) -> Report {
    let options = Options::default().puzzle(Puzzle::Doors).time_limit(Duration::from_secs(1));
    mazetrace::solve(map, &options).unwrap().next().unwrap()
}

fn packed(doors: usize) -> Value {
    let mut micros = Vec::new();
    let mut exact = 0;
    let mut with_a_route = 0;
    for seed in 0..MAPS_OF_A_SIZE {
        let map = packed_door_map(&mut Rng::with_seed(seed), doors).join("\n");
        let start = Instant::now();
        let report = in_a_second(&map);
        micros.push(start.elapsed().as_micros());
        exact += u32::from(matches!(report.outcome, Outcome::Doors(_)));
        with_a_route += u32::from(report.best_route.is_some());
    }
    json!({ "doors": doors, "micros": micros, "exact": exact, "withARoute": with_a_route })
}
