//! What a pasted text is, which decides where in the editor it goes.

use serde::Serialize;

use super::PageDocument;
use crate::read::SIDE_LIMIT;

/// What a pasted text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Pasted {
    /// A map of its own, like `s.t`. It may have a fault.
    WholeMap,
    /// A piece for a map's row, like `X.t`.
    PartOfARow,
    /// Several lines, such as rows without a start.
    Lines,
}

impl Pasted {
    /// Looks at a text.
    pub fn of(text: &str) -> Self {
        let is_one_line = text.len() <= SIDE_LIMIT && text.lines().count() == 1;
        let Ok(document) = PageDocument::new(text.to_owned(), Vec::new()) else {
            return if is_one_line { Self::PartOfARow } else { Self::Lines };
        };
        let Err(error) = document.read(0).0.maze else {
            return Self::WholeMap;
        };
        let has_rows = document.found.maps.draft(0).is_ok_and(|draft| draft.rows.len() > 1);
        if is_one_line && !has_rows {
            Self::PartOfARow
        } else if error.diagnostics().iter().any(|said| said.code == "no-start") {
            Self::Lines
        } else {
            Self::WholeMap
        }
    }
}
