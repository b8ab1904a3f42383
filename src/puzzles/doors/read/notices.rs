//! Says which guesses a door map was read with.

use super::alphabet::PIVOTS;
use super::floor::Bounds;
use crate::diagnostic::{Diagnostic, counted};
use crate::read::char_set::CharSet;
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::read::text::Slice;

pub(super) fn add(draft: &mut Draft, bounds: Bounds, widths: &[usize], may_be_collapsed: bool) {
    let notices = [
        padding(draft, bounds, widths, may_be_collapsed),
        short_floor(draft, bounds, draft.touching[0].filter(|_| bounds.above == 0)),
        short_floor(
            draft,
            bounds,
            draft.touching[1].filter(|_| bounds.rows == bounds.above + widths.len()),
        ),
        margin(draft),
        zeros(draft),
        dots(draft),
    ];
    draft.notices.extend(notices.into_iter().flatten());
}

fn padding(
    draft: &Draft,
    bounds: Bounds,
    widths: &[usize],
    may_be_collapsed: bool,
) -> Option<Diagnostic> {
    let is_short = |&width: &usize| width < bounds.columns;
    let (short, added_rows) = (widths.iter().position(is_short), bounds.rows - widths.len());
    if short.is_none() && added_rows == 0 {
        return None;
    }
    let size = format!("{} and {}", counted(bounds.rows, "row"), counted(bounds.columns, "column"));
    let only_empty_lines =
        draft.rows.iter().zip(widths).all(|(row, w)| row.is_blank() || !is_short(w));
    let (code, message, help) = if bounds.is_stated {
        let help = "An editor probably stripped the trailing spaces.";
        ("restored", format!("The map was padded with floor to the header's {size}."), help)
    } else if only_empty_lines && short.is_none() {
        let help = "A door needs it to turn, so an editor probably stripped it.";
        ("padded", "The map was padded with a row of floor beside a door.".to_owned(), help)
    } else if only_empty_lines {
        let help = "If it is not meant as a row, remove it.";
        (
            "empty-line",
            "An empty line inside the map was padded to a row of floor.".to_owned(),
            help,
        )
    } else {
        let help = if may_be_collapsed {
            "Either an editor stripped trailing spaces, or a web page collapsed runs of spaces. \
             If they were collapsed, this is not your map."
        } else {
            "An editor probably stripped trailing spaces. \
             If so, an edge of nothing but floor may be lost."
        };
        ("padded", format!("Short rows were padded with floor, to {size}."), help)
    };
    let place =
        short.map_or_else(|| draft.place_of_top(), |row| draft.place_of_square(row, widths[row]));
    let floor = if draft.seen.has(b' ') || !draft.seen.has(b'.') { " " } else { "." };
    let rows = (0..bounds.rows).map(|row| {
        let written = draft.rows.get(row.wrapping_sub(bounds.above)).map_or("", |row| row.text);
        written.to_owned() + &floor.repeat(bounds.columns - written.len())
    });
    Some(
        Diagnostic::notice(code, place, message)
            .help(help)
            .fix("Write out the padding", draft.rewritten(rows)),
    )
}

/// A line of spaces at the top or the bottom, where no row was added for a door.
fn short_floor(draft: &Draft, bounds: Bounds, line: Option<Slice>) -> Option<Diagnostic> {
    let line = line.filter(|line| !line.text.is_empty() && line.text.bytes().all(|b| b == b' '))?;
    let message = "This line of spaces is not as wide as the map, so it was left out.";
    let floor = draft.text.edit(line.range(), " ".repeat(bounds.columns));
    let notice = Diagnostic::notice("line-left-out", draft.place(line), message)
        .help("As a row of floor it could open another way. If it is not meant as one, remove it.");
    Some(notice.fix("Make it a row of floor", vec![floor]))
}

fn margin(draft: &Draft) -> Option<Diagnostic> {
    if draft.form != Form::Bare {
        return None;
    }
    let visible = draft.rows.iter().filter(|row| !row.is_blank());
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let margin = visible.clone().map(|row| indent(row.text)).min().filter(|&margin| margin >= 2)?;
    let door_needs_one = visible.clone().any(|row| PIVOTS.has(row.text.as_bytes()[margin]));
    let cut = margin - usize::from(door_needs_one);
    let mut edits = Vec::new();
    if let Some((header, columns)) = draft.header.and_then(|header| Some((header, header.columns?)))
    {
        edits.push(
            draft.text.edit(header.written.range(), format!("{} {}", header.rows, columns - cut)),
        );
    }
    edits.extend(
        draft.rewritten(draft.rows.iter().map(|row| row.text.get(cut..).unwrap_or("").to_owned())),
    );
    let message = format!("Every row starts with {margin} spaces. This margin was read as floor.");
    let notice =
        Diagnostic::notice("margin", draft.place(visible.clone().next()?.part(0..margin)), message)
            .help("The walker can use it. If it is only indentation, remove it.");
    Some(notice.fix("Remove the margin", edits))
}

fn zeros(draft: &Draft) -> Option<Diagnostic> {
    let (row, column) = draft.find(CharSet::of("0")).next()?;
    let edit = |(row, column): (usize, usize)| {
        draft.text.edit(draft.rows[row].character(column).range(), "O")
    };
    let edits = draft.find(CharSet::of("0")).map(edit).collect();
    let notice = Diagnostic::notice(
        "zero-for-pivot",
        draft.place_of_square(row, column),
        "The digit zero was read as a pivot.",
    );
    Some(notice.help("A pivot is the letter O.").fix("Write the letter O", edits))
}

fn dots(draft: &Draft) -> Option<Diagnostic> {
    let (row, column) = draft.find(CharSet::of(".")).next().filter(|_| draft.seen.has(b' '))?;
    let message = "This map has both dots and spaces. Both were read as floor.";
    let notice = Diagnostic::notice("dots-and-spaces", draft.place_of_square(row, column), message);
    Some(notice.help("If the dots mean something else, replace them. A wall is #."))
}
