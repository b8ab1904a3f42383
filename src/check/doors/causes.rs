//! The known mistakes of a door search, the forms that each takes, and what to do about it.

use super::habits::{Agenda, Corners, Counts, Finish, Habits, Marks, OneDoor};
use crate::check::{Cause, Mistake};
use crate::grid::Order;

const COUNTS_MOVES: Cause = Cause {
    name: "counts-moves",
    mistake: "It counts moves, not turns.",
    remedy: "Give a push the cost 1 and any other step the cost 0.",
};

const SQUARE_ONLY: Cause = Cause {
    name: "square-only",
    mistake: "It remembers visited squares without the doors' layout.",
    remedy: "Make a state of both: the same square with a door turned is new.",
};

const TURNS_ONCE: Cause = Cause {
    name: "turns-once",
    mistake: "It never turns a door twice.",
    remedy: "Flip the door's bit with XOR, so that it can turn back.",
};

const ENDS_BLOCK: Cause = Cause {
    name: "ends-block",
    mistake: "It lets S or E stop a wing.",
    remedy: "Treat both as floor once you have noted where they are.",
};

const CORNERS_BLOCK: Cause = Cause {
    name: "corners-block",
    mistake: "It lets a wall diagonal to a pivot stop the door.",
    remedy: "Drop that test: in a valid map every door can always turn.",
};

const END_ON: Cause = Cause {
    name: "end-on",
    mistake: "It pushes a wing end-on.",
    remedy: "Allow a push only from a square diagonal to the pivot.",
};

const ONE_DOOR_A_CORNER: Cause = Cause {
    name: "one-door-a-corner",
    mistake: "From a square that is diagonal to two doors, it pushes only one of them.",
    remedy: "Find the door by the wing that is stepped on, and not by the square that is left.",
};

const PLAIN_QUEUE: Cause = Cause {
    name: "plain-queue",
    mistake: "It keeps a plain queue, although a step costs 0 and a push 1.",
    remedy: "Use a deque, with steps at the front and pushes at the back, or a priority queue.",
};

type Mistakes = Vec<Mistake<Habits>>;

/// The causes with the most forms come last, so that they cannot use up the effort before the
/// others are tried.
pub(super) fn mistakes() -> Mistakes {
    let mut mistakes = of_rules();
    mistakes.extend(
        [Counts::MovesOfABestRoute, Counts::Moves]
            .map(|counts| COUNTS_MOVES.mistake(move |it: &mut Habits| it.counts = counts)),
    );
    mistakes.extend(Order::all().flat_map(square_only));
    mistakes.extend(Order::all().flat_map(plain_queue));
    mistakes
}

fn of_rules() -> Mistakes {
    let ends = |blocks| ENDS_BLOCK.mistake(move |it: &mut Habits| it.rules.ends_block = blocks);
    let mut mistakes = vec![
        TURNS_ONCE.mistake(|it: &mut Habits| it.rules.turns_once = true),
        END_ON.mistake(|it: &mut Habits| it.rules.pushes_end_on = true),
        ends([true, true]),
        ends([true, false]).told("It lets S stop a wing."),
        ends([false, true]).told("It lets E stop a wing."),
    ];
    mistakes.extend([Corners::AheadOfTheWalker, Corners::Swept, Corners::All].map(|corners| {
        CORNERS_BLOCK.mistake(move |it: &mut Habits| it.rules.corners = Some(corners))
    }));
    for (is_by_columns, is_last) in [(false, false), (false, true), (true, false), (true, true)] {
        let one_door = Some(OneDoor { is_by_columns, is_last });
        mistakes
            .push(ONE_DOOR_A_CORNER.mistake(move |it: &mut Habits| it.rules.one_door = one_door));
    }
    mistakes
}

fn square_only(order: Order) -> impl Iterator<Item = Mistake<Habits>> {
    let agendas = [Agenda::Deque, Agenda::Heap, Agenda::StackForEachCost, Agenda::QueueForEachCost];
    agendas.into_iter().flat_map(move |agenda| {
        [Marks::Cheapest, Marks::QueuedOnce, Marks::TakenOnce].map(|marks| {
            SQUARE_ONLY.mistake(move |it: &mut Habits| {
                *it = Habits { ignores_layout: true, order, agenda, marks, ..*it }
            })
        })
    })
}

fn plain_queue(order: Order) -> [Mistake<Habits>; 6] {
    let forms = [
        (Marks::QueuedOnce, Finish::FirstArrival),
        (Marks::QueuedOnce, Finish::CheapestArrival { walks_on: false }),
        (Marks::QueuedOnce, Finish::CheapestArrival { walks_on: true }),
        (Marks::Cheapest, Finish::FirstArrival),
        (Marks::CheapestKeepsEntries, Finish::FirstArrival),
        (Marks::CheapestLooksUp, Finish::FirstArrival),
    ];
    let agenda = Agenda::PlainQueue;
    forms.map(|(marks, finish)| {
        PLAIN_QUEUE
            .mistake(move |it: &mut Habits| *it = Habits { order, agenda, marks, finish, ..*it })
    })
}
