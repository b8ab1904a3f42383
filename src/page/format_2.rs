//! Migrates the settings that saved map 2 and links 1 and 2 hold.

use serde::Deserialize;

use super::{MapSettings, PageDocument};
use crate::puzzle::Puzzle;
use crate::puzzles::Kind;
use crate::settings::Settings;

/// Those formats have one puzzle and one set of symbols for the whole text.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Format2 {
    #[serde(flatten)]
    settings: Settings,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    moved: Option<MovedEnds>,
    /// True if a door map that has no door stays a door map.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    keeps_doors: Option<bool>,
}

/// Where the start and the end of one map were dragged to.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct MovedEnds {
    map: usize,
    #[serde(flatten)]
    ends: Settings,
}

/// The settings with which each map of a text has the answer that it had.
pub fn migrate_format_2(text: String, old: &Format2) -> Vec<MapSettings> {
    let settings = &old.settings;
    let mut entries = vec![MapSettings { lines: None, settings: settings.clone() }];
    let keeps_doors = old.keeps_doors == Some(true) && settings.chosen_puzzle().is_none();
    if !keeps_doors && old.moved.is_none() {
        return entries;
    }
    let Ok(document) = PageDocument::new(text, entries.clone()) else {
        return entries;
    };
    let found = &document.found;
    for index in (0..document.len()).filter(|_| keeps_doors) {
        let doors = Settings { puzzle: Some(Puzzle::Doors), ..settings.clone() };
        if found.kind(index) == Kind::Doorless && found.read(index, &doors).maze.is_ok() {
            entries.push(MapSettings::at(&found.maps.place(index), doors));
        }
    }
    let is_asked = settings.chosen_puzzle().is_some();
    if let Some(MovedEnds { map, ends }) = old.moved.as_ref().filter(|it| it.map < document.len()) {
        let map = if is_asked { *map } else { index_now(&document, *map) };
        let start = ends.start.or(settings.start);
        let end = ends.end.or(settings.end);
        let moved = Settings { start, end, ..settings.clone() };
        entries.push(MapSettings::at(&found.maps.place(map), moved));
    }
    entries
}

/// Where the map is now that had an index then, in a text for which no puzzle was chosen.
pub fn index_of_format_2(text: String, index: usize) -> usize {
    PageDocument::new(text, Vec::new()).map_or(index, |document| index_now(&document, index))
}

/// A bare grid of 0 and 1 was no map beside any other kind.
fn index_now(document: &PageDocument, index: usize) -> usize {
    let is_bare_grid =
        |&index: &usize| document.found.maps.draft(index).is_ok_and(|it| it.is_of_0_and_1());
    (0..document.len()).filter(|index| !is_bare_grid(index)).nth(index).unwrap_or(index)
}
