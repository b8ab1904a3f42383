//! The states of a maze, and the moves that its rules allow. The searches, Try it and Check all move
//! by [`MazeProblem::attempt`].

use std::cell::RefCell;
use std::convert::Infallible;
use std::ops::Range;
use std::slice;

use rustc_hash::FxHashSet;

use super::estimate::Estimate;
use super::jump_points;
use crate::grid::{Square, Way};
use crate::puzzles::maze::rules::{Attempt, Block, Board, Rule, RuleSet, Scale};
use crate::puzzles::maze::{Maze, strategy_of};
pub(crate) use crate::search::trace::LayeredState as State;
use crate::search::{Move, MoveOf, Problem, Reversible, STEPS_A_CALL, SearchChoice, Strategy};
use crate::settings::Moves;

/// The states of the first layers are kept in arrays. Later layers mostly have only a few states each.
const USUALLY_NUMBERED: usize = 1 << 21;
/// On a large map the four ways to face are still worth arrays, up to this many states.
const MOST_NUMBERED: usize = 1 << 24;
const LAYERS_OF_FACING: usize = 5;
/// The layer of the states from which a bidirectional search moves backwards. Such a search is only
/// offered where the rules have no layers of their own.
const BACKWARD: u32 = 1;

/// Whose code works out the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Movement {
    AllRules,
    TheOnlyRule,
    /// Jump-point and bidirectional search have moves of their own.
    TheSearch,
}

pub(crate) struct MazeProblem {
    pub board: Board,
    pub rules: RuleSet,
    pub start: State,
    /// In the order in which they are tried.
    pub ways: Vec<Way>,
    pub wants_every_goal: bool,
    /// True if no move leads on from a state that a cheaper one outdoes.
    pub skips_the_outdone: bool,
    /// How many steps of a search take about as long as a plain maze's take between two looks at
    /// the clock.
    pub steps_at_a_time: usize,
    strategy: Option<Strategy>,
    movement: Movement,
    estimate: Option<Estimate>,
    numbered_layers: u32,
    /// The portals whose jumps have been offered, each by its letter's first square.
    spent_portals: Option<RefCell<FxHashSet<State>>>,
}

impl MazeProblem {
    /// The problem for walking, and not for a search.
    pub fn new(maze: &Maze) -> Self {
        Self::in_scale(maze, SearchChoice::default())
    }

    pub fn for_search(maze: &Maze, choice: SearchChoice) -> Self {
        let strategy = strategy_of(maze, choice);
        let problem = Self::in_scale(maze, choice);
        let estimate = strategy.has_estimate().then(|| Estimate::new(maze, &problem, choice));
        // These searches come to a letter by its cheapest way first. Jumps from its other squares
        // gain nothing, and would take time by the square of their number.
        let is_by_cost = matches!(
            strategy,
            Strategy::BreadthFirst | Strategy::Dijkstra | Strategy::Bidirectional
        );
        Self {
            strategy: Some(strategy),
            movement: match strategy {
                Strategy::JumpPoint | Strategy::Bidirectional => Movement::TheSearch,
                _ => problem.movement,
            },
            estimate,
            spent_portals: is_by_cost.then(RefCell::default),
            ..problem
        }
    }

    fn in_scale(maze: &Maze, choice: SearchChoice) -> Self {
        let has_fractions = maze.rules.moves() == Moves::Octile || choice.changes_the_estimate();
        let mut board = Board::new(maze, if has_fractions { Scale::FINE } else { Scale::PLAIN });
        let rules = RuleSet::new(maze, &mut board.layers);
        let mut start = State { square: maze.start, layer: 0 };
        let mut ways = choice.order.0.map(Way::from).to_vec();
        let mut rule_count = 0;
        rules.each(|rule| {
            rule_count += 1;
            ways.extend(rule.ways());
            rule.at_start(&board, &mut start);
            rule.on_arrival(&board, &mut start);
        });
        let area = maze.shape().area();
        let numbered_layers =
            (USUALLY_NUMBERED / area).max(LAYERS_OF_FACING).min(MOST_NUMBERED / area).max(1) as u32;
        // A step may have to go through all the ends or all the letters.
        let letters = maze.terrain.iter().flat_map(|terrain| terrain.letters());
        let things =
            board.floor.goals().count() + letters.map(|it| it.count as usize).sum::<usize>();
        Self {
            board,
            rules,
            start,
            ways,
            wants_every_goal: false,
            skips_the_outdone: false,
            steps_at_a_time: (STEPS_A_CALL / (1 + things / 256)).max(1),
            strategy: None,
            movement: if rule_count == 1 { Movement::TheOnlyRule } else { Movement::AllRules },
            estimate: None,
            numbered_layers,
            spent_portals: None,
        }
    }

    /// What a route costs before its first move, as the user counts.
    pub fn first_cost(&self, start: Square) -> u32 {
        let mut cost = 0;
        self.rules.each(|rule| cost += rule.first_cost(&self.board, start));
        cost
    }

    /// Tries one move on foot.
    #[inline(always)]
    pub fn attempt(&self, from: State, way: Way) -> Attempt {
        let Self { board, rules, .. } = self;
        let mut attempt = board.attempt(from, way);
        if attempt.block == Some(Block::Wall) {
            rules.each(
                #[inline(always)]
                |rule| rule.at_wall(board, &mut attempt),
            );
        }
        if attempt.block.is_none() {
            rules.each(
                #[inline(always)]
                |rule| rule.on_move(board, &mut attempt),
            );
        }
        if attempt.block.is_none() {
            self.arrive(&mut attempt.to);
        }
        attempt
    }

    /// The squares that a jump leads to. The square itself is among them, if there are any.
    #[inline(always)]
    pub fn jumps(&self, from: Square) -> &[Square] {
        let mut jumps = &[][..];
        self.rules.each(
            #[inline(always)]
            |rule| {
                if let own @ [_, ..] = rule.jumps(from) {
                    jumps = own;
                }
            },
        );
        jumps
    }

    /// The state after a jump.
    #[inline(never)]
    pub fn jump(&self, from: State, square: Square) -> State {
        let mut to = State { square, ..from };
        self.arrive(&mut to);
        to
    }

    #[inline(always)]
    fn arrive(&self, state: &mut State) {
        self.rules.each(
            #[inline(always)]
            |rule| rule.on_arrival(&self.board, state),
        );
    }

    #[inline(always)]
    fn unspent_jumps(&self, from: State) -> &[Square] {
        match (self.jumps(from.square), &self.spent_portals) {
            (&[square, ..], Some(spent))
                if !spent.borrow_mut().insert(State { square, ..from }) =>
            {
                &[]
            }
            (jumps, _) => jumps,
        }
    }

    #[inline(always)]
    fn is_backward(&self, state: State) -> bool {
        self.strategy == Some(Strategy::Bidirectional) && state.layer == BACKWARD
    }

    #[inline(always)]
    fn moves_by<'a>(&'a self, ways: &[Way], from: State) -> MovesFrom<'a> {
        let mut moves = MovesFrom {
            problem: self,
            from,
            on_foot: [(from, 0); 8],
            left: 0..0,
            jumps: [].iter(),
        };
        self.work_out(ways, &mut moves);
        moves
    }

    /// All the searches share this one copy of the rules' code. Blocked moves are left out.
    #[inline(never)]
    fn work_out<'a>(&'a self, ways: &[Way], moves: &mut MovesFrom<'a>) {
        let from = moves.from;
        if self.skips_the_outdone && self.is_outdone(from) {
            return;
        }
        let mut count = 0;
        let mut add = |Attempt { to, cost, block, .. }| {
            moves.on_foot[count] = (to, cost);
            count += usize::from(block.is_none());
        };
        match (self.movement, &self.rules.diagonals) {
            (Movement::TheSearch, _) => {
                for &way in ways {
                    add(self.attempt_for_the_search(from, way));
                }
            }
            // The largest maps have only this rule. It may look at a blocked move, which saves a
            // branch that the processor cannot predict.
            (Movement::TheOnlyRule, Some(diagonals)) => {
                for &way in ways {
                    let mut attempt = self.board.attempt(from, way);
                    diagonals.on_move(&self.board, &mut attempt);
                    add(attempt);
                }
            }
            _ => {
                for &way in ways {
                    add(self.attempt(from, way));
                }
            }
        }
        moves.left = 0..count;
        moves.jumps = self.unspent_jumps(from).iter();
    }

    #[inline(never)]
    fn is_outdone(&self, state: State) -> bool {
        let mut is_outdone = false;
        self.rules.each(|rule| is_outdone |= rule.is_outdone(&self.board, state));
        is_outdone
    }

    /// Jump-point search leaps. A bidirectional search goes backwards to a neighbour, at the cost of the
    /// move from there.
    #[inline(never)]
    fn attempt_for_the_search(&self, from: State, way: Way) -> Attempt {
        if self.strategy == Some(Strategy::JumpPoint) {
            return jump_points::leap(&self.board, from, way);
        }
        let there = self.attempt_apart(from, way);
        if there.block.is_some() || !self.is_backward(from) {
            return there;
        }
        Attempt { cost: self.attempt_apart(there.to, way.opposite()).cost, ..there }
    }

    /// The same as [`Self::attempt`], for the callers that need no copy of its code.
    #[inline(never)]
    pub fn attempt_apart(&self, from: State, way: Way) -> Attempt {
        self.attempt(from, way)
    }
}

/// The moves from one state.
struct MovesFrom<'a> {
    problem: &'a MazeProblem,
    from: State,
    /// Where each leads, and what it costs.
    on_foot: [(State, u64); 8],
    left: Range<usize>,
    jumps: slice::Iter<'a, Square>,
}

impl Iterator for MovesFrom<'_> {
    type Item = MoveOf<MazeProblem>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Self { problem, from, .. } = *self;
        let (to, cost) = match self.left.next() {
            Some(index) => self.on_foot[index],
            None => (problem.jump(from, *self.jumps.next()?), problem.board.scale.whole),
        };
        Some(Move { action: from, to, cost, obstacle: None })
    }
}

impl Problem for MazeProblem {
    type State = State;
    /// The state that a move is made from.
    type Action = State;
    type Obstacle = Infallible;
    type Cost = u64;

    fn start(&self) -> State {
        self.start
    }

    #[inline(never)]
    fn is_goal(&self, state: State) -> bool {
        let mut verdict = None;
        self.rules.each(
            #[inline(always)]
            |rule| verdict = verdict.or_else(|| rule.is_goal(&self.board, state)),
        );
        verdict.unwrap_or(self.board.floor.is_goal(state.square) && !self.is_backward(state))
    }

    #[inline(always)]
    fn moves(&self, from: State) -> impl Iterator<Item = MoveOf<Self>> {
        self.moves_by(&self.ways, from)
    }

    #[inline(always)]
    fn moves_after(
        &self,
        parent: Option<State>,
        from: State,
    ) -> impl Iterator<Item = MoveOf<Self>> {
        let ways = parent.map_or(&self.ways[..], |parent| {
            jump_points::ways_on(&self.board, parent.square, from.square)
        });
        self.moves_by(ways, from)
    }

    #[inline(always)]
    fn heeds_arrivals(&self) -> bool {
        self.strategy == Some(Strategy::JumpPoint)
    }

    fn undo(&self, _: State, from: State) -> State {
        from
    }

    fn estimate(&self, state: State) -> u64 {
        self.estimate.as_ref().map_or(0, |estimate| estimate.of(&self.board, &self.rules, state))
    }

    fn wants_every_goal(&self) -> bool {
        self.wants_every_goal
    }

    fn numbered_states(&self) -> usize {
        self.board.floor.shape.area()
    }

    #[inline(always)]
    fn number(&self, State { square, layer }: State) -> Option<usize> {
        (layer < self.numbered_layers)
            .then(|| layer as usize * self.board.floor.shape.area() + square.index())
    }
}

impl Reversible for MazeProblem {
    fn mirror(&self, state: State) -> State {
        State { layer: state.layer ^ BACKWARD, ..state }
    }

    fn goals(&self) -> Vec<State> {
        self.board.floor.goals().map(|square| State { square, layer: 0 }).collect()
    }
}
