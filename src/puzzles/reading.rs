//! Tells which puzzle a map is, and has that puzzle read it.

use std::borrow::Cow;

use super::{Maze, doors, treasure};
use crate::diagnostic::{Diagnostic, Error};
use crate::puzzle::Puzzle;
use crate::read::Maps;
use crate::read::alphabet::Kinds;
use crate::read::draft::Draft;

/// What became of one map.
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    pub maze: Result<Maze, Error>,
    pub notices: Vec<Diagnostic>,
    pub stated: Option<i32>,
}

pub(crate) fn find_maps(text: Cow<'_, str>, is_strict: bool) -> Result<Maps<'_>, Error> {
    Maps::find(text, is_strict)
}

/// Reads a map as the chosen puzzle, or else as the one that its characters suggest.
pub(crate) fn read_map(maps: &Maps, index: usize, chosen: Option<Puzzle>) -> Reading {
    let (puzzle, maze, notices) = match maps.draft(index) {
        Ok(mut draft) => {
            let puzzle = chosen.unwrap_or_else(|| guess_puzzle(&mut draft));
            let maze = match puzzle {
                Puzzle::Doors => doors::read(&mut draft).map(Maze::Doors),
                Puzzle::Treasure => treasure::read(&mut draft).map(Maze::Treasure),
            };
            (puzzle, maze, draft.notices)
        }
        Err(error) => {
            let puzzle = chosen.or_else(|| likelier_puzzle([maps.lines_of(index)]));
            (puzzle.unwrap_or(Puzzle::Treasure), Err(error), Vec::new())
        }
    };
    let stated = match puzzle {
        Puzzle::Doors => doors::stated_answer(maps.after(index)),
        Puzzle::Treasure => treasure::stated_answer(maps.after(index)),
    };
    Reading { puzzle, maze, notices, stated }
}

fn guess_puzzle(draft: &mut Draft) -> Puzzle {
    match (draft.kinds.intersects(Kinds::ONLY_DOORS), draft.kinds.intersects(Kinds::ONLY_TREASURE))
    {
        (true, false) => Puzzle::Doors,
        (false, true) => Puzzle::Treasure,
        (true, true) => likelier_puzzle(draft.rows.iter().map(|row| row.text)).unwrap_or(
            if draft.kinds.contains(Kinds::LOWER_START) { Puzzle::Treasure } else { Puzzle::Doors },
        ),
        (false, false) => {
            if !draft.kinds.contains(Kinds::LOWER_START) {
                let message =
                    "Nothing here tells the two puzzles apart, so this was read as a treasure map.";
                let notice = Diagnostic::notice("puzzle-guessed", draft.place_of_top(), message);
                draft.notices.push(notice.help("A door map needs an end, E."));
            }
            Puzzle::Treasure
        }
    }
}

/// The puzzle that has more of its own characters in the rows.
fn likelier_puzzle<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Puzzle> {
    let vote = |kinds: Kinds| {
        i32::from(kinds.intersects(Kinds::ONLY_DOORS))
            - i32::from(kinds.intersects(Kinds::ONLY_TREASURE))
    };
    let lead: i32 = rows.into_iter().flat_map(str::bytes).map(Kinds::of_byte).map(vote).sum();
    (lead != 0).then_some(if lead > 0 { Puzzle::Doors } else { Puzzle::Treasure })
}
