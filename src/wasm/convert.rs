//! Values and errors, to and from JavaScript.

use js_sys::{JsString, Object, Reflect, TypeError};
use serde::Serialize;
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

/// The one of an enum's values that has this name in JavaScript.
pub(super) fn named<T: Serialize + Copy>(all: &[T], name: &JsValue) -> Result<T, JsValue> {
    all.iter()
        .copied()
        .find(|value| to_js(value) == *name)
        .ok_or_else(|| type_error("a known name"))
}

/// A field that may be missing. Deserialising with serde would add a tenth to the module's size.
pub(super) fn field<T>(
    object: &JsValue,
    name: &str,
    expected: &str,
    read: impl FnOnce(&JsValue) -> Option<T>,
) -> Result<Option<T>, JsValue> {
    let value = Reflect::get(object, &name.into())?;
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    read(&value).map(Some).ok_or_else(|| type_error(&format!("{name} to be {expected}")))
}
