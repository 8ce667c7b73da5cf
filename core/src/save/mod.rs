//! Saves are portable bytes. Every format has the same envelope, which is a header and a checksum.
//! docs/reference/saves.md gives the layouts.

mod creature;
mod rules;
pub(crate) mod tuning;

pub use creature::SAVE_VERSION;

use core::fmt;

/// The most bytes in any save of a creature or of rules. This also holds for every later release.
pub const MAX_SAVE_SIZE: usize = 256;

type Magic = [u8; 4];
const HEADER_SIZE: usize = 8;
const CHECKSUM_SIZE: usize = 4;

/// Why some bytes did not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not start as a save does. Erased or zeroed storage gives this error.
    NotASave,
    /// The bytes end before the save does.
    Truncated,
    /// The checksum does not match, or the contents are not a valid creature or valid rules.
    Damaged,
    /// The save is intact, but a later release wrote it in a form that this one cannot read.
    NewerVersion,
}

impl LoadError {
    /// The reason as a clause, such as `the save is damaged`.
    pub const fn message(self) -> &'static str {
        match self {
            Self::NotASave => "the bytes are not a save",
            Self::Truncated => "the save is cut short",
            Self::Damaged => "the save is damaged",
            Self::NewerVersion => "the save is from a newer release",
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message())
    }
}

impl core::error::Error for LoadError {}

/// Fills a buffer with a save.
struct Writer<'a> {
    buffer: &'a mut [u8; MAX_SAVE_SIZE],
    size: usize,
}

impl<'a> Writer<'a> {
    fn new(buffer: &'a mut [u8; MAX_SAVE_SIZE], magic: Magic, format: u8) -> Self {
        let mut writer = Self { buffer, size: 0 };
        writer.word(u32::from_le_bytes(magic));
        // `seal` fills in the high half of this word with the size.
        writer.word(format.into());
        writer
    }

    #[inline(never)]
    fn bytes(&mut self, bytes: &[u8]) {
        self.buffer.iter_mut().skip(self.size).zip(bytes).for_each(|(slot, &byte)| *slot = byte);
        self.size += bytes.len();
    }

    #[inline(never)]
    fn word(&mut self, word: u32) {
        self.bytes(&word.to_le_bytes());
    }

    fn seal(mut self) -> &'a [u8] {
        [self.buffer[6], self.buffer[7]] = ((self.size + CHECKSUM_SIZE) as u16).to_le_bytes();
        self.word(crc32(self.buffer.get(..self.size).unwrap_or_default()));
        self.buffer.get(..self.size).unwrap_or_default()
    }
}

/// Reads the contents of a save. A read past the end gives no bytes, and sets `overrun`.
struct Reader<'a> {
    rest: &'a [u8],
    overrun: bool,
}

impl<'a> Reader<'a> {
    /// Checks the envelope. It returns the format, which is never 0, and a reader for the contents.
    fn open(bytes: &'a [u8], magic: Magic) -> Result<(u16, Self), LoadError> {
        if bytes.iter().zip(magic).any(|(&byte, magic)| byte != magic) {
            return Err(LoadError::NotASave);
        }
        let &[.., format_low, format_high, size_low, size_high] =
            bytes.first_chunk::<HEADER_SIZE>().ok_or(LoadError::Truncated)?;
        let format = u16::from_le_bytes([format_low, format_high]);
        let size = usize::from(u16::from_le_bytes([size_low, size_high]));
        sound(size <= MAX_SAVE_SIZE)?;
        let save = bytes.get(..size).ok_or(LoadError::Truncated)?;
        let (covered, stated) = save.split_last_chunk::<CHECKSUM_SIZE>().ok_or(LoadError::Damaged)?;
        sound(crc32(covered) == u32::from_le_bytes(*stated) && format != 0)?;
        Ok((format, Self { rest: covered.get(HEADER_SIZE..).unwrap_or_default(), overrun: false }))
    }

    #[inline(never)]
    fn bytes(&mut self, count: u32) -> &'a [u8] {
        let bytes = self.rest.split_off(..count as usize);
        self.overrun |= bytes.is_none();
        bytes.unwrap_or_default()
    }

    /// Reads a little-endian number of 1 to 4 bytes.
    #[inline(never)]
    fn number(&mut self, size: u32) -> u32 {
        self.bytes(size).iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
    }

    /// Whether the reads used up the contents exactly.
    fn fitted(&self) -> bool {
        self.rest.is_empty() && !self.overrun
    }
}

/// Fails with `LoadError::Damaged` unless `condition` holds.
fn sound(condition: bool) -> Result<(), LoadError> {
    if condition { Ok(()) } else { Err(LoadError::Damaged) }
}

/// The CRC-32 that zip and PNG use. It works one bit at a time, because a table would cost firmware a kilobyte.
#[inline(never)]
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// The 64-bit FNV-1a hash. A CRC-32 would not work here: a save ends in its own CRC-32, so every whole
/// save has the same one.
fn fingerprint(save: &[u8]) -> u64 {
    save.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}
