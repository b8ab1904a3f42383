//! What must hold for any input at all. The property tests and the fuzzer share it.

use std::time::Duration;

use mazetrace::{Diagnostic, Options, Outcome, Place};

/// Panics unless the bytes give results, or diagnostics that lie inside the text.
pub fn check(bytes: &[u8], options: Options) {
    let text = mazetrace::decode(bytes);
    let check_all =
        |said: &[Diagnostic]| said.iter().for_each(|said| check_diagnostic(&text, said));
    match mazetrace::solve(&text, &options.time_limit(Duration::from_millis(20))) {
        Err(error) => check_all(error.diagnostics()),
        Ok(reports) => {
            assert!(reports.len() > 0);
            for report in reports {
                check_all(&report.notices);
                if let Outcome::Error(error) = report.outcome {
                    assert!((1..=20).contains(&error.diagnostics().len()));
                    check_all(error.diagnostics());
                }
            }
        }
    }
}

fn check_diagnostic(text: &str, said: &Diagnostic) {
    let edits: Vec<&Place> =
        said.fix.iter().flat_map(|fix| &fix.edits).map(|edit| &edit.place).collect();
    assert!(edits.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start));
    for place in edits.into_iter().chain([&said.place]).chain(&said.related) {
        assert!(text.get(place.bytes.clone()).is_some(), "{said:?}");
        assert_eq!((place.line, place.column), line_and_column(&text[..place.bytes.start]));
        assert_eq!((place.end_line, place.end_column), line_and_column(&text[..place.bytes.end]));
    }
}

fn line_and_column(before: &str) -> (u32, u32) {
    let before = before.strip_prefix('\u{feff}').unwrap_or(before).replace("\r\n", "\n");
    let lines: Vec<&str> = before.split(['\n', '\r']).collect();
    (lines.len() as u32, lines[lines.len() - 1].chars().count() as u32 + 1)
}
