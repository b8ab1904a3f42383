//! Splits a text into the symbols that a person sees in it.

/// The symbols of a text, with their offsets. An emoji of several characters is its first.
pub(crate) fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut characters = text.char_indices();
    std::iter::from_fn(move || {
        loop {
            match characters.next()? {
                // It joins the next character to the last.
                (_, '\u{200d}') => _ = characters.next(),
                // Variation selectors, skin tones and the keycap.
                (_, '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{20e3}') => {}
                symbol => return Some(symbol),
            }
        }
    })
}
