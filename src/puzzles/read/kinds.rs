//! The table that tells the puzzles apart, where a map's characters are those of doors or treasure.

use crate::read::char_set::CharSet;
use crate::read::draft::Draft;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It has a part of a door, or is the exercise's kind of map. It may be broken.
    DoorsOrTreasure,
    /// `S` and `E` with no door. It is a maze, unless the text has real door maps.
    Doorless,
    Maze,
    /// A capital `S` and one `T`, with `X` for walls or with none.
    MazeOrTreasure,
}

/// The first line that applies decides.
pub(super) fn kind_of(draft: &Draft) -> Kind {
    let has = |characters: &str| draft.seen.intersects(CharSet::of(characters));
    let count = |characters: &str| draft.find(CharSet::of(characters)).count();
    let stands_once = |character: &str| draft.find(CharSet::of(character)).take(2).count() == 1;
    let is_all_floor = !has("-|") && has("O") && count("O") > count(". ");
    // The arrow in `#.# <- here` is no wing.
    let is_remark = has("<>") && !has("O");
    let has_door =
        has("|") || (has("O") && !is_all_floor) || (has("-") && has("o0. ") && !is_remark);
    let is_from_s = stands_once("S") && !has("sEet");

    if has_door {
        Kind::DoorsOrTreasure
    } else if has("Ss") && has("Ee") && !has("t") {
        Kind::Doorless
    } else if is_from_s && has("#*") && stands_once("TX") {
        Kind::Maze
    } else if is_from_s && stands_once("T") {
        Kind::MazeOrTreasure
    } else if draft.has_foreign_characters() && !has("SsTt") {
        Kind::Maze
    } else {
        Kind::DoorsOrTreasure
    }
}
