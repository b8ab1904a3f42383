//! What goes to standard error: each diagnostic, with its line and a caret under the place.

use std::io::{self, Write as _};
use std::{fmt, iter};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use mazetrace::tools::without_byte_order_mark;
use mazetrace::{Alternative, Diagnostic, Error, Outcome, Place, Report, Severity};

use crate::hints::{help_with_flags, shell_word};
use crate::status::Status;

/// How many characters are shown of a place, and of its line on each side of it.
const CONTEXT: usize = 60;

/// Lines are cut before the renderer sees them, and it is not to cut them again.
const RENDERER: Renderer = Renderer::plain().term_width(10 * CONTEXT);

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
        say(&listed_readings(error.readings()));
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

    pub fn show(&self, diagnostic: &Diagnostic) {
        let Diagnostic { severity, message, place, related, .. } = diagnostic;
        let level = match severity {
            Severity::Notice => Level::WARNING.with_name("notice"),
            _ => Level::ERROR,
        };
        let related = related.iter().map(|other| (other, AnnotationKind::Context));
        let mut places: Vec<_> = related.chain([(place, AnnotationKind::Primary)]).collect();
        // A remark on the text as a whole has nothing to point at.
        places.retain(|(place, _)| place.bytes.end > 0);
        places.sort_by_key(|(place, _)| place.bytes.start);

        // Each place gets a group of its own. Otherwise the renderer would put a file name above
        // each line.
        let origin = Origin::path(format!("{}, {place}", self.name));
        let group = || Group::with_level(level.clone());
        let mut groups = vec![
            Group::with_title(level.clone().secondary_title(message)),
            group().element(origin),
        ];
        groups.extend(places.into_iter().map(|(at, kind)| group().element(self.snippet(at, kind))));
        groups.push(group().element(Level::HELP.message(help_with_flags(diagnostic))));
        say(&(RENDERER.render(&groups) + "\n"));
    }

    /// The first line of a place, cut to a bounded length however long the line and the place are.
    fn snippet(&self, place: &Place, kind: AnnotationKind) -> Snippet<'_, Annotation<'_>> {
        let above = &self.text[..place.bytes.start];
        let below = &self.text[place.bytes.end..];
        let above = without_byte_order_mark(above);
        let mut line: String = rest_of_line(above.chars().rev()).0.chars().rev().collect();
        let (marked, is_whole) = rest_of_line(self.text[place.bytes.clone()].chars());
        let span = line.len()..line.len() + marked.len();
        line += &marked;
        if is_whole {
            line += &rest_of_line(below.chars()).0;
        }
        Snippet::source(line).line_start(place.line as usize).annotation(kind.span(span))
    }
}

/// One line for each: its flags, its label and its answer.
pub fn listed_readings(readings: &[Alternative]) -> String {
    let flags = |reading: &Alternative| {
        reading.flags().iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
    };
    let width = readings.iter().map(|reading| flags(reading).chars().count()).max().unwrap_or(0);
    let line = |reading: &Alternative| {
        let answer = reading.answer.lines().last().unwrap_or_default();
        printable(format!("  {:width$}   {}: {answer}", flags(reading), reading.label).chars())
            + "\n"
    };
    readings.iter().map(line).collect()
}

/// Takes characters up to a line end, but at most [`CONTEXT`] of them. It also says whether it
/// reached the line end.
fn rest_of_line(characters: impl Iterator<Item = char>) -> (String, bool) {
    let is_in_line = |c: &char| !matches!(c, '\n' | '\r');
    let mut characters = characters.peekable();
    let shown = printable(iter::from_fn(|| characters.next_if(is_in_line)).take(CONTEXT));
    match characters.next() {
        Some(next) if is_in_line(&next) => (shown + "…", false),
        next => (shown, next.is_none()),
    }
}

/// The first and the last lines of a program's output, indented.
pub fn excerpt(text: &str) -> String {
    const AT_EACH_END: usize = 6;
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > 2 * AT_EACH_END + 1 {
        lines.splice(AT_EACH_END..lines.len() - AT_EACH_END, ["…"]);
    } else if lines.is_empty() {
        lines.push("(nothing)");
    }
    let shown = lines.into_iter().map(|line| printable(line.chars().take(2 * CONTEXT)));
    shown.flat_map(|line| ["  ".to_owned(), line, "\n".to_owned()]).collect()
}

/// Keeps a text's control characters away from the terminal.
pub fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |c: char| match c {
        '\t' => '→',
        c if c.is_control() || sets_direction(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    characters.map(shown).collect()
}

fn sets_direction(character: char) -> bool {
    let is_mark = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}');
    is_mark || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
