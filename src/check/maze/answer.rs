//! Judges a number of moves, or a route.

use super::{Allowed, in_words};
use crate::check::{Answer, Difference, Verdict};
use crate::diagnostic::counted;
use crate::grid::Direction;
use crate::puzzles::maze::walk::Walk;
use crate::puzzles::maze::{Maze, search};
use crate::search::SearchChoice;

/// A longer route than the shortest is right too, if the program's search is one that finds it.
pub(super) fn judge(maze: &Maze, fewest: Option<usize>, answer: &Answer, own: Allowed) -> Verdict {
    let verdict = match answer {
        Answer::Number(moves) => judge_number(fewest, *moves),
        Answer::Route(route) => judge_route(maze, fewest, route),
    };
    let inexact = own.preferred.strategy.filter(|strategy| !strategy.finds_a_shortest_route());
    let Some(strategy) = inexact.filter(|_| !verdict.is_match) else {
        return verdict;
    };
    let is_found_by = |&how: &SearchChoice| {
        search(maze, how).route().is_some_and(|found| match answer {
            Answer::Number(moves) => *moves == as_number(Some(found.len())),
            Answer::Route(route) => *route == found,
        })
    };
    own.orders_of(strategy).find(is_found_by).map_or(verdict, |how| {
        let name = in_words(how);
        Verdict::right(format!(
            "Right: it is what {name}, finds. The shortest route has {}.",
            ours(fewest)
        ))
    })
}

pub(super) fn as_number(count: Option<usize>) -> i64 {
    count.map_or(-1, |count| i64::from(count as u32))
}

fn ours(fewest: Option<usize>) -> String {
    fewest.map_or_else(|| "-1, since there is no route".to_owned(), |moves| counted(moves, "move"))
}

fn judge_number(fewest: Option<usize>, moves: i64) -> Verdict {
    if moves == as_number(fewest) {
        return Verdict::right(format!("Right: {}.", ours(fewest)));
    }
    let message = format!("Your answer is {moves}, and the right one is {}.", ours(fewest));
    Verdict::wrong(message, None)
}

fn judge_route(maze: &Maze, fewest: Option<usize>, route: &[Direction]) -> Verdict {
    let wrong_at = |r#move, message| Verdict::wrong(message, Some(Difference::Move { r#move }));
    let walk = Walk::new(maze, route);
    let length = route.len();
    let ours = ours(fewest);
    let next = walk.moves() + 1;
    let stop = maze.shape().position(walk.stop());
    if let Some(why) = walk.blocked {
        let letter = route[walk.moves()].letter();
        wrong_at(next, format!("Move {next}, {letter} from {stop}, is blocked. {why}"))
    } else if walk.moves() < length {
        wrong_at(next, format!("The route is at the end before move {next}, and goes on."))
    } else if !maze.is_end(walk.stop()) {
        let message = format!("The route stops at {stop}, which is no end. The answer is {ours}.");
        wrong_at(length, message)
    } else if Some(length) == fewest {
        Verdict::right(format!("Right: the route takes {ours}, and no route takes fewer."))
    } else {
        let message =
            format!("The route is legal, but takes {length} moves. The fewest is {ours}.");
        Verdict::wrong(message, None)
    }
}
