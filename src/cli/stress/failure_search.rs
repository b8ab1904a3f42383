//! Looks for a map that breaks the program, shrinks it, and gathers what tells the causes apart.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use mazetrace::tools::{self, Attempt, Ending, TestResults};

use super::program::{Program, TestError};

/// A failing map is run again this often, to see whether the answer stays the same.
const RERUNS: usize = 8;
/// While a hang is shrunk, a run may take this many times the longest that has finished.
const PATIENCE: u32 = 5;
const SHORTEST_LIMIT: Duration = Duration::from_millis(200);

pub struct FailureSearch<'a> {
    pub program: Program,
    time_limit: Duration,
    bar: &'a ProgressBar,
    longest_run: Option<Duration>,
    pub results: TestResults,
    /// How many maps were run up to the first that failed.
    pub runs: usize,
    /// The smallest failing map so far.
    pub smallest: Option<String>,
}

impl<'a> FailureSearch<'a> {
    pub fn new(
        program: Program,
        results: TestResults,
        time_limit: Duration,
        bar: &'a ProgressBar,
    ) -> Self {
        Self { program, time_limit, bar, longest_run: None, results, runs: 0, smallest: None }
    }

    /// After a failure all of the suite is run, since with fewer maps a false cause might fit.
    pub fn go_through(
        &mut self,
        maps: impl Iterator<Item = String>,
        suite: impl FnOnce() -> Vec<String>,
    ) -> Result<(), TestError> {
        for map in maps {
            self.runs += 1;
            let Some(ending) = self.failure_on(&map)? else {
                self.bar.inc(1);
                continue;
            };
            self.bar.println(format!("Map {} breaks the program. Shrinking it…", self.runs));
            self.smallest = Some(map.clone());
            if ending == Ending::Hung {
                return self.shrink_hang(&map);
            }
            self.rerun(&map)?;
            self.shrink(&map, |search, smaller| {
                Ok(!search.results.is_contradicted() && search.failure_on(smaller)? == Some(ending))
            })?;
            let is_settled = self.results.is_contradicted() || ending == Ending::Flooded;
            return if is_settled { Ok(()) } else { self.gather(&suite()) };
        }
        Ok(())
    }

    /// Runs a map without recording the result. The program has passed by then, so it needs no more folders.
    pub fn try_apart(&mut self, map: &str) -> Result<Attempt, TestError> {
        self.program.run_with_packages(map, self.time_limit)
    }

    /// How the program ends on a map, if it fails there.
    fn failure_on(&mut self, map: &str) -> Result<Option<Ending>, TestError> {
        let attempt = self.timed(map, self.time_limit)?;
        let ending = attempt.ending;
        Ok((!self.results.add(map, attempt).map_err(|_| TestError::NoAnswer)?).then_some(ending))
    }

    fn timed(&mut self, map: &str, limit: Duration) -> Result<Attempt, TestError> {
        let started = Instant::now();
        let attempt = self.program.run(map, limit)?;
        if attempt.ending == Ending::Finished {
            self.longest_run = self.longest_run.max(Some(started.elapsed()));
        }
        self.bar.tick();
        Ok(attempt)
    }

    fn rerun(&mut self, map: &str) -> Result<(), TestError> {
        let started = Instant::now();
        for _ in 0..RERUNS {
            if self.results.is_contradicted() || started.elapsed() > self.time_limit {
                break;
            }
            self.failure_on(map)?;
        }
        Ok(())
    }

    fn shrink(
        &mut self,
        map: &str,
        fails: impl Fn(&mut Self, &str) -> Result<bool, TestError>,
    ) -> Result<String, TestError> {
        tools::shrink(map, self.program.puzzle.into(), |smaller| {
            let fails = fails(self, smaller)?;
            if fails {
                self.smallest = Some(smaller.to_owned());
            }
            Ok(fails)
        })
    }

    /// Shrinks with a short time limit. Only the final map is run again with the full one, and recorded.
    fn shrink_hang(&mut self, map: &str) -> Result<(), TestError> {
        let smallest = self.shrink(map, |search, smaller| {
            let limit =
                search.longest_run.map_or(search.time_limit / PATIENCE, |run| run * PATIENCE);
            let limit = limit.max(SHORTEST_LIMIT).min(search.time_limit);
            Ok(search.timed(smaller, limit)?.ending == Ending::Hung)
        })?;
        if smallest != map {
            self.failure_on(&smallest)?;
        }
        Ok(())
    }

    /// Runs the other maps. It stops at the first hang or flood, since each of those takes long.
    fn gather(&mut self, maps: &[String]) -> Result<(), TestError> {
        self.bar.println("Trying the other maps, to tell the causes apart…");
        self.bar.set_length(maps.len() as u64);
        self.bar.reset();
        for map in maps {
            self.bar.inc(1);
            let ending = if self.results.has_run(map) { None } else { self.failure_on(map)? };
            if self.results.is_contradicted()
                || matches!(ending, Some(Ending::Hung | Ending::Flooded))
            {
                break;
            }
        }
        Ok(())
    }
}
