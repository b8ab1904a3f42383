//! Says what a maze was read with.

use super::ends::End;
use super::guess::Guess;
use super::sheet::{Symbol, SymbolGrid};
use crate::diagnostic::Diagnostic;
use crate::read::draft::Draft;
use crate::read::find::Form;

pub(super) const NAMES: [&str; 2] = ["start", "end"];

pub(super) fn shown(symbol: char) -> String {
    match symbol {
        ' ' => "space".to_owned(),
        c if c.is_control() || c.is_whitespace() => format!("U+{:04X}", u32::from(c)),
        c => c.into(),
    }
}

/// "a", "a and b", "a, b and c".
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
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
) -> Diagnostic {
    let lines = sheet.drawing.iter().map(|_| "the lines".to_owned()).collect();
    let mut parts = vec![are(lines, &guess.walls, "wall")];
    if !guess.strangers.is_empty() {
        parts.push(are(Vec::new(), &guess.strangers, "floor"));
    }
    for (end, name) in ends.into_iter().zip(NAMES) {
        parts.extend(end.map(|end| match end {
            End::Marked(symbol) => format!("{} the {name}", shown(symbol.character)),
            End::At(square, lead) => {
                format!("{lead}{} is the {name}", sheet.shape().position(square))
            }
        }));
    }
    let has_commas = ends.iter().flatten().any(|end| end.mark().is_none());
    let mut message =
        format!("Read as a maze: {}.", if has_commas { parts.join("; ") } else { listed(&parts) });
    if draft.form == Form::MovingAi {
        message += " Moves are four-way, with no diagonals.";
    }
    if sheet.text.uneven_rows > 0 && sheet.drawing.is_none() && draft.is_sound() {
        message += " Short rows were padded with floor.";
    }
    Diagnostic::notice("maze-key", draft.place_of_top(), message)
        .help("If that is wrong, give the walls, the start and the end.")
}
