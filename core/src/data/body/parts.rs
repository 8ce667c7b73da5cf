//! Part numbers, and sets of them.

/// A part of a body, by its number. Numbers start at 0, and only removing a part leaves a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part(pub u8);

/// A set of parts.
// The bits are kept in two halves, because a 64-bit shift is a library call on small processors.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Parts([u32; 2]);

impl Parts {
    /// Whether the part is in the set.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn contains(self, part: Part) -> bool {
        let [low, high] = self.0;
        part.0 < 64 && (if part.0 < 32 { low } else { high }) >> (part.0 % 32) & 1 != 0
    }

    /// The parts in the set, in the order of their numbers.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Part> {
        let mut rest = self.bits();
        (0..rest.count_ones()).map(move |_| {
            let lowest = Part(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            lowest
        })
    }

    /// The set as a mask: bit `n` stands for part `n`.
    pub const fn bits(self) -> u64 {
        (self.0[1] as u64) << 32 | self.0[0] as u64
    }

    /// Makes a set from a mask in which bit `n` stands for part `n`.
    pub const fn from_bits(bits: u64) -> Self {
        Self([bits as u32, (bits >> 32) as u32])
    }

    pub(crate) fn only(part: Part) -> Self {
        let mut set = Self::default();
        set.insert(part);
        set
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn insert(&mut self, part: Part) {
        if let Some(half) = self.0.get_mut(usize::from(part.0 / 32)) {
            *half |= 1 << (part.0 % 32);
        }
    }

    pub(crate) fn among(self, other: Self) -> Self {
        Self::from_bits(self.bits() & other.bits())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.bits() == 0
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let mut set = Self::default();
        parts.into_iter().for_each(|part| set.insert(part));
        set
    }
}

impl core::fmt::Debug for Parts {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_set().entries(self.iter().map(|part| part.0)).finish()
    }
}
