//! Gathers the rows that are written one a line.
//!
//! [`run`] takes the lines that touch, and [`numbers`] keeps sizes and answers out of them. The
//! [`joiner`] makes blocks of the runs, and asks [`gap`] what the blank lines between two of them are.

mod gap;
mod joiner;
mod numbers;
mod run;

use std::ops::Range;

use super::row::{Row, rows_among};
use super::{Block, Form};
use crate::read::alphabet::{Alphabets, Wanted};
use crate::read::text::{Slice, Text};
use joiner::Joiner;
use run::RowRun;

pub(super) fn gather(text: &Text, alphabets: &Alphabets) -> Vec<Block> {
    let content = text.content();
    let mut joiner = Joiner::new(content, alphabets);
    let mut lines = Slice::whole(content).lines();
    let mut boundaries = text.boundary_offsets().peekable();
    while let Some(line) = lines.next() {
        let (above, from_here) = content.split_at(line.start);
        while boundaries.next_if(|&offset| offset < line.start).is_some() {}
        if boundaries.next_if_eq(&line.start).is_some() {
            joiner.interrupt();
        } else if line.is_blank() {
            joiner.add_blank(line);
        } else if let Some(height) = numbers::height_of_pairs(above, from_here) {
            let last = lines.nth(height - 2).unwrap_or(line);
            joiner.add_whole(line.start..last.end(), Form::Bare);
        } else if opens_a_moving_ai_map(line, above) && alphabets.wanted != Wanted::Lettered {
            let is_row = |row: &Slice| !row.is_blank() && !row.trim_end().text.contains(' ');
            let height = lines.clone().take_while(is_row).count();
            if let Some(last) = lines.by_ref().take(height).last() {
                joiner.add_whole(line.end() + 1..last.end(), Form::MovingAi);
            }
        } else {
            let first = Row::of(line, alphabets);
            if numbers::is_a_size_or_a_label(first, lines.clone(), alphabets) {
                joiner.add_other(line);
            } else {
                let taken = run::take(first, &mut lines, alphabets);
                let beside = [Slice::whole(above).line_above_last(), lines.clone().next()];
                let rows = rows_in(&taken, beside, alphabets)
                    .filter(|_| !numbers::is_a_stray_number(&taken, above));
                add_run(&taken, rows.unwrap_or_default(), &mut joiner);
            }
        }
    }
    joiner.into_blocks()
}

/// Which of some lines are rows. A row of floor `beside` them shows that they are only part of a map.
fn rows_in(
    lines: &[Row],
    beside: [Option<Slice>; 2],
    alphabets: &Alphabets,
) -> Option<Range<usize>> {
    let is_floor = |line: &Slice| {
        let width = line.text.len();
        line.is_blank() && width > 1 && lines.iter().any(|row| row.full_width() == width)
    };
    let [above, below] =
        beside.map(|line| line.filter(is_floor).map(|line| Row::of(line, alphabets)));
    let all: Vec<_> = above.into_iter().chain(lines.iter().copied()).chain(below).collect();
    let Range { start, end } = rows_among(&all, alphabets)?;
    let skipped = usize::from(above.is_some());
    Some(start.saturating_sub(skipped)..(end - skipped).min(lines.len()))
        .filter(|rows| !rows.is_empty())
}

/// Hands on the rows among some lines, and the titles and numbers around them.
fn add_run<'a>(lines: &[Row<'a>], rows: Range<usize>, joiner: &mut Joiner<'a>) {
    for line in &lines[..rows.start] {
        joiner.add_other(line.slice);
    }
    if let Some(run) = lines[rows.clone()].iter().copied().map(RowRun::of).reduce(RowRun::joined) {
        joiner.add(run);
    }
    for line in &lines[rows.end..] {
        joiner.add_other(line.slice);
    }
}

/// The line `map`, three lines under `type octile`.
fn opens_a_moving_ai_map(line: Slice, above: &str) -> bool {
    line.text == "map"
        && above.rsplit('\n').nth(3).is_some_and(|line| line.trim_ascii() == "type octile")
}
