//! `selftest.txt`, which a self-test writes. `docs/mistakes.md` has the format.

use super::{Attempt, Conclusion, Ending, TestResults};
use crate::check::CheckError;
use crate::diagnostic::{Diagnostic, Error, Place, counted};
use crate::puzzle::Puzzle;
use crate::read::without_byte_order_mark;

const TITLE: &str = "mazetrace self-test report";
const VERSION: &str = "1";
const RUN_AGAIN: &str = "Run the self-test again, and give its selftest.txt as it is.";

/// True if a text is a self-test's report, of any version.
pub fn is_report(text: &str) -> bool {
    without_byte_order_mark(text).trim_start().starts_with(TITLE)
}

/// A report, with its runs judged.
pub struct TestReport(pub(crate) TestResults);

/// One map's part of a report.
struct Entry {
    place: Place,
    map: String,
    attempt: Attempt,
}

impl TestReport {
    /// Reads a report, and judges each run.
    ///
    /// # Errors
    ///
    /// If it is damaged, or of a later version.
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut lines = lines_of(text);
        let (first, place) = lines.next().unwrap_or(("", Place::START));
        if first.strip_prefix(TITLE).map(str::trim) != Some(VERSION) {
            let error = Diagnostic::error(
                "later-report",
                place,
                "This report is of a version that is not known here.",
            );
            return Err(error.help("Open it with the release that made the self-test.").into());
        }
        let mut results = TestResults::new(match lines.next() {
            Some(("puzzle doors", _)) => Puzzle::Doors,
            Some(("puzzle treasure", _)) => Puzzle::Treasure,
            other => {
                return Err(damage(
                    other.map_or(place, |(_, place)| place),
                    "The report names no puzzle.",
                ));
            }
        });
        let (entries, is_whole) = entries_in(lines)?;
        for Entry { place, map, attempt } in entries {
            results.add(&map, attempt).map_err(|error| match error {
                CheckError::GaveUp(_) => damage(place, "This map is too hard to be a self-test's."),
                _ => damage(place, "This map of the report is broken."),
            })?;
        }
        match results.tally() {
            (0, _) => Err(damage(place, "The report holds no map.")),
            (maps, 0) if !is_whole => Err(damage(
                place,
                &format!("The report breaks off after {}, with no failure.", counted(maps, "map")),
            )),
            _ => Ok(Self(results)),
        }
    }

    /// Its smallest failing map, and the cause.
    pub fn conclude(&self) -> Conclusion<'_> {
        self.0.conclude(self.0.tally().0)
    }

    /// How many maps fail, as a sentence.
    pub fn tally(&self) -> String {
        let (maps, failures) = self.0.tally();
        format!("The program fails on {failures} of {}.", counted(maps, "map"))
    }
}

/// The lines of a text that are not blank, each with its place.
fn lines_of(text: &str) -> impl Iterator<Item = (&str, Place)> {
    let body = without_byte_order_mark(text);
    let mut next = text.len() - body.len();
    let line_end = if body.contains('\n') { '\n' } else { '\r' };
    (1..).zip(body.split_inclusive(line_end)).filter_map(move |(number, whole)| {
        let start = next;
        let line = whole.trim_end();
        next += whole.len();
        let end_column = line.chars().count() as u32 + 1;
        let place = Place {
            line: number,
            column: 1,
            end_line: number,
            end_column,
            bytes: start..start + line.len(),
        };
        (!line.is_empty()).then(|| (line.trim_start(), place))
    })
}

/// The report's entries, and whether the report is complete.
fn entries_in<'a>(
    lines: impl Iterator<Item = (&'a str, Place)>,
) -> Result<(Vec<Entry>, bool), Error> {
    let mut entries = Vec::new();
    let mut section = "";
    let mut is_whole = false;
    for (line, place) in lines {
        match (line, entries.last_mut()) {
            ("map", _) => {
                entries.push(Entry { place, map: String::new(), attempt: Attempt::default() });
            }
            ("done", _) => is_whole = true,
            (_, entry) => entry
                .and_then(|entry| entry.take(section, line))
                .ok_or_else(|| damage(place, "This line is no part of a report."))?,
        }
        if !line.starts_with(['>', '"']) {
            section = line;
        }
    }
    Ok((entries, is_whole))
}

impl Entry {
    /// Takes in a line that follows the word `section`, if it can stand there.
    fn take(&mut self, section: &str, line: &str) -> Option<()> {
        let Self { map, attempt, .. } = self;
        let said = line.strip_prefix('>').map(|said| said.strip_prefix(' ').unwrap_or(said));
        let (text, line) = match (section, said) {
            ("map", _) if line.starts_with('"') => (map, line[1..].strip_suffix('"')?),
            ("output", Some(said)) => (attempt.output.as_mut()?, said),
            ("printed", Some(said)) => (&mut attempt.printed, said),
            ("errors", Some(said)) => (&mut attempt.errors, said),
            _ => return self.note(line),
        };
        text.extend([line, "\n"]);
        Some(())
    }

    fn note(&mut self, word: &str) -> Option<()> {
        match word {
            "output" => self.attempt.output = Some(String::new()),
            "printed" | "errors" => {}
            "cut" => self.attempt.is_cut = true,
            "finished" => self.attempt.ending = Ending::Finished,
            "crashed" => self.attempt.ending = Ending::Crashed,
            "hung" => self.attempt.ending = Ending::Hung,
            "flooded" => self.attempt.ending = Ending::Flooded,
            _ => return None,
        }
        Some(())
    }
}

fn damage(place: Place, message: &str) -> Error {
    Diagnostic::error("damaged-report", place, message).help(RUN_AGAIN).into()
}
