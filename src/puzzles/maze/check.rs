//! Judges a number of moves, or a route, for a maze.

use super::walk::Walk;
use super::{Maze, fewest_moves};
use crate::diagnostic::counted;
use crate::grid::Direction;
use crate::judging::Answer;
use crate::judging::{Cause, CheckError, Difference, Verdict};

const COUNTS_SQUARES: Cause = Cause {
    name: "counts-squares",
    mistake: "It counts the squares of the route, which are one more than its moves.",
    remedy: "The start is 0 moves away.",
};

pub(crate) fn judge(maze: &Maze, answer: &str) -> Result<Verdict, CheckError> {
    let (answer, fewest) = (Answer::read(answer, "moves")?, fewest_moves(maze));
    Ok(match answer {
        Answer::Number(moves) => judge_number(fewest, moves),
        Answer::Route(route) => judge_route(maze, fewest, &route),
    })
}

fn ours(fewest: Option<usize>) -> String {
    fewest.map_or_else(|| "-1, since there is no route".to_owned(), |moves| counted(moves, "move"))
}

fn judge_number(fewest: Option<usize>, moves: i64) -> Verdict {
    let right = fewest.map_or(-1, |fewest| i64::from(fewest as u32));
    if moves == right {
        return Verdict::right(format!("Right: {}.", ours(fewest)));
    }
    let message = format!("Your answer is {moves}, and the right one is {}.", ours(fewest));
    let mut verdict = Verdict::wrong(message, None);
    verdict.blame_if(fewest.is_some() && moves == right + 1, COUNTS_SQUARES);
    verdict
}

fn judge_route(maze: &Maze, fewest: Option<usize>, route: &[Direction]) -> Verdict {
    let wrong_at = |r#move, message| Verdict::wrong(message, Some(Difference::Move { r#move }));
    let (walk, length, ours) = (Walk::new(maze, route), route.len(), ours(fewest));
    let (next, stop) = (walk.moves() + 1, maze.shape().position(walk.stop()));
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
