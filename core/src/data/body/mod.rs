//! A body is a tree of parts, together with a queue of the parts that are missing.

pub mod anatomy;
pub mod parts;

use crate::{Creature, Part, Parts, Refusal};

const MAX_PARTS: usize = Body::MAX_PARTS as usize;

/// Each part is stored as one byte, called its link. This bit of the link marks a vital part. The other
/// bits hold the parent's number plus one, or 0 if there is no parent.
const VITAL: u8 = 0x80;
/// The link that marks the place of a removed part. The last link is never a gap.
const GAP: u8 = 0x7F;

/// A creature's parts. Whatever hangs from a missing part is missing too.
// The fields are plain integers, because a body may lie in a C caller's memory. The bytes past each count are 0.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Body {
    part_count: u16,
    missing_count: u16,
    links: [u8; MAX_PARTS],
    queue: [u8; MAX_PARTS],
}

impl Body {
    /// The most parts that a body holds.
    pub const MAX_PARTS: u8 = 64;

    /// Every part, whether attached or missing, in the order of their numbers.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = Part> + use<> {
        self.in_use().iter()
    }

    /// Every part, whether attached or missing, as a set.
    pub fn in_use(&self) -> Parts {
        self.select(Parts::default(), |body, part, _| body.has(part))
    }

    /// The highest part number plus one. The count includes any gaps that removed parts have left.
    pub fn part_count(&self) -> usize {
        self.links().len()
    }

    /// The missing parts, starting with the one that was lost first.
    pub fn missing(&self) -> impl ExactSizeIterator<Item = Part> {
        self.queue().iter().copied().map(Part)
    }

    /// Whether the body has this part, either attached or missing.
    pub fn has(&self, part: Part) -> bool {
        self.link(part).is_some()
    }

    /// Whether this part has been lost and has not come back.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn is_missing(&self, part: Part) -> bool {
        self.missing().any(|missing| missing == part)
    }

    /// Whether this part is vital. A creature dies when it loses its last vital part.
    pub fn is_vital(&self, part: Part) -> bool {
        self.link(part).is_some_and(|link| link & VITAL != 0)
    }

    /// The part that this one hangs from.
    pub fn parent(&self, part: Part) -> Option<Part> {
        (self.link(part)? & !VITAL).checked_sub(1).map(Part)
    }

    pub(crate) const EMPTY: Self =
        Self { part_count: 0, missing_count: 0, links: [0; MAX_PARTS], queue: [0; MAX_PARTS] };

    /// Fills an empty body without checking the result. If a slice is too long, the body is not valid.
    pub(crate) fn fill(&mut self, links: &[u8], queue: &[u8]) {
        (self.part_count, self.missing_count) = (links.len() as u16, queue.len() as u16);
        self.links.iter_mut().zip(links).for_each(|(slot, &link)| *slot = link);
        self.queue.iter_mut().zip(queue).for_each(|(slot, &part)| *slot = part);
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn links(&self) -> &[u8] {
        self.links.get(..self.part_count.into()).unwrap_or_default()
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn queue(&self) -> &[u8] {
        self.queue.get(..self.missing_count.into()).unwrap_or_default()
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn link(&self, part: Part) -> Option<u8> {
        self.links().get(usize::from(part.0)).copied().filter(|&link| link != GAP)
    }

    /// Every number below the part count, including the gaps.
    fn numbers(&self) -> impl Iterator<Item = Part> + use<> {
        (0..self.part_count() as u8).map(Part)
    }

    pub(crate) fn has_gaps(&self) -> bool {
        self.numbers().any(|part| !self.has(part))
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.missing_count == 0
    }

    pub(crate) fn parent_is_missing(&self, part: Part) -> bool {
        self.parent(part).is_some_and(|parent| self.is_missing(parent))
    }

    /// Adds to `passed` each part that passes a test. The test is given the part, and the parts that
    /// have passed so far.
    fn select(&self, mut passed: Parts, test: fn(&Self, Part, Parts) -> bool) -> Parts {
        for part in self.numbers() {
            if test(self, part, passed) {
                passed.insert(part);
            }
        }
        passed
    }

    pub(crate) fn attached(&self) -> Parts {
        self.select(Parts::default(), |body, part, _| !body.is_missing(part))
    }

    pub(crate) fn vital(&self) -> Parts {
        self.select(Parts::default(), |body, part, _| body.is_vital(part))
    }

    pub(crate) fn has_a_vital_part_attached(&self) -> bool {
        !self.vital().among(self.attached()).is_empty()
    }

    /// A part and all its descendants. One pass finds them all, because parents come before their children.
    pub(crate) fn limb(&self, root: Part) -> Parts {
        self.select(Parts::only(root), |body, part, limb| body.parent(part).is_some_and(|parent| limb.contains(parent)))
    }

    /// Takes some parts out of the queue. If `missing` is true, they then join its back in the order of
    /// their numbers.
    pub(crate) fn set_missing(&mut self, parts: Parts, missing: bool) {
        // There is room for every part, so only a corrupt body can make a push fail.
        let mut queue = heapless::Vec::<u8, MAX_PARTS, u8>::new();
        self.missing().filter(|&part| !parts.contains(part)).for_each(|part| _ = queue.push(part.0));
        self.numbers().filter(|&part| missing && parts.contains(part)).for_each(|part| _ = queue.push(part.0));
        self.missing_count = queue.len() as u16;
        for (place, slot) in self.queue.iter_mut().enumerate() {
            *slot = queue.get(place).copied().unwrap_or(0);
        }
    }

    /// Removes some parts for good. Each leaves a gap, unless no part with a higher number remains.
    pub(crate) fn remove(&mut self, parts: Parts) {
        self.set_missing(parts, false);
        let last_kept = self.numbers().filter(|&part| self.has(part) && !parts.contains(part)).last();
        let count = last_kept.map_or(0, |last| last.0 + 1);
        for (link, number) in self.links.iter_mut().zip(0..) {
            if number >= count {
                *link = 0;
            } else if parts.contains(Part(number)) {
                *link = GAP;
            }
        }
        self.part_count = count.into();
    }

    pub(crate) fn is_valid(&self) -> bool {
        // This count also catches a queue that holds a part twice, or that holds a part that does not exist.
        let missing_parts = self.numbers().filter(|&part| self.has(part) && self.is_missing(part)).count();
        self.numbers().all(|part| self.hangs_properly(part))
            && missing_parts == self.queue().len()
            && self.links().last() != Some(&GAP)
            && is_padded(&self.links, self.part_count)
            && is_padded(&self.queue, self.missing_count)
    }

    /// A part's parent must exist and have a lower number. If the parent is missing, the part must be too.
    fn hangs_properly(&self, part: Part) -> bool {
        let Some(parent) = self.parent(part) else {
            return true;
        };
        parent < part && self.has(parent) && (self.is_missing(part) || !self.is_missing(parent))
    }
}

pub(crate) const fn link(parent: Option<Part>, vital: bool) -> u8 {
    let parent = match parent {
        Some(parent) => parent.0 + 1,
        None => 0,
    };
    if vital { parent + VITAL } else { parent }
}

/// Whether `count` fits in the array, and every byte after the first `count` is 0.
fn is_padded(bytes: &[u8; MAX_PARTS], count: u16) -> bool {
    bytes.get(count.into()..).is_some_and(|rest| rest.iter().all(|&byte| byte == 0))
}

impl Creature {
    /// Adds a part to the creature's body and returns it. The creature may be alive or dead. The
    /// parent, if there is one, must be attached. The new part takes the lowest free number above its
    /// parent's.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Part, Rules};
    /// let mut scorpion = Creature::new(&Rules::CLASSIC, 0, Anatomy::None);
    /// let tail = scorpion.add_part(None, false)?;
    /// assert_eq!(scorpion.add_part(Some(tail), false), Ok(Part(1)));
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn add_part(&mut self, parent: Option<Part>, vital: bool) -> Result<Part, Refusal> {
        let body = &mut self.body;
        if let Some(parent) = parent {
            if !body.has(parent) {
                return Err(Refusal::NoSuchPart);
            }
            if body.is_missing(parent) {
                return Err(Refusal::ParentMissing);
            }
        }
        // The parent's own number is in use, so the search passes over it.
        let lowest = parent.map_or(0, |parent| parent.0);
        let first_free = (lowest..Body::MAX_PARTS).map(Part).find(|&part| !body.has(part));
        let part = first_free.ok_or(Refusal::TooManyParts)?;
        let slot = body.links.get_mut(usize::from(part.0)).ok_or(Refusal::TooManyParts)?;
        *slot = link(parent, vital);
        body.part_count = body.part_count.max(u16::from(part.0) + 1);
        Ok(part)
    }
}
