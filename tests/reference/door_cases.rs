//! Door maps with known answers. Every method runs against this one table.

macro_rules! example {
    ($name:literal, $turns:literal) => {
        ($name, include_str!(concat!("../../examples/", $name, ".txt")), $turns)
    };
}

pub const CASES: &[(&str, &str, i32)] = &[
    example!("example-0", 2),
    example!("example-1", -1),
    example!("example-2", 7),
    example!("example-3", 0),
    example!("example-4", -1),
    example!("example-5", 5),
    example!("example-6", 4),
    example!("clockwork", 11),
    example!("nine-rooms", 4),
    (
        "a door that gave way stays open for the bound",
        "  |     \n  O ##S \n  |##-O-\n-O- |  #\n# E O | \n -O-| O \n   ###|#",
        2,
    ),
    ("start beside end", "SE", 0),
    ("no doors, no route", "S#E", -1),
    ("a wing is not pushed end-on", "#   E\nS-O- \n#    ", -1),
    ("the end under a wing", "S| \n OE\n#|#", 2),
    ("the end behind a wing's tip", " #E# \n  |  \nS O  \n  |  \n     ", 1),
    ("a dead end joins two parts", " # #|    \n# | O #  \n  OS| -O-\n##| ##E #", 3),
];

/// Before each push the walker has to go down one shaft and up the next.
pub fn shafts(doors: usize, depth: usize) -> Vec<String> {
    let tile = ["  |##", "# O #", "##|  ", &format!("{:#<40}", "## ")].map(String::from);
    let tile = tile.into_iter().chain(vec!["#".to_owned(); depth]).chain([String::new()]);
    let mut rows: Vec<_> =
        tile.map(|part| format!("{:40}{}#", "", format!("{part:40}").repeat(doors))).collect();
    rows[0] = format!("S{}E#", &rows[0][1..40 * doors + 39]);
    rows
}
