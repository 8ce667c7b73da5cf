//! What actions and commands report.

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

            /// The same kind of event, about something else of the same type.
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

// In the order in which they happen. A new one takes the next bit, wherever its row is.
events! {
    /// It came back to life.
    Revived REVIVED revived = 1024;
    /// It drank a carried dram or, if Amphibious, poured it on itself.
    Autodrank AUTODRANK autodrank = 1;
    /// It drank its last carried dram.
    OutOfDrams OUT_OF_DRAMS out_of_drams = 2;
    /// It vomited: the host should spawn a pool of putrescence.
    Vomited VOMITED vomited = 4;
    /// It failed a dehydration save.
    ThirstDamage THIRST_DAMAGE thirst_damage = 8;
    /// Its HP rose to the maximum.
    FullyHealed FULLY_HEALED fully_healed = 16;
    /// Regeneration cured its debuff.
    Cured CURED cured = 32;
    /// It lost a part.
    Severed(Part) SEVERED severed = 64;
    /// It has a part again.
    Regrown(Part) REGROWN regrown = 128;
    /// It died.
    Died(Death) DIED died = 256;
    /// Its thirst level changed.
    Level(Level) LEVEL level = 512;
}

/// All that one action, turn or command did, or the sum of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// The bytes come first, to share their place with a refusal in a `Result`: else words are copied bytewise.
#[repr(C)]
pub struct Report {
    /// What killed the creature, if it died in this call.
    pub death: Option<Death>,
    /// The thirst level afterwards, changed or not.
    pub level: Level,
    /// The actions spent.
    pub actions: u32,
    /// The kinds of event that occurred.
    pub events: Events,
    /// The parts that were severed or regrew. No call does both.
    pub parts: Parts,
    /// The carried drams that were used.
    pub drams_drunk: u32,
    /// The dehydration saves that failed.
    pub saves_failed: u32,
    /// Not the turns themselves, so that a report of actions is all in its public fields: programs
    /// add those up and compare the sums.
    pub(crate) turns_less_actions: u32,
}

impl Report {
    /// The turns that passed. An action of [`act`](crate::Creature::act) or
    /// [`advance`](crate::Creature::advance) is one.
    pub fn turns(&self) -> u32 {
        self.actions.wrapping_add(self.turns_less_actions)
    }

    /// The events in the order in which they happen, with parts in part order.
    /// A kind that occurred in several turns comes once.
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

/// What comes with an event of any kind.
#[derive(Clone, Copy)]
pub(crate) enum Payload {
    Part(Part),
    Death(Death),
    Level(Level),
}

/// What comes with an event, and where a report keeps it.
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
