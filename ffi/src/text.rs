//! C strings that are made at compile time from the names in `core`.

use core::ffi::c_char;

/// Copies text into an array, and pads it with at least one NUL. Text that is too long fails the build.
pub const fn c_text<const N: usize>(text: &str) -> [u8; N] {
    assert!(text.len() < N);
    let mut bytes = [0; N];
    bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
    bytes
}

/// An array of C strings, one for each item of a constant list.
macro_rules! c_texts {
    ($list:expr, |$item:ident| $text:expr) => {{
        let mut texts = [$crate::text::c_text(""); $list.len()];
        let mut index = 0;
        while index < texts.len() {
            let $item = $list[index];
            texts[index] = $crate::text::c_text($text);
            index += 1;
        }
        texts
    }};
}
pub(crate) use c_texts;

/// A C string to return to the caller. It is `unknown` if there is no text.
pub fn c_pointer<const N: usize>(text: Option<&'static [u8; N]>) -> *const c_char {
    text.map_or(c"unknown".as_ptr(), |text| text.as_ptr().cast())
}
