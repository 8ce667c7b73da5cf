//! Answers the protocol's requests with the library itself. Every expected reply comes from here.

use super::{
    forecasts, saves,
    wire::{Malformed, Reply, UNKNOWN, Words, hex, list, named, names, number, ok, refused, status},
};
use qud_vitals_core::{
    Anatomy, Creature, Field, LoadError, MAX_SAVE_SIZE, Part, Parts, RULES_VERSION, Refusal, Report, Rule, RuleError,
    Rules, modifier, vocabulary::Raw,
};

/// This rises only if a request or a key changes its meaning. Adding a request or a key does not change it.
const PROTOCOL_VERSION: u32 = 2;

/// The fields that only `show` gives. Every other field is part of the state, which each reply to play has.
const SETTINGS: [Field; 6] =
    [Field::Quickness, Field::Toughness, Field::Willpower, Field::Regeneration, Field::MaxHp, Field::Autodrink];

/// What a port holds between requests.
#[derive(Default)]
pub struct Library {
    pub rules: Option<Rules>,
    pub creature: Option<Creature>,
}

impl Library {
    pub fn answer(&mut self, request: &str) -> Result<String, Malformed> {
        let mut words = Words(request.split_ascii_whitespace());
        let reply = self.dispatch(&mut words)?;
        if words.0.next().is_some() && !reply.0.starts_with(UNKNOWN) {
            return Err("the request has too many words");
        }
        Ok(reply.0)
    }

    fn dispatch(&mut self, words: &mut Words<'_>) -> Result<Reply, Malformed> {
        let rules = self.rules.ok_or("a successful `rules` request must come first");
        let creature = self.creature.as_mut().ok_or("a `new` request must come first");
        Ok(match words.word()? {
            "hello" => ok().key("protocol", PROTOCOL_VERSION).key("rules_version", RULES_VERSION),
            "rules" => self.tune(words)?,
            "show_rules" => {
                let rules = rules?;
                Rule::ALL.iter().fold(ok(), |reply, &rule| reply.key(rule.name(), rules.get(rule)))
            }
            "modifier" => ok().key("modifier", modifier(words.number()?)),
            "level" => ok().key("level", rules?.level(words.water()?) as u8),
            "loss" => ok().key("loss", rules?.water_loss(words.number()?, words.set()?).milli()),
            "heal_rate" => {
                ok().key("rate", rules?.heal_rate(words.number()?, words.number()?, words.number()?).centi())
            }
            "mutation" => mutation(&rules?, words.number()?),
            "new" => {
                let (seed, bodies) = (words.seed()?, [("humanoid", Anatomy::Humanoid), ("none", Anatomy::None)]);
                self.creature = Some(Creature::new(&rules?, seed, words.one_of(bodies)?));
                ok()
            }
            "reseed" => {
                creature?.reseed(words.seed()?);
                ok()
            }
            "set" => set(creature?, &rules?, words)?,
            "add_part" => {
                let parent = Some(words.number()?).filter(|&parent| parent != -1).map(Part::from_raw);
                creature?.add_part(parent, words.switch()?).map_or_else(refused, |part| ok().key("part", part.0))
            }
            "show" => show(creature?, &rules?),
            "turn" => play(creature?, &rules?, |it, rules| Ok(it.turn(rules)))?,
            "pass" => play(creature?, &rules?, |it, rules| Ok(it.pass(rules, words.number()?, words.set()?)))?,
            "rest" => play(creature?, &rules?, |it, rules| Ok(it.rest(rules, words.number()?, words.set()?)))?,
            "with" => with_dice(creature?, &rules?, words)?,
            "save" => ok().key("bytes", hex(&saves::of(creature?))),
            "load" => loaded(Creature::load(&words.bytes()?).map(|creature| self.creature = Some(creature))),
            "save_rules" => ok().key("bytes", hex(&saves::of_rules(&rules?))),
            "load_rules" => loaded(Rules::load(&words.bytes()?).map(|rules| self.rules = Some(rules))),
            "fingerprint" => ok().wide("fingerprint", Some(creature?.fingerprint())),
            "fingerprint_rules" => ok().wide("fingerprint", Some(rules?.fingerprint())),
            name => match words.command(name)? {
                Some(command) => play(creature?, &rules?, |it, rules| Ok(it.apply(rules, command)))?,
                None => {
                    let held = creature.and_then(|creature| Ok((&*creature, rules.as_ref().map_err(|&why| why)?)));
                    forecasts::answer(name, words, held)?.unwrap_or_else(|| Reply(UNKNOWN.into()))
                }
            },
        })
    }

    fn tune(&mut self, words: &mut Words<'_>) -> Result<Reply, Malformed> {
        let mut rules = words.one_of([("classic", Rules::CLASSIC), ("overhaul", Rules::OVERHAUL)])?;
        for change in &mut words.0 {
            let (name, value) = change.split_once('=').ok_or("a rule is not written NAME=VALUE")?;
            let &rule = Rule::ALL.iter().find(|rule| rule.name() == name).ok_or("no rule value has that name")?;
            rules.set(rule, number(value)?);
        }
        Ok(match rules.check() {
            Ok(()) => {
                self.rules = Some(rules);
                ok()
            }
            Err(RuleError::OutOfRange(rule)) => status("rule_out_of_range").key("rule", rule.name()),
            Err(error) => status("rule_out_of_order").key("rule", error.rule().name()),
        })
    }
}

fn loaded(result: Result<(), LoadError>) -> Reply {
    status(match result {
        Ok(()) => "ok",
        Err(LoadError::NotASave) => "not_a_save",
        Err(LoadError::Truncated) => "save_truncated",
        Err(LoadError::NewerVersion) => "save_too_new",
        Err(_) => "save_damaged",
    })
}

fn mutation(rules: &Rules, level: i32) -> Reply {
    let row = rules.mutation(level);
    ok().key("flat", row.heal_bonus.centi())
        .key("percent", row.heal_bonus_percent)
        .key("cure", row.cure_percent)
        .key("cures_major", u8::from(row.cures_major))
        .key("regrow", row.regrow_percent)
        .key("timer_min", row.timer_min)
        .key("timer_max", row.timer_max)
}

fn set(creature: &mut Creature, rules: &Rules, words: &mut Words<'_>) -> Result<Reply, Malformed> {
    let name = words.word()?;
    if let Some(&field) = Field::ALL.iter().find(|field| field.name() == name) {
        return Ok(creature.set(rules, field, words.number::<i32>()?).map_or_else(refused, |()| ok()));
    }
    creature.set_flags(named(name)?, words.switch()?);
    Ok(ok())
}

fn show(creature: &Creature, rules: &Rules) -> Reply {
    let body = creature.body();
    let vital = body.parts().filter(|&part| body.is_vital(part)).fold(0, |bits, part| bits | 1 << part.0);
    ok().fields(creature, rules, SETTINGS)
        .key("flags", names(creature.flags()))
        .key("parents", list(body.parts().map(|part| body.parent(part).map_or(-1, |parent| i32::from(parent.0)))))
        .parts("vital", Parts::from_bits(vital))
        .parts("in_use", body.in_use())
        .key("level", creature.level(rules) as u8)
        .state(creature, rules)
}

fn play(
    creature: &mut Creature,
    rules: &Rules,
    call: impl FnOnce(&mut Creature, &Rules) -> Result<Result<Report, Refusal>, Malformed>,
) -> Result<Reply, Malformed> {
    Ok(outcome(call(creature, rules)?).state(creature, rules))
}

fn with_dice(creature: &mut Creature, rules: &Rules, words: &mut Words<'_>) -> Result<Reply, Malformed> {
    let mut faces = words.items()?.map(number).collect::<Result<Vec<u32>, _>>()?.into_iter();
    let name = words.word()?;
    let command = words.command(name)?.ok_or("`with` takes `spend`, `end_turn` or a command")?;
    let mut asked = Vec::new();
    let result = creature.apply_with(rules, command, |sides| {
        asked.push(sides);
        faces.next().unwrap_or(0)
    });
    Ok(outcome(result).key("asked", list(asked)).state(creature, rules))
}

fn outcome(result: Result<Report, Refusal>) -> Reply {
    result.map_or_else(refused, |report| {
        ok().key("actions", report.actions)
            .key("events", names(report.events))
            .parts("parts", report.parts)
            .key("drams_drunk", report.drams_drunk)
            .key("saves_failed", report.saves_failed)
            .key("died", report.death.map_or(0, |cause| cause as u8))
            .key("level", report.level as u8)
            .key("turns", report.turns())
    })
}

impl Reply {
    fn fields(self, creature: &Creature, rules: &Rules, fields: impl IntoIterator<Item = Field>) -> Self {
        fields.into_iter().fold(self, |reply, field| reply.key(field.name(), creature.get(rules, field)))
    }

    fn state(self, creature: &Creature, rules: &Rules) -> Self {
        // The generator's state can be read only from a save. docs/reference/saves.md gives its offset.
        let mut save = [0; MAX_SAVE_SIZE];
        creature.save(&mut save);
        let [x, y, z, w] = [68, 72, 76, 80].map(|at| u32::from_le_bytes([0, 1, 2, 3].map(|byte| save[at + byte])));
        self.fields(creature, rules, Field::ALL.iter().copied().filter(|field| !SETTINGS.contains(field)))
            .key("pause", creature.heal_pause())
            .key("death", creature.death().map_or(0, |cause| cause as u8))
            .key("missing", list(creature.body().missing().map(|part| part.0)))
            .key("generator", format_args!("{x:08x},{y:08x},{z:08x},{w:08x}"))
    }
}
