//! What a plot needs of a run, in memory that depends on the plot's width alone.

use crate::player::{Deed, Moment, Observer, Stage};
use qud_vitals_core::{Command, Creature, Event, Events, Field, Flags, Hp, Report, Rules};
use std::io;

/// Marks of one kind that are fewer columns apart than this become one.
const MARK_COLUMNS: u32 = 4;

pub struct Trace<'a> {
    /// The stage at the end of the run, which knows its length and the name of every part.
    end: &'a Stage<'a>,
    columns: u32,
    /// The creature at the last moment.
    previous: Creature,
    /// Whether anything but setting up has happened.
    begun: bool,
    pub water: Series,
    pub hp: Series,
    pub max_hp: Series,
    /// Each way in which the creature has named its thirst levels.
    pub namings: Vec<Flags>,
    pub drinks: Lane<'a>,
    pub vomits: Lane<'a>,
    pub losses: Lane<'a>,
    pub regrowths: Lane<'a>,
    pub deaths: Lane<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub action: u32,
    pub value: i32,
}

/// A line that keeps each column's first, lowest, highest and last points, and so every spike.
#[derive(Default)]
pub struct Series {
    pub points: Vec<Point>,
    /// The column in hand, and the index of its first point.
    column: (u32, usize),
}

/// The marks for one kind of event.
#[derive(Default)]
pub struct Lane<'a> {
    pub marks: Vec<Mark<'a>>,
}

/// One or more events that are too close to draw apart.
pub struct Mark<'a> {
    pub action: u32,
    column: u32,
    /// The part or cause of the first, if it has one.
    pub label: &'a str,
    pub events: u64,
}

impl<'a> Trace<'a> {
    pub fn new(end: &'a Stage<'a>, columns: u32) -> Self {
        Self {
            end,
            columns,
            previous: end.creature.clone(),
            begun: false,
            water: Series::default(),
            hp: Series::default(),
            max_hp: Series::default(),
            namings: Vec::new(),
            drinks: Lane::default(),
            vomits: Lane::default(),
            losses: Lane::default(),
            regrowths: Lane::default(),
            deaths: Lane::default(),
        }
    }

    fn column(&self, action: u32) -> u32 {
        (u64::from(action) * u64::from(self.columns) / u64::from(self.end.action.max(1))) as u32
    }

    /// Records `previous` as the state after this action.
    fn sample(&mut self, action: u32, rules: &Rules) {
        let (creature, column) = (&self.previous, self.column(action));
        self.water.push(column, Point { action, value: creature.water(rules).milli() });
        self.hp.push(column, Point { action, value: creature.hp().centi() });
        self.max_hp.push(column, Point { action, value: Hp::new(creature.get(rules, Field::MaxHp)).centi() });
        let naming = creature.flags() & Flags::AMPHIBIOUS;
        if !self.namings.contains(&naming) {
            self.namings.push(naming);
        }
    }

    fn mark(&mut self, action: u32, report: &Report) {
        let column = self.column(action);
        for event in report.iter() {
            match event {
                Event::Autodrank => self.drinks.push(action, column, ""),
                Event::Vomited => self.vomits.push(action, column, ""),
                Event::Severed(part) => self.losses.push(action, column, self.end.name(part)),
                Event::Regrown(part) => self.regrowths.push(action, column, self.end.name(part)),
                Event::Died(cause) => self.deaths.push(action, column, cause.name()),
                _ => {}
            }
        }
    }
}

impl Observer for Trace<'_> {
    /// Between events, water and HP each move only one way, so no extreme can be missed.
    fn stops(&self) -> Events {
        Events::all()
    }

    fn stride(&self) -> u32 {
        (self.end.action / self.columns).max(1)
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        let (action, rules) = (stage.action, stage.rules());
        if !self.begun {
            // The values that the opening `set` lines replace were never the creature's.
            if !matches!(moment, Moment::Waited(_) | Moment::Done(Deed::Do(_), _) | Moment::End) {
                self.previous.clone_from(&stage.creature);
                return Ok(());
            }
            self.begun = true;
            self.sample(0, rules);
        }
        match moment {
            Moment::Waited(report) => {
                // The action before an event has an extreme too: the low before a drink, say.
                if report.actions > 1 && !report.events.is_empty() {
                    self.previous.advance(rules, report.actions - 1, Events::empty());
                    self.sample(action - 1, rules);
                }
                self.mark(action, &report);
            }
            Moment::Done(step, Some(report)) => {
                if let Deed::Do(Command::Drink { .. }) = step {
                    self.drinks.push(action, self.column(action), "");
                }
                self.mark(action, &report);
            }
            _ => {}
        }
        self.previous.clone_from(&stage.creature);
        self.sample(action, rules);
        Ok(())
    }
}

impl Series {
    pub fn highest(&self) -> i32 {
        self.points.iter().map(|point| point.value).max().unwrap_or(0)
    }

    fn push(&mut self, column: u32, point: Point) {
        if column != self.column.0 {
            self.column = (column, self.points.len());
        }
        self.points.push(point);
        // Of five points, one of the inner three is neither the lowest nor the highest: their median.
        if let [_, a, b, c, _] = self.points[self.column.1..] {
            let mut inner = [(a.value, 1), (b.value, 2), (c.value, 3)];
            inner.sort_unstable();
            self.points.remove(self.column.1 + inner[1].1);
        }
    }
}

impl<'a> Lane<'a> {
    fn push(&mut self, action: u32, column: u32, label: &'a str) {
        match self.marks.last_mut() {
            Some(mark) if column - mark.column < MARK_COLUMNS => mark.events += 1,
            _ => self.marks.push(Mark { action, column, label, events: 1 }),
        }
    }
}
