//! Verdicts in words, for `check` and `stress`.

use std::fmt::Write as _;

use mazetrace::tools::{Attempt, Conclusion, Difference, Ending, Verdict};

use crate::messages::{excerpt, listed_readings, printable};

pub fn described(verdict: &Verdict) -> String {
    let mut text = format!("{}\n", verdict.summary);
    text += &listed_readings(&verdict.readings);
    if let Some(Difference::Line { shown: [expected, actual], .. }) = &verdict.difference {
        _ = writeln!(text, "  yours: {}\n  right: {expected}", printable(actual.chars()));
    }
    if !verdict.is_match && (verdict.readings.is_empty() || !verdict.causes.is_empty()) {
        text += match (verdict.causes.is_empty(), verdict.advice) {
            (true, _) => "No known mistake gives this.\n",
            (false, Some(_)) => "Possible causes:\n",
            (false, None) => "What fits all that it did:\n",
        };
    }
    for each in &verdict.explanations {
        let partners = each.with.join(" or ");
        let partners =
            if partners.is_empty() { partners } else { format!(" (Together with {partners}.)") };
        _ = writeln!(text, "  {}: {} {}{partners}", each.cause, each.mistake, each.remedy);
    }
    if !verdict.not_tried.is_empty() {
        _ = writeln!(text, "Left out, as too slow to try: {}.", verdict.not_tried.join(", "));
    }
    for sentence in verdict.symptom.as_deref().into_iter().chain(verdict.advice) {
        _ = writeln!(text, "{sentence}");
    }
    text
}

/// Both answers on the failing map, and the verdict.
pub fn concluded(Conclusion { verdict, map, right, attempts, .. }: &Conclusion) -> String {
    if map.is_none() {
        return described(verdict);
    }
    let right = excerpt(right);
    let theirs: String = attempts.iter().map(|attempt| said_in(attempt)).collect();
    format!("The right answer:\n{right}{theirs}{}", described(verdict))
}

fn said_in(attempt: &Attempt) -> String {
    match attempt.ending {
        Ending::Finished => format!("Its answer:\n{}", excerpt(attempt.answer())),
        Ending::Crashed | Ending::Hung => {
            [("output", &attempt.printed), ("error", &attempt.errors)]
                .into_iter()
                .filter(|(_, text)| !text.trim().is_empty())
                .flat_map(|(name, text)| [format!("Its standard {name}:\n"), excerpt(text)])
                .collect()
        }
        _ => String::new(),
    }
}
