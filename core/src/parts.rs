//! Part numbers, and sets of them.

/// A part of a body, by its number. Numbers start at 0, and only removing a part leaves a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part(pub u8);

/// A set of parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parts(u64);

impl Parts {
    /// Whether the part is in the set.
    pub fn contains(self, part: Part) -> bool {
        self.0 & Self::only(part).0 != 0
    }

    /// The parts, in part order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Part> {
        let mut rest = self.0;
        (0..rest.count_ones()).map(move |_| {
            let lowest = Part(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            lowest
        })
    }

    /// The set as a mask: bit `n` stands for part `n`.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set that a mask stands for.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn only(part: Part) -> Self {
        Self(1_u64.checked_shl(part.0.into()).unwrap_or(0))
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().map(Self::only).fold(Self::default(), Self::with)
    }
}
