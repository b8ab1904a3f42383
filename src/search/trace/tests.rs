use serde_json::{Value, json};

use super::codes::{Sight, StepKind};
use super::{TraceCodes, TraceRecorder};
use crate::grid::{Shape, Square, Tile};
use crate::search::{Event, Strategy};

/// The page's tests of the film read the same file. If the packing changes, rewrite it.
const FIXTURE: &str = include_str!("../../../tests/fixtures/unruly-visits.json");

/// On `s.X` over `..t` it walks into the wall, jumps, repeats squares, reports floor, reports the
/// goal twice, and wraps around an edge.
#[test]
fn an_unruly_search_is_packed_as_it_went() {
    use Tile::{Floor, Goal, Wall};
    let enter = |at| Event::Enter(Square(at));
    let find = |at| Event::Find(Square(at));
    let events = [
        Event::Back { from: Square(0), to: Square(0) },
        enter(0),
        enter(1),
        find(1),
        enter(2),
        enter(3),
        enter(0),
        enter(5),
        find(5),
        enter(5),
        find(5),
        Event::Back { from: Square(5), to: Square(1) },
    ];
    let tiles = [Floor, Floor, Wall, Floor, Floor, Goal];
    let shape = Shape { rows: 2, columns: 3 };
    let mut recorder =
        TraceRecorder::new(shape, tiles.into_iter(), Square(0), Strategy::DepthFirst, &|_| 0);
    for event in events {
        recorder.add(event);
    }
    let trace = json!(recorder.finish());
    assert_eq!(trace["nodes"]["taken"], json!([1, 2, 3, 4, 0, 6]));
    assert_eq!((&trace["goals"], &trace["found"]), (&json!([5]), &json!(1)));
    assert_eq!(trace, serde_json::from_str::<Value>(FIXTURE).unwrap(), "{trace}");
}

#[test]
fn a_code_is_its_index_in_the_generated_list() {
    let codes = json!(TraceCodes::new());
    macro_rules! check {
        ($list:literal: $($item:expr),*) => {
            $(assert_eq!(codes[$list][$item as usize], json!($item));)*
        };
    }
    check!("STEP_KINDS": StepKind::Enter, StepKind::Find, StepKind::Back);
    check!("TILES": Tile::Floor, Tile::Wall, Tile::Goal);
    check!("SIGHTS": Sight::Outside, Sight::Wall, Sight::Seen, Sight::Open);
}

#[test]
fn a_cost_that_needs_four_bytes_keeps_the_others() {
    let mut costs = super::columns::Costs::zeroed(3);
    costs.set(0, 65_535);
    costs.set(2, 65_536);
    assert_eq!(json!(costs), json!([65_535, 0, 65_536]));
}
