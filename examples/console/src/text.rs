//! What every file of text must be, once it is read: not too large, and properly decoded.

/// The size of the largest file of some kind.
#[derive(Clone, Copy)]
pub struct Limit {
    /// What messages call such a file.
    pub kind: &'static str,
    pub bytes: usize,
}

impl Limit {
    pub fn check(self, size: usize) -> Result<(), String> {
        if size <= self.bytes {
            return Ok(());
        }
        let (most, unit) = if self.bytes < 1 << 20 { (self.bytes >> 10, "KiB") } else { (self.bytes >> 20, "MiB") };
        Err(format!("a {} may be at most {most} {unit}, and this is larger", self.kind))
    }
}

/// Checks that a line was read in the right encoding. A comment need not have decoded, because nothing depends on it.
/// A NUL is refused anywhere, because it shows that the whole file is in a wider encoding, or is not text.
pub fn check_decoded(instruction: &str, comment: &str) -> Result<(), &'static str> {
    if instruction.contains([char::REPLACEMENT_CHARACTER, '\0']) || comment.contains('\0') {
        return Err("this line is not UTF-8 text; save the file as UTF-8");
    }
    Ok(())
}
