//! A program that uses every public item of the crate, as released in 9637f3c. Never edit it.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::mpsc;
use std::time::Duration;

use mazetrace::{
    Diagnostic, Direction, DoorsSolution, Edit, Error, Example, Fix, GaveUp, Options, Order,
    Outcome, ParseOrderError, Place, Position, Progress, Push, Puzzle, Report, Rotation, Severity,
    Step, TreasureSolution, decode, examples, solve, trace, turns,
};
use serde::Serialize;

const ONE_DOOR: &str = "S|E\n O \n#|#\n";
const TWO_TREASURES: &str = "4 1\nt\ns\n.\nt\n";

fn report(text: &str, options: &Options) -> Report {
    solve(text, options).unwrap().next().unwrap()
}

fn example(name: &str) -> Example {
    *examples().iter().find(|example| example.name == name).unwrap()
}

fn at(row: u32, column: u32) -> Position {
    Position { row, column }
}

/// The compiler checks this one.
const _: fn() = || {
    fn plain<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
    }
    fn copy<T: Copy>() {}
    fn hash<T: Hash>() {}
    fn display<T: Display>() {}
    fn serialize<T: Serialize>() {}
    fn error<T: std::error::Error>() {}
    fn options<T: Clone + Debug + Default + Send + Sync + Unpin + 'static>() {}
    macro_rules! have {
        ($traits:ident: $($type:ty),*) => { $($traits::<$type>();)* };
    }
    have!(plain: Diagnostic, Direction, DoorsSolution, Edit, Error, Example, Fix, GaveUp, Order);
    have!(plain: Outcome, ParseOrderError, Place, Position, Progress, Push, Puzzle, Report);
    have!(plain: Rotation, Severity, Step, TreasureSolution);
    have!(copy: Direction, Example, GaveUp, Order, ParseOrderError, Position, Progress, Push);
    have!(copy: Puzzle, Rotation, Severity);
    have!(hash: Direction, Position);
    have!(display: Diagnostic, DoorsSolution, Error, GaveUp, Order, Outcome, ParseOrderError);
    have!(display: Place, Position, TreasureSolution);
    have!(serialize: Diagnostic, Direction, DoorsSolution, Edit, Error, Example, Fix, GaveUp);
    have!(serialize: Outcome, Place, Position, Progress, Push, Puzzle, Report, Rotation);
    have!(serialize: Severity, Step, TreasureSolution);
    have!(error: Error, ParseOrderError);
    have!(options: Options);
};

#[test]
fn turns_takes_any_strings() {
    let answer: Result<i32, Error> = turns(&["S| ", " O ", " |E"]);
    assert_eq!(answer, Ok(1));
    assert_eq!(turns(&[String::from("S#E")]), Ok(-1));
    assert_eq!(turns(&["S E", "#"]).unwrap_err().diagnostics()[0].severity, Severity::Error);
}

#[test]
fn iterators_outlive_their_options_and_cross_threads() {
    let reports = solve("S E\n\nS#E", &Options::default()).unwrap();
    let steps = trace("s.t", &Options::default()).unwrap();
    assert_eq!(reports.len(), 2);
    let lines = std::thread::spawn(move || reports.map(|r| r.outcome.to_string()).collect());
    let entries = std::thread::spawn(move || steps.filter(|s| matches!(s, Step::Enter(_))).count());
    let lines: Vec<String> = lines.join().unwrap();
    assert_eq!(lines, ["0", "-1"]);
    assert_eq!(entries.join().unwrap(), 3);
}

#[test]
fn a_door_report() {
    let text = format!("{ONE_DOOR}\nReturns: 5");
    let Report { puzzle, outcome, notices, stated, .. } = report(&text, &Options::default());
    let (notices, stated): (Vec<Diagnostic>, Option<i32>) = (notices, stated);
    assert_eq!((puzzle, stated, outcome.is_error()), (Puzzle::Doors, Some(5), false));
    assert!(notices.iter().all(|notice| notice.severity != Severity::Error));
    let Outcome::Doors(solution) = outcome.clone() else { panic!("{outcome:?}") };
    assert_eq!(solution.to_string(), "1");
    assert_eq!(Outcome::from(Ok::<_, GaveUp>(solution.clone())), outcome);
    let DoorsSolution { turns, route, .. } = solution;
    let (turns, route): (i32, Option<String>) = (turns, route);
    assert_eq!((turns, route.as_deref()), (1, Some("RR")));
}

#[test]
fn a_treasure_report_and_its_variations() {
    let found = |options: Options| match report(TWO_TREASURES, &options).outcome {
        Outcome::Treasure(solution) => solution,
        other => panic!("{other:?}"),
    };
    let lines = "Start at location row: 2, column: 1\nTreasure at location row: 4, column: 1\n\
                 Treasure at location row: 1, column: 1\n2 Treasure(s) found in all.";
    assert_eq!(found(Options::default()).to_string(), lines);
    let TreasureSolution { start, treasures, .. } = found(Options::default().breadth_first(false));
    assert_eq!((start, treasures), (at(2, 1), vec![at(4, 1), at(1, 1)]));
    assert_eq!(start.to_string(), "row 2, column 1");

    let order = Order::from_str("urdl").unwrap();
    assert_eq!([order.to_string(), Order::default().to_string()], ["URDL", "DRUL"]);
    assert!(matches!("DRU".parse::<Order>(), Err(ParseOrderError { .. })));
    for options in [Options::default().order(order), Options::default().breadth_first(true)] {
        let notices = report(TWO_TREASURES, &options).notices;
        assert!(notices.iter().any(|notice| notice.code == "not-the-exercise"));
        assert_eq!(found(options).treasures, [at(1, 1), at(4, 1)]);
    }
}

#[test]
fn options_choose_the_puzzle_and_strict_reading() {
    let read = |options: Options| report("S.\n.#", &options);
    assert_eq!(read(Options::default().puzzle(Puzzle::Doors)).puzzle, Puzzle::Doors);
    assert_eq!(read(Options::default().puzzle(Some(Puzzle::Treasure))).puzzle, Puzzle::Treasure);
    assert_eq!(read(Options::default().puzzle(None)).puzzle, Puzzle::Treasure);
    assert!(read(Options::default().strict(true)).outcome.is_error());
}

#[test]
fn a_search_without_time_gives_up() {
    assert_eq!(Options::TIME_LIMIT, Duration::from_secs(10));
    let (sender, _receiver) = mpsc::channel::<(usize, u32)>();
    let options = Options::default()
        .time_limit(Duration::ZERO)
        .on_progress(move |Progress { states, at_least, .. }| _ = sender.send((states, at_least)));
    let outcome = report(include_str!("hard.txt"), &options).outcome;
    let Outcome::GaveUp(gave_up) = outcome else { panic!("{outcome:?}") };
    let GaveUp { at_least, .. } = gave_up;
    let at_least: u32 = at_least;
    assert_eq!(gave_up.to_string(), format!("gave up: at least {at_least} turns"));
    assert_eq!(Outcome::from(Err::<DoorsSolution, _>(gave_up)), outcome);
}

#[test]
fn an_error_has_places() {
    let outcome = report("s..\n.ts", &Options::default()).outcome;
    assert_eq!(outcome.to_string(), "error");
    let Outcome::Error(error) = outcome else { panic!("{outcome:?}") };
    let diagnostics: &[Diagnostic] = error.diagnostics();
    assert_eq!(Error::from(diagnostics[0].clone()).diagnostics(), &diagnostics[..1]);
    let Diagnostic { severity, code, message, help, place, related, .. } = diagnostics[0].clone();
    let (code, words): (&'static str, [String; 2]) = (code, [message, help]);
    assert_eq!((severity, code), (Severity::Error, "two-starts"));
    assert!(error.to_string().contains(&words[0]) && !words[1].is_empty());
    assert_eq!(place.to_string(), "line 2, column 3");
    let Place { line, column, end_line, end_column, bytes, .. } = place;
    let (numbers, bytes): ([u32; 4], Range<usize>) = ([line, column, end_line, end_column], bytes);
    assert_eq!((numbers, bytes), ([2, 3, 2, 4], 6..7));
    assert_eq!(related.map(|place: Place| place.bytes), Some(0..1));
    assert_eq!(solve("", &Options::default()).err().unwrap().diagnostics()[0].code, "no-map");
    assert_eq!(trace("", &Options::default()).err().unwrap().diagnostics()[0].code, "no-map");
}

#[test]
fn a_notice_has_a_fix() {
    let mut text = String::from("S  #\nE");
    let notices = report(&text, &Options::default()).notices;
    let padded = notices.into_iter().find(|notice| notice.code == "padded").unwrap();
    assert_eq!(padded.severity, Severity::Notice);
    let Fix { label, edits, .. } = padded.fix.unwrap();
    let (label, edits): (String, Vec<Edit>) = (label, edits);
    for Edit { place, text: new, .. } in edits.into_iter().rev() {
        text.replace_range(place.bytes, &new);
    }
    assert_eq!((label.is_empty(), text.as_str()), (false, "S  #\nE   "));
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Down => 'D',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Left => 'L',
    }
}

fn push_in_words(Push { door, rotation, direction, to, .. }: Push) -> String {
    let sign = match rotation {
        Rotation::Clockwise => '+',
        Rotation::CounterClockwise => '-',
    };
    format!("{}{sign}{} {}", u32::to_string(&door), letter(direction), brief(to))
}

fn brief(Position { row, column }: Position) -> String {
    format!("{row},{column}")
}

fn steps_in_words(text: &str) -> Vec<String> {
    let in_words = |step| {
        Some(match step {
            Step::Map { puzzle, rows, columns, start, .. } => {
                let size: [u32; 2] = [rows, columns];
                format!("{puzzle:?} {size:?} {}", brief(start))
            }
            Step::State { state, turns, parent, push, new_squares, .. } => {
                let (counts, parent): ([u32; 3], Option<u32>) =
                    ([state, turns, new_squares], parent);
                format!("state {counts:?} {parent:?} {:?}", push.map(push_in_words))
            }
            Step::RecordEnds => "record ends".to_owned(),
            Step::Move { direction, to, .. } => format!("{} {}", letter(direction), brief(to)),
            Step::Push(push) => push_in_words(push),
            Step::Enter(at) => format!("enter {}", brief(at)),
            Step::Treasure(at) => format!("treasure {}", brief(at)),
            Step::Back(at) => format!("back {}", brief(at)),
            Step::Result(report) => format!("result {:?}", report.puzzle),
            _ => return None,
        })
    };
    trace(text, &Options::default()).unwrap().filter_map(in_words).collect()
}

#[test]
fn the_steps_of_both_puzzles() {
    let doors = [
        "Doors [3, 3] 1,1",
        "state [1, 0, 2] None None",
        "state [2, 1, 2] Some(1) Some(\"1+R 1,2\")",
        "1+R 1,2",
        "R 1,3",
        "result Doors",
    ];
    assert_eq!(steps_in_words(ONE_DOOR), doors);
    let treasure = ["enter 1,1", "enter 1,2", "treasure 1,2", "back 1,2", "back 1,1"];
    assert_eq!(steps_in_words("st")[1..6], treasure);
}

#[test]
fn the_gallery_keeps_its_examples() {
    let gallery: &'static [Example] = examples();
    assert!(gallery.iter().all(|example| !example.title.is_empty()));
    let Example { name, title, puzzle, map, .. } = example("sample");
    let [_, _, map]: [&'static str; 3] = [name, title, map];
    assert_eq!((puzzle, map), (Puzzle::Treasure, "4 5\nXX..t\n....X\nX.X.t\ns.X..\n"));
    let answers = (0..7).map(|number| {
        turns(&example(&format!("example-{number}")).map.lines().collect::<Vec<_>>()).unwrap()
    });
    assert_eq!(answers.collect::<Vec<_>>(), [2, -1, 7, 0, -1, 5, 4]);
}

#[test]
fn decode_reads_three_encodings() {
    let text: Cow<'_, str> = decode("S é".as_bytes());
    assert_eq!(text, "S é");
    assert_eq!(decode(b"S\0 \0E\0"), "S E");
    assert_eq!(decode(b"\0S\0 \0E"), "S E");
    assert_eq!(decode(b"\x93S E\x94"), "“S E”");
}
