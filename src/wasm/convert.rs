//! Values and errors, to and from JavaScript.

use js_sys::{Object, TypeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

use crate::diagnostic::Error;

/// The same plain object that parsing the command's JSON would give.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

pub(super) fn from_js<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value).map_err(|_| type_error(expected))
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
