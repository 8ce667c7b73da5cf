//! The mechanics through the public API. Expected values come from the wiki, from docs/reference/rules.md or
//! from hand arithmetic.

mod body;
mod dice;
mod extremes;
mod forecast;
mod health;
mod hosting;
mod manners;
mod properties;
mod random;
mod regeneration;
mod rules;
mod saves;
mod skipping;
mod thirst;
mod turns;
mod vocabulary;

use qud_vitals_core::*;

const CLASSIC: Rules = Rules::CLASSIC;
const OVERHAUL: Rules = Rules::OVERHAUL;

/// A creature and its rules, to keep the tests short.
#[derive(Clone, Debug, PartialEq)]
struct Game {
    rules: Rules,
    creature: Creature,
}

fn game(rules: Rules) -> Game {
    Game { rules, creature: Creature::new(&rules, 7, Anatomy::Humanoid) }
}

fn tuned(mut rules: Rules, changes: &[(Rule, i32)]) -> Rules {
    changes.iter().for_each(|&(rule, value)| rules.set(rule, value));
    rules
}

fn drink(units: i32, force: bool) -> Command {
    Command::Drink { amount: Water::new(units), force }
}

impl Game {
    fn with(mut self, field: Field, value: impl Into<i32>) -> Self {
        self.creature.set(&self.rules, field, value.into()).unwrap();
        self
    }

    fn with_water(self, units: i32) -> Self {
        self.with(Field::WaterMilli, Water::new(units).milli())
    }

    fn with_flags(mut self, flags: Flags) -> Self {
        self.creature.set_flags(flags, true);
        self
    }

    fn after(mut self, command: Command) -> Self {
        self.apply(command).unwrap();
        self
    }

    fn get(&self, field: Field) -> i32 {
        self.creature.get(&self.rules, field)
    }

    fn water(&self) -> Water {
        self.creature.water(&self.rules)
    }

    fn hp(&self) -> i32 {
        self.creature.hp().centi()
    }

    fn missing(&self) -> Vec<Part> {
        self.creature.body().missing().collect()
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.creature.apply(&self.rules, command).map(|report| report.iter().collect())
    }

    fn turn(&mut self) -> Vec<Event> {
        self.creature.turn(&self.rules).unwrap().iter().collect()
    }

    fn pass(&mut self, turns: u32) -> Report {
        self.until(turns, Events::empty())
    }

    fn until(&mut self, turns: u32, stop: Events) -> Report {
        self.creature.pass(&self.rules, turns, stop).unwrap()
    }

    fn rest(&mut self) -> Report {
        self.creature.rest(&self.rules, MAX_TURNS, Events::empty()).unwrap()
    }

    /// Plays a command that must roll exactly these dice, each given as (sides, result).
    fn rolling(&mut self, command: Command, dice: &[(u32, u32)]) -> Vec<Event> {
        let mut dice = dice.iter();
        let report = self.creature.apply_with(&self.rules, command, |sides| {
            let &(expected, result) = dice.next().expect("one die too many");
            assert_eq!(sides, expected);
            result
        });
        assert_eq!(dice.next(), None, "a die was not rolled");
        report.unwrap().iter().collect()
    }

    #[track_caller]
    fn refuses(&self, command: Command, reason: Refusal) {
        let mut copy = self.clone();
        assert_eq!(copy.apply(command), Err(reason));
        assert_eq!(&copy, self);
    }

    fn forecast(&self) -> Forecast<'_> {
        self.creature.forecast(&self.rules).unwrap()
    }

    fn outlook(&self) -> Outlook<'_> {
        self.forecast().in_turns()
    }
}
