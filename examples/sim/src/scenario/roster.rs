//! The part names in use at some line of a scenario.

use super::text::Misfit;
use crate::words::{self, quote};
use qud_vitals_core::{Anatomy, Body, Creature, Rules};
use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

/// A name's place in the roster. This is not the creature's number for that part, because a `part` line may be refused.
/// When a part is removed, its slot can be used for another name.
pub type Slot = u8;

#[derive(Default)]
pub struct Roster {
    /// Each name as it was declared, and what it hangs from.
    slots: Vec<Option<(Rc<str>, Option<Slot>)>>,
    /// Each name's slot, indexed by [`words::key`]. A look-up then stays fast, even if many names begin alike.
    by_key: HashMap<String, Slot>,
    /// The keys of the names that lines with mistakes may have meant to declare.
    excused: HashSet<String>,
}

impl Roster {
    /// Starts with an anatomy's parts. Each part's slot is the same as its number.
    pub fn start(&mut self, anatomy: Anatomy) {
        let creature = Creature::new(&Rules::CLASSIC, 0, anatomy);
        for (part, &name) in creature.body().parts().zip(anatomy.part_names()) {
            self.by_key.insert(words::key(name), part.0);
            self.slots.push(Some((name.into(), creature.body().parent(part).map(|parent| parent.0))));
        }
        self.slots.resize(Body::MAX_PARTS.into(), None);
    }

    fn names(&self) -> impl Iterator<Item = (&str, Slot)> + Clone {
        self.slots.iter().zip(0..).filter_map(|(entry, slot)| Some((&*entry.as_ref()?.0, slot)))
    }

    pub fn find(&self, word: &str) -> Result<Slot, Misfit> {
        let key = words::key(word);
        match self.by_key.get(&key) {
            Some(&slot) => Ok(slot),
            None if self.excused.contains(&key) => Err(Misfit::Excused),
            None => Ok(words::choose(word, "part", self.names())?),
        }
    }

    /// Notes that a line with a mistake may have meant to declare this name, so that using it is no further mistake.
    pub fn excuse(&mut self, name: &str) {
        self.excused.insert(words::key(name));
    }

    pub fn name(&self, slot: Slot) -> Rc<str> {
        self.slots[usize::from(slot)].as_ref().map(|entry| entry.0.clone()).unwrap_or_default()
    }

    pub fn declare(&mut self, name: &str, parent: Option<Slot>) -> Result<Slot, String> {
        let key = words::key(name);
        if let Some(&taken) = self.by_key.get(&key) {
            return Err(format!("there is already a part named {}", quote(&self.name(taken))));
        }
        let free = self.slots.iter_mut().zip(0..).find(|(entry, _)| entry.is_none());
        let (entry, slot) = free.ok_or_else(|| format!("a body has at most {} parts", Body::MAX_PARTS))?;
        *entry = Some((name.into(), parent));
        self.by_key.insert(key, slot);
        Ok(slot)
    }

    /// Forgets a name, and those that hang from it.
    pub fn remove(&mut self, slot: Slot) {
        if let Some((name, _)) = self.slots[usize::from(slot)].take() {
            self.by_key.remove(&words::key(&name));
        }
        while let Some(child) = self.slots.iter().position(|entry| entry.as_ref().is_some_and(|it| it.1 == Some(slot)))
        {
            self.remove(child as Slot);
        }
    }
}
