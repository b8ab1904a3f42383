//! A list of single characters is read whole or is an error, and displaces no other map.

use crate::guesses::assert_outcomes;
use crate::{answers, diagnostics, fixed, said};

/// Ways to write `sXt⏎...⏎X.t`.
const LISTS: &[&str] = &[
    "m = [['s', 'X', 't'],\n     ['.', '.', '.'],\n     ['X', '.', 't']]",
    "[[\"s\",\"X\",\"t\"],[\".\",\".\",\".\"],[\"X\",\".\",\"t\"]]",
    "char m[3][3] = {\n  {'s','X','t'},\n  {'.','.','.'},\n  {'X','.','t'},\n};",
    "vec![vec!['s', 'X', 't'], vec!['.', '.', '.'], vec!['X', '.', 't']]",
    "arrayOf(\n  charArrayOf('s', 'X', 't'),\n  charArrayOf('.', '.', '.'),\n  charArrayOf('X', '.', 't')\n)",
    "[['s' 'X' 't']\n ['.' '.' '.']\n ['X' '.' 't']]",
    "m = ['s' 'X' 't'\n '.' '.' '.'\n 'X' '.' 't']",
    "m = ['s' 'X' 't'; '.' '.' '.'; 'X' '.' 't'];",
    "m = ['s', 'X', 't'; ...\n '.', '.', '.'; ...\n 'X', '.', 't'];",
];

const RARER_LISTS: &[&str] = &[
    "m := [][]rune{[]rune{'s', 'X', 't'}, [3]rune{'.', '.', '.'}, {'X', '.', 't'}}",
    "new char[][]\n{\n new char[]\n {'s','X','t'},\n new[] {'.','.','.'},\n new() {'X','.','t'}\n}",
    "List.of(List.of('s','X','t'), List.of('.','.','.'), Arrays.asList('X','.','t'))",
    "const M: &'static [&[u8]] = &[&[b's', b'X', b't'], &[b'.', b'.', b'.'], &[b'X', b'.', b't']];",
    "[[\"s\".into(), \"X\".into(), \"t\".into()], ['.', '.', '.'].to_vec(), ['X', '.', 't']]",
    "(('s', 'X', 't'), ('.', '.', '.'), ('X', '.', 't'))",
    "[['s'; 'X'; 't']; ['.'; '.'; '.']; ['X'; '.'; 't']]",
    "#define M {{'s','X','t'}, \\\n {'.','.','.'}, \\\n {'X','.','t'}}",
    "array([['s', 'X',\n 't'],\n ['.', '.',\n '.'],\n ['X', '.',\n 't']], dtype='<U1')",
    "disp([ ...\n 's' 'X' ... % wrapped\n 't'\n '.' '.' '.' % it's open\n 'X' '.' 't'])",
    "[ # ['X', 'X', 'X'],\n['s','X','t'], # 's' is ]\n/* ['X'], */ ['.','.','.'],\n\n['X','.','t']]",
    "[['s','X','t'] ['.','.','.'];\n['X','.','t']]",
    "[['s','X','t'],, ['.','.','.'], \\\n['X','.' 't']]",
    "a = 's'\nm = ['s' 'X' 't'; '.' '.' '.'; 'X' '.' 't']\nb = 't'",
    "// {{'s','X','t'},\n//  {'.','.','.'},\n//  {'X','.','t'}}",
    "/*\n * ['s' 'X' 't'\n *  '.' '.' '.'\n *  'X' '.' 't']\n */",
    "Example #1: [['s','X','t'], ['.','.','.'], ['X','.','t']]",
    "# old = [['s','.'], ['X','t']]\nm = [['s','X','t'], ['.','.','.'], ['X','.','t']]",
    "3 3\n[['s','X','t'],['.','.','.'],['X','.','t']]",
    "['s', 'X', 't']\n['.', '.', '.']\n['X', '.', 't']",
    "[s, X, t]\n[., ., .]\n[X, ., t]",
    "m.add({'s', 'X', 't'});\nm.add({'.', '.', '.'});\nm.add({'X', '.', 't'});",
];

#[test]
fn every_language_gives_the_clean_map() {
    for list in LISTS.iter().chain(RARER_LISTS) {
        assert_eq!((answers(list), said(list)), (answers("sXt\n...\nX.t"), vec![]), "{list}");
    }
}

#[test]
fn one_row_is_no_column() {
    for row in
        ["[['s','.','t']]", "{{'s','.','t'}}", "listOf(listOf('s','.','t'))", "['s' '.' 't']"]
    {
        assert_eq!(answers(row), answers("s.t"), "{row}");
    }
    for column in ["['s','.','t']", "['s',\n'.',\n't']", "['s';'.';'t']", "[['s'],['.'],['t']]"] {
        assert_eq!((answers(column), said(column)), (answers("s\n.\nt"), vec![]), "{column}");
    }
}

#[test]
fn a_flat_list_on_several_lines_is_a_column_with_a_notice() {
    assert_outcomes(&[("{'s', '.',\n'X', 't'}", "0 found one-column")]);
}

#[test]
fn a_matrix_has_the_rows_that_matlab_gives_it() {
    for row_end in ["\n", ";", ";\n", "; ...\n"] {
        let matrix = format!("['s' 'X' 't'{row_end} '.' '.' '.']");
        assert_eq!(answers(&matrix), answers("sXt\n..."), "{matrix}");
    }
}

#[test]
fn a_list_gives_way_to_any_other_map() {
    let legends = [
        "for a, b in [('S', ' '), ('E', ' ')]:\n    pass\n",
        "pairs = [['s','t'],['.','X']]",
        "pairs = [['s','t'],['.','X']",
        "pairs = ['s' 't'; '.' 'X']",
        "kinds = [['s', 't', '.']]",
    ];
    let maps = ["S#E\n###", "S#E", "m = [\"S#E\", \"###\"]", "m = ['S#E']", "m = \"S#E\\n###\""];
    for (legend, map) in legends.iter().flat_map(|legend| maps.map(|map| (legend, map))) {
        for text in [format!("{legend}\n{map}"), format!("{map}\n{legend}")] {
            assert_eq!((answers(&text), said(&text)), (vec!["-1".to_owned()], vec![]), "{text}");
        }
    }
}

/// Each text that is one slip of a finger away: a character lost, or a mark too many.
fn slips(text: &str) -> impl Iterator<Item = String> {
    (0..text.len()).flat_map(move |at| {
        let (before, after) = text.split_at(at);
        let added = ["[", "]", "{", "}", "(", ")", "'", "\"", ",", "\\", "?"];
        let added = added.map(|mark| format!("{before}{mark}{after}"));
        added.into_iter().chain([format!("{before}{}", &after[1..])])
    })
}

#[test]
fn no_slip_changes_the_map_in_silence() {
    let clean = crate::steps("sXt\n...\nX.t");
    let is_misread = |text: &String| {
        let said = diagnostics(text, &mazetrace::Options::default());
        let has_place = |said: &mazetrace::Diagnostic| !said.place.bytes.is_empty();
        if said.is_empty() {
            crate::steps(text) != clean
        } else {
            !said.iter().all(has_place) || answers(text).iter().any(|answer| answer != "error")
        }
    };
    let misread: Vec<_> = LISTS.iter().flat_map(|list| slips(list)).filter(is_misread).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn diagnostics_mark_the_square_as_it_was_written() {
    let text = "é = [[“S”, ' ', ' '], # one\r\n     ['#', '?', 'E'], ['-', 'O', '-']]";
    let place = &diagnostics(text, &mazetrace::Options::default())[0].place;
    assert_eq!((place.line, place.column, &text[place.bytes.clone()]), (2, 13, "?"));

    let zero = "[['S','|',' '], [' ','0',' '], [' ','|','E']]";
    assert_eq!(said(zero), ["zero-for-pivot 1:23"]);
    assert_eq!(fixed(zero), zero.replace('0', "O"));
}

#[test]
fn a_broken_list_is_an_error_at_the_fault() {
    assert_outcomes(&[
        ("[['s', '.'],\n ['X', 't']", "broken-list 2:11"),
        ("[['s', '.'],\n ['X', 't'", "broken-list 2:9"),
        ("[['s', '.'],\n ['X', 't]]", "broken-list 2:8"),
        ("[['s', '.'],\n 'X', 't']]", "broken-list 1:11"),
        ("[['s', '.']],\n ['X', 't']]", "broken-list 2:4"),
        ("f([['s', '.'], ['X', 't'])", "broken-list 1:26"),
        ("[wall, ['s', '.'], ['X', 't']]", "broken-list 1:8"),
        ("[['s', '.'], ['XX', 't']]", "broken-list 1:15"),
        ("[['s', '.'], [], ['X', 't']]", "broken-list 1:14"),
        ("[['s', '.', 't'], wall]", "broken-list 1:19"),
        ("[['s', '.']\nwall\n['X', 't']]", "broken-list 2:1"),
        ("[['s' '.']\n...\n['X' 't']]", "broken-list 2:1"),
        ("[[s' '.' 't']\n ['X' 'X' 'X']]", "broken-list 1:4"),
        ("['s', '.'; wall]", "broken-list 1:12"),
        ("['S' 'E'\n#' '#']", "broken-list 2:1"),
        ("m = [['s', '.'], ['.', '.']]\nm.append(['X', 't'])", "broken-list 2:12"),
        ("[[s', '.'], ['.', 'X']]", "broken-list 1:4"),
        (
            "[['s', '.'], ['.', 't']\n\n\n?\n['s', '.'], ['.', 't']]",
            "broken-list 4:1, broken-list 5:1",
        ),
        ("[['S', 'E']] + [['#'] * 2]", "broken-list 1:14"),
        ("a = ['s' '.']\n\nb = ['X' 't']", "broken-list 3:7"),
        ("# [['s', '.'],\n# # ['.', '.'],\n# ['X', 't']]", "broken-list 2:3"),
        ("[['s', '.'],\n\u{c}\n['X', 't']]", "broken-list 1:11"),
        ("[['s', '.'], ['X']]", "uneven-rows 1:16"),
        ("[['S', ' '], ['E']]", "uneven-rows 1:16"),
        ("[['s', ' ', 't']]", "unknown-character 1:9"),
        ("[['.', '.'], ['X', 't']]", "no-start 1:4"),
        (
            "[['S', 'E'], ['#', '#']]\n\n[['s'], [t]]\n\n[['S'], ['#'], ['E']]",
            "1 maze-key, broken-list 3:10, -1 maze-key",
        ),
        (
            "[[['S','E'], ['#','#']], [['s','.'], [?,'t']], [['S'], ['#'], ['E']]]",
            "1 maze-key, broken-list 1:39, -1 maze-key",
        ),
    ]);
}

#[test]
fn other_code_with_characters_in_it_is_no_map() {
    let map = "m = [['S', '#', 'E'], ['#', '#', '#']]";
    for code in [
        "for a, b in [('S', ' '), ('E', ' ')]:",
        "a = ['s', '.']\nb = ['X', 't']",
        "if c in ['s', '.'] or c in ['X', 't']:",
        "print(row.replace('s', '.').replace('t', '.'))",
        "seen = set(['s', '.', 't']); f('x')",
        "opposite = {{'S', 'N'}, {'E', 'W'}}",
        "names = {'s': 't', '.': 'X'}",
        "if c == 's' { 'S' } else if c == 't' { 'T' } else { '.' }",
        "n = count['s']['t'] + df[['s', 't']]",
    ] {
        assert_eq!(said(code), ["no-map 1:1"], "{code}");
        assert_eq!(answers(&format!("{code}\n{map}\n{code}")), ["-1"], "{code}");
    }
    assert_eq!(answers(&format!("{map}\nrow = [['.', 's', 't'][i] for i in row]")), ["-1"]);
}
