//! The known mistakes of a treasure search, the forms that each takes, and what to do about it.

use super::habits::{
    Agenda, AtTreasure, Beyond, Count, Digits, Filling, Habits, InputHabits, Limit, List, Origin,
    Swap, Test, Wording, Wrap,
};
use crate::check::shared_causes::{
    BOUNDS, MISSING_DIRECTION, NEVER_MARKS, READS_OUTSIDE, STOPS_AT_BLOCKED, borders,
};
use crate::check::{Cause, Mistake};
use crate::grid::{Direction, Order, Sides};

const ZERO_BASED: Cause = Cause {
    name: "zero-based",
    mistake: "It counts rows and columns from 0.",
    remedy: "Add 1 to both when you print them.",
};

const SWAPPED: Cause = Cause {
    name: "swapped",
    mistake: "It exchanges row and column.",
    remedy: "The row is the line, and comes first.",
};

const UNREACHABLE: Cause = Cause {
    name: "unreachable",
    mistake: "It reports treasures that are out of reach.",
    remedy: "Report and count a treasure only when the search enters its square.",
};

const COUNT_LOST: Cause = Cause {
    name: "count-lost",
    mistake: "It does not take the count back from the call, so the total is 0.",
    remedy: "Return the count, and keep it: [map, count] = dfs(map, count, …).",
};

const FORMAT: Cause = Cause {
    name: "format",
    mistake: "Its words, spaces or line ends are not the exercise's, or it leaves out the first or the last line.",
    remedy: "Print the exercise's lines letter for letter, each with a line end.",
};

const NO_OUTPUT: Cause = Cause {
    name: "no-output",
    mistake: "It writes nothing to output.txt.",
    remedy: "Open output.txt for writing, print to that file, and close it at the end.",
};

const MISSES_TREASURE: Cause = Cause {
    name: "misses-treasure",
    mistake: "It enters only dots, and never a treasure.",
    remedy: "Enter every square that is no wall, and test it for a treasure before you mark it.",
};

const STOPS_AT_TREASURE: Cause = Cause {
    name: "stops-at-treasure",
    mistake: "It does not search on from a treasure.",
    remedy: "A treasure is floor: report it, mark it, and try its neighbours.",
};

const ORDER: Cause = Cause {
    name: "order",
    mistake: "It tries the neighbours in another order.",
    remedy: "Try down, right, up, left.",
};

const BREADTH_FIRST: Cause = Cause {
    name: "breadth-first",
    mistake: "It searches breadth-first, with a queue.",
    remedy: "Follow each neighbour to its end before you try the next: recurse.",
};

const MARKS_ON_PUSH: Cause = Cause {
    name: "marks-on-push",
    mistake: "It keeps a stack, and marks squares as it pushes them.",
    remedy: "Recurse, or mark a square only when you take it off the stack.",
};

const MOVES_ORIGIN: Cause = Cause {
    name: "moves-origin",
    mistake: "It adds each direction to the square itself, so the next starts from the wrong place.",
    remedy: "Keep the neighbour's row and column in variables of their own.",
};

const FIRST_BRANCH_ONLY: Cause = Cause {
    name: "first-branch-only",
    mistake: "It tries no more neighbours after the first call.",
    remedy: "Take out the return, break or elseif, so that the loop goes on.",
};

const FORGETS_MARKS: Cause = Cause {
    name: "forgets-marks",
    mistake: "It loses its marks on return, so treasures repeat.",
    remedy: "Keep one map for the whole search. In MATLAB, write [map, count] = dfs(map, …).",
};

const TRANSPOSED: Cause = Cause {
    name: "transposed",
    mistake: "It fills the map by columns, and not by rows.",
    remedy: "Read the map line by line, or write reshape(text, columns, rows)'.",
};

const ONE_DIGIT_SIZE: Cause = Cause {
    name: "one-digit-size",
    mistake: "It reads only one digit of each size.",
    remedy: "Split the first line at its space, and read each part as a whole number.",
};

type Mistakes = Vec<Mistake<Habits>>;

/// The mistakes whose search may never end come last, so that they cannot use up the effort before
/// the others are tried.
pub(super) fn mistakes() -> Mistakes {
    [of_writing(), of_treasures(), of_bounds(), of_reading(), of_course()]
        .into_iter()
        .flatten()
        .collect()
}

fn of_writing() -> Mistakes {
    let swapped = |swap| SWAPPED.mistake(move |it: &mut Habits| it.writing.swap = swap);
    let lists = |list| UNREACHABLE.mistake(move |it: &mut Habits| it.writing.list = list);
    vec![
        FORMAT.mistake(|it: &mut Habits| it.writing.wording = Wording::Any),
        NO_OUTPUT.mistake(|it: &mut Habits| it.writing.wording = Wording::Nothing),
        ZERO_BASED.mistake(|it: &mut Habits| it.writing.is_zero_based = true),
        swapped(Swap::InOutput),
        swapped(Swap::InVisitsToo),
        COUNT_LOST.mistake(|it: &mut Habits| it.writing.count = Count::Zero),
        UNREACHABLE
            .mistake(|it: &mut Habits| it.writing.count = Count::All)
            .told("It counts treasures that are out of reach."),
        lists(List::FoundThenTheRest),
        lists(List::AllByRows),
        lists(List::AllByColumns),
    ]
}

fn of_treasures() -> Mistakes {
    let form = |cause: Cause, action| cause.mistake(move |it: &mut Habits| it.at_treasure = action);
    vec![
        form(MISSES_TREASURE, AtTreasure::NeverEnters),
        form(MISSES_TREASURE, AtTreasure::Overlooks)
            .told("It marks a square before it tests it for a treasure.")
            .distinct_if(true),
        form(STOPS_AT_TREASURE, AtTreasure::Returns),
        form(STOPS_AT_TREASURE, AtTreasure::ReturnsUnmarked),
    ]
}

fn of_bounds() -> Mistakes {
    let mut mistakes = Vec::new();
    for lost in Sides::choices() {
        mistakes.extend([Test::BeforeTheCall, Test::InTheCall, Test::Ahead].map(|test| {
            let form = BOUNDS
                .mistake(move |it: &mut Habits| (it.bounds.lost, it.bounds.test) = (lost, test));
            form.told(format!("It never enters {}.", borders(lost))).distinct_if(lost.is_one())
        }));
    }
    let [own, other, longer] = [Limit::Own, Limit::Other, Limit::Longer];
    for (limits, mistake) in [
        ([own, other], "It tests the column against the number of rows."),
        ([other, own], "It tests the row against the number of columns."),
        ([other, other], "It tests the row against the number of columns, and the reverse."),
        ([longer, longer], "It tests both against the longer side of the map."),
    ] {
        for test in [Test::BeforeTheCall, Test::InTheCall, Test::Ahead] {
            mistakes.extend([Beyond::Error, Beyond::Wall].map(|beyond| {
                let adopt = move |Habits { bounds, .. }: &mut Habits| {
                    (bounds.limits, bounds.test, bounds.beyond) = (limits, test, beyond);
                };
                BOUNDS.mistake(adopt).told(mistake).distinct_if(limits.contains(&own))
            }));
        }
    }
    mistakes.extend(Sides::choices().flat_map(reads_outside));
    mistakes
}

fn reads_outside(untested: Sides) -> Mistakes {
    let form = |wrap, beyond| {
        READS_OUTSIDE.mistake(move |Habits { bounds, .. }: &mut Habits| {
            (bounds.untested, bounds.wrap, bounds.beyond) = (untested, wrap, beyond);
        })
    };
    let mistake = "It reads the map outside its bounds, where index -1 wraps to the far side.";
    let mut mistakes = vec![form(Wrap::None, Beyond::Error)];
    for wrap in [Wrap::WithMarks, Wrap::WithoutMarks] {
        mistakes
            .extend([Beyond::Error, Beyond::Wall].map(|beyond| form(wrap, beyond).told(mistake)));
    }
    mistakes
}

fn of_reading() -> Mistakes {
    let form = |cause: Cause, reading| cause.mistake(move |it: &mut Habits| it.reading = reading);
    let mut mistakes = vec![form(TRANSPOSED, InputHabits::ByColumns)];
    mistakes.extend(
        [false, true].map(|keeps_size| form(TRANSPOSED, InputHabits::Transposed { keeps_size })),
    );
    for digits in [Digits::LeadingOnes, Digits::AtFixedPlaces, Digits::FirstTwo] {
        let fillings =
            [Filling::CutLines, Filling::WholeLines, Filling::AllLines, Filling::OneSymbolAtATime];
        mistakes.extend(
            fillings.map(|filling| form(ONE_DIGIT_SIZE, InputHabits::OneDigit(digits, filling))),
        );
    }
    mistakes
}

fn of_course() -> Mistakes {
    let orders = Order::all().filter(|&order| order != Order::default()).map(|order| {
        let form = ORDER.mistake(move |it: &mut Habits| it.course.order = order);
        form.told(format!("It tries the neighbours in another order, such as {}.", order.spelled()))
    });
    let skips = Direction::ALL.map(|skipped| {
        let form =
            MISSING_DIRECTION.mistake(move |it: &mut Habits| it.course.skipped = Some(skipped));
        form.told(format!("It never goes {}.", skipped.word())).distinct_if(true)
    });
    let keeps =
        |cause: Cause, agenda| cause.mistake(move |it: &mut Habits| it.course.agenda = agenda);
    let stacks = [(true, false), (false, false), (true, true), (false, true)].map(
        |(is_reversed, is_eager)| keeps(MARKS_ON_PUSH, Agenda::Stack { is_reversed, is_eager }),
    );
    let origins = [Origin::LastTried, Origin::LastEntered]
        .map(|origin| MOVES_ORIGIN.mistake(move |it: &mut Habits| it.course.origin = origin));
    let stops = (1..8).map(|bits: u8| {
        let at = [0, 1, 2].map(|bit| bits >> bit & 1 == 1);
        STOPS_AT_BLOCKED.mistake(move |it: &mut Habits| it.course.stops_at = at)
    });
    let last = [
        keeps(BREADTH_FIRST, Agenda::Queue),
        FIRST_BRANCH_ONLY.mistake(|it: &mut Habits| it.course.takes_one_branch = true),
        FORGETS_MARKS.mistake(|it: &mut Habits| it.course.forgets_marks = true),
        NEVER_MARKS.mistake(|it: &mut Habits| it.course.never_marks = true),
    ];
    orders.chain(skips).chain(stacks).chain(origins).chain(stops).chain(last).collect()
}
