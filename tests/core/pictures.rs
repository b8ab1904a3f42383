//! Pictures of mazes: each is read as the maze that was drawn, or is refused.

use fastrand::Rng;
use mazetrace::tools::{PictureRefusal, check_picture_size, read_picture};
use mazetrace::{Options, Outcome};

use crate::drawn_maze::{BLACK, DrawnMaze, Look, Pixels, WHITE};

const PICTURES_OF_A_KIND: u64 = 150;

fn read(pixels: &Pixels) -> Result<String, PictureRefusal> {
    read_picture(pixels.width, &pixels.rgba)
}

/// Fails if a picture is misread, or if fewer than so many percent are read at all.
fn assert_read(least_percent: u64, look_of: impl Fn(&mut Rng) -> Look, is_jpeg: bool) {
    let mut refused = Vec::new();
    for seed in 0..PICTURES_OF_A_KIND {
        let rng = &mut Rng::with_seed(seed);
        let maze = DrawnMaze::random(rng);
        let look = look_of(rng);
        let pixels = maze.painted(&look);
        match read(&if is_jpeg { pixels.as_jpeg(rng.u8(50..96)) } else { pixels }) {
            Ok(text) => assert_eq!(text, maze.text(look.has_thin_walls()), "seed {seed}: {look:?}"),
            Err(refusal) => refused.push((seed, refusal)),
        }
    }
    let percent = 100 - 100 * refused.len() as u64 / PICTURES_OF_A_KIND;
    println!("{percent}% are read");
    assert!(percent >= least_percent, "only {percent}% are read: {refused:?}");
}

#[test]
fn one_pixel_a_square() {
    assert_read(95, |rng| Look::random(rng, 1.0, 1.0), false);
}

#[test]
fn blocks_scaled_by_any_factor() {
    assert_read(90, |rng| Look::of_blocks(rng, 2.0..14.0), false);
}

#[test]
fn thin_walls_scaled_by_any_factor() {
    assert_read(90, Look::of_thin_walls, false);
}

#[test]
fn blocks_as_jpeg() {
    assert_read(80, |rng| Look::of_blocks(rng, 4.0..14.0), true);
}

#[test]
fn thin_walls_as_jpeg() {
    assert_read(60, Look::of_thin_walls, true);
}

#[test]
fn what_is_too_small_or_has_thick_walls_is_never_misread() {
    assert_read(0, |rng| Look::of_blocks(rng, 1.0..3.0), false);
    assert_read(0, |rng| Look::of_blocks(rng, 1.0..4.0), true);
    assert_read(0, |rng| Look::random(rng, 12.0, 3.0), false);
}

/// Rooms and wide corridors have few edges, which may all lie on a coarser grid than the true one.
#[test]
#[expect(clippy::cast_sign_loss, reason = "a place in a picture is not negative")]
fn rooms_are_never_read_on_a_coarser_grid() {
    let mut count = 0;
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let (height, width) = (rng.usize(5..11), rng.usize(5..11));
        let mut rows = vec![vec!['#'; width]; height];
        rows[1..height - 1].iter_mut().for_each(|row| row[1..width - 1].fill('.'));
        for _ in 0..rng.usize(1..3) {
            let (top, left) = (rng.usize(2..height - 2), rng.usize(1..width - 2));
            let right = rng.usize(left + 1..width - 1);
            rows[top..top + rng.usize(1..3)].iter_mut().for_each(|row| row[left..right].fill('#'));
        }
        let side = rng.usize(1..8);
        let pixels = Pixels::of(side * width, side * height, &|x, y| {
            if rows[y as usize / side][x as usize / side] == '#' { BLACK } else { WHITE }
        });
        let drawn: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        // Walls that are much thinner than the rooms may fairly be read as a drawing.
        if let Some(text) = read(&pixels).ok().filter(|text| !text.starts_with('+')) {
            assert_eq!(text, drawn, "seed {seed}");
            count += 1;
        }
    }
    assert!(count > 500, "only {count} are read");
}

/// Paints a small maze with two openings, under something else. `extra` is given a place in squares.
#[expect(clippy::cast_sign_loss, reason = "a place in a picture is not negative")]
fn painted_under(is_thin: bool, extra: &dyn Fn(f64, f64) -> Option<[u8; 3]>) -> Pixels {
    let rows = ["#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#.###.#", "#...#.#", "#####.#"];
    let half_a_wall = if is_thin { 0.1 } else { 0.5 };
    let index = |place: f64| {
        let is_on_a_line = (place - 2.0 * (place / 2.0).round()).abs() < half_a_wall;
        if is_on_a_line { 2.0 * (place / 2.0).round() } else { 2.0 * (place / 2.0).floor() + 1.0 }
    };
    Pixels::of(150, 150, &|x, y| {
        let [row, column] = [y, x].map(|place| place / 15.0 - 2.0);
        let is_inside = [row, column].iter().all(|&it| (0.0..=6.0).contains(&index(it)));
        let is_wall =
            is_inside && rows[index(row) as usize].as_bytes()[index(column) as usize] == b'#';
        extra(row, column).unwrap_or(if is_wall { BLACK } else { WHITE })
    })
}

#[test]
fn dots_in_the_openings_or_outside_them_tell_the_start_from_the_end() {
    for (is_thin, outside) in [(true, 0.0), (true, 1.0), (false, 0.0), (false, 1.0)] {
        let text = read(&painted_under(is_thin, &|row, column| {
            let dots = [(6.0 + outside, 5.0, [0, 190, 40]), (-outside, 1.0, [235, 20, 20])];
            dots.iter().find(|dot| (row - dot.0).hypot(column - dot.1) < 0.15).map(|dot| dot.2)
        }));
        let marks: String = text.unwrap().chars().filter(char::is_ascii_alphabetic).collect();
        assert_eq!(marks, "ES", "thin: {is_thin}, outside: {outside}");
    }
}

#[test]
fn a_route_in_the_colour_of_the_walls_is_never_read_as_walls() {
    let corners = [(0.0, 1.0), (3.0, 1.0), (3.0, 3.0), (1.0, 3.0), (1.0, 5.0), (6.0, 5.0)];
    for (is_thin, half) in [(true, 0.1), (false, 0.1), (false, 1.0 / 6.0)] {
        let picture = painted_under(is_thin, &|row, column| {
            let is_between = |it: f64, one: f64, other: f64| {
                (one.min(other) - half..one.max(other) + half).contains(&it)
            };
            let is_on = |leg: &[(f64, f64)]| {
                is_between(row, leg[0].0, leg[1].0) && is_between(column, leg[0].1, leg[1].1)
            };
            corners.windows(2).any(is_on).then_some(BLACK)
        });
        assert_eq!(read(&picture).ok(), None);
    }
}

#[test]
fn the_text_is_the_maze_for_the_reader_too() {
    for seed in 0..50 {
        let maze = DrawnMaze::random(&mut Rng::with_seed(seed));
        let [in_blocks, in_cells] = [false, true].map(|is_thin| {
            let text = maze.text(is_thin);
            match mazetrace::solve(&text, &Options::default()).unwrap().next().unwrap().outcome {
                Outcome::Maze(found) => found.moves,
                other => panic!("{other}\n{text}"),
            }
        });
        assert_eq!(in_blocks, 2 * in_cells + if maze.has_dots { 0 } else { 2 }, "seed {seed}");
    }
}

#[test]
#[expect(clippy::cast_sign_loss, reason = "a place in a picture is not negative")]
fn a_picture_of_something_else_says_why_it_is_not_read() {
    let grey = |value: f64| [value as u8; 3];
    let either = |is_black: bool| if is_black { BLACK } else { WHITE };
    let from_the_middle = |x: f64, y: f64| (x - 100.0).hypot(y - 100.0);
    let refusal =
        |colour: &dyn Fn(f64, f64) -> [u8; 3]| read(&Pixels::of(200, 200, colour)).unwrap_err();
    assert_eq!(refusal(&|_, _| WHITE), PictureRefusal::OneColour);
    assert_eq!(refusal(&|x, y| grey(x + y / 4.0)), PictureRefusal::ManyColours);
    assert_eq!(refusal(&|x, y| either(from_the_middle(x, y) % 16.0 < 3.0)), PictureRefusal::NoGrid);
    let is_tilted_line =
        |x: f64, y: f64| (x + y / 9.0) % 16.0 < 3.0 || (y + 50.0 - x / 9.0) % 16.0 < 3.0;
    assert_eq!(refusal(&|x, y| either(is_tilted_line(x, y))), PictureRefusal::NoGrid);
    let is_an_obstacle =
        |x: f64, y: f64| Rng::with_seed((x / 10.0) as u64 * 99 + (y / 10.0) as u64).bool();
    assert_eq!(refusal(&|x, y| either(is_an_obstacle(x, y))), PictureRefusal::NoOuterWall);
}

#[test]
fn a_size_is_checked_from_the_first_bytes() {
    let header =
        [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &50_000_u32.to_be_bytes().repeat(2)].concat();
    let too_large = PictureRefusal::TooLarge { width: 50_000, height: 50_000 };
    assert_eq!(check_picture_size(&header), Err(too_large));
    assert_eq!(check_picture_size(b"#####\n#S.E#\n#####\n"), Err(PictureRefusal::Undecodable));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_solves_a_png_and_names_what_it_cannot() {
    let solve = |file: &[u8]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mazetrace"));
        let output = command.arg("solve").write_stdin(file).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    };
    let png = include_bytes!("../fixtures/maze.png");
    assert_eq!((solve(png).0, solve(png).1.as_str()), (0, "8\n"));
    for (file, words) in [(&png[..60], "damaged"), (b"GIF89a\x10\0\x10\0\0\0\0\0", "only as PNG")] {
        let (status, _, said) = solve(file);
        assert!(status == 2 && said.contains(words), "{said}");
    }
}
