//! The evenly spaced lines on which walls may stand, along one axis of the text.

#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub first: u32,
    pub pitch: u32,
    pub squares: u32,
}

impl Lines {
    /// A post in a straight wall may not show, so the pitch is the greatest that fits all that do.
    pub fn through(has_post: &[bool]) -> Option<Self> {
        let mut posts = (0..).zip(has_post).filter(|&(_, &has)| has).map(|(at, _)| at);
        let (first, mut pitch, mut length) = (posts.next()?, 0, 0);
        for post in posts {
            length = post - first;
            let mut other = length;
            while other > 0 {
                (pitch, other) = (other, pitch % other);
            }
        }
        Some(Self { first, pitch, squares: length.checked_div(pitch)? })
    }

    /// The line that is at this place of the text, if one is.
    pub fn line_at(self, at: u32) -> Option<u32> {
        let offset = at.checked_sub(self.first)?;
        (offset % self.pitch == 0 && offset / self.pitch <= self.squares)
            .then(|| offset / self.pitch)
    }

    /// The square that holds this place, if one does.
    pub fn square_at(self, at: u32) -> Option<u32> {
        Some(at.checked_sub(self.first)? / self.pitch).filter(|&square| square < self.squares)
    }

    pub fn nearest_square(self, at: u32) -> u32 {
        (at.saturating_sub(self.first) / self.pitch).min(self.squares - 1)
    }

    pub fn place_of_line(self, line: u32) -> u32 {
        self.first + line * self.pitch
    }
}
