//! What was seen of one run of a program.

use super::SourceLine;
use super::watch::Step;
use crate::check::visits::Log;
use crate::check::{Evidence, Stop};

const LONGEST_KEPT: usize = 1 << 17;

/// MATLAB translates its messages, so `selftest.m` adds a line with the error's identifier.
const IDENTIFIERS: [(&str, Stop); 7] = [
    ("MATLAB:badsubscript", Stop::Index),
    ("Octave:index-out-of-bounds", Stop::Index),
    ("Octave:bad-index", Stop::Index),
    ("Octave:invalid-index", Stop::Index),
    ("MATLAB:recursionLimit", Stop::Recursion),
    ("MATLAB:lang:StackOverflow", Stop::Recursion),
    ("Octave:recursion-depth", Stop::Recursion),
];

/// What a program did on one map.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    /// What it wrote to `output.txt` or returned, if it did.
    pub output: Option<String>,
    /// Its standard output.
    pub printed: String,
    /// Its standard error, or its error message.
    pub errors: String,
    /// True if only the first lines of `printed` and `errors` have been kept.
    pub is_cut: bool,
    /// How it ended.
    pub ending: Ending,
    /// The line at which it crashed or was stopped.
    pub(crate) stopped_at: Option<SourceLine>,
    /// For each line of its answer, the line that wrote it.
    pub(crate) written_at: Vec<SourceLine>,
    /// It has steps only if it was watched.
    pub(crate) steps: Vec<Step>,
    pub(crate) are_steps_cut: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// It ended by itself, with no error.
    Finished,
    /// It ended with an error.
    Crashed,
    /// It was stopped at the time limit.
    Hung,
    /// It was stopped because it wrote too much.
    Flooded,
    /// It left a pipe or a folder in place of `output.txt`.
    LeftNoFile,
    /// The report ends in the middle of this run.
    #[default]
    BrokeOff,
}

impl Attempt {
    /// A run of which only the texts and the ending are known.
    pub fn new(output: Option<String>, printed: String, errors: String, ending: Ending) -> Self {
        Self { output, printed, errors, ending, ..Self::default() }
    }

    /// The program's answer: its `output`, or else what it printed.
    pub fn answer(&self) -> &str {
        self.output.as_deref().unwrap_or(&self.printed)
    }

    /// Drops a standard output that holds no number, if there is no `output.txt`. That is only the
    /// script's prompt.
    pub(super) fn drop_lone_prompt(&mut self) {
        if !Log::split_from(&self.printed).1.contains(char::is_numeric) {
            self.output = Some(String::new());
        }
    }

    /// Shortens each text to as much as anybody would read.
    pub(super) fn abridged(mut self) -> Self {
        for text in self.output.iter_mut().chain([&mut self.printed, &mut self.errors]) {
            text.truncate(text.floor_char_boundary(LONGEST_KEPT));
            text.shrink_to_fit();
        }
        self
    }

    fn identified_stop(&self) -> Option<Stop> {
        let identifier = self.errors.lines().find_map(|line| line.strip_prefix("identifier: "))?;
        IDENTIFIERS.iter().find(|(known, _)| *known == identifier).map(|&(_, stop)| stop)
    }

    pub(super) fn evidence(&self) -> Evidence {
        let (log, answer) = Log::split_from(self.answer());
        let log = log.or_else(|| {
            [&self.printed, &self.errors].into_iter().find_map(|text| Log::split_from(text).0)
        });
        let stop = match self.ending {
            Ending::Crashed => self
                .identified_stop()
                .or_else(|| Stop::told_in(&self.errors))
                .or_else(|| Stop::told_in(&self.printed))
                .or(Some(Stop::Crash)),
            Ending::Hung => Some(Stop::Hang),
            Ending::Flooded => Some(Stop::Flood),
            Ending::Finished | Ending::LeftNoFile | Ending::BrokeOff => None,
        };
        // A program that is ended from outside loses what it had not yet flushed.
        let is_cut =
            self.is_cut || stop.is_some_and(|stop| stop.is_endless() || stop == Stop::Crash);
        let log = log.map(|log| if is_cut { log.cut_short() } else { log });
        Evidence {
            log,
            output: stop.is_none().then(|| answer.into_owned()),
            stop,
            is_pasted: false,
        }
    }
}
