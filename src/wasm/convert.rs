//! Values and errors, to and from JavaScript.

use js_sys::{JsString, Object, TypeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

use crate::Error;

/// The same plain object that parsing the command's JSON would give.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

pub(super) fn type_error(expected: &str) -> JsValue {
    TypeError::new(&format!("expected {expected}")).into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref::<Object>()).into()
    }
}

/// Refuses a huge text before it is copied.
pub(super) fn text_from(value: &JsValue) -> Result<String, JsValue> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| type_error("a string"))?;
    crate::tools::check_size(text.length().into())?;
    // Some ten times as fast as `String::from`, which copies ASCII one character at a time.
    Ok(String::from_utf8(TextEncoder::new().encode(text)).unwrap_throw())
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// A value of the wrong shape is a `TypeError`.
pub(super) fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let error = JsValue::from(error).unchecked_into::<js_sys::Error>();
        TypeError::new(&String::from(error.message())).into()
    })
}
