//! Gathers the squares that follow each other, and tells by their brackets whether they are a map.

use std::ops::Range;

use super::between::{Between, are_partners};
use super::tokens::{Token, is_number, quoted};
use super::{List, Square};
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::gather::Confidence;
use crate::read::text::Slice;

/// Each run of squares among some tokens of a text, be it a map or not.
pub(super) fn lists<'a>(
    text: &'a str,
    mut tokens: impl Iterator<Item = (Token, Slice<'a>)>,
    alphabets: &Alphabets,
) -> impl Iterator<Item = List> {
    let (mut between, mut next) = Between::next(&mut tokens);
    std::iter::from_fn(move || {
        let mut run = ListRun::new(text, between, next?);
        loop {
            (between, next) = Between::next(&mut tokens);
            match next {
                Some(square) if run.goes_on_over(&between) => run.add(&between, square),
                _ => return Some(run.finish(&between, alphabets)),
            }
        }
    })
}

/// What stands before a square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Join {
    Start,
    Comma,
    Space,
    /// A comma and a line end. A flat list is wrapped so, and a matrix may end its rows so.
    Wrap,
    Line,
    Semicolon,
    Brackets,
    Broken,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListLayout {
    /// `['s', '.', 't']`, which is left to the reader of strings.
    Flat,
    /// `['s' '.'; 'X' 't']`
    Matrix,
    /// `[['s', '.'], ['X', 't']]`
    Nested,
}

impl ListLayout {
    fn starts_row(self, join: Join) -> bool {
        match join {
            Join::Wrap | Join::Line | Join::Semicolon => self == Self::Matrix,
            _ => join == Join::Brackets,
        }
    }
}

struct ListRun<'a> {
    text: &'a str,
    before: Between<'a>,
    squares: Vec<(Square, Join)>,
    first: Slice<'a>,
    last: Slice<'a>,
    /// Whether the brackets of some row are a list's, and not a call's or an index's.
    has_listed_row: bool,
    /// Whether brackets stand between the squares.
    has_rows: bool,
    fault: Option<Slice<'a>>,
}

impl<'a> ListRun<'a> {
    fn new(text: &'a str, before: Between<'a>, first: Slice<'a>) -> Self {
        let squares = vec![(Square::of(first), Join::Start)];
        let has_listed_row = opens_a_list(text, before.openers[0]);
        Self {
            text,
            before,
            squares,
            first,
            last: first,
            has_listed_row,
            has_rows: false,
            fault: None,
        }
    }

    /// It goes on over a slip, so that one broken map has one error.
    fn goes_on_over(&self, between: &Between) -> bool {
        let Between { closers, openers, strays, line_ends, .. } = between;
        // The matrix in `a = 's'⏎m = ['s' 't']⏎b = 't'` is a list of its own.
        let leaves_a_flat_list = !(self.has_rows || self.opens_twice())
            && (openers[0].is_some() || (closers[0].is_some() && strays.is_some()));
        let is_slip = closers[1].or(openers[1]).is_none() && *line_ends < 3 && !leaves_a_flat_list;
        // With no brackets around them, an empty line parts two maps: `[0, 1]⏎[1, 0]⏎⏎[1, 1]`.
        let is_a_gap = self.before.openers[1].is_none() && !between.has_comma && *line_ends > 1;
        if between.parts_rows() {
            return !is_a_gap;
        }
        between.is_plain() || between.parts_calls() || is_slip
    }

    fn add(&mut self, between: &Between<'a>, square: Slice<'a>) {
        let join = match (between.has_comma, between.line_ends) {
            _ if between.parts_rows() || between.parts_calls() => Join::Brackets,
            _ if !between.is_plain() => Join::Broken,
            _ if between.has_semicolon => Join::Semicolon,
            (true, 0) => Join::Comma,
            (true, _) => Join::Wrap,
            (false, 0) => Join::Space,
            (false, _) => Join::Line,
        };
        if join == Join::Broken {
            self.fault = self.fault.or(between.culprit());
        }
        self.has_listed_row |= opens_a_list(self.text, between.openers[0]);
        self.has_rows |=
            join == Join::Brackets || (between.closers[0].is_some() && self.opens_twice());
        self.squares.push((Square::of(square), join));
        self.last = square;
    }

    fn count(&self, join: Join) -> usize {
        self.squares.iter().filter(|&&(_, own)| own == join).count()
    }

    /// `[['s', '.', 't']]` is one row, but `set(['s', '.', 't'])` is none.
    fn opens_twice(&self) -> bool {
        let [inner, outer] = self.before.openers;
        opens_a_list(self.text, outer) && inner.map(|one| one.text) == outer.map(|one| one.text)
    }

    /// MATLAB's `['s' '.'; 'X' 't']`, which a flat list like `['s', '.',⏎'X', 't']` is not.
    fn is_matrix(&self, after: &Between) -> bool {
        let has_no_commas = self.count(Join::Comma) + self.count(Join::Wrap) == 0;
        // The last row of `['s', '.'; wall]`.
        let goes_on = after.has_semicolon && after.closers[0].is_none();
        // C lets a grid of numbers be one flat list, which is written a row a line.
        let is_wrapped_grid = self.count(Join::Wrap) > 1
            && self.count(Join::Comma) > 2 * self.count(Join::Wrap)
            && is_number(self.first.text);
        self.count(Join::Semicolon) + self.count(Join::Line) > 0
            || is_wrapped_grid
            || (has_no_commas && self.count(Join::Space) > 0)
            || (goes_on && self.has_listed_row)
    }

    /// The first place at which it is no list of squares in matching brackets.
    fn fault(&self, after: &Between<'a>, layout: ListLayout) -> Option<Slice<'a>> {
        let Between { openers, strays, .. } = self.before;
        // Python prints a map with no brackets around it: `[0, 1]⏎[1, 0]`.
        let has_outer_brackets = openers[1].is_some()
            || are_partners(openers[0], after.closers[1])
            || self.fault.is_some();
        let depth = if layout == ListLayout::Nested && has_outer_brackets { 2 } else { 1 };
        if openers[depth - 1].is_none() {
            return openers[0].or(strays.map(|(_, last)| last)).or(Some(self.first));
        }
        let is_closed = (0..depth).all(|level| are_partners(openers[level], after.closers[level]));
        // More rows are added in `[['S', 'E']] + [['#'] * 2]`.
        let around = [strays.map(|(_, last)| last), after.strays.map(|(first, _)| first)];
        let plus = around.into_iter().flatten().find(|stray| stray.text == "+");
        self.fault.or((!is_closed).then(|| after.culprit().unwrap_or(self.last))).or(plus)
    }

    /// Among quoted squares, the bare symbol in `[[X, 's']]` is a variable or a slip.
    fn first_variable(&self) -> Option<Range<usize>> {
        let mut all = self.squares.iter().map(|(square, _)| square.written(self.text));
        let has_quotes = all.clone().any(|square| quoted(square.text).is_some());
        all.find(|square| has_quotes && quoted(square.text).is_none() && !is_number(square.text))
            .map(Slice::range)
    }

    fn layout(&self, after: &Between) -> ListLayout {
        if self.has_rows || (self.opens_twice() && self.count(Join::Semicolon) == 0) {
            ListLayout::Nested
        } else if self.is_matrix(after) {
            ListLayout::Matrix
        } else {
            ListLayout::Flat
        }
    }

    fn finish(mut self, after: &Between<'a>, alphabets: &Alphabets) -> List {
        let layout = self.layout(after);
        for (square, join) in &mut self.squares {
            square.starts_row = layout.starts_row(*join);
        }
        let squares: Vec<_> = self.squares.iter().map(|&(square, _)| square).collect();
        let written = |square: &Square| [square.lead(), square.symbol(self.text).text];
        let rows: String = squares.iter().flat_map(written).collect();
        let mut list = List {
            squares,
            width: rows.chars().take_while(|&character| character != '\n').count(),
            seen: CharSet::of(&rows) - CharSet::of("\n"),
            fault: self
                .fault(after, layout)
                .map(|fault| Square::of(fault).symbol_or_all(self.text).range()),
            is_a_grid: false,
            confidence: None,
            touches_previous: self.before.line_ends < 2,
            follows_code: self.before.strays.is_some(),
        };
        if self.is_laid_out_as_a_map(&list, layout, after) {
            let is_a_number = |square: &&Square| is_number(square.written(self.text).text);
            let are_letters =
                2 * list.squares.iter().filter(is_a_number).count() < list.squares.len();
            // `start = [0 4]` is a position.
            list.is_a_grid = layout == ListLayout::Nested || list.has_rows() || are_letters;
            if are_letters {
                list.fault = list.fault.or_else(|| self.first_variable());
                list.confidence = self.confidence(&list, layout, &rows, alphabets);
            }
        }
        list
    }

    fn is_laid_out_as_a_map(&self, list: &List, layout: ListLayout, after: &Between) -> bool {
        // `[['S', 1, 0], ['E', 0, 1]]` is a table.
        let is_mostly_whole = 2 * self.count(Join::Broken) < self.squares.len();
        let has_brackets = match layout {
            ListLayout::Flat => false,
            ListLayout::Matrix => after.closers[0].is_some_and(|closer| closer.text == "]"),
            // Tuples are rows, but not the pairs in `for a, b in [('S', ' '), ('E', ' ')]`.
            ListLayout::Nested => list.width > 2 && list.fault.is_none(),
        };
        layout != ListLayout::Flat && is_mostly_whole && (self.has_listed_row || has_brackets)
    }

    fn confidence(
        &self,
        list: &List,
        layout: ListLayout,
        rows: &str,
        alphabets: &Alphabets,
    ) -> Option<Confidence> {
        // `{{'S', 'N'}, {'E', 'W'}}` is a table too.
        if 2 * alphabets.squares.count_in(rows) <= self.squares.len() {
            return None;
        }
        let confidence = Confidence::of(Slice::whole(rows).lines(), list.seen, alphabets);
        if list.fault.is_none() {
            confidence
        } else if self.has_rows || layout == ListLayout::Matrix {
            // The start may be what is broken: `[[s', '.'], ['.', 'X']]`.
            confidence.or(Some(Confidence::Doubtful))
        } else {
            // The look-up in `[['.', 's', 't'][i] for i in row]` must not stand beside a map.
            confidence.and(Some(Confidence::Doubtful))
        }
    }
}

/// Whether it is the bracket of a list, and not of `count['s']` or `replace('s', '.')`.
fn opens_a_list(text: &str, opener: Option<Slice>) -> bool {
    opener.is_some_and(|opener| {
        let before = &text[..opener.start];
        match opener.text {
            "[" => !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']'),
            "(" => {
                ["Of", ".of", "List", "Array", "array"].iter().any(|name| before.ends_with(name))
            }
            _ => true,
        }
    })
}
