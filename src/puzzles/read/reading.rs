//! Has a puzzle read one map.

use crate::alternative::{Alternative, Flag};
use crate::diagnostic::{Diagnostic, Error, Severity};
use crate::puzzle::Puzzle;
use crate::puzzles::maze::claims::{Read, Rows, answer_of};
use crate::puzzles::{Maze, doors, maze, treasure};
use crate::read::Maps;
use crate::read::alphabet::Alphabet;
use crate::read::draft::Draft;
use crate::read::text::Slice;
use crate::search::SearchChoice;
use crate::settings::Settings;

/// What a map is read as when none of its characters tells, as in `S.#`.
const WITHOUT_EVIDENCE: Puzzle = Puzzle::Treasure;

/// What a map is read as when its characters speak equally for several puzzles, as in `SXE`.
const ON_A_TIE: Puzzle = Puzzle::Doors;

/// The puzzles that have an alphabet. A maze may use any symbols.
const WITH_ALPHABET: [Puzzle; 2] = [Puzzle::Doors, Puzzle::Treasure];

fn alphabet(puzzle: Puzzle) -> &'static Alphabet {
    match puzzle {
        Puzzle::Doors | Puzzle::Maze => &doors::ALPHABET,
        Puzzle::Treasure => &treasure::ALPHABET,
    }
}

/// The result of reading one map.
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    pub maze: Result<Maze, Error>,
    pub notices: Vec<Diagnostic>,
    pub stated: Option<i32>,
    /// Only a maze has one.
    pub legend: Option<maze::Legend>,
    /// What a maze was read with beyond the given settings: what its text states, and what was guessed.
    pub stated_flags: Vec<Flag>,
    pub guessed_flags: Vec<Flag>,
}

impl Reading {
    /// Adds the notice about this search's result, or the error if the search cannot be run.
    pub fn with_caveat_of(mut self, search: SearchChoice) -> Self {
        match self.maze.as_ref().ok().and_then(|maze| maze.caveat(search)) {
            Some(error) if error.severity == Severity::Error => self.maze = Err(error.into()),
            notice => self.notices.extend(notice),
        }
        self
    }
}

/// Reads a door or treasure map: as the chosen puzzle, or else as its characters suggest.
pub(super) fn read_lettered(maps: &Maps, index: usize, chosen: Option<Puzzle>) -> Reading {
    let (puzzle, maze, notices) = match maps.draft(index) {
        Ok(mut draft) => {
            let puzzle = chosen.unwrap_or_else(|| guess_puzzle(&mut draft));
            let maze = if puzzle == Puzzle::Doors {
                doors::read(&mut draft).map(Maze::Doors)
            } else {
                treasure::read(&mut draft).map(Maze::Treasure)
            };
            (puzzle, maze, draft.notices)
        }
        Err(error) => {
            let puzzle = chosen.or_else(|| likeliest_puzzle(&[Slice::whole(maps.lines_of(index))]));
            (puzzle.unwrap_or(WITHOUT_EVIDENCE), Err(error), Vec::new())
        }
    };
    let stated_answer =
        if puzzle == Puzzle::Doors { doors::stated_answer } else { treasure::stated_answer };
    Reading {
        puzzle,
        maze,
        notices,
        stated: stated_answer(maps.after(index)),
        legend: None,
        stated_flags: Vec::new(),
        guessed_flags: Vec::new(),
    }
}

pub(super) fn read_maze(maps: &Maps, index: usize, given: &Settings) -> Reading {
    let Read { maze, legend, notices, stated, guessed, stated_answer, .. } =
        Rows { maps, index, given }.decide();
    Reading {
        puzzle: Puzzle::Maze,
        maze: maze.map(Maze::Ordinary),
        notices,
        stated: stated_answer,
        legend: Some(legend),
        stated_flags: stated,
        guessed_flags: guessed,
    }
}

/// The door reader knows what damages a map whose floor is spaces. If the maze is broken too, that is why.
pub(super) fn read_doorless(maps: &Maps, index: usize, given: &Settings) -> Reading {
    const OF_THE_TEXT: [&str; 4] = ["stray-quote", "tab", "collapsed-spaces", "collapsed-example"];
    let mut reading = read_maze(maps, index, given);
    if reading.maze.as_ref().is_err_and(|error| error.readings().is_empty())
        && let Err(error) = read_lettered(maps, index, Some(Puzzle::Doors)).maze
        && error.diagnostics().iter().any(|said| OF_THE_TEXT.contains(&said.code))
    {
        reading.maze = Err(error);
    }
    reading
}

/// Asks which of the two a map is, if it can be read as both.
pub(super) fn read_maze_or_treasure(maps: &Maps, index: usize, given: &Settings) -> Reading {
    let mut as_maze = read_maze(maps, index, given);
    let as_treasure = read_lettered(maps, index, Some(Puzzle::Treasure));
    let (Ok(Maze::Ordinary(maze)), Ok(Maze::Treasure(treasure))) =
        (&as_maze.maze, &as_treasure.maze)
    else {
        return if as_maze.maze.is_ok() { as_maze } else { as_treasure };
    };
    let reading = |label: &str, puzzle: Puzzle, answer| Alternative {
        label: label.to_owned(),
        answer,
        settings: vec![(
            "puzzle",
            if puzzle == Puzzle::Maze { "maze" } else { "treasure" }.to_owned(),
        )],
    };
    let readings = vec![
        reading("A maze from S to T", Puzzle::Maze, answer_of(maze)),
        reading(
            "A treasure map",
            Puzzle::Treasure,
            treasure::solve(treasure, SearchChoice::default()).to_string(),
        ),
    ];
    let message = "This may be a maze, or a treasure map in capitals.".to_owned();
    as_maze.maze = Err(Error::ambiguous(maps.place(index), message, readings));
    as_maze.notices.clear();
    as_maze
}

fn guess_puzzle(draft: &mut Draft) -> Puzzle {
    let seen = draft.seen;
    let mut shown =
        WITH_ALPHABET.into_iter().filter(|&own| seen.intersects(alphabet(own).distinctive));
    let hinted = WITH_ALPHABET.into_iter().find(|&own| seen.intersects(alphabet(own).hints));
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
    let votes = WITH_ALPHABET.map(|puzzle| {
        let distinctive = alphabet(puzzle).distinctive;
        (puzzle, rows.iter().map(|row| distinctive.count_in(row.text)).sum::<usize>())
    });
    let most = votes.iter().map(|&(_, count)| count).max()?;
    let mut leaders = votes.into_iter().filter(|&(_, count)| count == most);
    let (leader, _) = leaders.next()?;
    leaders.next().is_none().then_some(leader)
}
