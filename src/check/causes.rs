//! Names a mistake only if a search with it does what the program did, on every map that was run.
//!
//! Each puzzle has one plain search whose behaviour is set by its *habits*. A *mistake* changes
//! those habits, and a *cause* groups the mistakes that have one remedy. We prefer one mistake to a
//! pair of them. If nothing fits, the verdict only describes the symptom.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::verdict::{Explanation, MistakeId, Verdict};

/// If more mistakes or pairs of them than this fit, they do so by chance.
const MOST_CAUSES: usize = 3;
const TOO_MANY: &str =
    "Too many mistakes would give this. A larger map, or your own visits, can tell them apart.";

/// A kind of mistake, with its remedy. It may have several forms.
#[derive(Clone, Copy)]
pub(crate) struct Cause {
    pub name: &'static str,
    pub mistake: &'static str,
    pub remedy: &'static str,
}

/// One form of a cause: a particular change to the habits of the right search.
pub(crate) struct Mistake<Habits> {
    cause: Cause,
    description: String,
    /// True if the verdict mentions this form even when an earlier form fits too.
    is_distinct: bool,
    adopt: Box<dyn Fn(&mut Habits)>,
}

impl Cause {
    pub fn mistake<Habits>(self, adopt: impl Fn(&mut Habits) + 'static) -> Mistake<Habits> {
        Mistake {
            cause: self,
            description: self.mistake.to_owned(),
            is_distinct: false,
            adopt: Box::new(adopt),
        }
    }
}

impl<Habits> Mistake<Habits> {
    /// Gives this form its own description.
    pub fn told(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Sets whether this form's description is added to that of an earlier form when both fit.
    pub fn distinct_if(self, is_distinct: bool) -> Self {
        Self { is_distinct, ..self }
    }
}

/// How many more steps the searches with mistakes may take. We count steps and not time, so that
/// the verdict is the same on every machine.
pub(crate) struct Effort(usize);

/// A mistaken search ran past its limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TooLong;

impl Effort {
    pub fn full() -> Self {
        Self(100_000_000)
    }

    /// Pairs of mistakes get less, because there are so many that they use up any allowance.
    fn for_pairs() -> Self {
        Self(20_000_000)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), TooLong> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 { Err(TooLong) } else { Ok(()) }
    }
}

/// One map, with what the program did on it.
pub(crate) trait Case {
    /// The default habits give the right search.
    type Habits: Copy + Default + Eq + Hash;

    /// All the known mistakes. Among the forms of one cause, the plainest comes first.
    fn mistakes() -> Vec<Mistake<Self::Habits>>;

    /// True if a search with these habits does just what the program did.
    fn fits(&self, habits: Self::Habits, effort: &mut Effort) -> Result<bool, TooLong>;

    /// True if this map can show the mistake that these habits stand for. A mistake is named only
    /// if at least one map can.
    fn can_show(&self, _habits: Self::Habits) -> bool {
        true
    }

    /// On how many maps a program has to fail before these habits are named. Fewer might fit by chance.
    fn fewest_failures(_habits: Self::Habits) -> usize {
        1
    }

    /// True if this case holds so much evidence that a pair of mistakes is unlikely to fit it by
    /// chance.
    fn is_telling(&self) -> bool;

    /// What the failures have in common.
    fn symptom(failed: &[&Self], passed: &[&Self]) -> Option<String>;

    /// The habits of one mistake, and its description. It is `None` if the mistake is not known.
    fn habits_of(&self, mistake: &MistakeId) -> Option<(Self::Habits, String)> {
        let mistakes = Self::mistakes();
        let mut forms =
            (0..mistakes.len()).filter(|&index| mistakes[index].cause.name == mistake.cause);
        let index = forms.nth(mistake.form)?;
        Some((habits_of(&mistakes, &[index]), mistakes[index].description.clone()))
    }
}

/// The habits that result from the mistakes with these indices.
fn habits_of<Habits: Default>(mistakes: &[Mistake<Habits>], indices: &[usize]) -> Habits {
    let mut habits = Habits::default();
    for &index in indices {
        (mistakes[index].adopt)(&mut habits);
    }
    habits
}

/// Adds to a verdict the causes that explain all the cases, or else the symptom.
pub(crate) fn explain<C: Case>(failed: &[&C], passed: &[&C], verdict: &mut Verdict) {
    let mut candidates = Candidates {
        cases: [failed, passed].concat(),
        failures: failed.len(),
        mistakes: C::mistakes(),
        tried: FxHashSet::default(),
        effort: Effort::full(),
    };
    // If the right search fits too, no change of habits can explain the fault.
    if !candidates.fits(&[]).unwrap_or(false) {
        candidates.name_singles(verdict);
        let is_telling =
            candidates.cases.len() > 1 || candidates.cases.iter().all(|case| case.is_telling());
        if verdict.symptom.is_some() {
            return;
        }
        if verdict.causes.is_empty() && verdict.not_tried.is_empty() && is_telling {
            candidates.name_pairs(verdict);
        }
    }
    if let Some(symptom) = verdict.causes.is_empty().then(|| C::symptom(failed, passed)).flatten() {
        verdict.describe(symptom);
    }
}

struct Candidates<'a, C: Case> {
    /// The failed cases come first, since they rule out most mistakes.
    cases: Vec<&'a C>,
    failures: usize,
    mistakes: Vec<Mistake<C::Habits>>,
    tried: FxHashSet<C::Habits>,
    effort: Effort,
}

impl<C: Case> Candidates<'_, C> {
    fn fits(&mut self, indices: &[usize]) -> Result<bool, TooLong> {
        let habits = habits_of(&self.mistakes, indices);
        if self.failures < C::fewest_failures(habits) || !self.tried.insert(habits) {
            return Ok(false);
        }
        let mut fits = Ok(true);
        for case in &self.cases {
            match case.fits(habits, &mut self.effort) {
                Ok(false) => return Ok(false),
                Ok(true) => {}
                Err(TooLong) => fits = Err(TooLong),
            }
        }
        fits.map(|_| self.cases.iter().any(|case| case.can_show(habits)))
    }

    fn name(&self, index: usize) -> &'static str {
        self.mistakes[index].cause.name
    }

    fn name_singles(&mut self, verdict: &mut Verdict) {
        let mut found: Vec<Explanation> = Vec::new();
        for index in 0..self.mistakes.len() {
            let Mistake { cause, description, is_distinct, .. } = &self.mistakes[index];
            let name = cause.name;
            let known = found.iter().position(|it| it.cause == cause.name);
            if known.is_some_and(|at| !is_distinct || found[at].mistake.contains(&description[1..]))
            {
                continue;
            }
            match (self.fits(&[index]), known) {
                (Ok(true), None) => found.push(self.explanation(index, None)),
                (Ok(true), Some(at)) => found[at].add_form(&self.mistakes[index].description),
                (Err(TooLong), _) if !verdict.not_tried.contains(&name) => {
                    verdict.not_tried.push(name);
                }
                _ => {}
            }
        }
        if found.len() > MOST_CAUSES {
            verdict.describe(TOO_MANY.to_owned());
            return;
        }
        for explanation in found {
            verdict.not_tried.retain(|&name| name != explanation.cause);
            verdict.blame(vec![explanation]);
        }
    }

    fn name_pairs(&mut self, verdict: &mut Verdict) {
        self.effort = Effort::for_pairs();
        let mut pairs: Vec<[usize; 2]> = Vec::new();
        for pair in (0..self.mistakes.len()).flat_map(|two| (0..two).map(move |one| [one, two])) {
            let names = |pair: [usize; 2]| pair.map(|index| self.name(index));
            let [one, two] = names(pair);
            let is_new = one != two && pairs.iter().all(|&known| names(known) != [one, two]);
            if is_new && self.fits(&pair).unwrap_or(false) {
                pairs.push(pair);
            }
            if pairs.len() > MOST_CAUSES {
                return;
            }
        }
        for [one, two] in pairs {
            verdict.blame(vec![self.explanation(one, Some(two)), self.explanation(two, Some(one))]);
        }
    }

    fn explanation(&self, index: usize, partner: Option<usize>) -> Explanation {
        let Mistake { cause, description, .. } = &self.mistakes[index];
        Explanation {
            cause: cause.name,
            mistake: description.clone(),
            remedy: cause.remedy,
            with: partner.map(|partner| self.name(partner)).into_iter().collect(),
            form: self.mistakes[..index].iter().filter(|it| it.cause.name == cause.name).count(),
        }
    }
}
