//! A door maze without its geometry: a few dozen nodes for a contest map, whatever its size.

use fixedbitset::FixedBitSet;

use super::maze::{DoorId, DoorLayout};

/// A wing square or a room. The wing squares are numbered first, four for each door: the two that
/// it covers at first, and then the other two. The rooms follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u16);

impl NodeId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The door of a wing square.
    pub fn door(self) -> DoorId {
        DoorId(self.0 / 4)
    }

    pub fn wing_squares(door: DoorId) -> [Self; 4] {
        [0, 1, 2, 3].map(|slot| Self(4 * door.0 + slot))
    }
}

/// What opens and closes a wing square.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub door: DoorId,
    pub opens_when_turned: bool,
}

pub(crate) struct Graph {
    /// The nodes diagonal to each door's pivot, from which it can be turned.
    corners: Lists,
    neighbours: Lists,
    pub start: NodeId,
    pub end: NodeId,
}

/// All that the walker reaches for free in one layout.
pub(crate) struct Region(FixedBitSet);

impl Region {
    pub fn holds(&self, node: NodeId) -> bool {
        self.0.contains(node.index())
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.0.ones().map(|index| NodeId(index as u16))
    }

    /// A name for the region, the same wherever it was flooded from.
    pub fn name(&self) -> Option<NodeId> {
        self.nodes().next()
    }
}

impl Graph {
    /// `corners` pairs a door's index with a node, and `edges` holds each edge in both directions.
    pub fn new(
        (doors, nodes): (usize, usize),
        corners: &[(u16, NodeId)],
        edges: &[(u16, NodeId)],
        (start, end): (NodeId, NodeId),
    ) -> Self {
        Self {
            corners: Lists::new(doors, corners),
            neighbours: Lists::new(nodes, edges),
            start,
            end,
        }
    }

    pub fn door_count(&self) -> usize {
        self.corners.len()
    }

    pub fn node_count(&self) -> usize {
        self.neighbours.len()
    }

    pub fn doors(&self) -> impl Iterator<Item = DoorId> + use<> {
        (0..self.door_count() as u16).map(DoorId)
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.node_count() as u16).map(NodeId)
    }

    pub fn corners(&self, door: DoorId) -> &[NodeId] {
        self.corners.get(door.index())
    }

    pub fn neighbours(&self, node: NodeId) -> &[NodeId] {
        self.neighbours.get(node.index())
    }

    /// A room has no gate.
    pub fn gate(&self, node: NodeId) -> Option<Gate> {
        let gate = Gate { door: node.door(), opens_when_turned: node.0 % 4 < 2 };
        (gate.door.index() < self.door_count()).then_some(gate)
    }

    pub fn is_open(&self, node: NodeId, layout: &DoorLayout) -> bool {
        self.gate(node).is_none_or(|gate| layout.is_turned(gate.door) == gate.opens_when_turned)
    }

    /// The region of a walker who stands on `node`.
    pub fn region(&self, node: NodeId, layout: &DoorLayout) -> Region {
        self.flood(node, |next| self.is_open(next, layout))
    }

    #[inline]
    pub fn flood(&self, node: NodeId, is_open: impl Fn(NodeId) -> bool) -> Region {
        let mut reached = FixedBitSet::with_capacity(self.node_count());
        let mut waiting = Vec::with_capacity(32);
        reached.insert(node.index());
        waiting.push(node);
        while let Some(node) = waiting.pop() {
            for &next in self.neighbours(node) {
                if is_open(next) && !reached.put(next.index()) {
                    waiting.push(next);
                }
            }
        }
        Region(reached)
    }
}

/// Many short lists of nodes without repeats, in one allocation.
struct Lists {
    bounds: Vec<(u32, u32)>,
    items: Vec<NodeId>,
}

impl Lists {
    fn new(count: usize, pairs: &[(u16, NodeId)]) -> Self {
        let mut bounds = vec![(0, 0); count];
        for &(list, _) in pairs {
            bounds[usize::from(list)].1 += 1;
        }
        let mut total = 0;
        for bound in &mut bounds {
            (*bound, total) = ((total, total), total + bound.1);
        }
        let mut items = vec![NodeId(0); pairs.len()];
        for &(list, node) in pairs {
            let (start, end) = &mut bounds[usize::from(list)];
            if !items[*start as usize..*end as usize].contains(&node) {
                items[*end as usize] = node;
                *end += 1;
            }
        }
        Self { bounds, items }
    }

    fn len(&self) -> usize {
        self.bounds.len()
    }

    #[inline]
    fn get(&self, list: usize) -> &[NodeId] {
        let (start, end) = self.bounds[list];
        &self.items[start as usize..end as usize]
    }
}
