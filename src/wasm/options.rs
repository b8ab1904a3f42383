//! The options, as JavaScript gives them.

use std::time::Duration;

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::convert::{field, named, type_error};
use super::read_as::read_as;
use crate::{Options, Puzzle, Strategy};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "
/** How a text is read and searched. */
export interface Options {
    /** Reads every map as this puzzle. Otherwise its characters decide. */
    puzzle?: Puzzle;
    /** The symbols that are a maze's walls. Like `start` and `end`, it implies `puzzle: 'maze'`. */
    wall?: string;
    /** A maze's start: one symbol, or `'ROW,COLUMN'`, counted from 1. */
    start?: string;
    /** Its end, likewise. If the symbol stands more than once, the nearest counts. */
    end?: string;
    /** Takes one map exactly as written, and only if the contest or the exercise would. */
    strict?: boolean;
    /** How many seconds each door search may take. Ten by default. */
    timeLimit?: number;
    /** The order in which a square's neighbours are tried. The default is the exercise's, `DRUL`. */
    order?: string;
    /** The default is breadth-first for a maze, and depth-first for treasure, which takes only those two. */
    search?: Strategy;
}";

pub(super) fn options_from(given: &JsValue) -> Result<Options, JsValue> {
    const NAMES: [&str; 8] =
        ["puzzle", "wall", "start", "end", "strict", "timeLimit", "order", "search"];
    if given.is_null_or_undefined() {
        return Ok(Options::default());
    }
    let is_known = |key: JsValue| key.as_string().is_some_and(|key| NAMES.contains(&&*key));
    if !given.is_object() || !Object::keys(given.unchecked_ref::<Object>()).iter().all(is_known) {
        return Err(type_error(&format!("options among {}", NAMES.join(", "))));
    }
    let flag = |name| {
        Ok::<_, JsValue>(field(given, name, "true or false", JsValue::as_bool)? == Some(true))
    };
    let options = read_as(given)?;
    if options.key.is_given() && options.chosen_puzzle() != Some(Puzzle::Maze) {
        return Err(type_error("wall, start and end only for a maze"));
    }
    let order = field(given, "order", "D, R, U and L in some order", |letters| {
        letters.as_string()?.parse().ok()
    })?;
    let search =
        field(given, "search", "the name of a search", |name| named(&Strategy::ALL, name).ok())?;
    let time_limit = field(given, "timeLimit", "a number of seconds", |seconds| {
        let seconds = seconds.as_f64().filter(|&seconds| seconds >= 0.0)?;
        Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    })?;
    Ok(options
        .strict(flag("strict")?)
        .time_limit(time_limit.unwrap_or(Options::TIME_LIMIT))
        .order(order.unwrap_or_default())
        .search(search))
}
