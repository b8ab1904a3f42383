//! One map's rows, cut out of the text and not yet checked, with all that is said about them.

use super::alphabet::Kinds;
use super::find::Form;
use super::header::Header;
use super::limits::{PROBLEM_LIMIT, SIDE_LIMIT, check_count};
use super::text::{Slice, Text};
use crate::diagnostic::{Diagnostic, Edit, Error, Place};

pub(crate) struct Draft<'a> {
    pub text: &'a Text<'a>,
    pub form: Form,
    pub header: Option<Header<'a>>,
    /// At least one.
    pub rows: Vec<Slice<'a>>,
    /// How many empty lines stand above the first row.
    pub empty_above: usize,
    pub kinds: Kinds,
    pub notices: Vec<Diagnostic>,
    problems: Vec<Diagnostic>,
}

impl<'a> Draft<'a> {
    pub fn new(
        text: &'a Text<'a>,
        form: Form,
        mut all_rows: impl Iterator<Item = Slice<'a>>,
    ) -> Result<Self, Error> {
        let rows: Vec<_> = all_rows.by_ref().take(SIDE_LIMIT).collect();
        let top = rows.first().ok_or_else(|| no_map(text))?;
        check_count(rows.len() + all_rows.count(), "rows", SIDE_LIMIT, || text.place(top.range()))?;
        let kinds = rows.iter().map(|row| Kinds::of(row.text)).collect();
        let (notices, problems) = (Vec::new(), Vec::new());
        Ok(Self { text, form, header: None, rows, empty_above: 0, kinds, notices, problems })
    }

    pub fn place(&self, slice: Slice) -> Place {
        self.text.place(slice.range())
    }

    pub fn place_of_square(&self, row: usize, column: usize) -> Place {
        self.place(self.rows[row].character(column))
    }

    /// The first row with something to see.
    pub fn place_of_top(&self) -> Place {
        self.place(self.rows.iter().find(|row| !row.is_blank()).unwrap_or(&self.rows[0]).trim())
    }

    /// The row and column of each character of these kinds.
    pub fn find(&self, kinds: Kinds) -> impl Iterator<Item = (usize, usize)> {
        let rows = if self.kinds.intersects(kinds) { self.rows.as_slice() } else { &[] };
        rows.iter().enumerate().flat_map(move |(row, slice)| {
            let leading_bytes = slice.text.bytes().filter(|byte| !(0x80..0xc0).contains(byte));
            let found = leading_bytes.enumerate();
            found
                .filter(move |&(_, b)| kinds.contains(Kinds::of_byte(b)))
                .map(move |(c, _)| (row, c))
        })
    }

    /// Notes a problem, in the order of the text. It is only put into words if there is still room for it.
    pub fn complain(&mut self, problem: impl FnOnce(&Self) -> Diagnostic) {
        if self.problems.len() < PROBLEM_LIMIT {
            let problem = problem(self);
            let at = self
                .problems
                .partition_point(|known| known.place.bytes.start <= problem.place.bytes.start);
            self.problems.insert(at, problem);
        }
    }

    pub fn is_sound(&self) -> bool {
        self.problems.is_empty()
    }

    /// Gives up on the map, with the problems noted so far.
    pub fn failure(&mut self) -> Error {
        Error::new(std::mem::take(&mut self.problems))
    }

    /// The edit that writes other rows in place of these, parted as these are.
    pub fn rewritten(&self, rows: impl Iterator<Item = String>) -> Vec<Edit> {
        let is_visible = |pair: &&[Slice]| pair.iter().all(|row| !row.text.is_empty());
        let between =
            self.rows.windows(2).find(is_visible).map(|pair| pair[0].end()..pair[1].start);
        let separator = between.map_or("\n", |between| self.text.as_written(between));
        let whole = self.rows[0].start..self.rows[self.rows.len() - 1].end();
        vec![self.text.edit(whole, rows.collect::<Vec<_>>().join(separator))]
    }
}

pub(crate) fn no_map(text: &Text) -> Diagnostic {
    let is_empty = text.content().trim().is_empty();
    let message = if is_empty { "The text is empty." } else { "There is no map in this text." };
    Diagnostic::error("no-map", Place::START, message).help(
        "A door map is rows of #, spaces and -O- doors, with an S and an E. \
         A treasure map is rows of ., X and t, with an s.",
    )
}
