//! Values and errors, to and from JavaScript.

use js_sys::{Object, Reflect, TypeError};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

use crate::diagnostic::Error;

/// The same plain object that parsing the command's JSON would give.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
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

pub(super) fn type_error(expected: &str) -> JsValue {
    TypeError::new(&format!("expected {expected}")).into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref::<Object>()).into()
    }
}
