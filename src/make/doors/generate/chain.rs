//! Builds a large door map as a winding chain of small sections, because hill-climbing works only
//! on a small map. One gap in a wall joins each section to the next, so their answers add up.

use std::ops::Range;

use super::climb::Climb;
use super::scorer::Scorer;
use crate::make::doors::sketch::RULES;
use crate::make::recipe::{GenerateError, Recipe};
use crate::make::rng::Rng;
use crate::make::sketch::{Cell, Size, Sketch};

const LONGEST_SECTION: usize = 20;
const DOORS_A_SECTION: usize = 10;
/// How many times the usual effort may go into reaching the fewest turns that were asked for.
const MOST_ATTEMPTS: usize = 12;

pub(super) fn generate(
    rng: &mut Rng,
    recipe: Recipe,
    doors: usize,
    scorer: &mut Scorer,
) -> Result<Sketch, GenerateError> {
    let mut most_turns = None;
    for _ in 0..MOST_ATTEMPTS {
        match attempt(rng, recipe, doors, scorer) {
            Some((map, turns)) if turns >= recipe.min_turns => return Ok(map),
            made => most_turns = most_turns.max(made.map(|(_, turns)| turns)),
        }
        if scorer.is_spent() && most_turns.is_some() {
            break;
        }
    }
    let (rows, columns) = recipe.size;
    let crowded = || {
        GenerateError::Impossible(format!(
            "no solvable map was found with {doors} doors on {rows} rows and {columns} columns"
        ))
    };
    Err(most_turns.map_or_else(crowded, GenerateError::TooFewTurns))
}

fn attempt(
    rng: &mut Rng,
    Recipe { size, effort, .. }: Recipe,
    doors: usize,
    scorer: &mut Scorer,
) -> Option<(Sketch, usize)> {
    let sections = sections(size);
    let count = sections.len();
    // Doors take many turns where they stand together, so only some sections get any.
    let room = (sections[0].0.len() * sections[0].1.len() / 18).clamp(1, DOORS_A_SECTION);
    let busy = doors.div_ceil(room).clamp(1, count);
    let share = |total: usize, parts: usize, index: usize| {
        total * (index + 1) / parts - total * index / parts
    };

    let mut map = Sketch::blank(&RULES, size);
    (0..size.0).for_each(|row| (0..size.1).for_each(|column| map.set((row, column), '#')));
    let mut entrance = (0, 0);
    let mut turns = 0;
    for (index, (rows, columns)) in sections.iter().enumerate() {
        let (exit, gap) = way_out(rng, &sections[index..], entrance);
        let local = |(row, column): Cell| (row - rows.start, column - columns.start);
        let ends = (count > 1).then(|| (local(entrance), local(exit)));
        let own_doors = share(busy, count, index) * share(doors, busy, busy * index / count);
        let mut climb = Climb::start(rng, (rows.len(), columns.len()), own_doors, ends, scorer)?;
        climb.go_on(
            rng,
            if own_doors > 0 {
                effort / busy.min(8) / busy.div_ceil(32)
            } else {
                (effort / count).min(300)
            },
            scorer,
        );
        turns += climb.turns?;

        for cell in rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let square = climb.map.at(local(cell))?;
            let is_joint = (square == 'S' && index > 0) || (square == 'E' && index + 1 < count);
            map.set(cell, if is_joint { ' ' } else { square });
        }
        if let Some(gap) = gap {
            map.set(gap, ' ');
            entrance = (2 * gap.0 - exit.0, 2 * gap.1 - exit.1);
        }
    }
    Some((map, turns))
}

type Section = (Range<usize>, Range<usize>);

/// The sections in the order of the chain: left to right, then back, and so on.
fn sections((rows, columns): Size) -> Vec<Section> {
    let strips = |length: usize| {
        let count = (length + 1).div_ceil(LONGEST_SECTION + 1);
        (0..count)
            .map(move |strip| (length + 1) * strip / count..(length + 1) * (strip + 1) / count - 1)
    };
    let mut sections = Vec::new();
    for (band, rows) in strips(rows).enumerate() {
        let first = sections.len();
        sections.extend(strips(columns).map(|columns| (rows.clone(), columns)));
        if band % 2 == 1 {
            sections[first..].reverse();
        }
    }
    sections
}

/// Chooses the square at which the walker leaves the first of these sections, and the gap in the
/// wall that leads to the next.
fn way_out(rng: &mut Rng, sections: &[Section], entrance: Cell) -> (Cell, Option<Cell>) {
    let (rows, columns) = &sections[0];
    loop {
        let row = rows.start + rng.below(rows.len());
        let column = columns.start + rng.below(columns.len());
        let (exit, gap) = match sections.get(1) {
            None => ((rows.end - 1, column), None),
            Some((next, _)) if next != rows => ((rows.end - 1, column), Some((rows.end, column))),
            Some((_, next)) if next.start > columns.start => {
                ((row, columns.end - 1), Some((row, columns.end)))
            }
            Some(_) => ((row, columns.start), Some((row, columns.start - 1))),
        };
        if exit != entrance {
            return (exit, gap);
        }
    }
}
