//! A text with its maps, and the options that they are read and searched with.

use std::borrow::Cow;

use crate::diagnostic::{Error, Severity};
use crate::options::Options;
use crate::puzzles::{Found, Reading};
use crate::report::Report;
use crate::step::{self, Step};

/// The maps of one text. Each is read only when it is asked for, by its index.
pub struct Document<'a> {
    pub(crate) found: Found<'a>,
    pub(crate) options: Options,
    /// The page reads a door map that has no door as a maze.
    pub(crate) keeps_doors: bool,
    /// The one map whose start or end the page has moved, with the options that say where.
    pub(crate) moved: Option<(usize, Options)>,
}

#[expect(clippy::len_without_is_empty, reason = "it holds at least one map")]
impl<'a> Document<'a> {
    /// Finds the maps.
    ///
    /// # Errors
    ///
    /// If the text holds no map, is binary or is too large.
    pub fn new(text: impl Into<Cow<'a, str>>, options: Options) -> Result<Self, Error> {
        let found = Found::new(text.into(), &options)?;
        Ok(Self { found, options, keeps_doors: true, moved: None })
    }

    /// How many maps there are.
    pub fn len(&self) -> usize {
        self.found.maps.len()
    }

    /// Solves a map.
    pub fn report(&self, index: usize) -> Report {
        Report::of(self.read(index), &self.options)
    }

    /// Traces a map's search.
    pub fn steps(&self, index: usize) -> impl Iterator<Item = Step> + Send + use<> {
        step::steps_of_map(self.read(index), &self.options)
    }

    /// Traces one map after the other.
    pub fn into_steps(self) -> impl Iterator<Item = Step> + use<'a> {
        (0..self.len()).flat_map(move |index| self.steps(index))
    }

    pub(crate) fn read(&self, index: usize) -> Reading {
        let mut reading = match &self.moved {
            Some((map, options)) if *map == index => self.found.read_as_maze(index, options),
            _ => self.found.read(index, &self.options, self.keeps_doors),
        };
        let search = self.options.search_of(reading.puzzle);
        match reading.maze.as_ref().ok().and_then(|maze| maze.caveat(search)) {
            Some(error) if error.severity == Severity::Error => reading.maze = Err(error.into()),
            notice => reading.notices.extend(notice),
        }
        reading
    }
}
