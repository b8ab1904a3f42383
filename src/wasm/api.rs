//! What the npm package is made of.

use std::time::Duration;

use js_sys::{Array, Object};

use wasm_bindgen::prelude::*;

use super::convert::{field, to_js, type_error};
use crate::document::Document;
use crate::{Options, Puzzle, Step};

#[wasm_bindgen(typescript_custom_section)]
const REPORT: &str = "
/** One map's result: a solution, or else `error` or `gaveUp`. */
export interface Report extends Partial<DoorsSolution>, Partial<TreasureSolution> {
    puzzle: Puzzle;
    error?: Failure;
    gaveUp?: GaveUp;
    /** The guesses that the map was read with. */
    notices?: Diagnostic[];
    /** The answer that the text gives after the map. */
    stated?: number;
}";

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "
/** How a text is read and searched. */
export interface Options {
    /** Reads every map as this puzzle. Otherwise its characters decide. */
    puzzle?: Puzzle;
    /** Takes one map exactly as written, and only if the contest or the exercise would. */
    strict?: boolean;
    /** How many seconds each door search may take. Ten by default. */
    timeLimit?: number;
    /** The order in which the treasure search tries its neighbours. The exercise's is `DRUL`. */
    order?: string;
    /** Has the treasure search go breadth-first, which the exercise's does not. */
    breadthFirst?: boolean;
}";

pub(super) fn options_from(given: &JsValue) -> Result<Options, JsValue> {
    const NAMES: [&str; 5] = ["puzzle", "strict", "timeLimit", "order", "breadthFirst"];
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
    let puzzle =
        field(given, "puzzle", "doors or treasure", |name| Puzzle::named(&name.as_string()?))?;
    let order = field(given, "order", "D, R, U and L in some order", |letters| {
        letters.as_string()?.parse().ok()
    })?;
    let time_limit = field(given, "timeLimit", "a number of seconds", |seconds| {
        let seconds = seconds.as_f64().filter(|&seconds| seconds >= 0.0)?;
        Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    })?;
    Ok(Options::default()
        .puzzle(puzzle)
        .strict(flag("strict")?)
        .time_limit(time_limit.unwrap_or(Options::TIME_LIMIT))
        .order(order.unwrap_or_default())
        .breadth_first(flag("breadthFirst")?))
}

/// Refuses a huge text before it is copied.
pub(super) fn text_from(value: &JsValue) -> Result<String, JsValue> {
    let text = value.dyn_ref::<js_sys::JsString>().ok_or_else(|| type_error("a string"))?;
    crate::read::check_size(text.length().into())?;
    Ok(text.into())
}

#[wasm_bindgen]
pub fn turns(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] rows: JsValue,
) -> Result<i32, JsValue> {
    let rows = rows
        .dyn_into::<Array>()
        .ok()
        .and_then(|rows| rows.iter().map(|row| row.as_string()).collect());
    let rows: Vec<String> = rows.ok_or_else(|| type_error("an array of strings"))?;
    Ok(crate::turns(&rows)?)
}

#[wasm_bindgen(unchecked_return_type = "Report[]")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: &JsValue,
) -> Result<Array, JsValue> {
    let text = text_from(text)?;
    Ok(crate::solve(&text, &options_from(options)?)?.map(|report| to_js(&report)).collect())
}

/// A trace that is under way.
#[wasm_bindgen]
pub struct Steps(pub(super) Box<dyn Iterator<Item = Step>>);

#[wasm_bindgen]
impl Steps {
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn take(&mut self) -> JsValue {
        to_js(&self.0.next())
    }
}

#[wasm_bindgen]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: &JsValue,
) -> Result<Steps, JsValue> {
    let options = options_from(options)?;
    Ok(Steps(Box::new(Document::new(text_from(text)?, options)?.into_steps())))
}
