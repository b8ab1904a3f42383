//! Tells which of the blank lines in and around a bare map are rows of floor.

use crate::read::text::Slice;

/// Where, among a block's lines, there is something to see.
#[derive(Clone, Copy)]
pub(super) struct VisibleLines {
    pub first: usize,
    pub last: usize,
    pub width: usize,
    /// Where the last of them begins in the text.
    pub last_start: usize,
}

impl VisibleLines {
    pub fn of<'a>(lines: impl Iterator<Item = Slice<'a>>) -> Option<Self> {
        let shown = lines.enumerate().filter(|(_, line)| !line.is_blank());
        shown
            .map(|(index, line)| Self {
                first: index,
                last: index,
                width: line.width(),
                last_start: line.start,
            })
            .reduce(|above, line| Self {
                first: above.first,
                width: above.width.max(line.width),
                ..line
            })
    }

    /// A word processor leaves one space on an empty line: `S#⏎ ⏎##⏎ ⏎#E` is double-spaced.
    pub fn is_empty(self, line: Slice) -> bool {
        line.is_blank() && line.text.len() < self.width.min(2)
    }

    fn is_floor(self, line: Slice) -> bool {
        line.text.len() == self.width && line.text.bytes().all(|byte| byte == b' ')
    }

    /// How many empty lines follow every row. It takes three rows to tell: the empty line in
    /// `S#⏎⏎#E` may be floor.
    pub fn spacing<'a>(self, lines: impl Iterator<Item = Slice<'a>>) -> usize {
        let is_row = |&(index, line): &(usize, Slice)| {
            self.is_floor(line)
                || ((self.first..=self.last).contains(&index) && !self.is_empty(line))
        };
        let (mut rows, mut previous, mut narrowest) = (0, None, usize::MAX);
        for (index, _) in lines.enumerate().filter(is_row) {
            narrowest = previous.map_or(narrowest, |previous| narrowest.min(index - previous - 1));
            (rows, previous) = (rows + 1, Some(index));
            if narrowest == 0 {
                break;
            }
        }
        if rows < 3 { 0 } else { narrowest }
    }

    /// The first and the last line of the map. Spaces count as a row there only if they are as wide
    /// as the map, as in `S#E⏎   `.
    pub fn with_floor_rows(self, block: Slice, stride: usize) -> (usize, usize) {
        let above =
            block.lines().enumerate().take(self.first).skip(self.first % stride).step_by(stride);
        let no_floor = above.filter(|&(_, line)| !self.is_floor(line)).last();
        let top = no_floor.map_or(self.first % stride, |(index, _)| index + stride);
        let below = block.part(self.last_start - block.start..block.text.len()).lines();
        let floor = below.step_by(stride).skip(1).take_while(|&line| self.is_floor(line));
        (top, self.last + stride * floor.count())
    }
}
