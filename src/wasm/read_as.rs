//! The options that say what a text is read as, which the page and the package share.

use wasm_bindgen::prelude::*;

use super::convert::{field, named};
use crate::tools::parse_endpoint;
use crate::{Endpoint, Options, Puzzle};

#[wasm_bindgen(typescript_custom_section)]
const READ_AS: &str = "
/** A start or an end is one symbol, or `ROW,COLUMN`. */
export interface ReadAs {
    puzzle?: Puzzle;
    wall?: string;
    start?: string;
    end?: string;
    /** Where the user has put one map's start and end. */
    moved?: { map: number; start?: string; end?: string };
    /** Leaves a door map that has no door a door map. */
    keepsDoors?: boolean;
}";

/// The puzzle and the key of an object.
pub(super) fn read_as(given: &JsValue) -> Result<Options, JsValue> {
    let puzzle =
        field(given, "puzzle", "the name of a puzzle", |name| named(&Puzzle::ALL, name).ok())?;
    let mut options = Options::default().puzzle(puzzle);
    if let Some(wall) = field(given, "wall", "a string", JsValue::as_string)? {
        options = options.wall(&wall);
    }
    options.key.ends = ends_in(given)?;
    Ok(options)
}

/// The `start` and the `end` of an object.
pub(super) fn ends_in(given: &JsValue) -> Result<[Option<Endpoint>; 2], JsValue> {
    let read = |written: &JsValue| parse_endpoint(&written.as_string()?);
    let end = |name| field(given, name, "one symbol, or ROW,COLUMN", read);
    Ok([end("start")?, end("end")?])
}
