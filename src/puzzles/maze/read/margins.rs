//! Tells the blank space around bare rows from floor.

use super::table::ANY_MARK;
use crate::diagnostic::Diagnostic;
use crate::read::char_set::CharSet;
use crate::read::draft::Draft;
use crate::read::text::Slice;

/// Takes off what is no floor, and says whether spaces are.
pub(super) fn trim(draft: &mut Draft) -> bool {
    let visible = || draft.rows.iter().filter(|row| !row.is_blank());
    let indent = |row: &Slice| row.trim().start - row.start;
    let margin = visible().map(indent).min().unwrap_or(0);
    let has_spaces = draft.seen.has(b' ')
        && (visible().any(|row| row.text[margin..].trim_ascii_end().contains(' '))
            || !draft.seen.intersects(CharSet::of(".-_0⬜")));

    // Beyond an outer wall there is nothing to walk on. A wide margin needs less of a wall.
    let is_walled = |is_wide: bool, edge: &dyn Fn(Slice) -> Option<char>| {
        let is_solid = |c| !(ANY_MARK | CharSet::of(" ")).has_char(c);
        let solid = visible().filter(|&&row| edge(row).is_some_and(is_solid)).count();
        draft.rows.len() - solid <= if is_wide { draft.rows.len() / 3 } else { 1 }
    };
    let spaces_after = |row: &Slice| row.text.len() - row.trim_end().text.len();
    let right = draft.rows.iter().map(spaces_after).min().unwrap_or(0);
    let is_even = || draft.rows.iter().all(|row| row.width() == draft.rows[0].width());
    let last = |row: Slice| row.text[..row.text.len() - right].chars().next_back();
    let keeps_right = has_spaces && right > 0 && is_even() && !is_walled(right > 1, &last);
    let keeps_left = has_spaces
        && !visible().any(|row| row.text.starts_with('\t'))
        && !is_walled(margin > 1, &|row| row.text[margin..].chars().next());

    let gap = draft
        .rows
        .iter()
        .copied()
        .find(|row| row.is_blank() && (!has_spaces || row.text.is_empty()));
    if let Some(gap) = gap {
        let message = if has_spaces {
            "An empty line inside the maze was read as a row of floor."
        } else {
            "An empty line stands inside this maze. It was skipped."
        };
        let notice = Diagnostic::notice("empty-line", draft.place(gap), message);
        draft.notices.push(notice.help("If it is not meant as a row, remove it."));
    }
    if keeps_left && margin > 1 {
        let message = "Every row starts with spaces. This margin was read as floor.";
        let notice = Diagnostic::notice("margin", draft.place_of_top(), message);
        draft
            .notices
            .push(notice.help("The walker can use it. If it is only indentation, remove it."));
    }
    if !has_spaces && visible().next().is_some() {
        draft.rows.retain(|row| !row.is_blank());
    }
    for row in &mut draft.rows {
        let kept = if keeps_right { *row } else { row.trim_end() };
        let start = if keeps_left { 0 } else { margin.min(kept.text.len()) };
        *row = kept.part(start..kept.text.len());
    }
    has_spaces
}

/// A web page shows a run of spaces as one. The rows then fall short of the outer wall.
pub(super) fn complain_of_collapsed_spaces(draft: &mut Draft, widths: &[usize]) {
    let [top, .., bottom] = draft.rows[..] else { return };
    let is_walled = top.text == bottom.text && CharSet::of(top.text).len() == 1;
    let mut short = (0..widths.len()).filter(|&row| widths[row] + 1 < widths[0]);
    let (Some(row), Some(_)) = (short.next(), short.next()) else { return };
    if is_walled && !draft.rows.iter().any(|row| row.text.contains("  ")) {
        let message = "This row falls short of the outer wall: runs of spaces were probably collapsed by a web page.";
        draft.complain(|draft| {
            Diagnostic::error("collapsed-spaces", draft.place(draft.rows[row]), message).help(
                "Every space is a square. Copy the maze from the page's source, or from a file.",
            )
        });
    }
}
