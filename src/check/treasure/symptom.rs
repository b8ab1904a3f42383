//! What a program's failures have in common, where no known mistake gives them.

use rustc_hash::FxHashSet;

use super::Case;
use crate::check::Stop;
use crate::check::shared_causes::BORDERS;
use crate::grid::{Direction, Point, Shape};

/// How one output differs from the right one.
struct Flaws {
    shape: Shape,
    missed: Vec<Point>,
    has_false_ones: bool,
    has_repeats: bool,
    is_in_order: bool,
    /// How much higher its count is than the number of treasures that it lists.
    excess: Option<i64>,
}

pub(super) fn of(failed: &[&Case]) -> Option<String> {
    let all = |holds: &dyn Fn(&Case) -> bool| failed.iter().all(|case| holds(case));
    if all(&|case| case.stop == Some(Stop::Recursion)) {
        return Some(
            "It recurses too deep. Does it mark each square before it tries the neighbours?".into(),
        );
    }
    if all(&|case| {
        let log = case.log.as_ref().filter(|log| !log.is_cut && case.stop.is_none());
        log.is_some_and(|log| case.right_search().is_right_but_for_extras(log))
    }) {
        return Some("Its other visits are right. If dfs tests a square at its top, print the line after that test.".into());
    }
    if all(&|case| case.claim.as_ref().is_some_and(|it| !it.has_words && it.places.len() > 1)) {
        return Some("If these are visits, begin each line with the word visit.".into());
    }
    let flaws: Vec<_> = failed.iter().map(|case| Flaws::of(case)).collect::<Option<_>>()?;
    let all = |holds: &dyn Fn(&Flaws) -> bool| flaws.iter().all(holds);
    let excess =
        flaws[0].excess.filter(|&excess| excess != 0 && all(&|it| it.excess == Some(excess)));
    let sentence = if all(&|it| it.has_repeats) {
        "It reports a treasure more than once."
    } else if all(&|it| it.has_false_ones) {
        "It reports squares that hold no treasure within reach."
    } else if all(&|it| !it.missed.is_empty() && !it.has_false_ones) {
        let holds_all = |side| all(&|it| it.missed.iter().all(|&at| it.is_on(side, at)));
        let Some((_, border)) = BORDERS.iter().find(|(side, _)| holds_all(*side)) else {
            return Some("It misses treasures that are within reach.".into());
        };
        return Some(format!("Every missed treasure is in {border}."));
    } else if !all(&|it| it.missed.is_empty() && !it.has_false_ones && !it.has_repeats) {
        return None;
    } else if all(&|it| !it.is_in_order) {
        "It finds the right treasures, in another order."
    } else {
        let way = |excess: i64| if excess > 0 { "high" } else { "low" };
        return excess.map(|by| {
            format!("Its treasures are right, and its total is {} too {}.", by.abs(), way(by))
        });
    };
    Some(sentence.into())
}

impl Flaws {
    fn of(case: &Case) -> Option<Self> {
        let claim = case.claim.as_ref()?;
        let listed = claim.places.strip_prefix(&[case.right.start.into()])?;
        let right: Vec<Point> = case.right.treasures.iter().map(|&at| at.into()).collect();
        let [theirs, ours] = [listed, &right].map(|places| places.iter().collect::<FxHashSet<_>>());
        Some(Self {
            shape: case.maze.tiles.shape(),
            missed: right.iter().copied().filter(|at| !theirs.contains(at)).collect(),
            has_false_ones: !theirs.is_subset(&ours),
            has_repeats: theirs.len() < listed.len(),
            is_in_order: listed == right,
            excess: claim.count.map(|count| count.saturating_sub((listed.len() as u32).into())),
        })
    }

    fn is_on(&self, side: Direction, at: Point) -> bool {
        self.shape.square_at(at.step(side)).is_none()
    }
}
