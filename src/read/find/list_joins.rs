//! Tells from the code between two literals whether they are items of one list.

use super::literal::{COMMENT_MARKERS, Literal};

/// Whether nothing but punctuation parts them, or each stands in the same call, like `push_back(…)`.
pub(in crate::read) fn are_joined(text: &str, first: Literal, second: Literal) -> bool {
    let code = code_in(&text[first.end()..second.start()]);
    let repeats = |(tail, lead): (&str, &str)| {
        let (tail, lead) = (tail.trim_end_matches(is_punctuation), lead.trim_start_matches(')'));
        if tail.contains(['\n', ';']) {
            return false;
        }
        if lead.is_empty() {
            // A conversion such as `.to_string()` or C++'s `s`, and no bracket closes.
            let suffix = tail.trim_end_matches("()");
            return suffix == "s" || (suffix.starts_with('.') && !suffix.contains([')', ']', '}']));
        }
        let mut before = text[..first.start()].chars().rev().filter(|&c| is_significant(c));
        lead.chars().rev().all(|c| before.next() == Some(c))
    };
    // The code ends the first one's statement and leads up to the second.
    let cuts =
        [code.rsplit_once('\n'), code.split_once(';'), code.split_once(','), Some(("", &code))];
    code.chars().all(is_punctuation) || cuts.into_iter().flatten().any(repeats)
}

fn is_punctuation(character: char) -> bool {
    ",;+&.\\_<*/\n".contains(character)
}

/// Spacing and numbering differ from row to row.
fn is_significant(character: char) -> bool {
    !matches!(character, ' ' | '\t' | '0'..='9')
}

/// What stands between two literals, without its comments.
fn code_in(between: &str) -> String {
    let (mut code, last) = (String::new(), between.matches('\n').count());
    for (index, line) in between.split('\n').enumerate() {
        if index > 0 && !code.ends_with('\n') {
            code.push('\n');
        }
        let line = if index == 0 { line } else { uncommented(line, index == last) };
        let remark = COMMENT_MARKERS.iter().filter_map(|marker| line.find(marker)).min();
        let mut pieces = line[..remark.unwrap_or(line.len())].split("/*");
        let first = pieces.next();
        let outside =
            first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1)));
        code.extend(outside.flat_map(str::chars).filter(|&c| is_significant(c)));
    }
    code
}

/// The code of a line that may be a comment. A list that is commented out keeps its brackets, and
/// what leads up to each row.
fn uncommented(line: &str, leads_to_a_literal: bool) -> &str {
    let line = line.trim();
    let bare = line.trim_start_matches(['/', '#', '%', '-', '*']);
    if bare.len() == line.len() || line.contains("*/") {
        line
    } else if leads_to_a_literal || bare.ends_with(['{', '}', '[', ']', ';']) {
        bare
    } else {
        ""
    }
}
