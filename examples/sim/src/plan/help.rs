//! What each setting means to a player. `vitals plan --help` and the calculator both say it.

use crate::scenario::setting::Setting;
use qud_vitals_core::Field;

/// The core describes its fields to a programmer. That description is used wherever it suits a player too.
/// The seed has none, since no forecast reads the dice.
pub fn about(setting: Setting) -> Option<&'static str> {
    let field = match setting {
        Setting::Field(field) => field,
        Setting::Flag(flag) => return Some(flag.about),
        Setting::Seed => return None,
    };
    Some(match field {
        Field::Quickness => "Its speed. A quicker creature takes more actions, and each costs it more water.",
        Field::Toughness => "Toughness helps it to survive without water, and to heal.",
        Field::Willpower => "Willpower helps it to heal.",
        Field::Regeneration => "Its level of Regeneration, or 0 if it lacks the mutation.",
        Field::MaxHp => "Its HP when it is unhurt.",
        Field::HpCenti => "Its HP now, up to its maximum.",
        Field::WaterMilli => "Its water, as a number or as a level such as Thirsty.",
        Field::Autodrink => "It drinks a dram whenever its water is at or below this. 0 turns that off.",
        Field::Debuff => "A debuff that Regeneration may cure.",
        Field::TimerTarget => "The count at which the regrowth timer fires, and a part regrows.",
        Field::Energy => "The energy that it has saved toward its next action, which costs 1,000.",
        _ => field.about(),
    })
}
