//! The save format for rules. A value that a later release adds has no effect at 0, and such zeros are
//! left off the end. So rules that use nothing new are saved as the same bytes in every release.

use super::{LoadError, MAX_SAVE_SIZE, Magic, Reader, Writer, fingerprint, sound};
use crate::{Rule, RuleError, Rules, data::units::unsigned};

const MAGIC: Magic = *b"QVRL";
const FORMAT: u8 = 1;

/// The number of values that every save holds, even if they are 0.
const FIRST_VALUES: usize = 43;
// The envelope takes three words.
const _: () = assert!(4 * (Rule::ALL.len() + 3) <= MAX_SAVE_SIZE);

impl Rules {
    /// Writes the rules to the buffer, and returns the bytes that it used. You can store them or send
    /// them to a peer. Rules that fail their [`check`](Self::check) are not saved, because they could
    /// not be loaded.
    ///
    /// ```
    /// # use qud_vitals_core::{MAX_SAVE_SIZE, Rules};
    /// let mut buffer = [0; MAX_SAVE_SIZE];
    /// let bytes = Rules::OVERHAUL.save(&mut buffer)?;
    /// assert_eq!(Rules::load(bytes), Ok(Rules::OVERHAUL));
    /// # Ok::<(), qud_vitals_core::RuleError>(())
    /// ```
    pub fn save<'a>(&self, buffer: &'a mut [u8; MAX_SAVE_SIZE]) -> Result<&'a [u8], RuleError> {
        self.check().map(|()| self.write(buffer))
    }

    /// Reads and checks saved rules. Bytes after the save's end are ignored.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let (format, mut reader) = Reader::open(bytes, MAGIC)?;
        if format > FORMAT.into() || reader.rest.len() >= 4 * (Rule::ALL.len() + 1) {
            return Err(LoadError::NewerVersion);
        }
        let mut rules = Self::CLASSIC;
        for (place, &rule) in Rule::ALL.iter().enumerate() {
            let left_out = place >= FIRST_VALUES && reader.rest.is_empty();
            rules.set(rule, if left_out { 0 } else { reader.number(4).cast_signed() });
        }
        sound(reader.fitted() && rules.check().is_ok()).map(|()| rules)
    }

    /// A hash of the rules, which peers in a lockstep game can compare. Equal rules have the same
    /// fingerprint on every platform and in every release. Different rules almost surely do not.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.write(&mut [0; MAX_SAVE_SIZE]))
    }

    /// The values that a save holds.
    pub(crate) fn saved(&self) -> impl ExactSizeIterator<Item = &'static Rule> + use<> {
        let count = Rule::ALL.iter().rposition(|&rule| self.get(rule) != 0).map_or(0, |last| last + 1);
        Rule::ALL.iter().take(count.max(FIRST_VALUES))
    }

    fn write<'a>(&self, buffer: &'a mut [u8; MAX_SAVE_SIZE]) -> &'a [u8] {
        let mut writer = Writer::new(buffer, MAGIC, FORMAT);
        self.saved().for_each(|&rule| writer.word(unsigned(self.get(rule))));
        writer.seal()
    }
}
