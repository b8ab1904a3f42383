//! No input panics, and none takes more than linear work.

#[path = "../reference/any_text.rs"]
mod any_text;

use mazetrace::{Options, Puzzle};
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

fn check_every_way(bytes: &[u8]) {
    for puzzle in [None, Some(Puzzle::Doors), Some(Puzzle::Treasure)] {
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
        ("['.'],", Ok(1)),
        ("'s' ", Err("no-map")),
        ("'S E',", Ok(200_000)),
        ("\"S.\",\"S..\",", Ok(1)),
    ];
    for (piece, expected) in pieces {
        assert_eq!(count_maps(&piece.repeat(200_000)), expected, "{piece:?}");
    }
    for map in ["S E\n\n", "s.\n.t\n\n", "[\"S#\", \"@E\"]", "\"s.\\n.t\",", "[['s'],['t']]"] {
        assert_eq!(count_maps(&map.repeat(50_000)), Ok(50_000), "{map:?}");
    }
}
