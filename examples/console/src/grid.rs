//! Tables for people to read.

use serde::Serialize;
use std::io::{self, Write};

/// A table that is built one column at a time from the data of its rows.
pub struct Grid<'a, T> {
    rows: &'a [T],
    columns: Vec<Column>,
}

/// A finished table, which a page can lay out for itself.
#[derive(Serialize)]
pub struct Captioned {
    caption: String,
    columns: Vec<Column>,
}

#[derive(Serialize)]
struct Column {
    /// The heading, and then a cell for each row.
    cells: Vec<String>,
    flush_right: bool,
}

impl<'a, T> Grid<'a, T> {
    pub fn new(rows: &'a [T]) -> Self {
        Self { rows, columns: Vec::new() }
    }

    /// Adds a column that is set flush left.
    pub fn words(&mut self, heading: &str, cell: impl Fn(&T) -> String) {
        self.add(heading, cell, false);
    }

    /// Adds a column that is set flush right.
    pub fn figures(&mut self, heading: &str, cell: impl Fn(&T) -> String) {
        self.add(heading, cell, true);
    }

    fn add(&mut self, heading: &str, cell: impl Fn(&T) -> String, flush_right: bool) {
        let cells = [heading.into()].into_iter().chain(self.rows.iter().map(cell)).collect();
        self.columns.push(Column { cells, flush_right });
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        write_columns(&self.columns, out)
    }

    pub fn captioned(self, caption: String) -> Captioned {
        Captioned { caption, columns: self.columns }
    }

    /// Writes MediaWiki markup. Cells are not escaped, so they must not hold a user's text.
    pub fn write_wiki(&self, caption: &str, out: &mut impl Write) -> io::Result<()> {
        let cells = |line: usize| self.columns.iter().map(|column| column.cells[line].as_str()).collect::<Vec<_>>();
        writeln!(out, "{{| class=\"wikitable\"\n|+ {caption}\n|-\n! {}", cells(0).join(" !! "))?;
        for line in 1..=self.rows.len() {
            writeln!(out, "|-\n| {}", cells(line).join(" || "))?;
        }
        writeln!(out, "|}}")
    }
}

impl Captioned {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.caption).and_then(|()| write_columns(&self.columns, out))
    }
}

fn write_columns(columns: &[Column], out: &mut impl Write) -> io::Result<()> {
    for line in 0..columns.first().map_or(0, |column| column.cells.len()) {
        let cells: Vec<String> = columns.iter().map(|column| column.padded(line)).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

impl Column {
    fn padded(&self, line: usize) -> String {
        let (cell, width) = (&self.cells[line], self.cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0));
        if self.flush_right { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
    }
}
