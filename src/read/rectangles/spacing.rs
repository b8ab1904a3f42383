//! Takes out the empty line that some editors and web pages put after every line.

use crate::read::text::Slice;

/// It takes three rows to tell: the empty line in `A#⏎⏎#B` may be floor.
pub(super) fn single_spaced(text: &str) -> impl Iterator<Item = Slice<'_>> {
    let mut lines = Slice::whole(text).lines();
    // How long the last two lines were, and whether the last empty one was taken out.
    let (mut lengths, mut is_double_spaced) = ([0; 2], false);
    std::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let [before, above] = lengths;
            lengths = [above, line.text.len()];
            if !line.text.is_empty() {
                return Some(line);
            }
            let mut ahead = lines.clone().map(|line| line.text.len());
            let [below, gap, next, next_gap] = [(); 4].map(|()| ahead.next().unwrap_or(0));
            // A title may touch the first row.
            let starts = next > 0 && next_gap == 0 && (before == 0 || [above, next] == [below; 2]);
            is_double_spaced = above > 0 && below > 0 && gap == 0 && (is_double_spaced || starts);
            if !is_double_spaced {
                return Some(line);
            }
        }
    })
}
