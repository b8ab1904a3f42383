//! Which texts are mazes, what their symbols are taken to mean, and how giving them changes that.

use mazetrace::{Options, Outcome, Position, Puzzle, Report};

use crate::diagnostics;

/// The moves and the ends of a maze, or else the puzzle with its result or first error.
fn in_brief(report: Report) -> String {
    let at = |Position { row, column }| format!("{row},{column}");
    let result = match report.outcome {
        Outcome::Maze(found) => format!("{} {} {}", found.moves, at(found.start), at(found.end)),
        Outcome::Error(error) => {
            let first = &error.diagnostics()[0];
            format!("{} {}:{}", first.code, first.place.line, first.place.column)
        }
        Outcome::Treasure(_) => "result".to_owned(),
        outcome => outcome.to_string(),
    };
    if report.puzzle == Puzzle::Maze { result } else { format!("{:?} {result}", report.puzzle) }
}

/// In a text, `/` is a line end.
#[track_caller]
fn assert_read(options: &Options, cases: &[(&str, &str)]) {
    let read = |text: &str| match mazetrace::solve(&text.replace('/', "\n"), options) {
        Ok(reports) => reports.map(in_brief).collect::<Vec<_>>().join("; "),
        Err(error) => error.diagnostics()[0].code.to_owned(),
    };
    let outcomes = cases.iter().map(|&(text, expected)| (text, read(text), expected));
    let wrong: Vec<_> = outcomes.filter(|(_, outcome, expected)| outcome != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn unasked() -> Options {
    Options::default()
}

fn asked() -> Options {
    Options::default().puzzle(Puzzle::Maze)
}

fn at(row: u32, column: u32) -> Position {
    Position { row, column }
}

#[test]
fn the_ends_are_marks_or_openings_or_the_first_and_last_floor() {
    assert_read(
        &unasked(),
        &[
            ("#####/#B.A#/#####", "2 2,4 2,2"),
            ("%%%%%/%. P%/%%%%%", "2 2,4 2,2"),
            ("#####/#B#E#/#...#/#####", "4 2,2 2,4"),
            ("%%%%%/%.-P%/%%-%%/%%%%%", "2 2,4 2,2"),
            ("#####/>   #/# # #/#   </#####", "6 2,1 4,5"),
            ("#####/#?..#/#.#.#/#..!#/#####", "4 2,2 4,4"),
            ("#####/#X..#/#.#.#/#..@#/#####", "4 2,2 4,4"),
            ("#####/#T#S#/#   #/#####", "4 2,4 2,2"),
            ("⬛⬛⬛⬛⬛/⬛🐭⬜⬜⬛/⬛⬜⬛⬜⬛/⬛⬜⬜🧑‍🍳⬛/⬛⬛⬛⬛⬛", "4 2,2 4,4"),
            ("#####/....#/#.#.#/#..../#####", "6 2,1 4,5"),
            ("..#../.##../...../.#.#./...##", "6 1,1 5,3"),
            ("###.#/#A..#/#####", "3 2,2 1,4"),
            ("###.#/#B..#/#####", "3 1,4 2,2"),
            ("###.#/A...#/#####", "4 2,1 1,4"),
            ("#####/#A../#####", "uneven-rows 2:1"),
            ("#####/#A/#####", "no-map"),
            ("###.#/#A..#/###.#", "no-end 1:1"),
            ("#####/#B..#/#####", "no-start 1:1"),
        ],
    );
}

#[test]
fn the_border_tells_which_digit_is_wall() {
    assert_read(
        &unasked(),
        &[
            ("010/010/000", "4 1,1 3,3"),
            ("01000/01110/00010/01110/00010", "6 1,2 5,4"),
            ("10111/10001/11101/10001/11101", "6 1,2 5,4"),
            ("0000/0110/0110/0000", "6 1,1 4,4"),
            ("S0000/01110/01110/01110/0000G", "ambiguous 1:1"),
            ("2 1 3/0 1 0/0 0 0", "6 1,1 1,3"),
            ("3/3/0 1 0/0 1 0/0 0 0/0 0 2 2", "4 1,1 3,3"),
            ("[[0 1 0]/ [0 1 0]/ [0 0 0]]", "4 1,1 3,3"),
            ("array([[0., 1., 0.],/  [0., 1., 0.],/  [0., 0., 0.]])", "4 1,1 3,3"),
            ("m = [0 1 0/0 1 0/0 0 0];", "4 1,1 3,3"),
            ("m = [ # rows/ [0,1,0], # top/ # [1,1,1],/ [0,1,0],/ [0,0,0],/]", "4 1,1 3,3"),
            ("Input: maze = [[0,1,0],[0,1,0],[0,0,0]], start = [0,0]/Output: 4", "4 1,1 3,3"),
            ("vec![vec![0,1,0], vec![0,1,0], vec![0,0,0]]", "4 1,1 3,3"),
            ("((0,1,0), (0,1,0), (0,0,0))", "4 1,1 3,3"),
            ("[\"010\", \"010\", \"000\"]", "4 1,1 3,3"),
            ("[[0,1,0],[0,1],[0,0,0],[0,0,0]]", "uneven-rows 1:11"),
        ],
    );
}

#[test]
fn a_drawing_has_thin_walls() {
    assert_read(
        &unasked(),
        &[
            ("+-+-+/|S|E|/+ + +/|   |/+-+-+", "3 1,1 1,2"),
            ("+--+--+/   |/+  +  +/|     |/+--+--+", "3 1,1 1,2"),
            ("+S-+--+/|  |  |/+  +  +/|     E/+--+--+", "2 1,1 2,2"),
            (" S/+  +--+/|  |  |/+  +  +/|     |/+--+  +/     E", "2 1,1 2,2"),
            ("o---o---o/| G   G |/o---o   o/| S     |/o---o---o", "2 2,1 1,2"),
            ("+-----+/|S |E |/+  +  +/|     |/+-----+", "3 1,1 1,2"),
            ("┌──┬──┐/│S │E │/│  ╵  │/│     │/└─────┘", "3 1,1 1,2"),
            ("╷ ┌───┐/│ ╵ ╷ │/│ ╶─┤ │/└───┘ ╵", "6 1,1 3,3"),
            ("+--+--+/|S |  |/|  |E |/+  +  +/|     |/|     |/+--+--+", "3 1,1 1,2"),
        ],
    );
    assert_read(
        &asked(),
        &[
            ("+--+--+/|S |E |/+ + +/|     |/+--+--+", "broken-drawing 3:6"),
            ("+--+--+/|S | E|/+  +  +/| |/+--+--+", "broken-drawing 4:3"),
            ("+--+--+/|SE|  |/+  +  +/|     |/+--+--+", "broken-drawing 2:3"),
        ],
    );
}

#[test]
fn an_underscore_is_the_wall_under_its_square() {
    assert_read(
        &unasked(),
        &[
            (" _____/|  _  |/| |  _|/|_|___|", "6 1,1 3,3"),
            (" _ _ _/|S _  |/| |E _|/|_|_ _|", "4 1,1 2,2"),
            ("  ____/|  _  |/| |  _|/|_|__ |", "6 1,1 3,3"),
            ("._._._./|S._. |/| | ._|/|_|_.E|", "6 1,1 3,3"),
            (" ________/|S  __   |/|  |E  __|/|__|_____|", "4 1,1 2,2"),
            ("_________/| S | E |/|   |   |/|       |/|    ___|/|       |/|_______|", "3 1,1 1,2"),
        ],
    );
}

#[test]
fn a_moving_ai_map_has_its_own_floor() {
    let top = "type octile/height 3/width 3/map/";
    assert_read(
        &unasked(),
        &[
            (&format!("{top}.T./G@./.S./"), "4 1,1 3,3"),
            (&format!("{top}TTT/.../OWO"), "2 2,1 2,3"),
            (&format!("{top}.T./..."), "wrong-header 2:1"),
        ],
    );
    let said = diagnostics(&format!("{top}.T./.@./...").replace('/', "\n"), &unasked());
    assert!(said[0].message.contains("T and @ are wall") && said[0].message.contains("octile"));
}

#[test]
fn ornaments_boxes_and_tables_are_no_mazes() {
    for text in [
        "*******/*     */*     */*     */*******",
        "*******/*     */* Hi  */*     */*******",
        "#########/# Maze  #/# by me #/#########",
        "#######/#     #/#######/#     #/#######",
        "    */   ***/  *****/ *******/*********",
        "*/* */* * */* * * */* * * * *",
        "#####/#####/#####/#####/#####",
        "+---+---+/| A | B |/+---+---+/|   |   |/+---+---+",
        "+----+----+/| id | no |/+----+----+/| 12   13 |/+----+----+",
        "+-----+/|     |/+-----+",
        " _____/|     |/|     |/|_____|",
        " _______/| A | B |/|___|___|/|   |   |/|___|___|",
        " _   _ _____/| | | | ____|/| |_| |  _|/|  _  | |___/|_| |_|_____|",
        " _____ _   _/|_   _| | | |/  | | | |_| |/  | | |  _  |/  |_| |_| |_|",
        "| a | b |/|---|---|/| 0 | 1 |/| 1 | 0 |",
        "010/010/000//010/010/000",
    ] {
        let reports = mazetrace::solve(&text.replace('/', "\n"), &unasked()).map(Vec::from_iter);
        assert!(reports.iter().flatten().all(|report| report.puzzle != Puzzle::Maze), "{text}");
    }
}

#[test]
fn door_and_treasure_maps_go_first() {
    assert_read(
        &unasked(),
        &[
            ("#####/#S E#/#####", "2 2,2 2,4"),
            ("#####/#S..#/###.#", "3 2,2 3,4"),
            ("#####/#S|E#/#####", "Doors wing-without-pivot 2:3"),
            ("#####/#A.t#/#####", "Treasure no-start 1:1"),
            ("s.t//Next://█████/█A B█/█████", "Treasure result; 2 2,2 2,4"),
            ("S|./.O./..E//Next://█████/█A B█/█████", "Doors door-without-wings 2:2; 2 2,2 2,4"),
            ("#####/#A B#/#####//010/010/000", "2 2,2 2,4; 4 1,1 3,3"),
        ],
    );
    assert_read(&unasked().puzzle(Puzzle::Doors), &[("#####/#A B#/#####", "no-map")]);
    assert_read(
        &asked(),
        &[("S E//S#E//S| #/ O #/ |E#", "2 1,1 1,3; -1 1,1 1,3; unknown-character 5:2")],
    );
}

#[test]
fn nothing_is_lost_or_misread_in_silence() {
    assert_read(
        &unasked(),
        &[
            ("#######/#A.?.B#/#######", "unknown-character 2:4"),
            ("#######/#A.B.B#/#######", "two-ends 2:6"),
            ("#######/#A.B.A#/#######", "two-starts 2:6"),
            ("4 5/#####/#A.B#/#####", "wrong-header 1:1"),
            ("1 2/#####/#A.B#/#####", "2 2,2 2,4"),
            ("3 5/2 2/2 4/#####/#A.B#/#####", "2 2,2 2,4"),
            ("#####/#A.B#/#####//#####/#S?E#/#..##", "2 2,2 2,4; unknown-character 6:3"),
            ("#####/#A.B#/#####/Maze two/#####/#AB.#/#####", "2 2,2 2,4; 1 2,2 2,3"),
            ("#####/#A.B#/#####/-----/#####/#AB.#/#####", "2 2,2 2,4; 1 2,2 2,3"),
            ("3 5/#####/#A.B#/#####/3 5/#####/#AB.#/#####/0 0", "2 2,2 2,4; 1 2,2 2,3"),
            ("#1/#####/#A.B#/#####/#2/#####/#AB.#/#####", "2 2,2 2,4; 1 2,2 2,3"),
            ("#####/#A..#//#..B#/#####", "3 2,2 3,4"),
            ("A#B/ # //###", "6 1,1 1,3"),
            ("A@B/-@-/---", "6 1,1 1,3"),
            ("1111111/1A    1/11111 1/1B    1/1111111", "10 2,2 4,2"),
            ("1 11111/1     1/11111 1/1     1/1 11111", "12 1,2 5,2"),
            ("1111111/1A    1/1   1/1B    1/1111111", "2 2,2 4,2"),
            ("% %  /  P  /%   ./% % %", "3 2,3 3,5"),
            ("3 3/A 0 1/1 0 1/1 0 B/10 10/A 0 1/1 0 1/1 B 1", "4 1,1 3,3; wrong-header 5:1"),
        ],
    );
}

#[test]
fn a_maze_that_is_asked_for_may_be_of_any_symbols() {
    let letters = "Some words here/wwwww/wqozw/wwwww/and more";
    assert_read(&unasked(), &[(letters, "no-map")]);
    assert_read(
        &asked(),
        &[
            (letters, "no-wall 2:1"),
            ("A.B", "2 1,1 1,3"),
            ("A../.../..B", "4 1,1 3,3"),
            ("B.A../....B", "2 1,3 1,1"),
            ("#####/#AoB#/#ooo#", "2 2,2 2,4"),
            ("Hello", "no-map"),
        ],
    );
    assert_read(&unasked().wall("w"), &[(letters, "2 2,2 2,4")]);
    assert_read(
        &unasked().wall("W"),
        &[
            ("WWWWW/FFFFW/WWWFF/WWWWW", "5 2,1 3,5"),
            ("WWWWW/PPPPW/WWWPP/WWWWW", "5 2,1 3,5"),
            ("WWWWWWW/WA..F.F/WF....W/WWWWWWW", "1 2,2 3,2"),
        ],
    );
    assert_read(&unasked().wall("w").start('z').end('q'), &[(letters, "2 2,4 2,2")]);
    assert_read(&asked().strict(true), &[("111/0A0/1B1", "1 2,2 3,2")]);
}

#[test]
fn given_symbols_override_the_guess() {
    let maze = "A#B/.#./...";
    for (options, expected) in [
        (unasked().wall(""), "2 1,1 1,3"),
        (unasked().wall("."), "2 1,1 1,3"),
        (unasked().start('B'), "6 1,3 1,1"),
        (unasked().start(at(3, 1)), "4 3,1 1,3"),
        (unasked().end(at(1, 1)), "0 1,1 1,1"),
        (unasked().end('.'), "1 1,1 2,1"),
        (unasked().start('.'), "two-starts 2:3"),
        (unasked().end('Z'), "no-end 1:1"),
        (unasked().end(at(2, 2)), "end-on-a-wall 2:2"),
        (unasked().end(at(4, 1)), "end-outside 1:1"),
        (unasked().start(at(0, 0)), "end-outside 1:1"),
    ] {
        assert_read(&options, &[(maze, expected)]);
    }
    assert_read(&unasked().start(at(3, 2)), &[("#.#/#.#/#.#", "2 3,2 1,2")]);
    assert_read(&unasked().wall("0"), &[("010/010/000", "1 1,2 2,2")]);

    let marks = ["⬜\u{fe0f}", ",", "2, 3", "AB", "", "1,-1"]
        .map(|text| text.parse::<mazetrace::Endpoint>().ok());
    let expected = [Some('⬜'.into()), Some(','.into()), Some(at(2, 3).into()), None, None, None];
    assert_eq!(marks, expected);
}

#[test]
fn one_notice_says_what_was_guessed() {
    for (text, expected) in [
        ("A#B\n...\n###", "# is wall, A the start and B the end."),
        ("+-+-+\n|S E|\n+-+-+", "the lines are wall, S the start and E the end."),
        (
            "###.#\n#A..#\n#####",
            "# is wall; A the start; the opening at row 1, column 4 is the end.",
        ),
        (
            "A#B\n\u{20}\u{20}#\n#",
            "# is wall, A the start and B the end. Short rows were padded with floor.",
        ),
    ] {
        let said = diagnostics(text, &unasked());
        let said: Vec<_> = said.iter().map(|each| (each.code, &*each.message)).collect();
        assert_eq!(said, [("maze-key", &*format!("Read as a maze: {expected}"))]);
    }
}
