//! Why a maze has no route.

use super::engine::{blocking_doors, doors_within_reach};
use super::graph::{Graph, NodeId, Region};
use super::maze::DoorId;
use super::search::{Ending, Search};

pub(super) struct Obstacles {
    /// If walls alone separate the end from the start, this is everything on the end's side of
    /// them.
    end_side: Option<Region>,
    /// The doors that the walker can never get to push.
    pub idle_doors: Vec<DoorId>,
    /// A few doors that alone rule out every route. It is empty if there are none, or if that takes
    /// all the doors.
    pub blocking_doors: Vec<DoorId>,
}

impl Obstacles {
    pub(super) fn of(graph: &Graph, search: &Search) -> Self {
        let end_side = graph.flood(graph.end, |_| true);
        let is_within_reach = if search.ending == Ending::Exhausted {
            let is_reached =
                |&corner: &_| search.states.iter().any(|state| state.region.holds(corner));
            graph.doors().map(|door| graph.corners(door).iter().any(is_reached)).collect()
        } else {
            doors_within_reach(graph)
        };
        Self {
            end_side: Some(end_side).filter(|side| !side.holds(graph.start)),
            blocking_doors: blocking_doors(graph)
                .filter(|doors| doors.len() < graph.door_count())
                .unwrap_or_default(),
            idle_doors: graph.doors().filter(|door| !is_within_reach[door.index()]).collect(),
        }
    }

    /// The indices of the nodes on the end's side, if it is walled off.
    pub fn end_side(&self) -> impl Iterator<Item = usize> {
        self.end_side.iter().flat_map(Region::nodes).map(NodeId::index)
    }
}
