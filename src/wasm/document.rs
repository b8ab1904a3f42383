//! The page's text with its maps. None of it is public.

use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::api::Steps;
use super::convert::{from_js, text_from, to_js};
use super::sketch::Sketch;
use crate::tools::{self, PageDocument, Settings};

/// The maps of one text.
#[wasm_bindgen]
pub struct Document(PageDocument);

#[wasm_bindgen]
impl Document {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "MapSettings[]")] settings: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(PageDocument::new(text_from(text)?, from_js(settings)?)?))
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn hurry(&mut self) {
        self.0.hurry();
    }

    #[wasm_bindgen(js_name = allowSeconds)]
    pub fn allow_seconds(&mut self, seconds: u32) {
        self.0.time_limit = Duration::from_secs(seconds.into());
    }

    #[wasm_bindgen(js_name = indexAt)]
    pub fn index_at(&self, line: u32) -> Option<usize> {
        self.0.index_at(line)
    }

    #[wasm_bindgen(unchecked_return_type = "Recording")]
    pub fn record(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Settings | undefined")] other: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")]
        on_progress: &Function,
    ) -> Result<JsValue, JsValue> {
        let other: Option<Settings> = from_js(other)?;
        let report = |progress| _ = on_progress.call1(&JsValue::NULL, &to_js(&progress));
        Ok(to_js(&self.0.record(index, other.as_ref(), &report)))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, index: usize) -> JsValue {
        to_js(&self.0.summary(index))
    }

    /// What `mazetrace solve` prints for one map.
    pub fn output(&self, index: usize) -> String {
        format!("{}\n", self.0.report(index).outcome)
    }

    #[wasm_bindgen(js_name = wayTo, unchecked_return_type = "Route | null")]
    pub fn way_to(&self, index: usize, square: u32) -> JsValue {
        to_js(&self.0.way_to(index, square))
    }

    /// What `mazetrace trace` prints for one map, after its first line.
    pub fn steps(&self, index: usize) -> Steps {
        Steps(Box::new(self.0.steps(index)))
    }

    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn check(
        &self,
        index: usize,
        answer: &str,
        watched: &str,
        is_played: bool,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.check(index, answer, watched, is_played)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Exam")]
    pub fn exam(&self, index: usize) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.exam(index)?))
    }

    #[wasm_bindgen(js_name = selfTest)]
    pub fn self_test(&self, index: usize, template: &str) -> Result<Option<String>, JsValue> {
        Ok(self.0.self_test(index, template)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn watch(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "MistakeId")] mistake: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.watch(index, from_js(mistake)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt | null")]
    pub fn excerpt(&self, index: usize) -> JsValue {
        to_js(&self.0.excerpt(index))
    }

    pub fn game(&self, index: usize) -> Option<Game> {
        self.0.game(index).map(Game)
    }

    #[wasm_bindgen(js_name = bestRest)]
    pub fn best_rest(&self, index: usize, moves: &str) -> Option<String> {
        self.0.best_rest(index, moves)
    }

    pub fn sketch(&self, index: usize) -> Option<Sketch> {
        self.0.sketch(index).map(Sketch)
    }
}

#[wasm_bindgen]
pub struct Game(Box<dyn tools::Game>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "Walked")]
    pub fn walk(&self, moves: &str) -> JsValue {
        to_js(&self.0.play(moves))
    }

    #[wasm_bindgen(js_name = movesTo)]
    pub fn moves_to(&self, moves: &str, square: u32) -> Option<String> {
        self.0.moves_to(moves, square)
    }
}
