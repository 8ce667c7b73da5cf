//! Calls any function that takes a pointer with arguments drawn from a string of bytes, and checks
//! what must hold for every call. The tests and the fuzzer in tests/fuzz share it.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is to a buffer of its type's size, or is refused")]

use crate::{call::MAX_TEXT, commands::*, creature::*, forecast::*, play::*, rules::*, save::*, status::*, time::*};
use qud_vitals_core::{Anatomy, Command, Creature, MAX_SAVE_SIZE, Part, Rule, Rules};
use std::{ffi::c_char, mem::transmute, slice};

/// A function's name, and a call of it.
pub type Function = (&'static str, fn(&mut Caller) -> QvStatus);

macro_rules! functions {
    ($($name:ident($($argument:ident),*);)*) => {
        /// Every exported function that takes a pointer.
        pub const FUNCTIONS: &[Function] = &[$((stringify!($name), |caller| unsafe { $name($(caller.$argument()),*) }),)*];
    };
}

functions! {
    qv_rules_set(rules_to_tune, rule_name, rule_value);
    qv_rules_parse(output, tuning, last_size, line);
    qv_rules_check(rules, culprit);
    qv_rules_water_loss(rules, int, bits, output);
    qv_rules_level(rules, int, output);
    qv_rules_heal_rate(rules, int, int, int, output);
    qv_rules_mutation(rules, int, output);
    qv_creature_init(creature, rules, seed, int);
    qv_creature_check(creature);
    qv_creature_view(creature, rules, output);
    qv_creature_get(creature, rules, int, output);
    qv_creature_set(creature, rules, int, int);
    qv_creature_set_flags(creature, bits, int);
    qv_creature_reseed(creature, seed);
    qv_creature_add_part(creature, int, int, optional);
    qv_creature_part(creature, int, output);
    qv_creature_missing(creature, int, output);
    qv_creature_drink(creature, rules, int, int, dice, optional);
    qv_creature_hit(creature, rules, int, dice, optional);
    qv_creature_hit_thistle(creature, rules, dice, optional);
    qv_creature_hit_watery(creature, rules, dice, optional);
    qv_creature_hit_salty(creature, rules, optional);
    qv_creature_damage(creature, rules, int, optional);
    qv_creature_heal(creature, rules, int, optional);
    qv_creature_sever(creature, rules, int, optional);
    qv_creature_restore_part(creature, rules, optional);
    qv_creature_restore_limb(creature, rules, optional);
    qv_creature_attach(creature, rules, int, optional);
    qv_creature_turn(creature, rules, optional);
    qv_creature_pass(creature, rules, few, bits, optional);
    qv_creature_pass_many(creature, one, rules, few, bits, optional, output);
    qv_creature_rest(creature, rules, few, bits, optional);
    qv_creature_spend(creature, rules, dice, optional);
    qv_creature_end_turn(creature, rules, dice, optional);
    qv_creature_quaff(creature, rules, int, dice, optional);
    qv_creature_follow(creature, rules, int, int, int, optional);
    qv_creature_revive(creature, rules, int, optional);
    qv_creature_remove(creature, rules, int, optional);
    qv_creature_fingerprint(creature, output);
    qv_rules_fingerprint(rules, output);
    qv_rules_save(rules, rules_save, last_size, output);
    qv_rules_load(output, rules_save, last_size);
    qv_creature_save(creature, save, last_size, output);
    qv_creature_load(creature, save, last_size);
    qv_forecast_rest(creature, rules, output, output, output);
    qv_outlook_level(creature, rules, how, int, output);
    qv_outlook_dry(creature, rules, how, output);
    qv_outlook_healed(creature, rules, how, output);
    qv_outlook_drams_drunk(creature, rules, how, bits, output);
    qv_outlook_drams_needed(creature, rules, how, bits, output);
    qv_outlook_survival(creature, rules, how, bits, output);
    qv_outlook_lifetime(creature, rules, how, chance, output);
    qv_outlook_regrowth(creature, rules, how, int, output, output, output);
    qv_outlook_back_by(creature, rules, how, int, bits, output);
    qv_outlook_back_at(creature, rules, how, int, chance, output);
}

/// Numbers at and around the limits of some argument.
pub const LIMITS: [i32; 24] = [
    i32::MIN,
    -1_000_000_001,
    -1_000_000_000,
    -2,
    -1,
    0,
    1,
    2,
    11,
    12,
    63,
    64,
    100,
    101,
    256,
    1_000,
    10_000,
    1_000_000,
    1_000_001,
    100_000_000,
    100_000_001,
    1_000_000_000,
    1_000_000_001,
    i32::MAX,
];

/// What a pointer argument is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A creature.
    Creature,
    /// Rules.
    Rules,
    /// Rules that the call may change.
    RulesToTune,
    /// Text.
    Text,
    /// Host dice, which may be null.
    Dice,
    /// The name of a bad rule, which may be null.
    Culprit,
    /// The line of a fault, which may be null.
    Line,
    /// An output that may be null.
    Optional,
    /// An output that may not.
    Output,
    /// The bytes of a save.
    Save,
}

/// One argument's memory: an allocation of exactly its size, so that a sanitizer sees any overrun.
pub struct Buffer {
    /// What it is for.
    pub role: Role,
    bytes: Vec<u8>,
    before: Vec<u8>,
}

/// Given the addresses of a call's pointer arguments so far, returns the last or a spoilt one.
pub type Spoil = Box<dyn Fn(&[*mut u8]) -> *mut u8>;

/// A C program with one creature and one set of rules, each of any bytes.
pub struct Caller {
    /// The creature's bytes.
    pub creature: [u8; 256],
    /// The rules' bytes.
    pub rules: [u8; 256],
    /// Gives every number that the next calls need.
    pub numbers: Box<dyn FnMut() -> i32>,
    /// Spoils pointers.
    pub spoil: Spoil,
    /// The pointer arguments of the last call.
    pub buffers: Vec<Buffer>,
    addresses: Vec<*mut u8>,
    save: Vec<u8>,
}

impl Caller {
    /// A caller with good pointers, and a creature that has lost its feet.
    pub fn new(rules: Rules, numbers: impl FnMut() -> i32 + 'static) -> Self {
        let mut creature = Creature::new(&rules, 7, Anatomy::Humanoid);
        creature.apply(&rules, Command::Sever(Part::FEET)).unwrap();
        Self {
            save: creature.save(&mut [0; MAX_SAVE_SIZE]).into(),
            creature: unsafe { transmute::<Creature, [u8; 256]>(creature) },
            rules: unsafe { transmute::<Rules, [u8; 256]>(rules) },
            numbers: Box::new(numbers),
            spoil: Box::new(|addresses| *addresses.last().unwrap()),
            buffers: Vec::new(),
            addresses: Vec::new(),
        }
    }

    /// Makes a call, and panics if it broke a promise.
    pub fn call(&mut self, (name, function): Function) -> QvStatus {
        (self.buffers, self.addresses) = (Vec::new(), Vec::new());
        let was_valid = self.is_valid();
        let status = function(self);
        assert_ne!(qv_status_name(status), qv_status_name(-1), "{name} returned {status}");
        for Buffer { role, bytes, before } in &mut self.buffers {
            match (*role, status) {
                (Role::Creature, QV_OK) => self.creature.copy_from_slice(bytes),
                (Role::RulesToTune, QV_OK) => self.rules.copy_from_slice(bytes),
                (Role::Rules | Role::Text, _) => assert_eq!(bytes, before, "{name} wrote to its {role:?}"),
                (_, QV_OK) | (Role::Culprit, QV_RULE_OUT_OF_RANGE | QV_RULE_OUT_OF_ORDER) => {}
                (Role::Line, _) if ![QV_BAD_POINTER, QV_OVERLAP].contains(&status) => {}
                (Role::Dice, QV_NEED_ROLL) => assert_eq!((&bytes[..4], &bytes[8..]), (&before[..4], &before[8..])),
                _ => assert_eq!(bytes, before, "{name} failed with {status} and changed its {role:?}"),
            }
        }
        assert!(!was_valid || self.is_valid(), "{name} spoilt a valid creature");
        status
    }

    fn is_valid(&self) -> bool {
        unsafe { transmute::<[u8; 256], Creature>(self.creature) }.is_valid()
    }

    fn pointer<T>(&mut self, role: Role, before: Vec<u8>) -> *mut T {
        self.buffers.push(Buffer { role, bytes: before.clone(), before });
        self.addresses.push(self.buffers.last_mut().unwrap().bytes.as_mut_ptr());
        (self.spoil)(&self.addresses).cast()
    }

    fn blank<T>(&mut self, role: Role) -> *mut T {
        self.pointer(role, vec![0xAA; size_of::<T>()])
    }

    fn creature(&mut self) -> *mut Creature {
        self.pointer(Role::Creature, self.creature.into())
    }

    fn rules(&mut self) -> *const Rules {
        self.pointer(Role::Rules, self.rules.into())
    }

    fn rules_to_tune(&mut self) -> *mut Rules {
        self.pointer(Role::RulesToTune, self.rules.into())
    }

    fn rule_name(&mut self) -> *const c_char {
        match Rule::ALL.get(self.bits() as usize % (Rule::ALL.len() + 8)) {
            Some(rule) => self.text(rule.name().into()),
            None => self.any_text(),
        }
    }

    fn rule_value(&mut self) -> *const c_char {
        let text = match self.bits() % 4 {
            0 => self.int().to_string(),
            1 => format!("{}.{}", self.int(), self.bits()),
            2 => "on".into(),
            _ => return self.any_text(),
        };
        self.text(text.into())
    }

    fn any_text(&mut self) -> *const c_char {
        let length = self.bits() % 300;
        let bytes = (0..length).map(|_| self.bits().max(1) as u8).collect();
        self.text(bytes)
    }

    /// Text that is too long gets no NUL, so that a sanitizer sees a scan that goes past its bound.
    fn text(&mut self, mut bytes: Vec<u8>) -> *const c_char {
        bytes.push(0);
        bytes.truncate(MAX_TEXT + 1);
        self.pointer(Role::Text, bytes)
    }

    fn culprit<T>(&mut self) -> *mut T {
        self.blank(Role::Culprit)
    }

    fn line<T>(&mut self) -> *mut T {
        self.blank(Role::Line)
    }

    /// A tuning file with one byte changed, unless the first number is 0.
    fn tuning(&mut self) -> *const c_char {
        let mut text = Vec::from("preset = 'overhaul'\r\ndram = 2_500.5 # small\nthistle_divided = true");
        let place = self.bits() as usize % text.len();
        if place > 0 {
            text[place] = self.bits() as u8;
        }
        self.pointer(Role::Text, text)
    }

    fn output<T>(&mut self) -> *mut T {
        self.blank(Role::Output)
    }

    fn optional<T>(&mut self) -> *mut T {
        self.blank(Role::Optional)
    }

    fn dice(&mut self) -> *mut QvDice {
        let count = self.bits();
        if count == 2 {
            return std::ptr::null_mut();
        }
        let dice = QvDice { count, sides: 0, rolls: [self.bits(); 16], reserved: [0; 2] };
        self.pointer(Role::Dice, unsafe { slice::from_raw_parts((&raw const dice).cast(), size_of::<QvDice>()) }.into())
    }

    fn save(&mut self) -> *mut u8 {
        self.start_of(&self.save.clone())
    }

    fn rules_save(&mut self) -> *mut u8 {
        self.start_of(Rules::OVERHAUL.save(&mut [0; MAX_SAVE_SIZE]).unwrap())
    }

    /// A save, or the start of one.
    fn start_of(&mut self, save: &[u8]) -> *mut u8 {
        let length = save.len() - self.bits() as usize % save.len();
        self.pointer(Role::Save, save[..length].into())
    }

    fn last_size(&mut self) -> usize {
        self.buffers.last().unwrap().bytes.len()
    }

    fn int(&mut self) -> i32 {
        (self.numbers)()
    }

    fn bits(&mut self) -> u32 {
        self.int().cast_unsigned()
    }

    fn seed(&mut self) -> u64 {
        self.int() as u64
    }

    /// A number of turns that is quick to take even with a roll in each.
    fn few(&mut self) -> u32 {
        self.bits() % 1_009
    }

    /// How to forecast: mostly a way that exists.
    fn how(&mut self) -> u32 {
        [QV_IN_TURNS, QV_IN_TURNS | QV_AT_ANY_TIME, QV_IN_TURNS, 0, 4][self.bits() as usize % 5]
    }

    /// 1 from 0, down to the tiniest chances from the greatest numbers; none at all from those below 0.
    fn chance(&mut self) -> f64 {
        (1.0 + f64::from(self.int()) / 64.0).powf(-1.5)
    }

    fn one(&mut self) -> usize {
        1
    }
}

/// Plays a string of bytes as calls, mixed with writes over the creature and the rules.
pub fn play(script: &[u8]) {
    let steps = script.len() / 4;
    let mut bytes = Vec::from(script).into_iter();
    let mut byte = move || bytes.next().unwrap_or(0);
    let rules = if byte() % 2 == 0 { Rules::CLASSIC } else { Rules::OVERHAUL };
    let mut caller = Caller::new(rules, move || match byte() {
        small @ ..128 => small.into(),
        limit @ ..192 => LIMITS[usize::from(limit) % LIMITS.len()],
        _ => i32::from_le_bytes([byte(), byte(), byte(), byte()]),
    });
    for _ in 0..steps {
        let choice = caller.bits() as usize % (FUNCTIONS.len() + 24);
        if let Some(&function) = FUNCTIONS.get(choice) {
            caller.call(function);
        } else {
            let (word, value) = (caller.bits() as usize % 64, caller.int());
            let target = if choice.is_multiple_of(2) { &mut caller.creature } else { &mut caller.rules };
            target[4 * word..][..4].copy_from_slice(&value.to_le_bytes());
        }
    }
}
