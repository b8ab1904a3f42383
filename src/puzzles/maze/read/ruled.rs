//! Gives a maze's symbols the meanings that its rules have for them.

use std::sync::Arc;

use super::guess::Guess;
use super::sheet::{Symbol, SymbolGrid};
use super::words::shown;
use crate::diagnostic::Diagnostic;
use crate::puzzles::maze::rules::fit::{Misfit, misfit};
use crate::puzzles::maze::terrain::{Kind, Terrain};
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::settings::{Endpoint, Moves, Portals, Rules, Symbols};

/// The rules that hold. It complains if they do not fit each other or the map.
pub(super) fn rules(draft: &mut Draft, sheet: &SymbolGrid, given: &Symbols) -> Rules {
    let has_own_moves = draft.form == Form::MovingAi && given.rules.moves.is_none();
    let moves = given.rules.moves.or(has_own_moves.then_some(Moves::Octile));
    let rules = Rules { moves, ..given.rules.clone() };
    let fault =
        misfit(&rules, sheet.drawing.is_some(), has_own_moves).or_else(|| two_meanings(given));
    if let Some(Misfit { code, message, help }) = fault {
        draft.complain(|draft| Diagnostic::error(code, draft.place_of_top(), message).help(help));
    }
    rules
}

/// With `--costs digits`, a wall may still be a digit.
fn two_meanings(given: &Symbols) -> Option<Misfit> {
    let walls = given.wall.as_deref().filter(|_| given.rules.is_given())?;
    let costed = if given.rules.has_digit_costs() { String::new() } else { given.costed() };
    let [start, end] = given.ends;
    walls.chars().find_map(|wall| {
        let other = match Some(Endpoint::Symbol(wall)) {
            _ if costed.contains(wall) => "has a cost",
            mark if mark == start => "is the start",
            mark if mark == end => "is the end",
            _ => return None,
        };
        Some(Misfit {
            code: "two-meanings",
            message: format!("The symbol {} is a wall, and also {other}.", shown(wall)),
            help: "Keep one of its meanings.".to_owned(),
        })
    })
}

/// `on_the_ends` holds the codes of the symbols that the start and a named end stand on. Like the
/// marks, those are no keys, locks or portals.
pub(super) fn terrain(
    sheet: &SymbolGrid,
    guess: &Guess,
    rules: &Rules,
    on_the_ends: &[u8],
) -> Arc<Terrain> {
    let costs = rules.cost_list().unwrap_or_default();
    let mut letters = Vec::new();
    let kind_of = |&Symbol { character: symbol, code, count, .. }: &Symbol| {
        let is_wall = guess.walls.iter().any(|wall| wall.code == code);
        let cost = costs.iter().find(|&&(own, _)| own == symbol && !is_wall).map(|&(_, cost)| cost);
        let is_letter =
            guess.letters.iter().any(|it| it.code == code) && !on_the_ends.contains(&code);
        let letter = is_letter.then(|| {
            let lower = lower_case(symbol);
            if !letters.contains(&lower) {
                letters.push(lower);
            }
            letters.iter().take_while(|&&other| other != lower).count() as u8
        });
        Kind { symbol, code, count, is_wall, cost, letter }
    };
    Arc::new(Terrain::new(sheet.codes().clone(), sheet.symbols.iter().map(kind_of).collect()))
}

pub(super) fn lower_case(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

pub(super) fn complain_of_a_third_portal(
    draft: &mut Draft,
    sheet: &SymbolGrid,
    guess: &Guess,
    rules: &Rules,
) {
    let is_forced = rules.portals == Some(Portals::Forced);
    let Some(&letter) = guess.letters.iter().find(|it| is_forced && it.count > 2) else { return };
    let third = sheet.squares_of(letter).nth(2).unwrap_or(letter.first);
    draft.complain(|draft| {
        let message =
            format!("This is a third {}, and a forced portal has only two ends.", letter.character);
        Diagnostic::error("three-portals", sheet.place(draft, third), message)
            .help("Keep two, or make the portals optional.")
            .related(sheet.place(draft, letter.first))
    });
}
