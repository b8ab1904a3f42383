//! Takes off `> ` quoting, and the delimiters of blocks: fences and strings of many lines.

use crate::read::text::{BREAK, Rewrite, Slice};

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

const DELIMITERS: [&str; 5] = ["```", "~~~", "\"\"\"", "'''", "`"];

pub(super) fn open_code_blocks(text: &str, rewrite: &mut Rewrite) {
    if !DELIMITERS.iter().any(|delimiter| text.contains(delimiter)) {
        return;
    }
    let (mut fence_indent, mut in_template) = (None, false);
    for line in Slice::whole(text).lines() {
        let indent = line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
        let delimiter = lone_delimiter(line, in_template);
        if let Some(fence) =
            delimiter.filter(|found| found.text.starts_with(['`', '~']) && found.text != "`")
        {
            let starts_line = fence.start == line.start + indent;
            fence_indent = (fence_indent.is_none() && starts_line).then_some(indent);
            let rest = text[fence.end()..line.end()].trim();
            let names_a_language =
                rest.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'+');
            let start = if starts_line { line.start } else { fence.start };
            rewrite.replace(start..if names_a_language { line.end() } else { fence.end() }, BREAK);
            continue;
        }
        if let Some(margin @ 1..) = fence_indent.map(|margin| indent.min(margin)) {
            rewrite.replace(line.start..line.start + margin, "");
        }
        if let Some(quotes) = delimiter {
            in_template ^= quotes.text == "`";
            rewrite.replace(quotes.range(), BREAK);
        }
    }
}

/// The delimiter that opens or closes a block on this line.
fn lone_delimiter(line: Slice<'_>, in_template: bool) -> Option<Slice<'_>> {
    let (delimiter, start) = DELIMITERS.into_iter().find_map(|d| Some((d, line.text.find(d)?)))?;
    let rest = line.text[start..].trim_start_matches(&delimiter[..1]);
    // Anywhere else, one backtick may be a slip of the finger in a row.
    let is_in_code = in_template || line.text[..start].trim_end().ends_with(['=', '(', '[', ':']);
    let is_lone = !rest.contains(delimiter) && (delimiter != "`" || is_in_code);
    is_lone.then(|| line.part(start..line.text.len() - rest.len()))
}
