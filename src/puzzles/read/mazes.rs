//! The blocks that are claimed as mazes.

use crate::diagnostic::{Diagnostic, Error};
use crate::puzzles::maze::{self, Certainty};
use crate::read::Maps;
use crate::read::char_set::CharSet;
use crate::read::draft::Draft;
use crate::read::gather::{Block, Form, Gathered};
use crate::settings::Symbols;

/// What may stand between two squares.
const SPACING: CharSet = CharSet::of(" \t\n,;'\"");

const DIGITS: CharSet = CharSet::of("0123456789");

/// If a maze `is_asked` for and nothing looks like one, the largest block is taken.
pub(super) fn claim<'a>(gathered: &Gathered<'a>, given: &Symbols, is_asked: bool) -> Maps<'a> {
    let mut maps = Maps::new(gathered, Vec::new(), true);
    // A large maze is not judged if the verdict can change nothing.
    if is_asked && gathered.len() == 1 {
        maps.blocks.extend(largest(gathered, &maps));
        if maps.len() == 1 {
            return maps;
        }
    }
    let mut certainties = Vec::new();
    let mut blocks = taken(gathered, &mut |block| {
        let certainty = maps.sample(block).and_then(|mut draft| maze::certainty(&mut draft, given));
        certainties.extend(certainty.map(|certainty| (block, certainty)));
        certainty.is_some()
    });
    let are_marked = certainties.iter().any(|&(_, certainty)| certainty > Certainty::Unmarked);
    let is_kept = |certainty| match certainty {
        Certainty::Small if is_asked => !are_marked,
        _ if is_asked => true,
        Certainty::Small | Certainty::Unmarked => certainties.len() == 1,
        _ => are_marked,
    };
    let mut dropped: Vec<_> = Vec::new();
    Block::merge(
        &mut dropped,
        certainties.iter().filter(|it| !is_kept(it.1)).map(|it| it.0).collect(),
    );
    blocks.retain(|block| block.overlap_in(&dropped).is_none());
    if blocks.is_empty() && is_asked {
        blocks.extend(largest(gathered, &maps));
    }
    maps.blocks = with_their_like(blocks, gathered, &maps);
    maps
}

/// Says why no maze was taken, if the text has grids of 0 and 1 that might be one maze or several.
pub(super) fn check_for_several_grids(gathered: &Gathered) -> Result<(), Error> {
    let maps = Maps::new(gathered, Vec::new(), true);
    let is_a_grid = |draft: Draft| {
        draft.rows.len() > 1
            && draft.rows[0].width() > 2
            && (draft.seen - SPACING).is_subset(CharSet::of("01"))
    };
    let grids = taken(gathered, &mut |block| maps.sample(block).is_some_and(is_a_grid));
    let Some(second) = grids.get(1).and_then(|&block| maps.sample(block)) else { return Ok(()) };
    let message = "A second grid begins here, and no grid has a start or an end.";
    let help = "If the grids are one maze, remove the empty line between them. If each is a maze, ask for a maze.";
    Err(Diagnostic::error("no-map", second.place_of_top(), message).help(help).into())
}

/// The blocks that pass a test, in order. A list or a string goes before the lines that it stands on.
fn taken(gathered: &Gathered, test: &mut dyn FnMut(Block) -> bool) -> Vec<Block> {
    let lists: Vec<_> = gathered.lists().collect();
    let mut taken = Vec::new();
    for kind in [&lists, &gathered.strings, &gathered.lines] {
        let is_free = |block: &Block| block.overlap_in(&taken).is_none();
        let more = kind.iter().copied().filter(is_free).filter(|&block| test(block)).collect();
        Block::merge(&mut taken, more);
    }
    taken
}

fn largest(gathered: &Gathered, maps: &Maps) -> Option<Block> {
    let has_rows = |block| maps.sample(block).is_some_and(|draft| draft.rows.len() > 1);
    let lines_of_lists_left_out =
        taken(gathered, &mut |block| block.form == Form::Bare || has_rows(block));
    let size = |block: &Block| maps.text.content()[block.body()].trim_ascii().len();
    let single_rows = gathered.lists().chain(gathered.strings.iter().copied());
    let all = lines_of_lists_left_out.into_iter().chain(single_rows);
    all.filter(|block| size(block) > 1).rev().max_by_key(size)
}

/// Some mazes, and among them each other block that is written in their form and their symbols.
/// A single row needs a size, a mark or two pairs of brackets.
fn with_their_like(mazes: Vec<Block>, gathered: &Gathered, maps: &Maps) -> Vec<Block> {
    let Some(&last) = mazes.last().filter(|_| mazes.len() < gathered.len()) else { return mazes };
    let marks = gathered.alphabets.usual.marks();
    let visible = |draft: &Draft| draft.seen - SPACING;
    let symbols: CharSet =
        mazes.iter().filter_map(|&maze| maps.sample(maze)).map(|it| visible(&it)).collect();
    // Where digits are costs, each maze may lack some.
    let symbols = if (symbols & DIGITS).len() > 3 { symbols | DIGITS } else { symbols };
    let is_like_them = |draft: Draft| {
        let own = visible(&draft);
        let count =
            |set: CharSet| draft.rows.iter().map(|row| set.count_in(row.text)).sum::<usize>();
        let is_whole = own.is_subset(symbols | marks)
            && (own - marks).intersects(symbols)
            && (draft.rows.len() > 1
                || own.intersects(marks)
                || draft.header.is_some()
                || draft.form == Form::Cells);
        // A stray symbol must not make a maze vanish.
        let terrain = symbols & gathered.alphabets.usual.terrain;
        is_whole
            || (draft.rows.len() > 2
                && 2 * count(terrain) > count(own)
                && own.intersects(marks | DIGITS))
    };
    taken(gathered, &mut |block| {
        if let Some(maze) = block.overlap_in(&mazes) {
            return maze == block;
        }
        let next = mazes.get(mazes.partition_point(|maze| maze.body().end <= block.body().start));
        block.form == next.unwrap_or(&last).form && maps.sample(block).is_some_and(is_like_them)
    })
}
