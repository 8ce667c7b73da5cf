//! A set is a part of the protocol that a port either has in full or does not have.
//!
//! Each word of the protocol belongs to one set. A request or a key is used only with a port that has
//! its set. A released set never gains a word or a case, so a port that has passed it goes on passing.

use super::{saves, wire};
use qud_vitals_core::{Field, Rule};
use std::{collections::HashMap, ops::BitOr, sync::LazyLock};

/// What release 1 asks of every port: its operations, rule values, fields, flags, events, statuses and other keys.
const BASE: &str = "
    hello rules show_rules modifier level loss heal_rate mutation new reseed set add_part show advance with
    act drink hit hit_thistle hit_watery hit_salty damage heal sever restore_part restore_limb attach sync

    max_water dram parched thirsty quenched loss_divisor amphibious_loss_divisor fasting_way_numerator
    fasting_way_denominator mind_over_body_numerator mind_over_body_denominator loss_step fatty_hump_loss vomit_min
    vomit_max amphibious_overdrinks amphibious_combat_divisor thistle_min thistle_max thistle_divided watery_hit
    save_rolls save_target save_damage heal_base heal_per_modifier heal_pause bonus_base bonus_per_level
    bonus_percent_base bonus_percent_per_level regrow_by_chance regrow_percent_per_level timer_first timer_base
    timer_per_level timer_die_step timer_level_cap cure_percent_base cure_percent_per_step cure_level_step
    cure_major_level mutation_cost

    quickness toughness willpower regeneration max_hp hp water drams autodrink debuff timer_count timer_target
    amphibious fasting_way mind_over_body fatty_hump asleep frozen npc
    autodrank out_of_drams vomited thirst_damage fully_healed cured severed regrown died

    ok dead out_of_range would_overfill no_such_part already_missing protected nothing_missing parent_missing
    too_many_parts bad_roll rule_out_of_range rule_out_of_order

    status protocol rules_version rule rate flat percent cure cures_major regrow timer_min timer_max part flags parents
    vital pause death missing generator actions events parts drams_drunk saves_failed asked";

struct Set {
    name: &'static str,
    /// The earlier sets that this one builds on.
    needs: &'static str,
    words: &'static str,
}

const TABLE: &[Set] = &[
    Set {
        name: "saves",
        needs: "",
        words: "save load bytes format_1 not_a_save save_truncated save_damaged save_too_new",
    },
    Set {
        name: "forecasts",
        needs: "",
        words: "forecast forecast_regrowth until_0 until_1 until_2 until_3 until_4 healed drams_needed survival
            earliest mean latest",
    },
    Set { name: "turns", needs: "", words: "spend end_turn turn pass rest energy turns" },
    Set { name: "rates", needs: "", words: "thirst_percent heal_percent" },
    Set { name: "hosting", needs: "", words: "quaff follow revive remove revived alive no_drams in_use" },
    Set { name: "format_3", needs: "saves turns rates hosting", words: "format_3" },
    Set { name: "rules_saves", needs: "saves", words: "save_rules load_rules rules_format_1" },
    Set { name: "fingerprints", needs: "format_3 rules_saves", words: "fingerprint fingerprint_rules" },
    Set {
        name: "odds",
        needs: "forecasts turns rates",
        words: "forecast_turns forecast_any_time forecast_rest lifetime back_by back_at known any_time time chance
            rest_turns rest_water rest_heals",
    },
    Set { name: "wiki", needs: "", words: "" },
    Set { name: "dry", needs: "forecasts turns rates", words: "forecast_dry dry" },
    Set { name: "healing", needs: "", words: "" },
];

/// Some sets in addition to the base set. Bit n stands for row n of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sets(u32);

impl Sets {
    pub const BASE: Self = Self(0);
    /// A port is assumed to have saves and forecasts, unless `--without` names them. It must offer any other set.
    pub const ASSUMED: Self = Self(0b11);
    pub const ALL: Self = Self((1 << TABLE.len()) - 1);
    pub const OFFERED: Self = Self(Self::ALL.0 & !Self::ASSUMED.0);
    /// Stands for a save format that no release has yet, so no port has this set.
    const FUTURE: Self = Self(1 << 31);

    /// Each of these sets by itself, with its name.
    pub fn each(self) -> impl Iterator<Item = (&'static str, Self)> + Clone {
        TABLE.iter().zip(0..).map(|(set, row)| (set.name, Self(1 << row))).filter(move |&(_, set)| self.contains(set))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.each().find_map(|(known, set)| (known == name).then_some(set))
    }

    /// The sets that add cases but no words. A partial port is checked against them even if it does not offer them.
    pub fn wordless() -> Self {
        TABLE.iter().filter(|set| set.words.is_empty()).filter_map(|set| Self::named(set.name)).collect()
    }

    pub fn has(self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.each().map(|(name, _)| name)
    }

    pub fn contains(self, other: Self) -> bool {
        other.less(self) == Self::BASE
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These sets, together with every set that they build on.
    pub fn with_needs(self) -> Self {
        let rows = TABLE.iter().zip(Self::ALL.each()).filter(|&(_, (_, set))| self.contains(set));
        let needs = rows.flat_map(|(row, _)| row.needs.split_whitespace().filter_map(Self::named));
        self | needs.map(Self::with_needs).collect()
    }

    /// These sets, without any that builds on a set that is not among them.
    pub fn complete(self) -> Self {
        self.each().map(|(_, set)| set).filter(|set| self.contains(set.with_needs())).collect()
    }

    /// Whether a port with these sets knows a word.
    pub fn know(self, word: &str) -> bool {
        Self::owning(word).is_some_and(|set| self.contains(set))
    }

    pub fn rules(self) -> Vec<Rule> {
        Rule::ALL.iter().copied().filter(|rule| self.know(rule.name())).collect()
    }

    pub fn fields(self) -> Vec<Field> {
        Field::ALL.iter().copied().filter(|field| self.know(field.name())).collect()
    }

    /// The set that a word belongs to, with all that it builds on.
    pub fn owning(word: &str) -> Option<Self> {
        static OWNERS: LazyLock<HashMap<&str, Sets>> = LazyLock::new(|| words().collect());
        OWNERS.get(word).copied()
    }

    /// The sets that a port needs to understand this request, or to give this reply.
    pub fn of_line(line: &str) -> Self {
        let of_format = |format: String| Self::owning(&format).unwrap_or(Self::FUTURE);
        let words = line.split([' ', '\t', ',', '=']);
        words.filter_map(|word| Self::owning(word).or_else(|| saves::format(word).map(of_format))).collect()
    }
}

/// Every word, with its set and all that the set builds on.
pub fn words() -> impl Iterator<Item = (&'static str, Sets)> {
    let added = TABLE.iter().zip(Sets::ALL.each()).map(|(row, (_, set))| (row.words, set.with_needs()));
    let lists = [(BASE, Sets::BASE)].into_iter().chain(added);
    lists.flat_map(|(words, sets)| words.split_whitespace().map(move |word| (word, sets)))
}

impl BitOr for Sets {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for Sets {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::BASE, Self::bitor)
    }
}

/// Which sets a check plays, and why it leaves out the others.
pub struct Choice {
    pub played: Sets,
    offered: Sets,
    without: Sets,
    /// The names that the port offers but this release does not know. Each is a later set or a typing mistake.
    strange: Vec<String>,
}

impl Choice {
    /// `hello` is the port's reply to the `hello` request. If a partial port gave none, every set is tried.
    pub fn new(hello: Option<&str>, without: Sets, is_partial: bool) -> Self {
        let names = wire::items(hello.and_then(|hello| wire::value(hello, "sets")).unwrap_or("-"));
        let named = names.clone().filter_map(Sets::named).chain(is_partial.then(Sets::wordless));
        let offered = hello.map_or(Sets::ALL, |_| Sets::ASSUMED | named.collect());
        let strange = names.filter(|name| Sets::named(name).is_none()).map(qud_vitals_console::words::quote).collect();
        Self { played: offered.less(without).complete(), offered, without, strange }
    }
}

impl std::fmt::Display for Choice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let joined = |sets: Sets| Vec::from_iter(sets.names()).join(", ");
        writeln!(f, "Sets played: {}.", Vec::from_iter(["base"].into_iter().chain(self.played.names())).join(", "))?;
        let unoffered = Sets::ALL.less(self.offered | self.without);
        for (sets, reason) in
            [(self.without, "by --without"), (unoffered, "because the reply to `hello` does not offer them")]
        {
            if sets != Sets::BASE {
                writeln!(f, "Left out, {reason}: {}.", joined(sets))?;
            }
        }
        for (name, set) in self.offered.less(self.without | self.played).each() {
            writeln!(f, "Left out, because it needs {}: {name}.", joined(set.with_needs().less(self.played | set)))?;
        }
        if !self.strange.is_empty() {
            writeln!(f, "Left out, because this release has no such sets: {}.", self.strange.join(", "))?;
        }
        Ok(())
    }
}
