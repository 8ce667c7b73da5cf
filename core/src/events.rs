//! What actions and commands report.

use crate::{Death, Level, Part, Parts};

bitflags::bitflags! {
    /// A set of kinds of [`Event`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Events: u32 {
        /// See [`Event::Autodrank`].
        const AUTODRANK = 1;
        /// See [`Event::OutOfDrams`].
        const OUT_OF_DRAMS = 2;
        /// See [`Event::Vomited`].
        const VOMITED = 4;
        /// See [`Event::ThirstDamage`].
        const THIRST_DAMAGE = 8;
        /// See [`Event::FullyHealed`].
        const FULLY_HEALED = 16;
        /// See [`Event::Cured`].
        const CURED = 32;
        /// See [`Event::Severed`].
        const SEVERED = 64;
        /// See [`Event::Regrown`].
        const REGROWN = 128;
        /// See [`Event::Died`].
        const DIED = 256;
        /// See [`Event::Level`].
        const LEVEL = 512;
    }
}

/// Something that happened to a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It drank a carried dram or, if Amphibious, poured it on itself.
    Autodrank,
    /// That dram was its last.
    OutOfDrams,
    /// It vomited: the host should spawn a pool of putrescence.
    Vomited,
    /// It failed a dehydration save.
    ThirstDamage,
    /// Its HP rose to the maximum.
    FullyHealed,
    /// Regeneration cured its debuff.
    Cured,
    /// It lost this part.
    Severed(Part),
    /// It has this part again.
    Regrown(Part),
    /// It died.
    Died(Death),
    /// Its thirst level changed, and is now this.
    Level(Level),
}

impl Event {
    /// The name that scenario output uses, such as `out_of_drams`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Autodrank => "autodrank",
            Self::OutOfDrams => "out_of_drams",
            Self::Vomited => "vomited",
            Self::ThirstDamage => "thirst_damage",
            Self::FullyHealed => "fully_healed",
            Self::Cured => "cured",
            Self::Severed(_) => "severed",
            Self::Regrown(_) => "regrown",
            Self::Died(_) => "died",
            Self::Level(_) => "level",
        }
    }
}

/// All that one action or command did, or the sum of an [`advance`](crate::Creature::advance).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Report {
    /// The actions taken; 0 for a command.
    pub actions: u32,
    /// The kinds of event that occurred.
    pub events: Events,
    /// The parts that were severed or regrew. No call does both.
    pub parts: Parts,
    /// The carried drams that were used.
    pub drams_drunk: u32,
    /// The dehydration saves that failed.
    pub saves_failed: u32,
    /// What killed the creature, if it died in this call.
    pub death: Option<Death>,
    /// The thirst level afterwards, changed or not.
    pub level: Level,
}

impl Report {
    /// The events in the order in which an action raises them, with parts in part order.
    /// A kind that occurred in several actions comes once.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Command, Creature, Event, Part, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// let report = creature.apply(&rules, Command::Sever(Part::LEFT_ARM))?;
    /// assert!(report.iter().eq([Part::LEFT_ARM, Part::LEFT_HAND].map(Event::Severed)));
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = Event> + use<> {
        let events = self.events;
        let plain = [
            (Events::AUTODRANK, Event::Autodrank),
            (Events::OUT_OF_DRAMS, Event::OutOfDrams),
            (Events::VOMITED, Event::Vomited),
            (Events::THIRST_DAMAGE, Event::ThirstDamage),
            (Events::FULLY_HEALED, Event::FullyHealed),
            (Events::CURED, Event::Cured),
        ];
        let of_part = if events.contains(Events::SEVERED) { Event::Severed } else { Event::Regrown };
        plain
            .into_iter()
            .filter_map(move |(kind, event)| events.contains(kind).then_some(event))
            .chain(self.parts.iter().map(of_part))
            .chain(self.death.map(Event::Died))
            .chain(events.contains(Events::LEVEL).then_some(Event::Level(self.level)))
    }
}
