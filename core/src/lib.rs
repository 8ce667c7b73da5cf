//! Caves of Qud's Thirst and Regeneration mechanics, with the same bits on every platform.
//!
//! This is unofficial: it follows the game's wiki and has not been checked in the running game.
//!
//! ```
//! use qud_vitals_core::{Anatomy, Command, Creature, Events, Field, Part, Rules};
//!
//! let rules = Rules::CLASSIC;
//! let mut pilgrim = Creature::new(&rules, 7, Anatomy::Humanoid);
//! pilgrim.set(&rules, Field::Regeneration, 5)?;
//! pilgrim.set(&rules, Field::Drams, 20)?;
//! pilgrim.apply(&rules, Command::Sever(Part::LEFT_HAND))?;
//!
//! let report = pilgrim.advance(&rules, 10_000, Events::REGROWN);
//! assert_eq!((report.actions, report.drams_drunk), (5_000, 10));
//! # Ok::<(), qud_vitals_core::Refusal>(())
//! ```
//!
//! # The layers
//!
//! - [`Rules`] is plain data: two presets, every value tunable, and the pure formulas as methods.
//! - A [`Creature`] is a 256-byte value with its own dice. Copy it to preview or to roll back.
//! - Time passes only when you say so. [`Creature::turn`] takes one turn, of as many actions as
//!   Quickness allows, and [`Creature::pass`] takes many, at a cost that follows the events and not
//!   the turns. [`Creature::act`] and [`Creature::advance`] do the same at one action a turn.
//! - A [`Command`] is something done to a creature between actions.
//! - Each of these answers with a [`Report`], or with a [`Refusal`] and no change at all.
//! - [`Creature::save`] and [`Creature::load`] keep a creature, and its future, as portable bytes.
//! - A [`Forecast`] gives exact waits and odds. Only forecasts use floating point.
//!
//! The `serde` feature makes the values `Serialize` and `Deserialize`, in forms that every later
//! release reads. The repository's docs/rust.md gives those forms, and recipes for a game.
//!
//! Nothing here allocates or panics. Under rules that fail [`Rules::check`] the numbers mean
//! nothing, but every call returns and the creature stays valid.

#![no_std]
#![forbid(unsafe_code)]

// CONTRIBUTING.md maps these folders. Every target runs the same logic, and only inlining differs:
// on bare metal (`target_os = "none"`), some helpers are kept out of line to save flash. Add such a
// hint only if the `size` or `speed` leg of tests/matrix shows that it pays.

mod call;
mod command;
mod data;
mod forecast;
mod mechanics;
mod save;
#[cfg(feature = "serde")]
mod serde;
mod skip;
#[doc(hidden)]
pub mod vocabulary;

pub use command::{range::MissedRange, table::Command};
pub use data::{
    body::{
        Body,
        anatomy::Anatomy,
        parts::{Part, Parts},
    },
    creature::{
        condition::{Death, Debuff, Level},
        field::{Creature, Field, Flags},
    },
    decimal::ParseAmountError,
    dice::{MAX_ROLLS, roll},
    events::{Event, Events, Report},
    loops::{PartsIter, ReportIter},
    refusal::Refusal,
    rules::{RULES_VERSION, Rule, RuleError, Rules},
    units::{Hp, Unit, Water},
};
pub use forecast::{Answer, Chance, Forecast, Never, Outlook, Rest, Wait};
pub use mechanics::{
    health::modifier,
    regeneration::Mutation,
    turn::{TURNS_PER_DAY, TURNS_PER_HOUR},
};
pub use save::{LoadError, MAX_SAVE_SIZE, SAVE_VERSION};
pub use skip::clock::MAX_TURNS;
