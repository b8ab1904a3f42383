//! One map without the rest of its text, which may hold a name, a student's number or other maps.

use serde::Serialize;

use super::{MapSettings, PageDocument};
use crate::diagnostic::Error;
use crate::key::Endpoint;
use crate::puzzles::{Maze, Reading};
use crate::settings::Settings;
use crate::sketch::{Sketch, Tool};

/// A text that is one map and nothing else, with the settings that make it the same map.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Excerpt {
    /// The map.
    pub text: String,
    /// How it is read and searched.
    pub settings: Settings,
}

impl PageDocument {
    /// Cuts a map out of the text. Each way to write it is read back, and the first that is the same is taken.
    pub fn excerpt(&self, index: usize) -> Excerpt {
        let (reading, settings) = self.read(index);
        let maps = &self.found.maps;
        let draft = maps.draft(index).ok();
        let rows = draft.map(|draft| draft.rows.iter().flat_map(|row| [row.text, "\n"]).collect());
        let sketch = reading.maze.as_ref().ok().and_then(Maze::sketch);
        let written = sketch.as_ref().map(Sketch::to_string);
        let by_name = Settings { puzzle: Some(reading.puzzle), ..settings.clone() };

        // A maze's own rows keep its symbols and its marks. The other puzzles have one clean form.
        let is_maze = matches!(reading.maze, Ok(Maze::Plain(_)));
        let plainest: Option<String> = if is_maze { rows } else { written.clone().or(rows) };
        let as_it_stands = format!("{}\n", maps.lines_of(index).trim_matches('\n'));
        let mut ways = Vec::new();
        ways.extend(plainest.clone().map(|text| Excerpt { text, settings: settings.clone() }));
        ways.extend(plainest.map(|text| Excerpt { text, settings: by_name.clone() }));
        if let (Some(sketch), Some(text), true) = (&sketch, written, is_maze) {
            ways.push(Excerpt { text, settings: key_of(sketch).searched_as(&settings) });
        }
        ways.push(Excerpt { text: as_it_stands.clone(), settings });
        let same = ways.into_iter().find(|excerpt| excerpt.is_read_as(&reading));
        same.unwrap_or(Excerpt { text: as_it_stands, settings: by_name })
    }
}

impl Excerpt {
    fn is_read_as(&self, original: &Reading) -> bool {
        let lines = Some((1, self.text.lines().count() as u32));
        let entries = vec![MapSettings { lines, settings: self.settings.clone() }];
        PageDocument::new(self.text.clone(), entries).is_ok_and(|document| {
            document.len() == 1
                && match (&document.read(0).0.maze, &original.maze) {
                    (Ok(one), Ok(other)) => one.is_same_as(other),
                    (Err(one), Err(other)) => codes_of(one).eq(codes_of(other)),
                    _ => false,
                }
        })
    }
}

fn codes_of(error: &Error) -> impl Iterator<Item = &str> {
    error.diagnostics().iter().map(|diagnostic| diagnostic.code)
}

fn key_of(sketch: &Sketch) -> Settings {
    Settings {
        wall: sketch.symbol(Tool::Wall).map(String::from),
        start: sketch.symbol(Tool::Start).map(Endpoint::from),
        end: sketch.symbol(Tool::End).map(Endpoint::from),
        ..Settings::default()
    }
}
