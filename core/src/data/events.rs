//! What turns and commands report.

use crate::{Death, Level, Part, Parts, vocabulary::terms};
use core::iter;

macro_rules! events {
    (@each $report:ident $variant:ident) => { iter::once(Event::$variant) };
    (@each $report:ident $variant:ident $detail:ident) => { $detail::within($report).map(Event::$variant) };
    ($(#[doc = $about:literal] $variant:ident $(($detail:ident))? $flag:ident $name:ident = $bit:literal;)*) => {
        bitflags::bitflags! {
            /// A set of kinds of [`Event`].
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct Events: u32 {
                $(#[doc = $about] const $flag = $bit;)*
            }
        }

        terms!(Events { $($about $name $bit)* });

        /// Something that happened to a creature.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Event {
            $(#[doc = $about] $variant $(($detail))?,)*
        }

        impl Event {
            /// The name that scenario output uses, such as `out_of_drams`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => stringify!($name),)*
                }
            }

            pub(crate) fn payload(self) -> Option<Payload> {
                match self {
                    $($(Self::$variant(detail) => Some(Payload::$detail(detail)),)?)*
                    _ => None,
                }
            }

            /// Returns the same kind of event with a different payload. A payload of the wrong type is ignored.
            #[cfg(feature = "serde")]
            pub(crate) fn with(self, payload: Payload) -> Self {
                match (self, payload) {
                    $($((Self::$variant(_), Payload::$detail(detail)) => Self::$variant(detail),)?)*
                    _ => self,
                }
            }
        }

        fn in_order(report: Report) -> impl Iterator<Item = Event> {
            iter::empty()
                $(.chain(events!(@each report $variant $($detail)?).filter(move |_| report.events.contains(Events::$flag))))*
        }
    };
}

// The rows are in the order in which the events happen. A new event takes the next free bit, wherever its row goes.
events! {
    /// The creature came back to life.
    Revived REVIVED revived = 1024;
    /// The creature drank a carried dram by autodrink. An Amphibious creature pours the dram on itself instead.
    Autodrank AUTODRANK autodrank = 1;
    /// The creature used its last carried dram.
    OutOfDrams OUT_OF_DRAMS out_of_drams = 2;
    /// The creature vomited. Your game should spawn a pool of putrescence.
    Vomited VOMITED vomited = 4;
    /// The creature failed a saving throw against dehydration.
    ThirstDamage THIRST_DAMAGE thirst_damage = 8;
    /// The creature's HP rose to its maximum.
    FullyHealed FULLY_HEALED fully_healed = 16;
    /// Regeneration cured the creature's debuff.
    Cured CURED cured = 32;
    /// The creature lost a part.
    Severed(Part) SEVERED severed = 64;
    /// A missing part grew back.
    Regrown(Part) REGROWN regrown = 128;
    /// The creature died.
    Died(Death) DIED died = 256;
    /// The creature's thirst level changed.
    Level(Level) LEVEL level = 512;
}

/// What happened during one call. If the call played many turns, the report covers all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// The one-byte fields come first, so that they share their place with a refusal in a `Result`.
// Otherwise the compiler copies the wider fields one byte at a time.
#[repr(C)]
pub struct Report {
    /// What killed the creature, if it died in this call.
    pub death: Option<Death>,
    /// The creature's thirst level after the call, whether or not it changed.
    pub level: Level,
    /// The number of actions that the creature took.
    pub actions: u32,
    /// The kinds of event that occurred.
    pub events: Events,
    /// The parts that were severed or that regrew. One call never does both.
    pub parts: Parts,
    /// The number of carried drams that the creature used.
    pub drams_drunk: u32,
    /// The number of saving throws against dehydration that the creature failed.
    pub saves_failed: u32,
    pub(crate) turns: u32,
}

impl Report {
    /// The number of turns that passed.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Lists the events in the order in which they happen within a turn. Parts come in the order of
    /// their numbers. An event that occurred in several turns is listed once.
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
        in_order(*self)
    }
}

/// The detail that an event carries, whichever kind of event it is.
#[derive(Clone, Copy)]
pub(crate) enum Payload {
    Part(Part),
    Death(Death),
    Level(Level),
}

/// A type of detail that an event can carry. `within` finds those details in a report.
trait Detail {
    fn within(report: Report) -> impl Iterator<Item = Self>;
}

impl Detail for Part {
    fn within(report: Report) -> impl Iterator<Item = Self> {
        report.parts.iter()
    }
}

impl Detail for Death {
    fn within(report: Report) -> impl Iterator<Item = Self> {
        report.death.into_iter()
    }
}

impl Detail for Level {
    fn within(report: Report) -> impl Iterator<Item = Self> {
        iter::once(report.level)
    }
}
