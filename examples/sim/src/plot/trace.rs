//! Records what a plot needs from a run. The memory that this takes depends only on the plot's width.

use crate::{
    player::{Deed, Moment, Observer, Stage, clock::Stretch},
    words::shorten,
};
use qud_vitals_core::{Command, Creature, Event, Events, Field, Flags, Hp, Report, Rules};
use std::io;

/// Marks of one kind that are fewer columns apart than this become one.
const MARK_COLUMNS: u32 = 4;
/// The most letters in a mark's label.
const LABEL_LETTERS: usize = 14;

pub struct Trace {
    /// The time at the end of the run.
    length: u32,
    columns: u32,
    /// The creature at the last moment.
    previous: Creature,
    /// Whether anything has happened yet, apart from the opening lines that set the creature up.
    begun: bool,
    pub water: Series,
    pub hp: Series,
    pub max_hp: Series,
    /// The flags under which the creature has named its thirst levels. An Amphibious creature has other names.
    pub namings: Vec<Flags>,
    pub drinks: Lane,
    pub vomits: Lane,
    pub losses: Lane,
    pub regrowths: Lane,
    pub deaths: Lane,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub time: u32,
    pub value: i32,
}

/// A line that keeps the first, lowest, highest and last point in each column, so that no spike is lost.
#[derive(Default)]
pub struct Series {
    pub points: Vec<Point>,
    /// The column that is being filled, and the index of its first point.
    column: (u32, usize),
}

/// The marks for one kind of event.
#[derive(Default)]
pub struct Lane {
    pub marks: Vec<Mark>,
}

/// One or more events that are too close to draw apart.
pub struct Mark {
    pub time: u32,
    column: u32,
    /// The part or the cause of death in the first of these events, if it has one.
    pub label: String,
    pub events: u64,
}

impl Trace {
    pub fn new(end: &Stage, columns: u32) -> Self {
        Self {
            length: end.time(),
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

    fn column(&self, time: u32) -> u32 {
        (u64::from(time) * u64::from(self.columns) / u64::from(self.length.max(1))) as u32
    }

    /// Records `previous` as the state at this time.
    fn sample(&mut self, time: u32, rules: &Rules) {
        let (creature, column) = (&self.previous, self.column(time));
        self.water.push(column, Point { time, value: creature.water(rules).milli() });
        self.hp.push(column, Point { time, value: creature.hp().centi() });
        self.max_hp.push(column, Point { time, value: Hp::new(creature.get(rules, Field::MaxHp)).centi() });
        let naming = creature.flags() & Flags::AMPHIBIOUS;
        if !self.namings.contains(&naming) {
            self.namings.push(naming);
        }
    }

    fn mark(&mut self, report: &Report, stage: &Stage) {
        let place = (stage.time(), self.column(stage.time()));
        self.drinks.push(place, "", report.drams_drunk);
        for event in report.iter() {
            match event {
                Event::Vomited => self.vomits.push(place, "", 1),
                Event::Severed(part) => self.losses.push(place, stage.name(part), 1),
                Event::Regrown(part) => self.regrowths.push(place, stage.name(part), 1),
                Event::Died(cause) => self.deaths.push(place, cause.name(), 1),
                _ => {}
            }
        }
    }
}

impl Observer for Trace {
    /// Between events, water and HP each move only one way, so no extreme can be missed.
    fn stops(&self) -> Events {
        Events::all()
    }

    fn stride(&self) -> u32 {
        (self.length / self.columns).max(1)
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        let (time, rules) = (stage.time(), stage.rules());
        if !self.begun {
            // The plot starts after the opening `set` lines, so it does not show the values that they replace.
            if !matches!(moment, Moment::Waited(..) | Moment::Done(Deed::Do(_), _) | Moment::End) {
                self.previous.clone_from(&stage.creature);
                return Ok(());
            }
            self.begun = true;
            self.sample(0, rules);
        }
        match moment {
            Moment::Waited(Stretch { clock, turns, report, .. }) => {
                // The step before an event may hold an extreme too, such as the lowest water before a drink.
                if turns > 1 && !report.events.is_empty() {
                    clock.run(&mut self.previous, rules, turns - 1, Events::empty());
                    self.sample(time - 1, rules);
                }
                self.mark(&report, stage);
            }
            Moment::Done(deed, Some(report)) => {
                if let Deed::Do(Command::Drink { .. }) = deed {
                    self.drinks.push((time, self.column(time)), "", 1);
                }
                self.mark(&report, stage);
            }
            _ => {}
        }
        self.previous.clone_from(&stage.creature);
        self.sample(time, rules);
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
        // If a column has five points, the median of the inner three is not an extreme, so it can be dropped.
        if let [_, a, b, c, _] = self.points[self.column.1..] {
            let mut inner = [(a.value, 1), (b.value, 2), (c.value, 3)];
            inner.sort_unstable();
            self.points.remove(self.column.1 + inner[1].1);
        }
    }
}

impl Lane {
    fn push(&mut self, (time, column): (u32, u32), label: &str, events: u32) {
        match (self.marks.last_mut(), u64::from(events)) {
            (_, 0) => {}
            (Some(mark), events) if column - mark.column < MARK_COLUMNS => mark.events += events,
            (_, events) => self.marks.push(Mark { time, column, label: shorten(label, LABEL_LETTERS), events }),
        }
    }
}
