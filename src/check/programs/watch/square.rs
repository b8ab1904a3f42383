//! Finds which two variables hold a program's current square, and at which line it takes that up.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Step;
use crate::check::programs::source::{SourceFile, SourceLine, words_in};
use crate::grid::{Grid, Point, Tile, Way};

/// One map, and the steps that the program took on it.
pub(crate) struct Watched<'a> {
    pub tiles: &'a Grid<Tile>,
    pub start: Point,
    /// False if a move may lead further than to a neighbour.
    pub walks: bool,
    /// True if a right search may come to a square twice, or break a wall.
    pub has_states: bool,
    pub steps: &'a [Step],
}

#[derive(Clone, Copy)]
pub(crate) struct SquareVariables<'a> {
    at: &'a SourceLine,
    pub names: [&'a str; 2],
    /// The number that the program gives to the first row and column.
    pub first: i32,
    /// A program mostly names its row and its column one after the other.
    are_neighbours: bool,
    pub is_column_first: bool,
}

impl<'a> SquareVariables<'a> {
    /// The pair that behaves most like a search on all the maps. The user may have `chosen` its names.
    pub fn find(
        maps: &[Watched<'a>],
        files: &[SourceFile],
        chosen: Option<&[String; 2]>,
    ) -> Option<Self> {
        let map = maps.iter().max_by_key(|map| map.steps.len())?;
        let mut lines = FxHashSet::default();
        let firsts = map.steps.iter().filter(|it| !it.variables.is_empty() && lines.insert(&it.at));
        let words: Vec<_> = files.iter().flat_map(|file| words_in(&file.text)).collect();
        let in_turn: FxHashSet<_> = words.windows(2).map(|two| [two[0], two[1]]).collect();
        let mut candidates = Vec::new();
        for Step { at, variables, .. } in firsts {
            let pairs = variables.iter().flat_map(|row| variables.iter().map(move |it| [row, it]));
            for [row, column] in pairs.filter(|[row, column]| row.0 != column.0) {
                let names = [row.0.as_str(), column.0.as_str()];
                let [of_row, of_column] =
                    names.map(|name| words_in(name).next().unwrap_or_default());
                let are_neighbours = of_row == of_column
                    || in_turn.contains(&[of_row, of_column])
                    || in_turn.contains(&[of_column, of_row]);
                let is_column_first =
                    variables.windows(2).any(|two| [&two[0], &two[1]] == [column, row]);
                let is_possible = |it: &Self| match chosen {
                    Some(chosen) => *chosen == names,
                    None => it.on_the_board(row.1, column.1) == map.start,
                };
                candidates.extend(
                    [0, 1]
                        .map(|first| Self { at, names, first, are_neighbours, is_column_first })
                        .into_iter()
                        .filter(is_possible),
                );
            }
        }
        let scored = candidates.into_iter().filter_map(|candidate| {
            let begin_at_the_start = maps.iter().all(|map| {
                candidate.visits(map.steps).next().is_none_or(|(_, first)| first == map.start)
            });
            let may_be_it = chosen.is_some() || (begin_at_the_start && !candidate.only_scans(maps));
            let counts = may_be_it.then(|| maps.iter().map(|map| candidate.counts_on(map)))?;
            let [good, bad] = counts.fold([0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1]]);
            // A wrong search may make any number of bad visits, so they count only up to a point.
            let weight = if candidate.are_neighbours { 2 } else { 1 };
            let score = (weight * (4 * good - bad.min(2 * good)), Reverse(bad));
            (chosen.is_some() || good > maps.len()).then_some((score, candidate))
        });
        scored.min_by_key(|&(score, _)| Reverse(score)).map(|(_, candidate)| candidate)
    }

    /// Each visit, with the index of its step.
    pub fn visits(self, steps: &[Step]) -> impl Iterator<Item = (usize, Point)> {
        let here = steps.iter().enumerate().filter(move |(_, step)| step.at == *self.at);
        here.filter_map(move |(index, step)| {
            let [row, column] = self.names.map(|name| step.value_of(name));
            Some((index, self.on_the_board(row?, column?)))
        })
    }

    pub fn on_the_board(self, row: i32, column: i32) -> Point {
        Point { row, column }.shifted(1 - self.first, 1 - self.first)
    }

    /// How many visits a search might make, and how many it might not.
    fn counts_on(self, map: &Watched) -> [usize; 2] {
        let mut seen = FxHashSet::default();
        let mut bad = 0;
        for (_, visit) in self.visits(map.steps) {
            let square = map.tiles.shape().square_at(visit);
            let is_floor = square.is_some_and(|it| map.has_states || map.tiles[it] != Tile::Wall);
            let mut around = Way::ALL.into_iter().map(Way::offsets);
            let is_near = around.any(|(down, right)| seen.contains(&visit.shifted(down, right)));
            let is_reached = visit == map.start || is_near || !map.walks;
            bad += usize::from(!(is_floor && is_reached && (seen.insert(visit) || map.has_states)));
        }
        [seen.len(), bad]
    }

    /// True for two loops over the rows and the columns, which begin at the start only by chance.
    fn only_scans(self, maps: &[Watched]) -> bool {
        maps.iter().all(|map| {
            let shape = map.tiles.shape();
            let visits = self.visits(map.steps).map(|(_, visit)| visit);
            let mut pairs = visits.zip(shape.squares());
            pairs.all(|(visit, square)| visit == shape.point(square))
        })
    }
}
