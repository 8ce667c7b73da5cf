//! A creature's save formats.

use super::{LoadError, MAX_SAVE_SIZE, Magic, Reader, Writer, fingerprint, sound};
use crate::{Body, Creature, Field, Flags, Hp, data::units::unsigned};

/// The newest save format that this release reads and writes. The release reads every earlier format too.
// There is no format 2, because the conformance vectors use that number for a save that is too new.
pub const SAVE_VERSION: u32 = 4;

const MAGIC: Magic = *b"QVSV";

/// Every format starts with the first list of fields, and formats 3 and 4 have the second after the body.
const FIRST_FIELDS: &[Field] = Field::ALL.split_at(12).0;
const FORMAT_3_FIELDS: &[Field] = &[Field::ThirstPercent, Field::HealPercent, Field::Energy];

// A save holds the fields, eight other words, the envelope's three words, two counts, the links and the queue.
const _: () =
    assert!(4 * (FIRST_FIELDS.len() + FORMAT_3_FIELDS.len() + 11) + 2 + 2 * Body::MAX_PARTS as usize <= MAX_SAVE_SIZE);

impl Creature {
    /// Writes the creature and its dice to the buffer, and returns the bytes that it used. The rules
    /// are not saved. The save uses the oldest format that can hold the creature, so its
    /// [fingerprint](Self::fingerprint) is the same in every release.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, MAX_SAVE_SIZE, Rules};
    /// # let creature = Creature::new(&Rules::CLASSIC, 0, Anatomy::Humanoid);
    /// let mut buffer = [0; MAX_SAVE_SIZE];
    /// let bytes = creature.save(&mut buffer);
    /// assert_eq!(Creature::load(bytes), Ok(creature));
    /// ```
    pub fn save<'a>(&self, buffer: &'a mut [u8; MAX_SAVE_SIZE]) -> &'a [u8] {
        let format = self.oldest_format();
        let (links, queue) = (self.body.links(), self.body.queue());
        let mut writer = Writer::new(buffer, MAGIC, format);
        self.write_fields(&mut writer, FIRST_FIELDS);
        let [x, y, z, w] = self.generator.0;
        for &word in &[self.flags.bits(), self.heal_pause, self.death, x, y, z, w] {
            writer.word(word);
        }
        writer.bytes(&[links.len() as u8, queue.len() as u8]);
        writer.bytes(links);
        writer.bytes(queue);
        if format >= 3 {
            self.write_fields(&mut writer, FORMAT_3_FIELDS);
        }
        if format >= 4 {
            writer.word(unsigned(self.hidden_wound.centi()));
        }
        writer.seal()
    }

    /// Reads a creature from a save. A save states its own length and any later bytes are ignored, so
    /// you may pass a whole slot of storage.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::load_then(bytes, |creature| creature)
    }

    /// For the C ABI: loads a creature and hands it to `then`. This avoids a second copy on a small stack.
    #[doc(hidden)]
    pub fn load_then<T>(bytes: &[u8], then: impl FnOnce(Self) -> T) -> Result<T, LoadError> {
        let mut creature = Self::ZEROED;
        creature.reset();
        creature.read(bytes)?;
        Ok(then(creature))
    }

    /// A hash of the creature, which peers in a lockstep game can compare. Equal creatures have the
    /// same fingerprint on every platform and in every release. Different creatures almost surely do
    /// not.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.save(&mut [0; MAX_SAVE_SIZE]))
    }

    fn oldest_format(&self) -> u8 {
        if self.hidden_wound != Hp::ZERO {
            4
        } else if self.body.has_gaps() || FORMAT_3_FIELDS.iter().any(|&field| self.stored(field) != field.initial()) {
            3
        } else {
            1
        }
    }

    /// Reads a save into a new creature.
    fn read(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let (format, mut reader) = Reader::open(bytes, MAGIC)?;
        if !matches!(format, 1 | 3 | 4) {
            return Err(LoadError::NewerVersion);
        }
        self.read_fields(&mut reader, FIRST_FIELDS);
        self.flags = Flags::from_bits_retain(reader.number(4));
        (self.heal_pause, self.death) = (reader.number(4), reader.number(4));
        self.generator.0.iter_mut().for_each(|word| *word = reader.number(4));
        let (part_count, missing_count) = (reader.number(1), reader.number(1));
        self.body.fill(reader.bytes(part_count), reader.bytes(missing_count));
        if format >= 3 {
            self.read_fields(&mut reader, FORMAT_3_FIELDS);
        }
        if format >= 4 {
            self.hidden_wound = Hp::from_centi(reader.number(4).cast_signed());
        }
        sound(reader.fitted() && self.is_valid() && format >= self.oldest_format().into())
    }

    fn write_fields(&self, writer: &mut Writer<'_>, fields: &[Field]) {
        fields.iter().for_each(|&field| writer.word(unsigned(self.stored(field))));
    }

    fn read_fields(&mut self, reader: &mut Reader<'_>, fields: &[Field]) {
        fields.iter().for_each(|&field| self.store(field, reader.number(4).cast_signed()));
    }
}
