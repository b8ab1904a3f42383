//! A text that can be rewritten and still say where each character was in the original.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use super::char_set::CharSet;
use super::without_byte_order_mark;
use crate::diagnostic::{Edit, Place};

/// The edge of something that was wrapped around the text. No bare map reaches across one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// Of a code block, an HTML block or a page.
    Section,
    /// Of a string with several lines.
    String,
}

/// An empty line of the content that stands for a boundary.
#[derive(Clone, Copy)]
struct BoundaryLine {
    start: u32,
    boundary: Boundary,
}

/// How many bytes of the original lie between two remembered places.
const LANDMARK_SPACING: usize = 256;

/// Its clones share the large parts, since a copy of a large map would be too much for a browser tab.
#[derive(Clone)]
pub(crate) struct Text<'a> {
    original: Arc<Cow<'a, str>>,
    /// What the rewrites have made of it, if any changed it.
    rewritten: Option<Arc<String>>,
    /// For each rewrite, oldest first, where its offsets part from those before it.
    rewrites: Vec<Arc<Vec<Shift>>>,
    /// In the order of the content.
    boundaries: Vec<BoundaryLine>,
    /// The characters of the content.
    seen: CharSet,
    /// As far as places have been asked for.
    landmarks: RefCell<Vec<Cursor>>,
}

/// From `after` on, offsets run parallel to those from `before`.
struct Shift {
    after: u32,
    before: u32,
    is_deletion: bool,
}

pub(crate) type Pass<'a> = &'a mut dyn FnMut(&str, &mut Rewrite);

/// Takes replacements from left to right, and copies what lies between them.
pub(crate) struct Rewrite<'a> {
    before: &'a str,
    done: usize,
    after: String,
    shifts: Vec<Shift>,
    /// The boundaries of `before` that are not yet copied.
    boundaries_ahead: &'a [BoundaryLine],
    boundaries: Vec<BoundaryLine>,
}

impl Rewrite<'_> {
    /// The range must not reach across a boundary.
    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        self.copy_up_to(range.start);
        self.after.push_str(with);
        self.done = range.end;
        if range.len() != with.len() {
            let (after, before) = (self.after.len() as u32, range.end as u32);
            self.shifts.push(Shift { after, before, is_deletion: with.is_empty() });
        }
    }

    /// Where an offset that lies behind all replacements so far will be.
    pub(super) fn offset_of(&self, offset: usize) -> usize {
        self.after.len() + (offset - self.done)
    }

    /// Breaks the line at `range`, and puts a boundary between the two halves.
    pub(super) fn break_line(&mut self, range: Range<usize>, boundary: Boundary) {
        self.replace(range, "\n\n");
        self.boundaries.push(BoundaryLine { start: self.after.len() as u32 - 1, boundary });
    }

    /// Makes a boundary of a whole line.
    pub(super) fn replace_line(&mut self, line: Slice, boundary: Boundary) {
        self.replace(line.range(), "");
        self.boundaries.push(BoundaryLine { start: self.after.len() as u32, boundary });
    }

    fn copy_up_to(&mut self, end: usize) {
        while let [line, ahead @ ..] = self.boundaries_ahead
            && line.start as usize <= end
        {
            let start = self.offset_of(line.start as usize);
            self.boundaries.push(BoundaryLine { start: start as u32, ..*line });
            self.boundaries_ahead = ahead;
        }
        self.after.push_str(&self.before[self.done..end]);
    }
}

impl<'a> Text<'a> {
    pub fn new(original: Cow<'a, str>) -> Self {
        Self {
            seen: CharSet::of(&original),
            original: original.into(),
            rewritten: None,
            rewrites: Vec::new(),
            boundaries: Vec::new(),
            landmarks: RefCell::new(vec![Cursor { line: 1, column: 1 }]),
        }
    }

    /// Whether the content has any of these characters. A large map has few, and skips most passes.
    pub fn has(&self, characters: &str) -> bool {
        self.seen.intersects(CharSet::of(characters))
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    pub fn content(&self) -> &str {
        self.rewritten.as_deref().map_or(&self.original, String::as_str)
    }

    pub fn rewrite(&mut self, pass: Pass) {
        let before = self.content();
        let mut rewrite = Rewrite {
            before,
            done: 0,
            after: String::new(),
            shifts: Vec::new(),
            boundaries_ahead: &self.boundaries,
            boundaries: Vec::new(),
        };
        pass(before, &mut rewrite);
        if rewrite.done > 0 {
            rewrite.copy_up_to(before.len());
            let Rewrite { after, shifts, boundaries, .. } = rewrite;
            self.seen = CharSet::of(&after);
            (self.rewritten, self.boundaries) = (Some(after.into()), boundaries);
            self.rewrites.push(shifts.into());
        }
    }

    /// The boundary whose empty line is at this offset of the content.
    pub fn boundary_at(&self, offset: usize) -> Option<Boundary> {
        let index = self.boundaries.binary_search_by_key(&offset, |line| line.start as usize);
        index.ok().map(|index| self.boundaries[index].boundary)
    }

    /// The offsets of all the boundaries' empty lines, in order.
    pub(super) fn boundary_offsets(&self) -> impl Iterator<Item = usize> {
        self.boundaries.iter().map(|line| line.start as usize)
    }

    /// Where a stretch of the content was in the original.
    pub fn place(&self, range: Range<usize>) -> Place {
        let bytes = self.original_range(&range, !range.is_empty());
        let (start, end) = (self.cursor(bytes.start), self.cursor(bytes.end));
        Place {
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            bytes,
        }
    }

    pub fn edit(&self, range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { place: self.place(range), text: text.into() }
    }

    /// A stretch of the content, as it was written.
    pub fn as_written(&self, range: Range<usize>) -> &str {
        &self.original[self.original_range(&range, false)]
    }

    /// A tight range stops short of what was deleted behind it: the `0` of `'0', 'E'` has no comma.
    fn original_range(&self, range: &Range<usize>, is_tight: bool) -> Range<usize> {
        let (mut start, mut end) =
            (self.origin(range.start, false), self.origin(range.end, is_tight));
        while !self.original.is_char_boundary(start) {
            start -= 1;
        }
        while !self.original.is_char_boundary(end) {
            end += 1;
        }
        start..end
    }

    fn origin(&self, offset: usize, is_tight: bool) -> usize {
        let undo = |offset: u32, shifts: &Arc<Vec<Shift>>| {
            let is_past = |s: &Shift| s.after + u32::from(is_tight && s.is_deletion) <= offset;
            let (past, ahead) = shifts.split_at(shifts.partition_point(is_past));
            let parallel = past.last().map_or(offset, |s| s.before + (offset - s.after));
            ahead.first().map_or(parallel, |next| parallel.min(next.before))
        };
        self.rewrites.iter().rev().fold(offset as u32, undo) as usize
    }

    fn cursor(&self, offset: usize) -> Cursor {
        let (mut landmarks, index) = (self.landmarks.borrow_mut(), offset / LANDMARK_SPACING);
        for last in landmarks.len() - 1..index {
            let start = last * LANDMARK_SPACING;
            let next = landmarks[last].advanced(&self.original, start..start + LANDMARK_SPACING);
            landmarks.push(next);
        }
        landmarks[index].advanced(&self.original, index * LANDMARK_SPACING..offset)
    }
}

#[derive(Clone, Copy)]
struct Cursor {
    line: u32,
    column: u32,
}

impl Cursor {
    fn advanced(mut self, text: &str, over: Range<usize>) -> Self {
        let bytes = text.as_bytes();
        for at in over {
            match bytes[at] {
                b'\n' if at > 0 && bytes[at - 1] == b'\r' => {}
                b'\n' | b'\r' => self = Self { line: self.line + 1, column: 1 },
                // Editors do not show a byte-order mark.
                _ if at == 0 && without_byte_order_mark(text).len() < text.len() => {}
                _ => self.column += u32::from(text.is_char_boundary(at)),
            }
        }
        self
    }
}

/// A piece of a text's content that knows where it lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Slice<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
    }

    pub fn trim(self) -> Self {
        let start = self.text.len() - self.text.trim_ascii_start().len();
        self.part(start..start + self.text.trim_ascii().len())
    }

    pub fn trim_end(self) -> Self {
        Self { text: self.text.trim_ascii_end(), ..self }
    }

    pub fn is_blank(self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b' ' | b'\t'))
    }

    /// How many characters it has.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// The character in a column, or nothing at the end if the slice is shorter.
    pub fn character(self, column: usize) -> Self {
        match self.text.char_indices().nth(column) {
            Some((at, character)) => self.part(at..at + character.len_utf8()),
            None => self.part(self.text.len()..self.text.len()),
        }
    }

    pub fn split(self, separator: char) -> impl Iterator<Item = Self> + Clone {
        self.text.split(separator).scan(self.start, move |next, text| {
            let start = std::mem::replace(next, *next + text.len() + separator.len_utf8());
            Some(Self { text, start })
        })
    }

    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        self.split('\n')
    }

    /// The line above its last one.
    pub fn line_above_last(self) -> Option<Self> {
        let end = self.text.rfind('\n')?;
        Some(self.part(self.text[..end].rfind('\n').map_or(0, |at| at + 1)..end))
    }
}
