//! A creature is written as its save: as hexadecimal in text formats, and as bytes in the others.

use crate::{Creature, LoadError, MAX_SAVE_SIZE};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Visitor},
};

impl Serialize for Creature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut buffer = [0; MAX_SAVE_SIZE];
        let save = self.save(&mut buffer);
        if serializer.is_human_readable() {
            serializer.collect_str(&Hex(save))
        } else {
            serializer.serialize_bytes(save)
        }
    }
}

impl<'de> Deserialize<'de> for Creature {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(Save)
        } else {
            deserializer.deserialize_bytes(Save)
        }
    }
}

struct Hex<'a>(&'a [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

struct Save;

impl Visitor<'_> for Save {
    type Value = Creature;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a creature's save, as bytes or in hexadecimal")
    }

    fn visit_bytes<E: de::Error>(self, save: &[u8]) -> Result<Creature, E> {
        Creature::load(save).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Creature, E> {
        let digit = |letter: u8| {
            char::from(letter).to_digit(16).ok_or_else(|| E::custom("the creature's save is not in hexadecimal"))
        };
        let mut save = heapless::Vec::<u8, MAX_SAVE_SIZE>::new();
        for &[high, low] in text.as_bytes().as_chunks().0 {
            save.push((16 * digit(high)? + digit(low)?) as u8).map_err(|_| E::custom(LoadError::Damaged))?;
        }
        self.visit_bytes(&save)
    }
}
