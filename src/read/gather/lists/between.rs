//! What stands between two squares, in short.

use super::tokens::Token;
use crate::read::text::Slice;

/// Brackets that close, then perhaps some other code, then brackets that open.
#[derive(Clone, Copy, Default)]
pub(super) struct Between<'a> {
    /// The two closing brackets that are nearest to the square before, the nearest first.
    pub closers: [Option<Slice<'a>>; 2],
    /// The same of the opening brackets and the square after.
    pub openers: [Option<Slice<'a>>; 2],
    /// The first and the last token that has no place in a list of squares.
    pub strays: Option<(Slice<'a>, Slice<'a>)>,
    pub has_comma: bool,
    pub has_semicolon: bool,
    /// How many there are after the closers and before the openers.
    pub line_ends: usize,
    /// A name that waits for its bracket, and whether a line has ended since.
    name: Option<(Slice<'a>, bool)>,
}

impl<'a> Between<'a> {
    /// Takes the tokens up to the next square, and gives that too.
    pub fn next(
        tokens: &mut impl Iterator<Item = (Token, Slice<'a>)>,
    ) -> (Self, Option<Slice<'a>>) {
        let mut between = Self::default();
        let square = tokens.find_map(|(token, slice)| {
            between.add(token, slice);
            (token == Token::Square).then_some(slice)
        });
        between.give_up_name();
        (between, square)
    }

    fn add(&mut self, token: Token, slice: Slice<'a>) {
        let is_in_no_row = self.openers[0].is_none() && self.name.is_none();
        match token {
            Token::Square | Token::Blank | Token::Marker => {}
            Token::Comma if is_in_no_row => self.has_comma = true,
            Token::Semicolon if is_in_no_row => self.has_semicolon = true,
            Token::LineEnd => {
                self.line_ends += usize::from(self.openers[0].is_none());
                self.name = self.name.map(|(name, _)| (name, true));
            }
            Token::Close if is_in_no_row && self.strays.is_none() => {
                let level = usize::from(self.closers[0].is_some());
                self.closers[level].get_or_insert(slice);
                self.line_ends = 0;
            }
            Token::Name => _ = self.name.get_or_insert((slice, false)),
            Token::Open => {
                // Only a brace is put under its name. The word in `[['s', '.']⏎wall⏎['X', 't']]` is a row.
                self.name.take_if(|&mut (_, is_above)| !is_above || slice.text == "{");
                self.give_up_name();
                self.openers = [Some(slice), self.openers[0]];
            }
            _ => {
                self.give_up_name();
                self.add_stray(slice);
            }
        }
    }

    fn give_up_name(&mut self) {
        if let Some((name, _)) = self.name.take() {
            self.add_stray(name);
        }
    }

    fn add_stray(&mut self, stray: Slice<'a>) {
        self.strays = Some((self.strays.map_or(stray, |(first, _)| first), stray));
        self.openers = [None; 2];
    }

    /// Whether it has only what parts the squares of one list.
    pub fn is_plain(&self) -> bool {
        self.culprit().is_none()
    }

    /// Whether it closes one row and opens the next: `], [`.
    pub fn parts_rows(&self) -> bool {
        self.strays.is_none()
            && are_partners(self.openers[0], self.closers[0])
            && self.openers[1].or(self.closers[1]).is_none()
    }

    /// True if each row has a call of its own: `]);⏎rows.add([`.
    pub fn parts_calls(&self) -> bool {
        self.strays.is_none()
            && self.line_ends < 2
            && are_partners(self.openers[0], self.closers[0])
            && self.closers[1].is_some_and(|closer| closer.text == ")")
            && are_partners(self.openers[1], self.closers[1])
    }

    /// What is to blame if a list cannot go on over this.
    pub fn culprit(&self) -> Option<Slice<'a>> {
        self.strays
            .map(|(first, _)| first)
            .or(self.openers[0])
            .or(self.closers[1])
            .or(self.closers[0])
    }
}

pub(super) fn are_partners(opener: Option<Slice>, closer: Option<Slice>) -> bool {
    let pair = opener.zip(closer).map(|(opener, closer)| (opener.text, closer.text));
    matches!(pair, Some(("[", "]") | ("{", "}") | ("(", ")")))
}
