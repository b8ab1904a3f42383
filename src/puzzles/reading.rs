//! Tells which puzzle a map is, and has that puzzle read it.

use std::borrow::Cow;

use super::{Maze, doors, maze, treasure};
use crate::diagnostic::{Diagnostic, Error};
use crate::puzzle::Puzzle;
use crate::read::Maps;
use crate::read::alphabet::{Alphabet, Alphabets};
use crate::read::draft::Draft;
use crate::read::text::Slice;

/// What a map is read as when none of its characters tells, as in `S.#`.
const WITHOUT_EVIDENCE: Puzzle = Puzzle::Treasure;

/// What a map is read as when its characters speak equally for several puzzles, as in `SXE`.
const ON_A_TIE: Puzzle = Puzzle::Doors;

/// The puzzles that have an alphabet. A maze has a key.
const SPELLED: [Puzzle; 2] = [Puzzle::Doors, Puzzle::Treasure];

fn alphabet(puzzle: Puzzle) -> &'static Alphabet {
    match puzzle {
        Puzzle::Doors | Puzzle::Maze => &doors::ALPHABET,
        Puzzle::Treasure => &treasure::ALPHABET,
    }
}

pub(super) fn alphabets() -> Alphabets {
    Alphabets::new(SPELLED.map(alphabet).into())
}

/// What became of one map.
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    pub maze: Result<Maze, Error>,
    pub notices: Vec<Diagnostic>,
    pub stated: Option<i32>,
}

pub(crate) fn find_maps(text: Cow<'_, str>, is_strict: bool) -> Result<Maps<'_>, Error> {
    Maps::find(text, alphabets(), is_strict)
}

/// Reads a map as the chosen puzzle, or else as the one that its characters suggest.
pub(crate) fn read_map(maps: &Maps, index: usize, chosen: Option<Puzzle>) -> Reading {
    let (puzzle, maze, notices) = match maps.draft(index) {
        Ok(mut draft) => {
            let puzzle = chosen.unwrap_or_else(|| guess_puzzle(&mut draft));
            let maze = match puzzle {
                Puzzle::Doors => doors::read(&mut draft).map(Maze::Doors),
                Puzzle::Treasure => treasure::read(&mut draft).map(Maze::Treasure),
                Puzzle::Maze => maze::read(&mut draft).map(Maze::Plain),
            };
            (puzzle, maze, draft.notices)
        }
        Err(error) => {
            let puzzle = chosen.or_else(|| likeliest_puzzle(&[Slice::whole(maps.lines_of(index))]));
            (puzzle.unwrap_or(WITHOUT_EVIDENCE), Err(error), Vec::new())
        }
    };
    let stated = match puzzle {
        Puzzle::Doors => doors::stated_answer(maps.after(index)),
        Puzzle::Treasure => treasure::stated_answer(maps.after(index)),
        Puzzle::Maze => None,
    };
    Reading { puzzle, maze, notices, stated }
}

fn guess_puzzle(draft: &mut Draft) -> Puzzle {
    let seen = draft.seen;
    let mut shown = SPELLED.into_iter().filter(|&own| seen.intersects(alphabet(own).distinctive));
    let hinted = SPELLED.into_iter().find(|&own| seen.intersects(alphabet(own).hints));
    match (shown.next(), shown.next()) {
        (Some(only), None) => only,
        (Some(_), Some(_)) => likeliest_puzzle(&draft.rows).or(hinted).unwrap_or(ON_A_TIE),
        (None, _) => hinted.unwrap_or_else(|| {
            draft.notices.push(guessed_without_evidence(draft));
            WITHOUT_EVIDENCE
        }),
    }
}

fn guessed_without_evidence(draft: &Draft) -> Diagnostic {
    let name = alphabet(WITHOUT_EVIDENCE).name;
    let message =
        format!("Nothing here tells the two puzzles apart, so this was read as a {name} map.");
    Diagnostic::notice("puzzle-guessed", draft.place_of_top(), message)
        .help("A door map needs an end, E.")
}

/// The puzzle that has more of its distinctive characters in the rows than any other has.
fn likeliest_puzzle(rows: &[Slice]) -> Option<Puzzle> {
    let votes = SPELLED.map(|puzzle| {
        let distinctive = alphabet(puzzle).distinctive;
        (puzzle, rows.iter().map(|row| distinctive.count_in(row.text)).sum::<usize>())
    });
    let most = votes.iter().map(|&(_, count)| count).max()?;
    let mut leaders = votes.into_iter().filter(|&(_, count)| count == most);
    let (leader, _) = leaders.next()?;
    leaders.next().is_none().then_some(leader)
}
