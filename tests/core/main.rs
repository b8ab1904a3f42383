//! The library and the command, from the outside.

mod api;
#[cfg(feature = "cli")]
mod cases;
mod character_lists;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod command;
#[cfg(all(feature = "cli", unix))]
mod docs;
mod doors;
mod drawn_maze;
mod errors;
#[cfg(feature = "cli")]
mod formats;
mod forms;
#[cfg(feature = "cli")]
mod generate;
mod guesses;
mod maze_forms;
mod maze_symbols;
mod mazes;
mod page;
mod pictures;
mod readings;
#[path = "../reference/mod.rs"]
mod reference;
mod replays;
#[cfg(feature = "cli")]
mod reports;
mod robustness;
mod rule_errors;
mod rules;
#[cfg(feature = "cli")]
mod rules_in_the_command;
mod samples;
#[cfg(feature = "cli")]
mod stress;
mod treasure;
mod users_files;

use mazetrace::tools::Settings;
use mazetrace::{Diagnostic, Example, Fix, Options, Outcome, Puzzle, Report, Step};
use proptest::test_runner::{Config, RngSeed};

fn reports(text: &str) -> Vec<Report> {
    mazetrace::solve(text, &as_doors_if_doorless(text, &Options::default()))
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .collect()
}

/// Most tests of the reader have a small door map with no door, or a treasure map in capitals, and are not about that.
fn as_doors_if_doorless(text: &str, options: &Options) -> Options {
    let doors = options.clone().puzzle(Puzzle::Doors);
    let are_all = |options, test: fn(Report) -> bool| {
        mazetrace::solve(text, options).is_ok_and(|mut all| all.all(test))
    };
    let is_unasked = format!("{options:?}") == format!("{:?}", Options::default());
    let is_doorless = is_unasked
        && are_all(options, |it| it.puzzle == Puzzle::Maze)
        && are_all(&doors, |it| !it.outcome.is_error());
    let is_in_capitals = |it: Report| matches!(it.outcome, Outcome::Error(error) if error.readings().iter().any(|it| it.label.contains("treasure")));
    if is_unasked && are_all(options, is_in_capitals) {
        return options.clone().puzzle(Puzzle::Treasure);
    }
    if is_doorless { doors } else { options.clone() }
}

fn steps(text: &str) -> Vec<Step> {
    mazetrace::trace(text, &as_doors_if_doorless(text, &Options::default())).unwrap().collect()
}

/// Each map's result as the command prints it.
fn answers(text: &str) -> Vec<String> {
    reports(text).iter().map(|report| report.outcome.to_string()).collect()
}

/// All that is said about a text: each map's errors, then its notices.
fn diagnostics(text: &str, options: &Options) -> Vec<Diagnostic> {
    let of_report = |report: Report| match report.outcome {
        Outcome::Error(error) => [error.diagnostics(), &report.notices].concat(),
        _ => report.notices,
    };
    match mazetrace::solve(text, &as_doors_if_doorless(text, options)) {
        Ok(reports) => reports.flat_map(of_report).collect(),
        Err(error) => error.diagnostics().to_vec(),
    }
}

/// The same in short, as `code line:column`.
fn said(text: &str) -> Vec<String> {
    let brief = |d: Diagnostic| format!("{} {}:{}", d.code, d.place.line, d.place.column);
    diagnostics(text, &Options::default()).into_iter().map(brief).collect()
}

fn applied(text: &str, fix: &Fix) -> String {
    let mut text = text.to_owned();
    for edit in fix.edits.iter().rev() {
        text.replace_range(edit.place.bytes.clone(), &edit.text);
    }
    text
}

/// The text after the first fix that it is offered.
fn fixed(text: &str) -> String {
    let fix = diagnostics(text, &Options::default()).into_iter().find_map(|said| said.fix);
    applied(text, &fix.expect("a fix"))
}

fn example(name: &str) -> &'static str {
    mazetrace::examples().iter().find(|example| example.name == name).unwrap().map
}

/// The examples that need no settings.
fn plain_examples() -> impl Iterator<Item = &'static Example> {
    mazetrace::examples().iter().filter(|example| example.rules.is_empty())
}

/// The options that some settings give, which are named as in JavaScript.
fn options(settings: &serde_json::Value) -> Options {
    serde_json::from_value::<Settings>(settings.clone()).unwrap().into()
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(223),
        failure_persistence: None,
        max_global_rejects: cases,
        ..Config::default()
    }
}
