//! A night in the life of a virtual pet. docs/embedded.md says how to run it.

#![no_std]
#![no_main]

mod board;
mod slots;

use cortex_m_semihosting::{debug, heprintln, hprintln};
use qud_vitals_core::{Anatomy, Command, Creature, Events, Field, Hp, Part, Refusal, Rules, Water};

const SECONDS_PER_TURN: u32 = 5;
const FULL_POWER: usize = usize::MAX;

/// The rules stay in flash. Tuned rules can too, as the example on [`Rules`] shows.
static RULES: Rules = Rules::CLASSIC;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this static into a safe `&mut`.
    static mut PET: Option<Creature> = None;

    let pet = PET.insert(slots::load().unwrap_or_else(|| hatch().expect("a new pet")));
    live(pet).expect("a willing pet");
    exit(debug::EXIT_SUCCESS)
}

fn hatch() -> Result<Creature, Refusal> {
    hprintln!("no save in flash: a new pet");
    let mut pet = Creature::new(&RULES, 7, Anatomy::Humanoid);
    pet.set(&RULES, Field::Regeneration, 1)?;
    pet.set_drams(&RULES, 20)?;
    pet.apply(&RULES, Command::Damage(Hp::new(10)))?;
    pet.apply(&RULES, Command::Sever(Part::LEFT_ARM))?;
    Ok(pet)
}

fn live(pet: &mut Creature) -> Result<(), Refusal> {
    show("bedtime", pet);
    slots::store(pet, FULL_POWER);

    // The device sleeps, but the pet stays awake. With Flags::ASLEEP the pet would lose no water.
    let seconds = board::sleep(8 * 60 * 60);
    assert!(cortex_m::register::primask::read().is_active(), "sleep leaves interrupts on");
    let night = pet.pass(&RULES, seconds / SECONDS_PER_TURN, Events::empty())?;
    hprintln!("slept {} s: {} turns in one call, {} drams drunk", seconds, night.turns(), night.drams_drunk);
    show("morning", pet);
    slots::store(pet, FULL_POWER);

    // Give the pet a drink and save it. The power fails after 0 bytes, then after 1, and so on until a save finishes.
    let morning = pet.clone();
    let (mut power, mut recovered) = (0, 0);
    loop {
        pet.apply(&RULES, Command::Drink { amount: Water::new(10_000), force: false })?;
        let finished = slots::store(pet, power);
        *pet = slots::load().expect("a save"); // As after a restart.
        if finished {
            break;
        }
        power += 1;
        recovered += usize::from(*pet == morning);
    }
    hprintln!("the power failed in {} saves, and {} times the morning's pet came back", power, recovered);
    show("after breakfast", pet);
    Ok(())
}

fn show(when: &str, pet: &Creature) {
    let (hp, water, drams) = (pet.hp().whole(), pet.water(&RULES).whole(), pet.drams());
    hprintln!("{}: {} HP, {} water, {} drams, {} missing", when, hp, water, drams, pet.body().missing().len());
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    heprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
