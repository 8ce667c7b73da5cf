//! Caves of Qud's Thirst and Regeneration mechanics, with exactly the same results on every platform.
//!
//! This library is unofficial. It follows the game's wiki and has not been checked in the running game.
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
//! // Ask how many drams the next 5,000 turns will need.
//! let outlook = pilgrim.forecast(&rules)?.in_turns();
//! assert_eq!(outlook.drams_needed(5_000)?, Ok(8));
//!
//! // Play until the hand grows back. Autodrink drinks early, so it uses two more drams than that.
//! let report = pilgrim.pass(&rules, 10_000, Events::REGROWN)?;
//! assert_eq!((report.turns(), report.drams_drunk), (5_000, 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The main types
//!
//! - [`Rules`] holds every number that the mechanics use. Start from one of its two presets, and tune any value.
//! - A [`Creature`] is a 256-byte value that carries its own dice. Copy it to preview a move or to undo one.
//! - Time passes only when you say so. [`Creature::turn`] plays one turn, which holds as many actions
//!   as the creature's Quickness allows. [`Creature::pass`] plays many turns and skips over those in
//!   which nothing happens, so a long wait is fast.
//! - A [`Command`] is something that your game does to a creature between turns, such as dealing
//!   damage. If your game keeps HP and water itself, pass them in with [`Command::Follow`].
//! - Turns and commands return a [`Report`] of what happened. If they return a [`Refusal`] instead,
//!   nothing has changed.
//! - An [`Outlook`] answers questions about the future, such as how many drams a journey needs. Only
//!   forecasts use floating point.
//! - [`Creature::save`] writes a creature and its dice as portable bytes, and [`Creature::load`] reads them back.
//!
//! The `serde` feature implements `Serialize` and `Deserialize` for the library's values. Every later
//! release will read what they write. The repository's docs/rust.md has more on using the library in a
//! game.
//!
//! Nothing here allocates or panics. If you use rules that fail [`Rules::check`], the results are
//! meaningless, but every call still returns and the creature stays valid.

#![no_std]
#![forbid(unsafe_code)]

// CONTRIBUTING.md has a map of these folders. Every target runs the same logic, and only the inlining
// differs. On bare metal (`target_os = "none"`), some helpers are kept out of line to save flash. Add
// such a hint only if the `size` or `speed` job of tests/matrix shows that it helps.

mod command;
mod data;
mod forecast;
mod mechanics;
mod save;
#[cfg(feature = "serde")]
mod serde;
mod skip;
mod time;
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
pub use time::MAX_TURNS;
