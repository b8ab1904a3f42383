//! The table that orders the claims. It says of each block whether it is a lettered map, a maze or no
//! map at all.

use super::kinds::{Kind, kind_of};
use super::reading::{self, Reading};
use super::{lettered, mazes};
use crate::read::Maps;
use crate::read::alphabet::Wanted;
use crate::read::char_set::CharSet;
use crate::read::gather::{Block, Form, Gathered};
use crate::settings::Symbols;

/// The first valid door or treasure map. We keep it, so as not to read it twice.
pub(super) struct FirstValidMap {
    pub block: Block,
    pub reading: Reading,
}

pub(super) fn decide<'a>(
    gathered: &Gathered<'a>,
    given: &Symbols,
) -> (Maps<'a>, Option<FirstValidMap>) {
    let lettered = lettered::claim(gathered);
    let wanted = gathered.alphabets.wanted;
    let is_asked = wanted == Wanted::Mazes;
    let first_valid = (wanted == Wanted::Any).then(|| first_valid_map(&lettered)).flatten();
    let mut mazes = match wanted {
        Wanted::Lettered => Vec::new(),
        _ if first_valid.is_some() => mazes::claim_only_the_sure(gathered, given),
        _ => mazes::claim(gathered, given, is_asked),
    };
    if mazes.is_empty() {
        return (lettered, first_valid);
    }
    // Lists of characters have been spelled out in a text of their own, so no maze can join them.
    if lettered.blocks.iter().any(|it| matches!(it.form, Form::Characters | Form::BrokenList)) {
        let has_more =
            lettered.len() > mazes.len() && (0..lettered.len()).any(|it| is_valid(&lettered, it));
        if first_valid.is_some() || has_more {
            return (lettered, first_valid);
        }
        return (Maps::new(gathered, mazes.into_iter().map(Block::as_a_maze).collect()), None);
    }

    // The first line that applies decides.
    let stays_lettered = |index: usize| match lettered.blocks[index].overlap_in(&mazes) {
        // Beside a valid door or treasure map, a broken one is reported.
        _ if first_valid.is_some() => true,
        // With `S` and `E`, it is both. As a lettered map it keeps its header and its notices.
        Some(maze) => !is_asked && maze == lettered.blocks[index] && is_valid(&lettered, index),
        None => {
            is_valid(&lettered, index) || (!is_asked && has_a_door_or_a_treasure(&lettered, index))
        }
    };
    let mut blocks: Vec<_> = (0..lettered.len())
        .filter(|&it| stays_lettered(it))
        .map(|it| lettered.blocks[it])
        .collect();
    mazes.retain(|maze| maze.overlap_in(&blocks).is_none());
    blocks.extend(mazes.into_iter().map(Block::as_a_maze));
    Block::sort(&mut blocks);
    (Maps::new(gathered, blocks), first_valid)
}

fn first_valid_map(lettered: &Maps) -> Option<FirstValidMap> {
    let is_no_maze = |&index: &usize| {
        lettered.draft(index).is_ok_and(|draft| kind_of(&draft) == Kind::DoorsOrTreasure)
    };
    (0..lettered.len()).filter(is_no_maze).find_map(|index| {
        let reading = reading::read_lettered(lettered, index, None);
        is_sure(&reading).then_some(FirstValidMap { block: lettered.blocks[index], reading })
    })
}

fn is_valid(lettered: &Maps, index: usize) -> bool {
    is_sure(&reading::read_lettered(lettered, index, None))
}

fn is_sure(reading: &Reading) -> bool {
    reading.maze.is_ok() && reading.notices.iter().all(|notice| notice.code != "puzzle-guessed")
}

fn has_a_door_or_a_treasure(lettered: &Maps, index: usize) -> bool {
    lettered.draft(index).is_ok_and(|draft| {
        let has = |characters| draft.seen.intersects(CharSet::of(characters));
        draft.rows.len() > 1
            && has("Ss")
            && (has("O") || (has(".") && has("Tt")))
            && kind_of(&draft) == Kind::DoorsOrTreasure
    })
}
