//! Takes off `> ` quoting, and the delimiters of blocks: fences and strings of many lines.

use crate::read::text::{Boundary, Rewrite, Slice};

pub(super) fn remove_quoting(text: &str, rewrite: &mut Rewrite) {
    if !text.contains('>') {
        return;
    }
    let mut lines = Slice::whole(text).lines().map(Quoted::new).peekable();
    while let Some(first) = lines.peek().copied() {
        let is_alike = |line: &Quoted| line.depth == first.depth;
        // A space is floor, so it only counts as part of the marker if every line has it.
        let mut quotation = lines.clone().take_while(is_alike);
        let is_spaced = quotation.all(|line| line.rest.is_empty() || line.rest.starts_with(' '));
        while let Some(Quoted { depth, marker, rest }) = lines.next_if(is_alike) {
            if depth > 0 {
                let space = usize::from(is_spaced && !rest.is_empty());
                rewrite.replace(marker.start..marker.end() + space, "");
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Quoted<'a> {
    depth: usize,
    marker: Slice<'a>,
    rest: &'a str,
}

impl<'a> Quoted<'a> {
    fn new(line: Slice<'a>) -> Self {
        let lead = line.text.len() - line.text.trim_start_matches([' ', '>']).len();
        let marker = line.part(0..line.text[..lead].rfind('>').map_or(0, |last| last + 1));
        let depth = marker.text.matches('>').count();
        Self { depth, marker, rest: &line.text[marker.text.len()..] }
    }
}

const FENCES: [&str; 2] = ["```", "~~~"];
/// What opens a string of many lines, and what closes it.
const LONG_STRINGS: [(&str, &str); 5] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("R\"(", ")\""), ("r#\"", "\"#"), ("`", "`")];

pub(super) fn open_code_blocks(text: &str, rewrite: &mut Rewrite) {
    let mut openers = FENCES.into_iter().chain(LONG_STRINGS.map(|(opener, _)| opener));
    if !openers.any(|opener| text.contains(opener)) {
        return;
    }
    let (mut fence_indent, mut closer) = (None, None);
    for line in Slice::whole(text).lines() {
        let indent = line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
        if let Some(fence) = fence_in(line) {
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
        if let Some(margin @ 1..) = fence_indent.map(|margin| indent.min(margin)) {
            rewrite.replace(line.start..line.start + margin, "");
        }
        if let Some(edge) = string_edge_in(line, &mut closer) {
            rewrite.break_line(edge.range(), Boundary::String);
        }
    }
}

fn fence_in(line: Slice<'_>) -> Option<Slice<'_>> {
    let (fence, start) =
        FENCES.into_iter().find_map(|fence| Some((fence, line.text.find(fence)?)))?;
    let rest = line.text[start..].trim_start_matches(&fence[..1]);
    (!rest.contains(fence)).then(|| line.part(start..line.text.len() - rest.len()))
}

/// What opens or closes a string of many lines here. `closer` is what the open one waits for.
fn string_edge_in<'a>(line: Slice<'a>, closer: &mut Option<&'static str>) -> Option<Slice<'a>> {
    let find = |edge: &str| line.text.find(edge).map(|at| line.part(at..at + edge.len()));
    if let Some(awaited) = *closer {
        return find(awaited).inspect(|_| *closer = None);
    }
    let (edge, awaited) =
        LONG_STRINGS.into_iter().find_map(|(opener, awaited)| Some((find(opener)?, awaited)))?;
    let (before, after) =
        (&line.text[..edge.start - line.start], &line.text[edge.end() - line.start..]);
    // Anywhere else, one backtick may be a slip of the finger in a row.
    let is_in_code = edge.text != "`" || before.trim_end().ends_with(['=', '(', '[', ':']);
    (is_in_code && !after.contains(awaited)).then(|| {
        *closer = Some(awaited);
        edge
    })
}
