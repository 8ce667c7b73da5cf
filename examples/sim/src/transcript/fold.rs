//! Folds the repeats in a stream of items, using a bounded amount of memory.
//!
//! Equal items that are next to each other become one tally. If a few items keep coming back, they become one group of
//! tallies. Their order does not matter, because drinks and changes of thirst level seldom repeat in an exact rhythm.

use std::collections::VecDeque;

/// The largest number of different items that a cycle may have.
const MAX_CYCLE: usize = 8;
/// Each item must appear this many times before the items count as a cycle.
const MIN_ROUNDS: usize = 3;
/// How many tallies are held back, in case they turn out to begin a cycle.
const LOOKAHEAD: usize = 2 * MAX_CYCLE * MIN_ROUNDS;

/// One item, with how often it happened, and when it first and last happened.
#[derive(Clone, Copy)]
pub struct Tally<T, When> {
    pub what: T,
    pub times: u32,
    pub first: When,
    pub last: When,
}

pub struct Folder<T, When> {
    /// The group that is still growing. While there is one, nothing is held back.
    group: Vec<Tally<T, When>>,
    held: VecDeque<Tally<T, When>>,
}

impl<T: Copy + PartialEq, When: Copy> Folder<T, When> {
    pub fn new() -> Self {
        Self { group: Vec::new(), held: VecDeque::new() }
    }

    /// Adds the next item. Returns a group if this item finished one.
    pub fn push(&mut self, what: T, when: When) -> Option<Vec<Tally<T, When>>> {
        let tally = Tally { what, times: 1, first: when, last: when };
        if absorb(&mut self.group, tally) || absorb(self.held.back_mut(), tally) {
            return None;
        }
        self.held.push_back(tally);
        if self.group.is_empty() && self.held.len() >= LOOKAHEAD {
            self.start_group();
        }
        (!self.group.is_empty() && !self.held.is_empty()).then(|| std::mem::take(&mut self.group))
    }

    /// Returns a group that has waited long enough. By then a cycle would have shown itself, and the group either
    /// cannot grow or has not grown for a while.
    pub fn pop_stale(&mut self, is_stale: impl Fn(&When) -> bool) -> Option<Vec<Tally<T, When>>> {
        if self.group.is_empty() && self.held.front().is_some_and(|oldest| is_stale(&oldest.first)) {
            self.start_group();
        }
        let is_over = !self.held.is_empty() || self.group.iter().all(|tally| is_stale(&tally.last));
        (is_over && !self.group.is_empty()).then(|| std::mem::take(&mut self.group))
    }

    /// Returns the next group without waiting for more items. Returns `None` when no items are left.
    pub fn pop(&mut self) -> Option<Vec<Tally<T, When>>> {
        if self.group.is_empty() {
            self.start_group();
        }
        Some(std::mem::take(&mut self.group)).filter(|group| !group.is_empty())
    }

    /// Makes a group of the oldest tally, or of the cycle that it begins.
    fn start_group(&mut self) {
        for tally in self.held.drain(..self.longest_cycle().max(1).min(self.held.len())) {
            if !absorb(&mut self.group, tally) {
                self.group.push(tally);
            }
        }
    }

    /// Counts the longest run of tallies, starting from the oldest, in which every item appears often enough.
    fn longest_cycle(&self) -> usize {
        let mut rounds: Vec<(&T, usize)> = Vec::with_capacity(MAX_CYCLE);
        let mut longest = 0;
        for (length, tally) in (1..).zip(&self.held) {
            match rounds.iter().position(|&(what, _)| *what == tally.what) {
                Some(known) => rounds[known].1 += 1,
                None if rounds.len() == MAX_CYCLE => break,
                None => rounds.push((&tally.what, 1)),
            }
            if rounds.iter().all(|&(_, rounds)| rounds >= MIN_ROUNDS) {
                longest = length;
            }
        }
        longest
    }
}

/// Adds a later tally to the earlier tally of the same item, if there is one.
fn absorb<'a, T: PartialEq + 'a, When: 'a>(
    tallies: impl IntoIterator<Item = &'a mut Tally<T, When>>,
    later: Tally<T, When>,
) -> bool {
    let Some(tally) = tallies.into_iter().find(|tally| tally.what == later.what) else {
        return false;
    };
    tally.times += later.times;
    tally.last = later.last;
    true
}
