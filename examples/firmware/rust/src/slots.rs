//! Saves alternate between two slots, so that a failed write leaves the previous save intact.
//!
//! Each slot is one page of flash. It holds a one-word stamp and then a save, whose checksum shows
//! whether the write finished. A newer slot has a lower stamp, because an interrupted erase can only
//! raise a stamp.

use crate::board::Page;
use qud_vitals_core::{Creature, MAX_SAVE_SIZE};

fn stamp(page: Page) -> u32 {
    u32::from_le_bytes(page.read(0))
}

fn newest() -> Option<(Page, Creature)> {
    let pages = if stamp(Page::A) < stamp(Page::B) { [Page::A, Page::B] } else { [Page::B, Page::A] };
    pages.into_iter().find_map(|page| Some((page, Creature::load(&page.read::<MAX_SAVE_SIZE>(1)).ok()?)))
}

/// Loads the pet from the newest complete save.
pub fn load() -> Option<Creature> {
    newest().map(|(_, pet)| pet)
}

/// Saves the pet, and returns whether the write finished. We pretend that the power fails after `power` bytes.
pub fn store(pet: &Creature, power: usize) -> bool {
    let (page, stamp) = match newest() {
        Some((Page::A, _)) => (Page::B, stamp(Page::A) - 1),
        Some((Page::B, _)) => (Page::A, stamp(Page::B) - 1),
        None => (Page::A, u32::MAX - 1),
    };
    let mut buffer = [0; MAX_SAVE_SIZE];
    let save = pet.save(&mut buffer);
    let size = 4 + save.len();
    let mut bytes = stamp.to_le_bytes().into_iter().chain(save.iter().copied()).take(power);
    page.erase();
    for word in 0..size.div_ceil(4) {
        page.write(word, [(); 4].map(|()| bytes.next().unwrap_or(0xFF)));
    }
    power >= size
}
