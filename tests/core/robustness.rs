//! No input panics, and none takes more than linear work.

#[path = "../reference/any_text.rs"]
mod any_text;

use mazetrace::{Options, Position, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded;

const FRAGMENTS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "  ",
    "\t",
    "\u{b}",
    "\u{c}",
    "#",
    "##",
    "S",
    "E",
    "O",
    "0",
    "-O-",
    "|",
    "-",
    ".",
    "X",
    "s",
    "t",
    "\"",
    "\"",
    "'",
    "\",\n\"",
    ",",
    ";",
    "{",
    "}",
    "\\n",
    "\\",
    "// ",
    "> ",
    "```",
    "\"\"\"",
    "= `",
    "<br>",
    "<pre>",
    "&quot;",
    "&#",
    "3",
    "2 3",
    "…",
    "—",
    "\u{a0}",
    "\u{feff}",
    "é",
    "迷",
    "Returns: ",
    "word",
    "v.add(",
    ")",
    "[['s',",
    "'.'",
    "'t']",
    "[",
    "]",
    "/*",
];

/// Most mixes of these have rows that line up.
const MAZE_PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n",
    "\n\n",
    "###",
    "#A.",
    ".B#",
    "# #",
    "   ",
    "010",
    "1 0",
    "0,1",
    ",,,",
    "\t",
    "+--",
    "+  ",
    "+\n",
    "|  ",
    "|S ",
    "|\n",
    "o-o",
    "┌─┐",
    "│ ╵",
    "└─┘",
    "█ █",
    "⬛\u{fe0f}",
    "\u{fe0f}",
    "\u{200d}",
    "[0,1,0],",
    "['#','é']",
    "[",
    "]",
    "\"#.#\",",
    "3 3\n",
    "type octile\nheight 2\nwidth 3\nmap\n",
    "// ",
    "\u{c}",
];

fn check_every_way(bytes: &[u8]) {
    for puzzle in [None, Some(Puzzle::Doors), Some(Puzzle::Treasure), Some(Puzzle::Maze)] {
        for is_strict in [false, true] {
            any_text::check(bytes, Options::default().puzzle(puzzle).strict(is_strict));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes(bytes: Vec<u8>) {
        check_every_way(&bytes);
    }

    #[test]
    fn any_mix_of_things_that_mean_something(
        fragments in prop::collection::vec(select(FRAGMENTS), 0..40),
    ) {
        check_every_way(fragments.concat().as_bytes());
    }

    #[test]
    fn any_mix_of_pieces_of_mazes(
        pieces in prop::collection::vec(select(MAZE_PIECES), 0..30),
        (row, column) in (0..4_u32, 0..4_u32),
    ) {
        let text = pieces.concat();
        let keyed = Options::default().wall("#│").end('.');
        for options in [Options::default(), Options::default().puzzle(Puzzle::Maze), keyed] {
            any_text::check(text.as_bytes(), options.clone());
            any_text::check(text.as_bytes(), options.start(Position { row, column }));
        }
    }
}

#[test]
fn a_maze_in_the_line_of_numbers_above_another_map() {
    let quoted = r##########"5 4#######"b#.BE#", "#S.6.#.a.#", "#########"]"##########;
    let bare = r##########"m = ["####, "#..oO..E#", "#B....A##",O "#a.b.#S.#*, "#..#....#", "#########"]"##########;
    check_every_way(format!("/*:***\n{quoted}\n\n{bare}").as_bytes());
}

/// How many maps a text has, or the code of the error that refuses all of it.
fn count_maps(text: &str) -> Result<usize, &'static str> {
    let reports = mazetrace::solve(text, &Options::default());
    reports.map(Iterator::count).map_err(|error| error.diagnostics()[0].code)
}

/// Each of these would take hours if any pass were quadratic.
#[test]
fn long_repetitions() {
    let pieces = [
        ("\"", Err("no-map")),
        ("'", Err("no-map")),
        ("\n", Err("no-map")),
        ("\"\", ", Err("no-map")),
        ("\"\\n\" ", Err("no-map")),
        ("<p ", Err("no-map")),
        ("&", Err("no-map")),
        ("> ", Err("no-map")),
        ("```\n", Err("no-map")),
        ("<hr>…\u{c}\n\u{c}\n", Err("no-map")),
        ("1\n", Err("no-map")),
        ("a(\"b\");", Err("no-map")),
        ("\\\"", Err("no-map")),
        ("#\n\n", Err("no-map")),
        ("[", Err("no-map")),
        ("[ /* '", Err("no-map")),
        ("['.'],", Err("no-map")),
        ("['s'],", Ok(1)),
        ("# #\n   \n", Err("no-map")),
        ("wwww\n\n", Err("no-map")),
        ("s.\n??\n", Ok(100_000)),
        ("f([0, 1, 0])\n", Ok(1)),
        ("[0,1,0]] [", Ok(1)),
        ("( # ", Err("no-map")),
        ("010\n", Ok(1)),
        ("010\n000\n010\n\n", Err("no-map")),
        ("'s' ", Err("no-map")),
        ("'S E',", Ok(100_000)),
        ("\"S.\",\"S..\",", Ok(1)),
    ];
    for (piece, expected) in pieces {
        assert_eq!(count_maps(&piece.repeat(100_000)), expected, "{piece:?}");
    }
    let long_row = format!("#.#\n{}\n#.#\n", "#.".repeat(2_000_000));
    assert_eq!(count_maps(&(long_row + &"\n#.#\n".repeat(200_000))), Err("no-map"));
    for map in [
        "S E\n\n",
        "s.\n.t\n\n",
        "[\"S#\", \"@E\"]",
        "\"s.\\n.t\",",
        "[['s'],['t']]",
        "A#B\n...\n###\n\n",
        "[['A',0,1],[0,0,1],[1,0,'B']]",
    ] {
        assert_eq!(count_maps(&map.repeat(30_000)), Ok(30_000), "{map:?}");
    }
}
