//! Moves that have been chosen already, judged one by one.

use std::f64::consts::SQRT_2;
use std::ops::RangeInclusive;

use super::states::{MazeProblem, State};
use crate::grid::{Square, Way};
use crate::host::Uint32Array;
use crate::puzzles::game::{Pushes, Route, Stops};
use crate::search::Problem;

/// The letters of the jumps to a symbol's first portal, its second, and so on. There are enough for
/// any maze that can be walked by hand.
const JUMPS: RangeInclusive<char> = '\u{100}'..=char::MAX;
const NO_SUCH_MOVE: &str = "No move leads there.";

/// The start, or where a move ends.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub state: State,
    /// The square that the move has walked to, before any portal.
    pub entered: Square,
    /// The move that leads here. It is 0 for the start.
    letter: char,
    /// The cost so far is the first, and √2 times the second. That way no error adds up.
    costs: [u64; 2],
}

impl Stop {
    #[expect(clippy::cast_precision_loss, reason = "no route that fits in memory costs 2^53")]
    pub fn cost(&self) -> f64 {
        self.costs[0] as f64 + self.costs[1] as f64 * SQRT_2
    }

    /// The way of the move that leads here, unless that is a jump.
    pub fn way(&self) -> Option<Way> {
        Way::of_letter(self.letter)
    }

    /// True if the move was straight, and no portal has taken the walker elsewhere.
    pub fn is_straight_on(&self) -> bool {
        self.way().is_some_and(|way| !way.is_diagonal()) && self.entered == self.state.square
    }

    /// The letter of the jump to a square, if one leads there.
    pub fn jump_to(&self, problem: &MazeProblem, square: Square) -> Option<char> {
        Some(self.after_jump(problem, square)?.letter)
    }

    fn after_way(&self, problem: &MazeProblem, way: Way) -> Result<Self, &'static str> {
        if !problem.ways.contains(&way) {
            return Err("This maze has no diagonal moves.");
        }
        let attempt = problem.attempt_apart(self.state, way);
        if let Some(block) = attempt.block {
            return Err(block.sentence());
        }
        let scale = problem.board.scale;
        let mut costs = self.costs;
        costs[usize::from(attempt.is_long)] +=
            attempt.cost / if attempt.is_long { scale.diagonal } else { scale.whole };
        Ok(Self { state: attempt.to, entered: attempt.entered, letter: way.letter(), costs })
    }

    fn after_jump(&self, problem: &MazeProblem, square: Square) -> Option<Self> {
        let from = self.state.square;
        let index = problem.jumps(from).binary_search(&square).ok().filter(|_| square != from)?;
        Some(Self {
            state: problem.jump(self.state, square),
            entered: from,
            letter: (*JUMPS.start()..=*JUMPS.end()).nth(index).unwrap_or('?'),
            costs: [self.costs[0] + 1, self.costs[1]],
        })
    }

    fn after(&self, problem: &MazeProblem, letter: char) -> Result<Self, &'static str> {
        if let Some(way) = Way::of_letter(letter) {
            return self.after_way(problem, way);
        }
        let index = JUMPS.contains(&letter).then(|| (*JUMPS.start()..letter).size_hint().0);
        let square = index.and_then(|index| problem.jumps(self.state.square).get(index));
        square.and_then(|&square| self.after_jump(problem, square)).ok_or(NO_SUCH_MOVE)
    }

    /// Each move that ends on a square.
    fn ways_to(&self, problem: &MazeProblem, square: Square) -> impl Iterator<Item = Self> {
        let on_foot = problem.ways.iter().filter_map(|&way| self.after_way(problem, way).ok());
        let ending_there = on_foot.filter(move |stop| stop.state.square == square);
        ending_there.chain(self.after_jump(problem, square))
    }

    fn why_not_to(&self, problem: &MazeProblem, square: Square) -> &'static str {
        let (down, right) = problem.board.floor.shape.offsets_between(self.state.square, square);
        let way = Way::toward(down, right).filter(|way| way.offsets() == (down, right));
        way.and_then(|way| self.after_way(problem, way).err()).unwrap_or(NO_SUCH_MOVE)
    }
}

pub(crate) struct Walk {
    /// The start, and then where each move ends.
    pub stops: Vec<Stop>,
    /// Why the next move cannot be made.
    pub blocked: Option<&'static str>,
    /// True if it has reached a goal.
    pub is_won: bool,
}

impl Walk {
    /// Makes moves until one is blocked, or a goal is reached.
    pub fn by_letters(problem: &MazeProblem, letters: &str) -> Self {
        let mut walk = Self::at_the_start(problem);
        for letter in letters.chars() {
            if walk.is_won || walk.blocked.is_some() {
                break;
            }
            match walk.last().after(problem, letter) {
                Ok(stop) => walk.stops.push(stop),
                Err(why) => walk.blocked = Some(why),
            }
            walk.is_won = problem.is_goal(walk.last().state);
        }
        walk
    }

    /// Does the same for the squares on which the walker comes to rest after the start.
    ///
    /// A step and a jump may lead to the same square, and leave the walker facing differently. So we
    /// follow every reading of the squares, and keep the cheapest.
    pub fn through(problem: &MazeProblem, squares: &[Square]) -> Self {
        let mut walk = Self::at_the_start(problem);
        // The stops of all readings, each with the index of the one before. The latest are at the end.
        let mut tree = vec![(*walk.last(), 0)];
        let mut latest = 0..1;
        for &square in squares {
            if walk.is_won {
                break;
            }
            for index in latest.clone() {
                let (from, _) = tree[index];
                for stop in from.ways_to(problem, square) {
                    match tree[latest.end..].iter_mut().find(|(it, _)| it.state == stop.state) {
                        Some(known) if stop.cost() < known.0.cost() => *known = (stop, index),
                        Some(_) => {}
                        None => tree.push((stop, index)),
                    }
                }
            }
            if tree.len() == latest.end {
                walk.blocked = Some(tree[latest.start].0.why_not_to(problem, square));
                break;
            }
            latest = latest.end..tree.len();
            walk.is_won = problem.is_goal(tree[latest.start].0.state);
        }
        let cheapest = latest.min_by(|&a, &b| tree[a].0.cost().total_cmp(&tree[b].0.cost()));
        let indices = std::iter::successors(cheapest, |&index| (index > 0).then(|| tree[index].1));
        walk.stops = indices.map(|index| tree[index].0).collect();
        walk.stops.reverse();
        walk
    }

    fn at_the_start(problem: &MazeProblem) -> Self {
        let state = problem.start;
        let costs = [problem.first_cost(state.square).into(), 0];
        let start = Stop { state, entered: state.square, letter: '\0', costs };
        Self { stops: vec![start], blocked: None, is_won: problem.is_goal(state) }
    }

    pub fn moves(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn last(&self) -> &Stop {
        &self.stops[self.moves()]
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.stops.iter().map(|stop| stop.state.square)
    }

    pub fn letters(&self) -> String {
        self.stops[1..].iter().map(|stop| stop.letter).collect()
    }

    /// The walk as the page gets it.
    pub fn route(&self, problem: &MazeProblem) -> Route {
        let layers = self.stops.iter().map(|stop| stop.state.layer);
        Route {
            squares: self.squares().map(|square| square.0).collect(),
            letters: self.letters(),
            pushes: Pushes::default(),
            push_moves: Uint32Array::default(),
            stops: Some(Stops {
                entered: self.stops.iter().map(|stop| stop.entered.0).collect(),
                costs: self.stops.iter().map(Stop::cost).collect(),
                memory: problem.board.layers.words_of(layers).into(),
            }),
        }
    }
}
