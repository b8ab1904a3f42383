//! Gives back the floor that an editor takes away when it strips trailing spaces.

use super::geometry::Plan;
use crate::diagnostic::Error;
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::read::header::Header;
use crate::read::limits::{SIDE_LIMIT, check_count};

/// The rectangle of the maze, around the rows as they are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    /// How many rows of floor are added on top.
    pub above: usize,
    pub rows: usize,
    pub columns: usize,
    /// Whether the header gave the size.
    pub is_stated: bool,
}

impl Bounds {
    pub fn around(draft: &mut Draft, plan: &Plan, widths: &[usize]) -> Result<Self, Error> {
        let columns = widths.iter().copied().max().unwrap_or(0);
        let written = Self { above: 0, rows: widths.len(), columns, is_stated: false };
        let roomy =
            if draft.form == Form::Bare { written.with_room_for_doors(plan) } else { written };
        let bounds = match draft.header {
            None => roomy,
            Some(header) => written.restored(draft, header, roomy).unwrap_or_else(|| {
                draft.complain(|draft| header.mismatch(draft.text, roomy.rows, roomy.columns));
                roomy
            }),
        };
        check_count(bounds.rows, "rows", SIDE_LIMIT, || draft.place_of_top())?;
        check_count(bounds.columns, "columns", SIDE_LIMIT, || draft.place_of_top())?;
        Ok(bounds)
    }

    pub fn is_on_edge(self, (row, column): (usize, usize)) -> bool {
        let row = row + self.above;
        row == 0 || row + 1 == self.rows || column == 0 || column + 1 == self.columns
    }

    /// A door at the top, the bottom or the right shows that floor was lost there.
    fn with_room_for_doors(self, plan: &Plan) -> Self {
        let any_door = |is_at: &dyn Fn(usize, usize) -> bool| {
            usize::from(plan.whole_doors().any(|((row, column), _)| is_at(row, column)))
        };
        let above = any_door(&|row, _| row == 0);
        let rows = above + self.rows + any_door(&|row, _| row + 1 == self.rows);
        let columns = self.columns + any_door(&|_, column| column + 1 == self.columns);
        Self { above, rows, columns, ..self }
    }

    /// The header's size, if stripping can explain how the rows fall short of it.
    fn restored(self, draft: &Draft, header: Header, roomy: Self) -> Option<Self> {
        let missing_rows = header.rows.checked_sub(self.rows)?;
        let columns = header.columns.unwrap_or(roomy.columns);
        let is_stripped =
            draft.form == Form::Bare && !draft.rows.iter().any(|row| row.text.ends_with(' '));
        let is_explained =
            is_stripped || (missing_rows <= draft.empty_above && columns <= roomy.columns);
        // A header alone must not be able to call up a huge maze.
        let most_squares = (4 * self.rows * self.columns).max(100 * 100);
        let is_modest = header.rows.saturating_mul(columns) <= most_squares;
        let above = draft.empty_above.max(roomy.above).min(missing_rows);
        (columns >= self.columns && is_explained && is_modest).then_some(Self {
            above,
            rows: header.rows,
            columns,
            is_stated: true,
        })
    }
}
