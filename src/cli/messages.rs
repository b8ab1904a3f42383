//! What goes to standard error: each diagnostic, with its line and a caret under the spot.

use std::fmt::{self, Write as _};
use std::io::{self, Write as _};

use mazetrace::{Diagnostic, Error, Outcome, Place, Report, Severity};
use unicode_width::UnicodeWidthStr;

use crate::status::Status;

/// How many characters of a long line are shown on each side of the spot.
const CONTEXT: usize = 60;

pub fn fail(message: fmt::Arguments) -> Status {
    say(&format!("error: {}\n", printable(message.to_string().chars())));
    Status::BadInput
}

pub fn say(text: &str) {
    // If standard error is closed there is nobody left to tell.
    _ = io::stderr().write_all(text.as_bytes());
}

/// A text, with the name that messages call it by.
pub struct Source {
    name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        Self { name: printable(name.chars()), text }
    }

    pub fn refuse(&self, error: &Error) -> Status {
        error.diagnostics().iter().for_each(|diagnostic| self.show(diagnostic));
        Status::BadInput
    }

    /// Shows all that is to be said about one map.
    pub fn remark_on(&self, report: &Report) -> Status {
        if let Outcome::Error(error) = &report.outcome {
            self.refuse(error);
        }
        report.notices.iter().for_each(|notice| self.show(notice));
        Status::of(&report.outcome)
    }

    pub fn show(&self, Diagnostic { severity, message, help, place, related, .. }: &Diagnostic) {
        let severity = if *severity == Severity::Notice { "notice" } else { "error" };
        let mut said = format!("{severity}: {message}\n  --> {}, {place}\n", self.name);
        let width =
            place.line.max(related.as_ref().map_or(0, |other| other.line)).to_string().len();
        let mut spots: Vec<_> =
            related.iter().map(|other| (other, "-")).chain([(place, "^")]).collect();
        spots.sort_by_key(|(place, _)| place.bytes.start);
        // A remark on the text as a whole has nothing to point at.
        for (place, marker) in spots.into_iter().filter(|(place, _)| place.bytes.end > 0) {
            let [before, spot, after] = self.line_around(place);
            let (indent, marks) = (" ".repeat(before.width()), marker.repeat(spot.width().max(1)));
            _ = writeln!(said, " {:width$} | {before}{spot}{after}", place.line);
            _ = writeln!(said, " {:width$} | {indent}{marks}", "");
        }
        say(&format!("{said}  help: {help}\n"));
    }

    /// The line of a place: what is before it, the place itself, and what is after it.
    fn line_around(&self, Place { bytes, .. }: &Place) -> [String; 3] {
        fn within_line(characters: impl Iterator<Item = char>) -> String {
            let mut line = characters.take_while(|c| !matches!(c, '\n' | '\r'));
            let shown = printable(line.by_ref().take(CONTEXT));
            if line.next().is_some() { shown + "…" } else { shown }
        }
        let spot = within_line(self.text[bytes.clone()].chars());
        let is_whole = spot.chars().count() == self.text[bytes.clone()].chars().count();
        let after =
            if is_whole { within_line(self.text[bytes.end..].chars()) } else { String::new() };
        [within_line(self.text[..bytes.start].chars().rev()).chars().rev().collect(), spot, after]
    }
}

/// The first lines of a program's output, indented.
pub fn excerpt(text: &str) -> String {
    const LINES: usize = 12;
    let shown = text.lines().take(LINES).map(|line| printable(line.chars().take(2 * CONTEXT)));
    let note = if text.trim().is_empty() {
        Some("(nothing)")
    } else {
        text.lines().nth(LINES).and(Some("…"))
    };
    shown
        .chain(note.map(str::to_owned))
        .flat_map(|line| ["  ".to_owned(), line, "\n".to_owned()])
        .collect()
}

/// Keeps a text's control characters away from the terminal.
pub fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |c: char| match c {
        '\t' => '→',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    characters.map(shown).collect()
}
