//! Bulk data, which crosses to the page as typed arrays.
//!
//! Each type here has the name of the JavaScript array that it becomes, so the generated
//! TypeScript needs no annotations.

use serde::{Serialize, Serializer};

use crate::puzzles::treasure::trace::Table;

macro_rules! typed_arrays {
    ($($name:ident: $element:ty),*) => {$(
        pub(super) struct $name(js_sys::$name);

        impl From<Vec<$element>> for $name {
            fn from(values: Vec<$element>) -> Self {
                Self(values.as_slice().into())
            }
        }

        impl FromIterator<$element> for $name {
            fn from_iter<I: IntoIterator<Item = $element>>(values: I) -> Self {
                Vec::from_iter(values).into()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde_wasm_bindgen::preserve::serialize(&self.0, serializer)
            }
        }
    )*};
}

typed_arrays!(Uint8Array: u8, Uint16Array: u16, Uint32Array: u32, Int32Array: i32);

impl Table for Uint32Array {
    fn zeroed(length: usize) -> Self {
        Self(js_sys::Uint32Array::new_with_length(length as u32))
    }

    fn set(&mut self, index: u32, value: u32) {
        self.0.set_index(index, value);
    }
}
