//! The table that orders the claims: whether a text holds lettered maps, or mazes.

use super::kinds::{Kind, kind_of};
use super::reading::{self, Reading};
use super::{lettered, mazes};
use crate::read::Maps;
use crate::read::alphabet::Wanted;
use crate::read::char_set::CharSet;
use crate::read::gather::{Block, Form, Gathered};
use crate::read::text::Slice;
use crate::settings::Symbols;

const STARTS: CharSet = CharSet::of("Ss");
const PIVOTS: CharSet = CharSet::of("O");
const PIVOTS_AND_TREASURES: CharSet = CharSet::of("OTt");

/// The first valid door or treasure map. We keep it, so as not to read it twice.
pub(super) struct Proof {
    pub index: usize,
    pub reading: Reading,
}

/// The maps of a text. The first line that applies decides.
pub(super) fn decide<'a>(gathered: &Gathered<'a>, given: &Symbols) -> (Maps<'a>, Option<Proof>) {
    let wanted = gathered.alphabets.wanted;
    let lettered = lettered::claim(gathered);
    // Doors or treasure are asked for.
    if wanted == Wanted::Lettered {
        return (lettered, None);
    }
    // There is a valid door or treasure map.
    let is_asked = wanted == Wanted::Mazes;
    let proof = if is_asked { None } else { first_valid_map(&lettered) };
    if proof.is_some() {
        return (lettered, proof);
    }
    let mazes = mazes::claim(gathered, given, is_asked);
    let are_lettered =
        // No block is a maze.
        mazes.len() == 0
        // There is a broken door or treasure map beside the mazes.
        || (!is_asked && has_broken_map_beside(&lettered, &mazes))
        // The mazes are lettered maps too, and their neighbours must not be lost.
        || holds_all_the_mazes(&lettered, &mazes, is_asked);
    (if are_lettered { lettered } else { mazes }, None)
}

fn kind(maps: &Maps, index: usize) -> Kind {
    maps.draft(index).map_or(Kind::DoorsOrTreasure, |draft| kind_of(&draft))
}

fn first_valid_map(lettered: &Maps) -> Option<Proof> {
    let mut indices = (0..lettered.len()).filter(|&it| kind(lettered, it) == Kind::DoorsOrTreasure);
    indices.find_map(|index| {
        let reading = reading::read_lettered(lettered, index, None);
        let is_guessed = reading.notices.iter().any(|notice| notice.code == "puzzle-guessed");
        (reading.maze.is_ok() && !is_guessed).then_some(Proof { index, reading })
    })
}

/// True if a door or a treasure is on a map with a start, and in none of the mazes.
fn has_broken_map_beside(lettered: &Maps, mazes: &Maps) -> bool {
    let drafts = (0..lettered.len()).filter_map(|index| lettered.draft(index).ok());
    drafts.filter(|draft| draft.rows.len() > 1 && draft.seen.intersects(STARTS)).any(|draft| {
        let things = if draft.seen.has(b'.') { PIVOTS_AND_TREASURES } else { PIVOTS };
        let is_outside =
            |row: &Slice| things.count_in(row.text) > 0 && !mazes.overlaps(&draft.place(*row));
        draft.seen.intersects(things)
            && kind_of(&draft) == Kind::DoorsOrTreasure
            && draft.rows.iter().any(is_outside)
    })
}

/// A map keeps its number when it is read as a maze instead.
fn holds_all_the_mazes(lettered: &Maps, mazes: &Maps, is_asked: bool) -> bool {
    let is_valid = |index| {
        (is_asked || kind(lettered, index) != Kind::DoorsOrTreasure)
            && reading::read_lettered(lettered, index, None).maze.is_ok()
    };
    let are_lists =
        lettered.blocks.iter().any(|it| matches!(it.form, Form::Characters | Form::BrokenList));
    let is_held = |maze: &Block| match maze.form {
        Form::Cells => are_lists && maze.confidence.is_some(),
        _ => !are_lists && maze.overlap_in(&lettered.blocks).is_some(),
    };
    lettered.len() >= mazes.len() + usize::from(is_asked)
        && mazes.blocks.iter().all(is_held)
        && (0..lettered.len()).any(is_valid)
}
