//! What the page uses after its first picture. None of it is public.

use wasm_bindgen::prelude::*;

use super::api::Steps;
use super::convert::{named, to_js};
use super::core::Document;
use crate::Puzzle;
use crate::tools::{self, Language, Recipe, Tool};

#[wasm_bindgen]
impl Document {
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

    pub fn game(&self, index: usize) -> Option<Game> {
        self.0.game(index).map(Game)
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

    #[wasm_bindgen(js_name = bestRest)]
    pub fn best_rest(&self, moves: &str) -> Option<String> {
        self.0.best_rest(moves)
    }
}

#[wasm_bindgen]
pub struct Sketch(tools::Sketch);

#[wasm_bindgen]
impl Sketch {
    pub fn blank(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
        rows: usize,
        columns: usize,
    ) -> Result<Self, JsValue> {
        Ok(Self(tools::blank(named(&Puzzle::ALL, puzzle)?, (rows, columns))))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Uses a tool on a square, or gives the objection.
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &JsValue,
        square: usize,
    ) -> Result<Option<String>, JsValue> {
        Ok(self.0.apply(named(&Tool::ALL, tool)?, self.0.cell(square)).err())
    }

    #[wasm_bindgen(js_name = symbolOf)]
    pub fn symbol_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &JsValue,
    ) -> Result<Option<String>, JsValue> {
        Ok(self.0.symbol(named(&Tool::ALL, tool)?).map(String::from))
    }

    pub fn resize(&mut self, rows: usize, columns: usize) {
        self.0.resize((rows, columns));
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn quoted(&self) -> String {
        self.0.quoted()
    }

    #[wasm_bindgen(js_name = isAllOf)]
    pub fn is_all_of(&self, text: &str) -> bool {
        self.0.is_all_of(text)
    }
}

#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    seed: u32,
    is_small: bool,
) -> Result<Option<String>, JsValue> {
    Ok(Recipe::quick(named(&Puzzle::ALL, puzzle)?, seed.into(), is_small).generate(&|_| {}).ok())
}

#[wasm_bindgen(js_name = isReport)]
pub fn is_report(text: &str) -> bool {
    tools::is_report(text)
}

#[wasm_bindgen(js_name = checkReport, unchecked_return_type = "Checked")]
pub fn check_report(text: &str, watched: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&tools::check_report(text, watched)?))
}

#[wasm_bindgen(js_name = selfTests, unchecked_return_type = "SelfTest[]")]
pub fn self_tests(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = named(&Puzzle::ALL, puzzle)?;
    Ok(to_js(&Language::ALL.iter().filter_map(|it| it.self_test(puzzle)).collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = selfTestSource)]
pub fn self_test_source(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &JsValue,
) -> Result<Option<String>, JsValue> {
    let test = named(&Language::ALL, language)?.self_test(named(&Puzzle::ALL, puzzle)?);
    Ok(test.map(tools::SelfTest::source))
}

/// The build calls this, to write `codes.ts`.
#[wasm_bindgen(unchecked_return_type = "object")]
pub fn codes() -> JsValue {
    to_js(&tools::codes())
}
