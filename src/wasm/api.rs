//! What the npm package is made of.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use super::convert::{text_from, to_js, type_error};
use super::options::options_from;
use crate::Step;
use crate::tools::Document;

#[wasm_bindgen(typescript_custom_section)]
const REPORT: &str = "
/** One map's result: a solution, or else `error` or `gaveUp`. */
export interface Report extends Partial<DoorsSolution>, Partial<TreasureSolution>, Partial<MazeSolution> {
    puzzle: Puzzle;
    error?: Failure;
    gaveUp?: GaveUp;
    /** With `gaveUp`, the best route that was found, if one was. */
    bestRoute?: string;
    /** The guesses that the map was read with. */
    notices?: Diagnostic[];
    /** The answer that the text gives after the map. */
    stated?: number;
}";

#[wasm_bindgen]
pub fn turns(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] rows: &JsValue,
) -> Result<i32, JsValue> {
    Ok(crate::turns(&rows_from(rows)?)?)
}

/// Refuses huge rows before they are copied.
fn rows_from(value: &JsValue) -> Result<Vec<String>, JsValue> {
    let strings = |rows: &Array| rows.iter().map(|row| row.dyn_into().ok()).collect();
    let rows: Vec<JsString> =
        value.dyn_ref().and_then(strings).ok_or_else(|| type_error("an array of strings"))?;
    crate::tools::check_size(rows.iter().map(|row| u64::from(row.length()) + 1).sum())?;
    Ok(rows.iter().map(String::from).collect())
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
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: JsValue,
) -> Result<Steps, JsValue> {
    let options = options_from(options)?;
    Ok(Steps(Box::new(Document::new(text_from(text)?, options)?.into_steps())))
}
