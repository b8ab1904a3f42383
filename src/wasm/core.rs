//! What it takes to show a map and play its search. None of it is public.

use std::time::Duration;

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

use super::convert::{field, named, text_from, to_js, type_error};
use super::read_as::{ends_in, read_as};
use crate::tools::{self, OutputLine};
use crate::{Position, Puzzle, Strategy};

/// The maps of one text.
#[wasm_bindgen]
pub struct Document(pub(super) tools::Document<'static>);

#[wasm_bindgen]
impl Document {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "ReadAs | undefined")] given: &JsValue,
    ) -> Result<Self, JsValue> {
        let given = if given.is_null_or_undefined() { &Object::new().into() } else { given };
        let mut document = tools::Document::new(text_from(text)?, read_as(given)?)?;
        if field(given, "keepsDoors", "true or false", JsValue::as_bool)? != Some(true) {
            document.prefer_mazes();
        }
        if let Some(moved) = field(given, "moved", "an object", |moved| Some(moved.clone()))? {
            let map = field(&moved, "map", "a number", JsValue::as_f64)?.unwrap_or_default();
            #[expect(clippy::cast_sign_loss, reason = "an index is not negative")]
            document.move_ends(map as usize, ends_in(&moved)?);
        }
        Ok(Self(document))
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    #[wasm_bindgen(js_name = setSearch)]
    pub fn set_search(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Strategy")] strategy: &JsValue,
        order: &str,
    ) -> Result<(), JsValue> {
        let order = order.parse().map_err(|_| type_error("an order of directions"))?;
        self.0.set_search(named(&Puzzle::ALL, puzzle)?, named(&Strategy::ALL, strategy)?, order);
        Ok(())
    }

    #[wasm_bindgen(js_name = limitTime)]
    pub fn limit_time(&mut self) {
        self.0.limit_time();
    }

    #[wasm_bindgen(js_name = allowSeconds)]
    pub fn allow_seconds(&mut self, seconds: u32) {
        self.0.allow(Duration::from_secs(seconds.into()));
    }

    #[wasm_bindgen(js_name = indexAt)]
    pub fn index_at(&self, line: u32) -> Option<usize> {
        self.0.index_at(line)
    }

    #[wasm_bindgen(unchecked_return_type = "Recording")]
    pub fn record(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")]
        on_progress: &Function,
    ) -> JsValue {
        let report = |progress| _ = on_progress.call1(&JsValue::NULL, &to_js(&progress));
        to_js(&self.0.record(index, &report))
    }
}

#[wasm_bindgen(js_name = isPartOfARow)]
pub fn is_part_of_a_row(text: &str) -> bool {
    tools::is_part_of_a_row(text)
}

#[wasm_bindgen(js_name = isEndpoint)]
pub fn is_endpoint(text: &str) -> bool {
    tools::parse_endpoint(text).is_some()
}

#[wasm_bindgen(js_name = startLine)]
pub fn start_line(row: u32, column: u32) -> String {
    OutputLine::Start(Position { row, column }).to_string()
}

#[wasm_bindgen(js_name = treasureLine)]
pub fn treasure_line(row: u32, column: u32) -> String {
    OutputLine::Treasure(Position { row, column }).to_string()
}

#[wasm_bindgen(js_name = totalLine)]
pub fn total_line(count: usize) -> String {
    OutputLine::Total(count).to_string()
}

#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    to_js(&crate::examples())
}

#[wasm_bindgen(js_name = checkSize)]
#[expect(clippy::cast_sign_loss, reason = "a file's size is not negative")]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    Ok(tools::check_size(bytes as u64)?)
}

#[wasm_bindgen(js_name = isPrintout)]
pub fn is_printout(text: &str) -> bool {
    tools::is_printout(text)
}
