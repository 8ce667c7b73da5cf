//! Shows creatures, levels and events as text for people to read. Any release may change this text,
//! except for the names in it.

use crate::{
    Body, Creature, Death, Debuff, Event, Field, Flags, Hp, Level, data::decimal::Decimal, data::events::Payload,
};
use core::fmt::{self, Write};

/// Shows the usual name, such as `Thirsty`. Use [`Level::name`] for the names that an Amphibious creature has.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Flags::empty()))
    }
}

/// Shows the [name](Self::name) of the cause.
impl fmt::Display for Death {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Shows the [name](Self::name) of the debuff.
impl fmt::Display for Debuff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Shows a few words for a log, such as `out of drams`, `severed part 4` or `died of thirst`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = heapless::String::<48>::new();
        self.name().chars().try_for_each(|letter| text.write_char(if letter == '_' { ' ' } else { letter }))?;
        match self.payload() {
            Some(Payload::Part(part)) => write!(text, " part {}", part.0)?,
            Some(Payload::Death(cause)) => write!(text, " of {cause}")?,
            Some(Payload::Level(level)) => write!(text, " {level}")?,
            None => {}
        }
        f.pad(&text)
    }
}

/// Always shows the body, the dice, and the fields from `quickness` to `drams`. Anything else is shown
/// only if it differs from a new creature's. Two different creatures therefore never look alike.
impl fmt::Debug for Creature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("Creature");
        for &field in Field::ALL {
            let value = self.stored(field);
            if field as usize <= Field::Drams as usize || value != field.initial() {
                out.field(field.name(), &format_args!("{}", Decimal(value, field.unit())));
            }
        }
        if !self.flags.is_empty() {
            out.field("flags", &format_args!("{:?}", self.flags));
        }
        if self.heal_pause > 0 {
            out.field("heal_pause", &self.heal_pause);
        }
        if self.hidden_wound > Hp::ZERO {
            out.field("hidden_wound", &format_args!("{}", self.hidden_wound));
        }
        if let Some(death) = self.death() {
            out.field("death", &death);
        }
        let [x, y, z, w] = self.generator.0;
        out.field("body", &self.body)
            .field("dice", &format_args!("{x:08x} {y:08x} {z:08x} {w:08x}"))
            .finish_non_exhaustive()
    }
}

/// Shows one line, such as `Body { parts: [0 vital, 1 on 0, 2], missing: [1] }`.
impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Body { parts: [")?;
        for (place, part) in self.parts().enumerate() {
            write!(f, "{}{}", if place > 0 { ", " } else { "" }, part.0)?;
            if let Some(parent) = self.parent(part) {
                write!(f, " on {}", parent.0)?;
            }
            if self.is_vital(part) {
                f.write_str(" vital")?;
            }
        }
        write!(f, "], missing: {:?} }}", self.queue())
    }
}
