//! The blocks that doors and treasure claim. Each block knows how surely it is in their alphabets, and
//! here the ways of writing a map are weighed against each other.

use crate::read::Maps;
use crate::read::gather::{Block, Confidence, Gathered};
use crate::read::text::{Boundary, Text};

/// A list of characters may as well be a legend, so it gives way to any other map, as in
/// `pairs = [['s', 't'], ['.', 'X']]⏎⏎S#E`.
pub(super) fn claim<'a>(gathered: &Gathered<'a>) -> Maps<'a> {
    let blocks = by_rows(gathered);
    // The first line of `1 2⏎[['s', 't']]` is no rival.
    let rival = best(blocks.iter().copied().filter(|block| !block.body().is_empty()));
    let mut maps = if rival <= Some(Confidence::Doubtful) && best(gathered.lists()) > rival {
        Maps::spelled_out(gathered)
    } else {
        Maps::new(gathered, blocks)
    };
    if best(maps.blocks.iter().copied()) > Some(Confidence::Doubtful) {
        maps.blocks.retain(|block| block.confidence > Some(Confidence::Doubtful));
    }
    maps
}

fn best(blocks: impl Iterator<Item = Block>) -> Option<Confidence> {
    blocks.filter_map(|block| block.confidence).max()
}

/// The maps that are written row by row. Beside quoted maps, bare rows are illustrations, like the
/// first two in `S#⏎#E⏎⏎["S ", " E"]`.
fn by_rows(gathered: &Gathered) -> Vec<Block> {
    let is_claimed = |block: &Block| block.confidence.is_some();
    let quoted = gathered.strings.iter().copied().filter(is_claimed);
    let lists: Vec<_> = gathered.lists().filter(is_claimed).collect();
    let is_no_list = |block: &Block| block.overlap_in(&lists).is_none();
    let bare = gathered.lines.iter().copied().filter(is_claimed).filter(is_no_list);
    if best(bare.clone()) > best(quoted.clone()) {
        return bare.collect();
    }
    // Both maps count in `a = "S#\n#E"⏎b = ["S ", " E"]`.
    let mut blocks: Vec<_> = quoted.collect();
    let strings = bare.filter(|&block| was_one_string(block, &gathered.text));
    let strings: Vec<_> = strings.filter(|block| block.overlap_in(&blocks).is_none()).collect();
    blocks.extend(strings);
    Block::sort(&mut blocks);
    blocks
}

fn was_one_string(block: Block, text: &Text) -> bool {
    let line_above = block.range().start.checked_sub(1);
    line_above.and_then(|offset| text.boundary_at(offset)) == Some(Boundary::String)
}
