//! What a check finds.

use serde::Serialize;

use crate::budget::GaveUp;
use crate::diagnostic::Error;

/// Why an answer could not be judged.
#[derive(Debug)]
pub enum CheckError {
    /// The map is broken.
    Map(Error),
    /// The answer is none of the kinds that the map can have.
    Answer(Error),
    /// We have no answer of our own.
    GaveUp(GaveUp),
}

/// A known mistake.
#[derive(Clone, Copy)]
pub(crate) struct Cause {
    pub name: &'static str,
    pub mistake: &'static str,
    pub remedy: &'static str,
}

/// It serialises as `mazetrace check --json` prints it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Whether the answer is right.
    #[serde(rename = "match")]
    pub is_match: bool,
    /// The names of the known mistakes that give this very answer.
    pub causes: Vec<&'static str>,
    /// What is right or wrong, in a sentence or two.
    pub message: String,
    /// Where the answer first parts from ours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
    /// For each cause, the mistake and its remedy.
    pub explanations: Vec<Explanation>,
    /// The mistakes that would run too long on this map.
    pub not_tried: Vec<&'static str>,
}

/// Where an answer first parts from ours.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Difference {
    /// In a treasure map's output.
    Line {
        /// From 1.
        line: usize,
        /// Empty past our last line.
        expected: String,
        /// Empty past the answer's last line.
        actual: String,
    },
    /// In a route.
    Move {
        /// From 1.
        r#move: usize,
    },
}

/// One mistake.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// Its name.
    pub cause: &'static str,
    /// What the program seems to do.
    pub mistake: String,
    /// What it should do.
    pub remedy: &'static str,
}

/// A mistaken search ran past its limit.
#[derive(Clone, Copy)]
pub(crate) struct TooLong;

impl Verdict {
    pub(crate) fn right(message: String) -> Self {
        Self { is_match: true, message, ..Self::default() }
    }

    pub(crate) fn wrong(message: String, difference: Option<Difference>) -> Self {
        Self { message, difference, ..Self::default() }
    }

    /// Notes a cause if any of its forms gives the user's answer.
    pub(crate) fn consider(
        &mut self,
        cause: Cause,
        forms: &mut dyn Iterator<Item = Result<bool, TooLong>>,
    ) {
        let mut is_unsure = false;
        for fits in forms {
            match fits {
                Ok(true) => return self.blame(cause, cause.mistake.to_owned()),
                Ok(false) => {}
                Err(TooLong) => is_unsure = true,
            }
        }
        self.not_tried.extend(is_unsure.then_some(cause.name));
    }

    pub(crate) fn blame_if(&mut self, fits: bool, cause: Cause) {
        self.consider(cause, &mut [Ok(fits)].into_iter());
    }

    pub(crate) fn blame(&mut self, Cause { name, remedy, .. }: Cause, mistake: String) {
        self.causes.push(name);
        self.explanations.push(Explanation { cause: name, mistake, remedy });
    }
}
