//! How a maze is written, so that others can be written in the same way.

use std::ops::Range;

use super::sheet::SymbolGrid;
use crate::grid::{Grid, Square};
use crate::read::draft::Draft;

pub(crate) struct Notation {
    pub symbols: Grid<char>,
    /// Where the squares stand in the text's content, from the first to the last.
    pub range: Range<usize>,
    /// Each symbol as it is written, such as `'#'` or `1.0`.
    spellings: Vec<(char, String)>,
    between_squares: String,
    between_rows: String,
}

impl Notation {
    /// It is `None` for a drawing, for walls that stand twice, and for a single row or column.
    pub fn of(draft: &mut Draft, given_wall: Option<&str>) -> Option<Self> {
        let sheet = SymbolGrid::of(draft, given_wall);
        let shape = sheet.shape();
        let is_a_grid = sheet.drawing.is_none() && !sheet.text.has_joined_pairs();
        if !is_a_grid || shape.rows < 2 || shape.columns < 2 {
            return None;
        }
        let cell = |index: u32| sheet.text.slice(draft, Square(index));
        let after = |index: u32| draft.text.content().get(cell(index).end()..cell(index + 1).start);
        let spellings = sheet.symbols.iter().map(|symbol| {
            // The spaces at the end of a row may not be there at all.
            let written = Some(cell(symbol.first.0).text).filter(|text| !text.is_empty());
            (symbol.character, written.map_or(symbol.character.into(), str::to_owned))
        });
        Some(Self {
            symbols: sheet.codes().map(|&code| sheet.text.symbol(code)),
            range: cell(0).start..cell(shape.area() as u32 - 1).end(),
            spellings: spellings.collect(),
            between_squares: after(0)?.to_owned(),
            between_rows: after(shape.columns - 1)?.to_owned(),
        })
    }

    /// Writes other squares, which have only symbols of this maze.
    pub fn written(&self, symbols: &Grid<char>) -> String {
        let spelled = |symbol: &char| {
            self.spellings.iter().find(|(own, _)| own == symbol).map_or("", |(_, text)| text)
        };
        let row =
            |row: &[char]| row.iter().map(spelled).collect::<Vec<_>>().join(&self.between_squares);
        let rows = symbols.values().chunks(symbols.shape().columns as usize);
        rows.map(row).collect::<Vec<_>>().join(&self.between_rows)
    }
}
