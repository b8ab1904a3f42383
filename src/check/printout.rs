//! Finds the answers among the other things that a program prints, such as `Case #1: 6` or a time.

use super::numbers::whole_number;
use super::route_in;

const UNITS: [&str; 6] = ["move", "moves", "turn", "turns", "step", "steps"];
/// A number is meant as the answer if its label has one of these words.
const ANSWER_LABELS: [&str; 8] =
    ["answer", "result", "returns", "move", "turn", "step", "length", "case"];
const NO_ROUTE: [&str; 10] = [
    "no",
    "none",
    "no path",
    "no route",
    "no solution",
    "no path found",
    "impossible",
    "unreachable",
    "inf",
    "infinity",
];

/// The numbers and routes that a text gives as its answer. All of them have to be right. If none
/// stands out, the whole text without its labels is the answer.
pub(crate) fn answers_in(text: &str) -> Vec<String> {
    if route_in(text).is_some() {
        return vec![text.to_owned()];
    }
    let mut numbers = Vec::new();
    let mut routes = Vec::new();
    for line in text.to_lowercase().lines() {
        let (label, value) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let is_answer = label.is_empty() || ANSWER_LABELS.iter().any(|word| label.contains(word));
        for part in value.split(['(', ')']).map(str::trim) {
            if NO_ROUTE.contains(&part.trim_end_matches(['.', '!'])) {
                numbers.push(-1);
            } else if route_in(part).is_some_and(|route| route.len() > 1) {
                routes.push(part.to_owned());
            } else if is_answer {
                numbers.extend(bare_number(part));
            }
        }
    }
    numbers.dedup();
    routes.dedup();
    let is_clear = numbers.len() <= 1 && routes.len() <= 1 && numbers.len() + routes.len() > 0;
    if is_clear {
        return numbers.iter().map(i64::to_string).chain(routes).collect();
    }
    let values = text.lines().map(|line| match line.rsplit_once(':') {
        Some((_, value)) if !value.trim().is_empty() => value,
        _ => line,
    });
    vec![values.collect::<Vec<_>>().join("\n")]
}

/// A number that has no other word beside it than its unit.
fn bare_number(text: &str) -> Option<i64> {
    let (number, unit) = text.split_once(' ').unwrap_or((text, UNITS[0]));
    whole_number(number).filter(|_| UNITS.contains(&unit.trim().trim_end_matches('.')))
}
