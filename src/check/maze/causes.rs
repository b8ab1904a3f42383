//! The known mistakes of a maze's search, the forms that each takes, and what to do about it.

use super::Habits;
use super::searcher::{Course, Marks};
use crate::check::shared_causes::{
    BOUNDS, MISSING_DIRECTION, NEVER_MARKS, READS_OUTSIDE, STOPS_AT_BLOCKED, borders,
};
use crate::check::{Cause, Mistake};
use crate::grid::{Order, Sides, Way};

const COUNTS_SQUARES: Cause = Cause {
    name: "counts-squares",
    mistake: "It counts the squares of the route, which are one more than its moves.",
    remedy: "The start is 0 moves away.",
};

const ORDER: Cause = Cause {
    name: "order",
    mistake: "It tries the neighbours in another order.",
    remedy: "Try them in the order that your task gives.",
};

const STACK_FOR_QUEUE: Cause = Cause {
    name: "stack-for-queue",
    mistake: "It takes the newest square that waits, and not the oldest.",
    remedy: "Take squares from the other end than the one at which you add them.",
};

const FIRST_WAY_IS_FINAL: Cause = Cause {
    name: "first-way-is-final",
    mistake: "It marks a square when it queues it, so a cheaper way to it is never taken.",
    remedy: "Mark a square when you take it from the queue, or queue it again for a lower cost.",
};

const SQUARE_ONLY: Cause = Cause {
    name: "square-only",
    mistake: "It remembers only the square, without its keys, its breaks or the way that it faces.",
    remedy: "Mark the whole state, since a square may have to be entered again in another.",
};

type Mistakes = Vec<Mistake<Habits>>;

pub(super) fn mistakes() -> Mistakes {
    let orders = Order::all().map(|order| {
        let form = ORDER.mistake(move |it: &mut Habits| it.order = Some(order));
        form.told(format!("It tries the neighbours in another order, such as {}.", order.spelled()))
    });
    let mut all: Mistakes = orders.collect();
    all.push(COUNTS_SQUARES.mistake(|it: &mut Habits| it.counts_squares = true));
    for lost in Sides::choices() {
        let never = format!("It never enters {}.", borders(lost));
        all.push(form(Cause { remedy: ALL_ROWS, ..BOUNDS }, move |it| it.lost = lost).told(never));
    }
    for way in Way::ALL {
        let [first, second] = way.parts().map(crate::grid::Direction::word);
        let name =
            if way.is_diagonal() { format!("{first} and {second}") } else { first.to_owned() };
        let cause = Cause { remedy: "Try every move that the rules allow.", ..MISSING_DIRECTION };
        all.push(
            form(cause, move |it| it.skipped = Some(way)).told(format!("It never goes {name}.")),
        );
    }
    all.push(form(FIRST_WAY_IS_FINAL, |it| it.marks = Marks::WhenQueued));
    all.extend(in_any_order(SQUARE_ONLY, |it| it.is_square_only = true));
    all.extend(in_any_order(STACK_FOR_QUEUE, |it| it.takes_the_newest = true));
    all.extend(in_any_order(STOPS_AT_BLOCKED, |it| it.stops_at_blocked = true));
    all.extend(reads_outside());
    all.push(form(NEVER_MARKS, |it| it.marks = Marks::Never));
    all
}

const ALL_ROWS: &str = "Allow every row and every column, with the first and the last.";

fn form(cause: Cause, adopt: impl Fn(&mut Course) + 'static) -> Mistake<Habits> {
    cause.mistake(move |it: &mut Habits| adopt(&mut it.course))
}

/// The result of some mistakes depends on choices that make no difference to a right search.
fn in_any_order(cause: Cause, adopt: impl Fn(&mut Course) + Copy + 'static) -> Mistakes {
    let choices =
        [(Marks::WhenQueued, false), (Marks::WhenQueued, true), (Marks::WhenTaken, false)];
    let forms = Order::all().flat_map(|order| {
        choices.map(|(marks, ends_early)| {
            form(cause, move |it| {
                (it.order, it.marks, it.ends_early) = (order, marks, ends_early);
                adopt(it);
            })
        })
    });
    forms.collect()
}

fn reads_outside() -> Mistakes {
    let wrapping = "It reads the map outside its bounds, where index -1 wraps to the far side.";
    // These are the bits of down, right, up and left.
    let [past_the_last, before_the_first] = [0b0011, 0b1100]
        .map(|sides: u8| Sides::choices().filter(move |choice| choice.0 & !sides == 0));
    let wraps = before_the_first.map(|untested| {
        form(READS_OUTSIDE, move |it| (it.untested, it.wraps) = (untested, true)).told(wrapping)
    });
    let crashes = past_the_last.chain([Sides(0b1111)]);
    let crashes =
        crashes.flat_map(|sides| in_any_order(READS_OUTSIDE, move |it| it.untested = sides));
    wraps.chain(crashes).collect()
}
