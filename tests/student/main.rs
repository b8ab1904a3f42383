//! `student doors|treasure MISTAKE[+MISTAKE]`: a program as `stress` expects one, right or not.
//! It shares no code with mazetrace, and searches in other ways.

mod doors;
mod treasure;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let input = io::read_to_string(io::stdin()).unwrap();
    let mistake = arguments[2].as_str();
    match mistake {
        "crash" if input.contains('#') => {
            println!("so far so good");
            panic!("a wall!");
        }
        "debug" => print!("{}", "some debugging\n".repeat(140_000)),
        "hang-at-a-wall" if input.contains('#') => thread::sleep(Duration::from_secs(50)),
        "unsteady" => return println!("{}", process::id()),
        "flood" => while io::stdout().write_all(&[b'1'; 4096]).is_ok() {},
        "hang" => {
            // The child outlives this process unless somebody ends it.
            let mut child = process::Command::new(&arguments[0]);
            let mut child =
                child.args(["doors", "sleep"]).stdin(process::Stdio::null()).spawn().unwrap();
            println!("child {}", child.id());
            child.wait().unwrap();
        }
        "sleep" => thread::sleep(Duration::from_secs(50)),
        _ => {}
    }
    let has = |name: &str| mistake.split('+').any(|own| own == name);
    if arguments[1] == "doors" {
        println!("{}", doors::turns(&grid(&input), &has));
    } else {
        let map = fs::read_to_string(input.trim()).unwrap();
        fs::write("output.txt", treasure::output(&map, &has)).unwrap();
    }
}

/// Whether the program makes a mistake.
type Has<'a> = &'a dyn Fn(&str) -> bool;

/// The rows after the first line, inside a border of walls, so that they count from 1.
fn grid(text: &str) -> Vec<Vec<char>> {
    let mut rows: Vec<Vec<char>> =
        text.lines().skip(1).map(|row| format!("#{row}#").chars().collect()).collect();
    let border = vec!['#'; rows[0].len()];
    rows.insert(0, border.clone());
    rows.push(border);
    rows
}

type At = (usize, usize);

fn all(map: &[Vec<char>], wanted: &str) -> Vec<At> {
    let squares = (0..map.len()).flat_map(|r| (0..map[0].len()).map(move |c| (r, c)));
    squares.filter(|&(r, c)| wanted.contains(map[r][c])).collect()
}

/// Down, right, up, left.
fn around((r, c): At) -> [At; 4] {
    [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
}
