//! Takes off `> ` quoting, and the delimiters of blocks: fences and strings of many lines.

use super::long_strings::LongStrings;
use crate::read::alphabet::{Alphabets, Wanted};
use crate::read::text::{Boundary, Rewrite, Slice};

pub(super) fn remove_quoting(text: &str, alphabets: &Alphabets, rewrite: &mut Rewrite) {
    let mut lines = Slice::whole(text).lines().map(Quoted::new).peekable();
    while let Some(first) = lines.peek().copied() {
        let is_alike = |line: &Quoted| line.depth == first.depth;
        // A space is floor, so it only counts as part of the marker if every line has it.
        let mut quotation = lines.clone().take_while(is_alike);
        // Where any symbol may be a square, the one in `####⏎>  #` is the start.
        let is_a_mark = || {
            alphabets.wanted != Wanted::Lettered
                && quotation.clone().nth(1).is_none()
                && rows_beside(text, first.line) > 0
        };
        let is_quotation = first.depth > 0 && !is_a_mark();
        let is_spaced = quotation.all(|line| line.rest.is_empty() || line.rest.starts_with(' '));
        while let Some(Quoted { marker, rest, .. }) = lines.next_if(is_alike) {
            if is_quotation {
                let space = usize::from(is_spaced && !rest.is_empty());
                rewrite.replace(marker.start..marker.end() + space, "");
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Quoted<'a> {
    line: Slice<'a>,
    depth: usize,
    marker: Slice<'a>,
    rest: &'a str,
}

impl<'a> Quoted<'a> {
    fn new(line: Slice<'a>) -> Self {
        let lead = line.text.len() - line.text.trim_start_matches([' ', '>']).len();
        let marker = line.part(0..line.text[..lead].rfind('>').map_or(0, |last| last + 1));
        let depth = marker.text.matches('>').count();
        Self { line, depth, marker, rest: &line.text[marker.text.len()..] }
    }
}

const FENCES: [&str; 2] = ["```", "~~~"];

pub(super) fn open_code_blocks(text: &str, alphabets: &Alphabets, rewrite: &mut Rewrite) {
    let (mut fence_indent, mut strings) = (None, LongStrings::default());
    // A lone line of tildes fences nothing in, and those that have a cost are water.
    let may_be_fences = !alphabets.usual.ruled.has(b'~')
        && text.lines().filter(|line| line.trim_start().starts_with("~~~")).count() % 2 == 0;
    let is_a_row = |line: Slice| {
        let rest = line.text.trim().trim_start_matches('~');
        rows_beside(text, line) > usize::from(may_be_fences)
            || !rest.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    for line in Slice::whole(text).lines() {
        let indent = line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
        let is_water = |fence: &Slice| {
            fence.text.starts_with('~')
                && (fence.start > line.start + indent
                    || (alphabets.wanted != Wanted::Lettered && is_a_row(line)))
        };
        if let Some(fence) = fence_in(line).filter(|fence| !is_water(fence)) {
            let starts_line = fence.start == line.start + indent;
            fence_indent = (fence_indent.is_none() && starts_line).then_some(indent);
            let rest = text[fence.end()..line.end()].trim();
            let names_a_language =
                rest.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'+');
            let start = if starts_line { line.start } else { fence.start };
            let end = if names_a_language { line.end() } else { fence.end() };
            rewrite.break_line(start..end, Boundary::Section);
            continue;
        }
        // Each row may be a piece of code of its own: `` `0 1 0` ``.
        let code = line.trim();
        if fence_indent.is_none() && is_inline_code(code.text) {
            rewrite.replace(code.start..code.start + 1, "");
            rewrite.replace(code.end() - 1..line.end(), "");
            continue;
        }
        if let Some(margin @ 1..) = fence_indent.map(|margin| indent.min(margin)) {
            rewrite.replace(line.start..line.start + margin, "");
        }
        strings.open_up(line, rewrite);
    }
}

fn is_inline_code(line: &str) -> bool {
    let inside = line.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
    inside.is_some_and(|inside| !inside.is_empty() && !inside.contains('`'))
}

/// How many of the lines above and below a line are as long as it.
fn rows_beside(text: &str, line: Slice) -> usize {
    let above = text[..line.start].rsplit('\n').nth(1);
    let below = text[line.end()..].split('\n').nth(1);
    [above, below]
        .into_iter()
        .flatten()
        .filter(|other| other.chars().count() == line.width())
        .count()
}

fn fence_in(line: Slice<'_>) -> Option<Slice<'_>> {
    let (fence, start) =
        FENCES.into_iter().find_map(|fence| Some((fence, line.text.find(fence)?)))?;
    let rest = line.text[start..].trim_start_matches(&fence[..1]);
    (!rest.contains(fence)).then(|| line.part(start..line.text.len() - rest.len()))
}
