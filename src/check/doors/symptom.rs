//! What a program's failures have in common, where no known mistake gives them.

use super::{Case, Claim};

/// With fewer failures, what they have in common may be chance.
const FEWEST_FAILURES: usize = 3;

pub(super) fn of(failed: &[&Case], passed: &[&Case]) -> Option<String> {
    if failed.len() < FEWEST_FAILURES {
        return None;
    }
    let sentences: Vec<_> = [how(failed), place(failed, passed)].into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn how(failed: &[&Case]) -> Option<String> {
    let pair = |case: &&Case| match case.claim {
        Some(Claim::Number(theirs)) => Some((theirs, i64::from(case.best.turns))),
        _ => None,
    };
    let pairs: Vec<_> = failed.iter().map(pair).collect::<Option<_>>()?;
    let all =
        |holds: &dyn Fn(i64, i64) -> bool| pairs.iter().all(|&(theirs, ours)| holds(theirs, ours));
    let first = pairs[0].0;
    let excess = pairs[0].0.saturating_sub(pairs[0].1);
    Some(if all(&|_, ours| ours == -1) {
        "It is wrong only where there is no route, and the answer is -1.".into()
    } else if all(&|theirs, _| theirs == first) {
        format!("Every wrong answer is {first}.")
    } else if all(&|theirs, ours| theirs.saturating_sub(ours) == excess) {
        format!(
            "Every wrong answer is {} too {}.",
            excess.unsigned_abs(),
            if excess > 0 { "high" } else { "low" }
        )
    } else if all(&|theirs, ours| ours != -1 && (theirs == -1 || theirs > ours)) {
        "Every wrong answer is too high, or -1: it misses routes.".into()
    } else if all(&|theirs, ours| theirs != -1 && (ours == -1 || theirs < ours)) {
        "Every wrong answer is too low: it allows a move that the rules do not.".into()
    } else {
        return None;
    })
}

/// Describes what the failing maps have, and most of the passing maps lack.
fn place(failed: &[&Case], passed: &[&Case]) -> Option<String> {
    let is_special = |holds: &dyn Fn(&Case) -> bool| {
        failed.iter().all(|case| holds(case))
            && 2 * passed.iter().filter(|case| holds(case)).count() < passed.len()
    };
    let fewest = failed.iter().map(|case| case.maze.doors.len()).min()?;
    if fewest > 7 && is_special(&|case| case.maze.doors.len() >= fewest) {
        Some(format!("It fails only on maps with {fewest} doors or more."))
    } else if is_special(&|case| case.maze.shape().rows > case.maze.shape().columns) {
        Some("It fails only on maps with more rows than columns.".into())
    } else {
        None
    }
}
