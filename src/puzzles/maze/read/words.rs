//! Says what a maze was read with.

use super::ends::End;
use super::guess::Guess;
use super::sheet::{Symbol, SymbolGrid};
use crate::diagnostic::{Diagnostic, listed};
use crate::puzzles::maze::Goal;
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::settings::Symbols;

pub(crate) const NAMES: [&str; 2] = ["start", "end"];

pub(super) fn shown(symbol: char) -> String {
    match symbol {
        ' ' => "space".to_owned(),
        c if c.is_control() || c.is_whitespace() => format!("U+{:04X}", u32::from(c)),
        c => c.into(),
    }
}

/// "# is wall", "# and X are wall".
fn are(mut subjects: Vec<String>, symbols: &[Symbol], role: &str) -> String {
    let is_plural = subjects.len() + symbols.len() > 1 || !subjects.is_empty();
    subjects.extend(symbols.iter().map(|symbol| shown(symbol.character)));
    let subject = if subjects.is_empty() { "nothing".to_owned() } else { listed(&subjects) };
    format!("{subject} {} {role}", if is_plural { "are" } else { "is" })
}

pub(super) fn notice(
    draft: &Draft,
    sheet: &SymbolGrid,
    guess: &Guess,
    ends: [Option<End>; 2],
    goal: Goal,
    given: &Symbols,
) -> Diagnostic {
    let lines = sheet.drawing.iter().map(|_| "the lines".to_owned()).collect();
    let mut parts = vec![are(lines, &guess.walls, "wall")];
    if !guess.strangers.is_empty() {
        parts.push(are(Vec::new(), &guess.strangers, "floor"));
    }
    parts.extend(
        guess.drawn_route.map(|route| format!("{} a route that is drawn in", route.character)),
    );
    for (end, name) in ends.into_iter().zip(NAMES) {
        parts.extend(end.map(|end| match end {
            End::Marked(symbol) => format!("{} the {name}", shown(symbol.character)),
            End::At(square, lead) => {
                format!("{lead}{} is the {name}", sheet.shape().position(square))
            }
        }));
    }
    match goal {
        Goal::End => {}
        Goal::Border => parts.push("the floor on its edge is the end".to_owned()),
        Goal::Keys => parts.push("the goal is to hold every key".to_owned()),
    }
    let has_commas = ends.iter().flatten().any(|end| end.mark().is_none());
    let mut message =
        format!("Read as a maze: {}.", if has_commas { parts.join("; ") } else { listed(&parts) });
    if draft.form == Form::MovingAi && given.rules.moves.is_none() {
        message += " Its moves are octile, as in the Moving AI benchmarks.";
    }
    if sheet.text.uneven_rows > 0 && sheet.drawing.is_none() && draft.is_sound() {
        message += " Short rows were padded with floor.";
    }
    Diagnostic::notice("maze-key", draft.place_of_top(), message)
        .help("If that is wrong, give the walls, the start and the end.")
}
