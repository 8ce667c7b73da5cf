//! The creature's random number generator, and fair dice. All of this is our choice.

use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// No action or command rolls more dice than this.
pub const MAX_ROLLS: usize = 16;

/// The most rolls in one saving throw. This leaves room in [`MAX_ROLLS`] for a cure and a regrowth in
/// the same action.
pub(crate) const MAX_SAVE_ROLLS: i32 = 10;

/// Dice that the caller supplies. The function is given the number of sides, and returns the result.
pub(crate) type HostDice<'a> = &'a mut dyn FnMut(u32) -> u32;

/// Rolls a fair die, from 1 to `sides`. `draw` supplies random 32-bit words from any generator. A die
/// with fewer than two sides gives 1 without calling `draw`.
///
/// ```
/// # use qud_vitals_core::{Anatomy, Command, Creature, Rules, roll};
/// # use rand_core::{Rng, SeedableRng};
/// # let rules = Rules::CLASSIC;
/// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
/// let mut rng = rand_xorshift::XorShiftRng::seed_from_u64(1);
/// creature.apply_with(&rules, Command::HitThistle, |sides| roll(sides, || rng.next_u32()))?;
/// # Ok::<(), qud_vitals_core::Refusal>(())
/// ```
pub fn roll(sides: u32, mut draw: impl FnMut() -> u32) -> u32 {
    if sides <= 1 {
        return 1;
    }
    loop {
        let word = draw();
        let face = word % sides;
        // Draw again if the word is in the last, incomplete run of faces below 2^32. That run favours the low faces.
        if (word - face).checked_add(sides - 1).is_some() {
            return face + 1;
        }
    }
}

/// An xorshift generator. Its whole state is its last four outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Generator(pub [u32; 4]);

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut rng = XorShiftRng::seed_from_u64(seed);
        Self([rng.next_u32(), rng.next_u32(), rng.next_u32(), rng.next_u32()])
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().any(|&word| word != 0)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn roll(&mut self, sides: u32) -> u32 {
        roll(sides, || self.draw())
    }

    /// One step of `XorShiftRng`. That crate does not show its state, and rebuilding it for each draw is slow.
    fn draw(&mut self) -> u32 {
        let [x, y, z, w] = self.0;
        let mixed = x ^ (x << 11);
        let output = w ^ (w >> 19) ^ mixed ^ (mixed >> 8);
        self.0 = [y, z, w, output];
        output
    }
}
