//! A guess that could change the result comes with a notice, and its fix settles it.

use crate::{answers, diagnostics, example, fixed, said};

fn stripped(map: &str) -> String {
    map.lines().flat_map(|row| [row.trim_end(), "\n"]).collect()
}

#[track_caller]
fn check(text: &str, notice: &str, answer: &str, after_fix: &str) {
    assert_eq!(said(text), [notice]);
    assert_eq!(answers(text), [answer]);
    assert_eq!(fixed(text), after_fix);
    assert_eq!(said(after_fix), [""; 0]);
}

#[test]
fn stripped_rows_are_padded() {
    for (name, notice, answer) in
        [("example-0", "padded 1:8", "2"), ("example-2", "padded 1:30", "7")]
    {
        check(&stripped(example(name)), notice, answer, example(name));
    }
}

#[test]
fn a_fix_keeps_the_quoting_and_the_line_ends() {
    check("> S  #\r\n> #\r\n> E  #\r\n", "padded 2:4", "0", "> S  #\r\n> #   \r\n> E  #\r\n");
}

#[test]
fn an_empty_line_inside_a_door_map_is_floor() {
    check("S##\n\n##E\n###\n", "empty-line 2:1", "0", "S##\n   \n##E\n###\n");
}

#[test]
fn a_door_gets_the_row_that_it_needs() {
    check("S-O-E\n#   #\n", "padded 1:1", "0", "     \nS-O-E\n#   #\n");
}

#[test]
fn a_header_restores_what_was_stripped() {
    check("2 4\nS#E\n", "restored 2:4", "0", "2 4\nS#E \n    \n");
    assert_eq!(answers("3 3\n\nS#E\n###\n"), ["0"]);
}

#[test]
fn a_margin_is_floor_until_it_is_removed() {
    check("  S#\n  ##\n  E#\n", "margin 1:1", "0", "S#\n##\nE#\n");
}

#[test]
fn a_zero_is_a_pivot() {
    check("S| \n 0 \n |E\n", "zero-for-pivot 2:2", "1", "S| \n O \n |E\n");
}

#[test]
fn a_swapped_header_is_read_the_right_way_round() {
    let answer = &answers("s.t")[0];
    check("3 1\ns.t\n", "swapped-header 1:1", answer, "1 3\ns.t\n");
}

#[test]
fn other_guesses_have_no_fix_but_are_told() {
    assert_eq!(said("S. \n..E"), ["dots-and-spaces 1:2"]);
    assert_eq!(said("S.\n.#"), ["puzzle-guessed 1:1"]);
    assert_eq!(said("s.\n..\n\n.t"), ["empty-line 3:1"]);
    assert_eq!(said("[\"SE\", \"# \", \"SE\"]"), ["run-on-maps 1:3", "run-on-maps 1:15"]);
}

#[test]
fn padding_that_may_hide_collapsed_spaces_names_both_causes() {
    let help = &diagnostics("S #\n# E #\n", &mazetrace::Options::default())[0].help;
    assert!(help.contains("trailing") && help.contains("collapsed"), "{help}");
}

#[test]
fn a_collapsed_example_is_named_and_offered_but_not_swapped_in() {
    for example in mazetrace::examples().iter().filter(|example| example.map.contains("  ")) {
        let mut collapsed = example.map.to_owned();
        while collapsed.contains("  ") {
            collapsed = collapsed.replace("  ", " ");
        }
        let list = |map: &str| {
            format!("{{ \"{}\" }}\nReturns: 1", map.lines().collect::<Vec<_>>().join("\",\n  \""))
        };
        for (text, intact) in
            [(list(&collapsed), list(example.map)), (collapsed, example.map.to_owned())]
        {
            let said = diagnostics(&text, &mazetrace::Options::default());
            assert_eq!(answers(&text), ["error"], "{text}");
            assert!(
                said[0].help.contains(&format!("mazetrace example {}", example.name)),
                "{said:?}"
            );
            assert_eq!(answers(&fixed(&text)), answers(&intact));
        }
    }
}
