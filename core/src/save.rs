//! Saves: a creature as portable bytes. docs/saves.md gives the layout.

use crate::{Body, Creature, Field, Flags};
use core::fmt;

/// The save format that this release writes. It reads this one and all before it.
pub const SAVE_VERSION: u32 = 1;

/// No save, of this format or a later one, is longer than this many bytes.
pub const MAX_SAVE_SIZE: usize = 256;

const MAGIC: [u8; 4] = *b"QVSV";
const HEADER_SIZE: usize = 8;
const CHECKSUM_SIZE: usize = 4;

/// Format 1 holds the first twelve fields, whatever comes after them.
const FIELD_COUNT: usize = 12;
/// The fields, then flags, healing pause, death and the generator's four words.
const WORD_COUNT: usize = FIELD_COUNT + 7;
/// All but the parts and the queue, whose two counts take a byte each.
const FIXED_SIZE: usize = HEADER_SIZE + 4 * WORD_COUNT + 2 + CHECKSUM_SIZE;
const _: () = assert!(FIXED_SIZE + 2 * Body::MAX_PARTS as usize <= MAX_SAVE_SIZE);

/// Why some bytes did not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoadError {
    /// They do not begin as a save does; erased or zeroed storage gives this.
    NotASave,
    /// They end before the save does.
    Truncated,
    /// The checksum does not match, or the contents are no possible creature.
    Damaged,
    /// The save is sound, but a later release wrote it.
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

impl Creature {
    /// Writes the creature, dice included, and returns the bytes used. The rules are not saved.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, MAX_SAVE_SIZE, Rules};
    /// # let creature = Creature::new(&Rules::CLASSIC, 0, Anatomy::Humanoid);
    /// let mut buffer = [0; MAX_SAVE_SIZE];
    /// let bytes = creature.save(&mut buffer);
    /// assert_eq!(Creature::load(bytes), Ok(creature));
    /// ```
    pub fn save<'a>(&self, buffer: &'a mut [u8; MAX_SAVE_SIZE]) -> &'a [u8] {
        let (links, queue) = (self.body.links(), self.body.queue());
        let size = FIXED_SIZE + links.len() + queue.len();
        let mut writer = Writer { rest: buffer.iter_mut(), checksum: Crc32::new() };
        writer.bytes(&MAGIC);
        writer.bytes(&(SAVE_VERSION as u16).to_le_bytes());
        writer.bytes(&(size as u16).to_le_bytes());
        for &field in Field::ALL.iter().take(FIELD_COUNT) {
            writer.bytes(&self.stored(field).to_le_bytes());
        }
        let [x, y, z, w] = self.generator.0;
        for word in &[self.flags.bits(), self.heal_pause, self.death, x, y, z, w] {
            writer.bytes(&word.to_le_bytes());
        }
        writer.bytes(&[links.len() as u8, queue.len() as u8]);
        writer.bytes(links);
        writer.bytes(queue);
        writer.bytes(&writer.checksum.value().to_le_bytes());
        buffer.get(..size).unwrap_or_default()
    }

    /// Reads a save. It states its own length, so a whole slot of storage may be passed: bytes
    /// after its end are ignored.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut creature = Self::BLANK;
        match creature.read_format_1(open(bytes)?) {
            Some(()) if creature.is_valid() => Ok(creature),
            _ => Err(LoadError::Damaged),
        }
    }

    fn read_format_1(&mut self, mut contents: &[u8]) -> Option<()> {
        let mut word = || take(&mut contents).map(u32::from_le_bytes);
        for &field in Field::ALL.iter().take(FIELD_COUNT) {
            self.store(field, word()?.cast_signed());
        }
        self.flags = Flags::from_bits_retain(word()?);
        self.heal_pause = word()?;
        self.death = word()?;
        for slot in &mut self.generator.0 {
            *slot = word()?;
        }
        let [part_count, missing_count] = take(&mut contents)?;
        let (links, queue) = contents.split_at_checked(part_count.into())?;
        self.body.fill(links, queue);
        (queue.len() == usize::from(missing_count)).then_some(())
    }
}

/// Checks the envelope that every format shares, and returns what is inside.
fn open(bytes: &[u8]) -> Result<&[u8], LoadError> {
    if bytes.iter().zip(&MAGIC).any(|(byte, magic)| byte != magic) {
        return Err(LoadError::NotASave);
    }
    let &[.., version_low, version_high, size_low, size_high] =
        bytes.first_chunk::<HEADER_SIZE>().ok_or(LoadError::Truncated)?;
    let size = usize::from(u16::from_le_bytes([size_low, size_high]));
    if size > MAX_SAVE_SIZE {
        return Err(LoadError::Damaged);
    }
    let save = bytes.get(..size).ok_or(LoadError::Truncated)?;
    let (covered, stated) = save.split_last_chunk::<CHECKSUM_SIZE>().ok_or(LoadError::Damaged)?;
    let mut checksum = Crc32::new();
    checksum.update(covered);
    if checksum.value() != u32::from_le_bytes(*stated) {
        return Err(LoadError::Damaged);
    }
    match u32::from(u16::from_le_bytes([version_low, version_high])) {
        0 => Err(LoadError::Damaged),
        SAVE_VERSION => covered.get(HEADER_SIZE..).ok_or(LoadError::Damaged),
        _ => Err(LoadError::NewerVersion),
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

struct Writer<'a> {
    rest: core::slice::IterMut<'a, u8>,
    checksum: Crc32,
}

impl Writer<'_> {
    fn bytes(&mut self, bytes: &[u8]) {
        self.checksum.update(bytes);
        bytes.iter().zip(&mut self.rest).for_each(|(&byte, slot)| *slot = byte);
    }
}

/// The CRC-32 of zip and PNG, a bit at a time: a table would cost firmware a kilobyte.
struct Crc32(u32);

impl Crc32 {
    fn new() -> Self {
        Self(u32::MAX)
    }

    fn update(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 ^= u32::from(byte);
            for _ in 0..8 {
                self.0 = (self.0 >> 1) ^ ((self.0 & 1) * 0xEDB8_8320);
            }
        }
    }

    fn value(&self) -> u32 {
        !self.0
    }
}
