//! What the npm package is made of.

use std::time::Duration;

use js_sys::{Array, Object};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js, type_error};
use crate::read::Maps;
use crate::{Puzzle, Step, step};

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

/// How a text is read and searched.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    /// Reads every map as this puzzle. Otherwise its characters decide.
    puzzle: Option<Puzzle>,
    /// Takes one map exactly as written, and only if the contest or the exercise would.
    strict: Option<bool>,
    /// How many seconds each door search may take. Ten by default.
    time_limit: Option<f64>,
    /// The order in which the treasure search tries its neighbours. The exercise's is `DRUL`.
    order: Option<String>,
    /// Has the treasure search go breadth-first, which the exercise's does not.
    breadth_first: Option<bool>,
}

pub(super) fn options_from(value: JsValue) -> Result<crate::Options, JsValue> {
    const EXPECTED: &str = r#"options like { puzzle: "doors", strict: false, timeLimit: 10, order: "DRUL", breadthFirst: false }"#;
    let is_known = |key: JsValue| {
        key.as_string().is_some_and(|key| {
            ["puzzle", "strict", "timeLimit", "order", "breadthFirst"].contains(&&*key)
        })
    };
    if value.is_object() && !Object::keys(value.unchecked_ref::<Object>()).iter().all(is_known) {
        return Err(type_error(EXPECTED));
    }
    let Options { puzzle, strict, time_limit, order, breadth_first } =
        from_js::<Option<_>>(value, EXPECTED)?.unwrap_or_default();
    let time_limit = match time_limit {
        None => crate::Options::TIME_LIMIT,
        Some(seconds @ 0.0..) => Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        Some(_) => return Err(type_error(EXPECTED)),
    };
    let order =
        order.map(|letters| letters.parse()).transpose().map_err(|_| type_error(EXPECTED))?;
    Ok(crate::Options::default()
        .order(order.unwrap_or_default())
        .breadth_first(breadth_first == Some(true))
        .puzzle(puzzle)
        .strict(strict == Some(true))
        .time_limit(time_limit))
}

/// Refuses a huge text before it is copied.
pub(super) fn text_from(value: &JsValue) -> Result<String, JsValue> {
    let text = value.dyn_ref::<js_sys::JsString>().ok_or_else(|| type_error("a string"))?;
    crate::check_size(text.length().into())?;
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
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: JsValue,
) -> Result<Array, JsValue> {
    let text = text_from(text)?;
    Ok(crate::solve(&text, &options_from(options)?)?.map(|report| to_js(&report)).collect())
}

/// A trace that is under way.
#[wasm_bindgen]
pub struct Steps(Box<dyn Iterator<Item = Step>>);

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
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: JsValue,
) -> Result<Steps, JsValue> {
    let options = options_from(options)?;
    Ok(Steps(Box::new(step::steps(Maps::find(text_from(text)?, &options)?, options))))
}
