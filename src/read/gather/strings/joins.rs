//! Tells from the code between two literals whether they are items of one list.

use super::literal::{COMMENT_MARKERS, Literal};

/// Whether nothing but punctuation parts them, or each stands in the same kind of call.
pub(in crate::read) fn are_joined(text: &str, first: Literal, second: Literal) -> bool {
    let code = code_in(&text[first.end()..second.start()]);
    // The code is a tail that ends the first one's statement, and a lead up to the second.
    let repeats = |(tail, lead): (&str, &str)| {
        let (tail, lead) = (tail.trim_end_matches(is_punctuation), lead.trim_start_matches(')'));
        // Another statement parts the maps in `f("S#E");⏎run();⏎f("   ");`.
        let is_one_statement = !tail.contains(['\n', ';']);
        is_one_statement
            && if lead.is_empty() { is_conversion(tail) } else { also_leads_to(first, lead, text) }
    };
    let cuts =
        [code.rsplit_once('\n'), code.split_once(';'), code.split_once(','), Some(("", &code))];
    code.chars().all(is_punctuation) || cuts.into_iter().flatten().any(repeats)
}

/// What follows each string in `["S#".into(), " E".into()]`, or C++'s suffix `s`.
fn is_conversion(tail: &str) -> bool {
    let suffix = tail.trim_end_matches("()");
    let closes_a_bracket = suffix.contains([')', ']', '}']);
    suffix == "s" || (suffix.starts_with('.') && !closes_a_bracket)
}

/// Whether the same code stands before the first literal: `v.add("S#"); v.add(" E");`.
fn also_leads_to(first: Literal, lead: &str, text: &str) -> bool {
    let mut before = text[..first.start()].chars().rev().filter(|&c| is_significant(c));
    lead.chars().rev().all(|c| before.next() == Some(c))
}

fn is_punctuation(character: char) -> bool {
    ",;+&.\\_<*/\n".contains(character)
}

/// Spacing and numbering differ from row to row: `m[0] = "S#"; m[1] = " E";`.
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

/// The code of a line that may be a comment.
fn uncommented(line: &str, leads_to_a_literal: bool) -> &str {
    let line = line.trim();
    let bare = line.trim_start_matches(['/', '#', '%', '-', '*']);
    let is_line_comment = bare.len() < line.len() && !line.contains("*/");
    // The brackets in `// ["S#E",⏎// ], [⏎// "   "]` still part the lists.
    let is_commented_code = leads_to_a_literal || bare.ends_with(['{', '}', '[', ']', ';']);
    if !is_line_comment {
        line
    } else if is_commented_code {
        bare
    } else {
        ""
    }
}
