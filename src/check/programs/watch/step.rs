//! One step of a program that was watched, and the calls that are under way at it.

use serde::Serialize;

use crate::check::programs::SourceLine;

/// Of a deeper stack only the newest calls are shown.
const MOST_CALLS: usize = 40;

/// A line that is about to run, with the whole numbers that it can see.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub depth: usize,
    /// With the names of its parameters, as in `dfs(r,c)`.
    function: String,
    pub at: SourceLine,
    pub variables: Vec<(String, i32)>,
}

/// What a program is doing at one step.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct ProgramState {
    pub at: SourceLine,
    variables: Vec<(String, i32)>,
    /// The newest call is first.
    calls: Vec<ProgramCall>,
    depth: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ProgramCall {
    /// As in `dfs(r=1, c=2)`.
    text: String,
    at: SourceLine,
}

impl Step {
    /// Reads `2 dfs(r,c) dfs.m:10 r=1 c=2`.
    pub fn written_as(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let variable = |word: &str| {
            let (name, value) = word.split_once('=')?;
            Some((name.to_owned(), value.parse().ok()?))
        };
        Some(Self {
            depth: words.next()?.parse().ok()?,
            function: words.next()?.to_owned(),
            at: SourceLine::written_as(words.next()?)?,
            variables: words.map(variable).collect::<Option<_>>()?,
        })
    }

    pub fn value_of(&self, name: &str) -> Option<i32> {
        self.variables.iter().find(|(own, _)| own == name).map(|&(_, value)| value)
    }

    fn call(&self) -> String {
        let Some((name, parameters)) = self.function.split_once('(') else {
            return if self.function == "-" { "main program" } else { &self.function }.to_owned();
        };
        // The parts of a parameter are written as `square[0]` or `node.row`.
        let is_passed = |variable: &str| {
            parameters.split([',', ')']).any(|it| variable.split(['[', '.']).next() == Some(it))
        };
        let passed = self.variables.iter().filter(|(name, _)| is_passed(name));
        let passed: Vec<_> = passed.map(|(name, value)| format!("{name}={value}")).collect();
        format!("{name}({})", passed.join(", "))
    }
}

impl ProgramState {
    /// For a line of which no step is known.
    pub fn bare(at: SourceLine) -> Self {
        Self { at, variables: Vec::new(), calls: Vec::new(), depth: 0 }
    }

    /// The state at the last of these steps.
    pub fn after(steps: &[Step]) -> Option<Self> {
        let last = steps.last()?;
        let mut calls = Vec::new();
        let mut depth = last.depth + 1;
        for step in steps.iter().rev() {
            if step.depth >= depth {
                continue;
            }
            depth = step.depth;
            calls.push(ProgramCall { text: step.call(), at: step.at.clone() });
            if calls.len() == MOST_CALLS {
                break;
            }
        }
        Some(Self {
            at: last.at.clone(),
            variables: last.variables.clone(),
            calls,
            depth: last.depth,
        })
    }
}
