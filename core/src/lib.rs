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

// On bare metal (`target_os = "none"`), small functions with many callers are kept out of line to
// save flash; elsewhere the steps of a turn are inlined, to keep the report in registers. Add a
// hint only if the `size` or `speed` leg of tests/matrix shows that it pays.

mod access;
mod action;
mod advance;
mod anatomy;
mod body;
mod command;
mod creature;
mod decimal;
mod dice;
mod display;
mod events;
mod field;
mod forecast;
mod health;
mod limbs;
mod loops;
mod mirror;
mod parts;
mod range;
mod refusal;
mod regeneration;
mod rules;
mod save;
#[cfg(feature = "serde")]
mod serde;
mod thirst;
mod turn;
mod units;
#[doc(hidden)]
pub mod vocabulary;

pub use anatomy::Anatomy;
pub use body::Body;
pub use command::table::Command;
pub use decimal::ParseAmountError;
pub use dice::{MAX_ROLLS, roll};
pub use events::{Event, Events, Report};
pub use field::{Creature, Field, Flags};
pub use forecast::{Answer, Chance, Forecast, Never, Outlook, Rest, Wait};
pub use health::{Death, modifier};
pub use loops::{PartsIter, ReportIter};
pub use parts::{Part, Parts};
pub use range::MissedRange;
pub use refusal::Refusal;
pub use regeneration::{Debuff, Mutation};
pub use rules::{RULES_VERSION, Rule, RuleError, Rules};
pub use save::{LoadError, MAX_SAVE_SIZE, SAVE_VERSION};
pub use thirst::Level;
pub use turn::{MAX_TURNS, TURNS_PER_DAY, TURNS_PER_HOUR};
pub use units::{Hp, Unit, Water};
