//! One maze, written in any symbols and in any form, gives one result.

use fastrand::Rng;
use mazetrace::{MazeSolution, Options, Outcome, Puzzle, Report};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::plain_maze::PlainMaze;
use crate::{said, seeded};

/// Each square's symbol, row by row.
type Rows = Vec<Vec<&'static str>>;
type Form = (&'static str, fn(&Rows) -> String);

/// Wall, floor, start and end.
const SYMBOLS: &[[&str; 4]] = &[
    ["#", ".", "A", "B"],
    ["#", " ", "A", "B"],
    ["X", " ", "S", "G"],
    ["%", " ", "P", "."],
    ["@", "-", "s", "g"],
    ["*", "_", "S", "F"],
    ["+", ".", "S", "E"],
    ["1", "0", "S", "G"],
    ["█", " ", "S", "E"],
    ["⬛\u{fe0f}", "⬜\u{fe0f}", "A", "B"],
];

fn lines(rows: &Rows, write: impl Fn(&[&'static str]) -> String, between: &str) -> String {
    rows.iter().map(|row| write(row)).collect::<Vec<_>>().join(between)
}

fn bare(rows: &Rows) -> String {
    lines(rows, <[&str]>::concat, "\n")
}

fn each(rows: &Rows, before: &str, after: &str) -> String {
    lines(rows, |row| format!("{before}{}{after}", row.concat()), "\n")
}

fn listed(rows: &Rows, [open, quote, comma, close]: [&str; 4], between: &str) -> String {
    let row = |row: &[&str]| row.join(&format!("{quote}{comma}{quote}"));
    lines(rows, |own| format!("{open}{quote}{}{quote}{close}", row(own)), between)
}

const FORMS: &[Form] = &[
    ("bare", bare),
    ("CRLF", |rows| each(rows, "", "\r") + "\n"),
    ("stripped", |rows| lines(rows, |row| row.concat().trim_end().to_owned(), "\n")),
    ("trailing spaces", |rows| each(rows, "", "  ")),
    ("indented", |rows| each(rows, "    ", "")),
    ("indented by a tab", |rows| each(rows, "\t", "")),
    ("double-spaced", |rows| each(rows, "", "\n")),
    ("under a size", |rows| format!("{} {}\n{}", rows.len(), rows[0].len(), bare(rows))),
    ("a contest's", |rows| format!("1\n{} {}\n{}\nYES\n9", rows[0].len(), rows.len(), bare(rows))),
    ("under a title", |rows| format!("Maze 1\n--\n{}\nThanks!", bare(rows))),
    ("fenced", |rows| format!("# My maze\n\n```text\n{}\n```\nWhy is it 5?", bare(rows))),
    ("in a quotation", |rows| each(rows, "> ", "")),
    ("HTML", |rows| format!("<p>Try</p><pre>{}</pre>", bare(rows))),
    ("triple quotes", |rows| format!("maze = \"\"\"\n{}\n\"\"\"\nsolve(maze)", bare(rows))),
    ("escapes", |rows| format!("maze = \"{}\";", lines(rows, <[&str]>::concat, "\\n"))),
    ("strings", |rows| format!("maze = [\n{}\n]", each(rows, "  \"", "\","))),
    ("calls", |rows| each(rows, "rows.push_back(\"", "\");")),
    ("in a comment", |rows| each(rows, "// \"", "\",")),
    ("spaces", |rows| listed(rows, ["", "", " ", ""], "\n")),
    ("commas", |rows| listed(rows, ["", "", ",", ""], "\n")),
    ("commas and spaces", |rows| listed(rows, ["", "", ", ", ""], "\n")),
    ("tabs", |rows| listed(rows, ["", "", "\t", ""], "\n")),
    ("JSON", |rows| format!("{{\"maze\": [{}]}}", listed(rows, ["[", "\"", ",", "]"], ","))),
    ("long JSON", |rows| format!("[\n{}\n]", listed(rows, ["[\n", "\"", ",\n", "\n]"], ",\n"))),
    ("printed", |rows| listed(rows, ["[", "'", ", ", "]"], "\n")),
    ("Java", |rows| {
        let rows = listed(rows, ["  new char[] {", "'", ", ", "}"], ", // a row\n");
        format!("char[][] maze = {{\n{rows}\n}};")
    }),
    ("MATLAB", |rows| format!("m = [{}];", listed(rows, ["", "'", " ", ""], "; "))),
];

/// What people and programs write right above a maze, and right below it.
const ABOVE: &[&str] = &[
    "",
    "Sample Input\n",
    "Next:\n",
    "# 1\n",
    "Level 3\n--\n",
    "/*****\n * hw3\n *****/\n",
    "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\n",
    "迷宫\n\n",
];
const BELOW: &[&str] =
    &["", "\n-1", "\n7", "\nprint(solve(m))", "\n\nfor i in range(3):\n    x = m[i][0]"];

/// A maze with one end, inside an outer wall.
fn walled(seed: u64) -> PlainMaze {
    let mut rows = PlainMaze::random(&mut Rng::with_seed(seed)).0;
    let ends = rows.iter_mut().flatten().filter(|square| **square == b'B');
    ends.skip(1).for_each(|square| *square = b'.');
    let wall = vec![b'#'; rows[0].len() + 2];
    let inner = rows.into_iter().map(|row| [b"#", &row[..], b"#"].concat());
    PlainMaze([wall.clone()].into_iter().chain(inner).chain([wall]).collect())
}

fn written(maze: &PlainMaze, symbols: [&'static str; 4]) -> Rows {
    let symbol = |square: &u8| symbols[b"#.AB".iter().position(|own| own == square).unwrap()];
    maze.0.iter().map(|row| row.iter().map(symbol).collect()).collect()
}

fn solutions(text: &str, options: &Options) -> Vec<Option<MazeSolution>> {
    let solution = |(index, report): (usize, Report)| match report.outcome {
        Outcome::Maze(solution) => Some(solution),
        // If only the other digit leaves a route, there is a choice. It begins with the usual one.
        Outcome::Error(error) => {
            solutions(text, &options.clone().reading(error.readings().first()?)).remove(index)
        }
        _ => None,
    };
    mazetrace::solve(text, options).into_iter().flatten().enumerate().map(solution).collect()
}

/// The walls of the squares inside the outer wall, as lines around them.
fn drawn(maze: &PlainMaze, [post, dash, bar]: [&str; 3], width: usize) -> String {
    let is_wall = |row: usize, column: usize| maze.0[row][column] == b'#';
    let line = |at: usize| {
        let row = at / 2;
        let mut line = String::new();
        for column in 0..maze.0[0].len() - 1 {
            let mark = char::from(maze.0[row + 1][column + 1]).to_string().replace(['#', '.'], " ");
            let (before, inside) = if at.is_multiple_of(2) {
                let is_shut = is_wall(row, column + 1) || is_wall(row + 1, column + 1);
                (post, if is_shut { dash } else { " " }.repeat(width))
            } else {
                let is_shut = is_wall(row + 1, column) || is_wall(row + 1, column + 1);
                (if is_shut { bar } else { " " }, format!("{mark:^width$}"))
            };
            line += before;
            line += if column + 2 < maze.0[0].len() { &inside } else { "\n" };
        }
        line
    };
    (0..2 * maze.0.len() - 3).map(line).collect()
}

/// The `'S'` of a matrix with few other letters of theirs is a treasure map of one square.
fn is_a_treasure_map(symbols: [&str; 4], form: Form) -> bool {
    form.0 == "MATLAB" && symbols[2].eq_ignore_ascii_case("s")
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn in_any_symbols_and_any_form(seed: u64, symbols in select(SYMBOLS), form in select(FORMS), is_asked: bool) {
        prop_assume!(!is_a_treasure_map(symbols, form));
        let maze = walled(seed);
        let text = form.1(&written(&maze, symbols));
        let options = Options::default().puzzle(is_asked.then_some(Puzzle::Maze));
        let expected = solutions(&maze.text(), &Options::default());
        prop_assert_eq!(usize::try_from(expected[0].as_ref().unwrap().moves).ok(), maze.fewest_moves());
        prop_assert!(solutions(&text, &options) == expected, "{:?} in\n{}", said(&text), text);
    }

    #[test]
    fn several_in_one_text(seeds: [u64; 3], symbols in select(SYMBOLS), form in select(FORMS)) {
        prop_assume!(!is_a_treasure_map(symbols, form));
        let mazes = seeds.map(walled);
        let text = mazes.each_ref().map(|maze| form.1(&written(maze, symbols))).join("\n\n\n");
        let expected = mazes.map(|maze| solutions(&maze.text(), &Options::default())).concat();
        prop_assert!(solutions(&text, &Options::default()) == expected, "{:?} in\n{}", said(&text), text);
    }

    #[test]
    fn among_other_lines(seeds: [u64; 2], symbols in select(SYMBOLS), form in select(FORMS), above in select(ABOVE), below in select(BELOW)) {
        prop_assume!(!is_a_treasure_map(symbols, form));
        let mazes = seeds.map(walled);
        let text = mazes.each_ref().map(|maze| format!("{above}{}{below}", form.1(&written(maze, symbols)))).join("\n\n\n");
        let expected = mazes.map(|maze| solutions(&maze.text(), &Options::default())).concat();
        prop_assert!(solutions(&text, &Options::default()) == expected, "{:?} in\n{}", said(&text), text);
    }

    #[test]
    fn with_no_outer_wall(seed: u64, symbols in select(SYMBOLS), form in select(&FORMS[7..])) {
        let inner = |row: &Vec<u8>| row[1..row.len() - 1].to_vec();
        let maze = PlainMaze(inner_rows(&walled(seed).0).iter().map(inner).collect());
        // Then nothing tells the spaces between the squares from floor, nor a wall from a digit.
        prop_assume!(symbols[1] != "0" && !(symbols[1] == " " && ["spaces", "commas and spaces", "tabs"].contains(&form.0)));
        let is_margin = |column: usize| maze.0.iter().all(|row| row[column] == b'.');
        prop_assume!(symbols[1] != " " || !(is_margin(0) || is_margin(maze.0[0].len() - 1)));
        let text = form.1(&written(&maze, symbols));
        let options = Options::default().puzzle(Puzzle::Maze);
        prop_assert!(solutions(&text, &options) == solutions(&maze.text(), &options), "{:?} in\n{}", said(&text), text);
    }

    #[test]
    fn as_a_drawing(
        seed: u64,
        strokes in select(&[["+", "-", "|"], ["o", "-", "|"], ["┼", "─", "│"]][..]),
        width in 1..6_usize,
        indent in select(&["", "  "][..]),
    ) {
        let maze = walled(seed);
        let rows = drawn(&maze, strokes, width);
        let text = rows.lines().fold("A drawing:\n".to_owned(), |text, row| text + indent + row + "\n");
        let route = |text| solutions(text, &Options::default()).pop().flatten().and_then(|found| found.route);
        let plain = maze.text();
        prop_assume!(route(&plain).is_some());
        prop_assert_eq!(route(&text), route(&plain), "{}", text);
    }
}

fn inner_rows(rows: &[Vec<u8>]) -> &[Vec<u8>] {
    &rows[1..rows.len() - 1]
}

#[test]
fn a_row_of_a_table_is_not_lost_to_a_bad_cell_or_an_empty_row() {
    let rest = "1,5,1,2\n4,2,1,7\n9,9,1,1\n";
    for first in ["NaN,3,1,9\n", ",3,1,9\n", "#REF!,3,1,9\n", "1,3,1,9\n,,,\n", "1,3,1,9\n  \n"] {
        assert_eq!(crate::said(&format!("{first}{rest}"))[0], "row-left-out 1:1", "{first}");
    }
    assert_eq!(crate::said(&format!("{rest}1,3,1,n/a\n"))[0], "row-left-out 4:1");
}
