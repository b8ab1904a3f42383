//! Arrays are plain vectors.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

#[derive(Default, serde::Serialize)]
pub(crate) struct Array<T>(Vec<T>);

pub(crate) type Uint8Array = Array<u8>;
pub(crate) type Uint16Array = Array<u16>;
pub(crate) type Uint32Array = Array<u32>;
pub(crate) type Int32Array = Array<i32>;

impl<T> From<Vec<T>> for Array<T> {
    fn from(values: Vec<T>) -> Self {
        Self(values)
    }
}

impl<T> FromIterator<T> for Array<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(Vec::from_iter(values))
    }
}

impl Uint32Array {
    pub fn zeroed(length: usize) -> Self {
        Self(vec![0; length])
    }

    pub fn get(&self, index: u32) -> u32 {
        self.0[index as usize]
    }

    pub fn set(&mut self, index: u32, value: u32) {
        self.0[index as usize] = value;
    }
}
