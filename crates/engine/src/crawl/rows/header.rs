//! Which cell of a row is which.

use super::cells::Line;
use super::error::{RowsCause, RowsError};
use super::glossary::{Glossary, Heading, Term};
use super::{names, values};
use crate::crawl::tables::Column;

/// The order in which the article gives a monster's numbers.
pub(super) const ARTICLE: [Column; 6] = {
    use Column::{Elf, FireBall, Hero, Lightning, Superhero, Wizard};
    [Lightning, FireBall, Wizard, Superhero, Hero, Elf]
};

pub(super) struct Header {
    /// Each column's heading as it was written, and its meaning if it has one.
    columns: Vec<(String, Option<Heading>)>,
    is_written: bool,
    /// How many of the first columns might hold the names, as well as the one that is taken to.
    rivals: usize,
}

/// A line's cells, each under its heading.
pub(super) struct CardRow {
    pub number: usize,
    cells: Vec<(Heading, String)>,
}

impl Header {
    pub fn of_article() -> Self {
        let headings = [Heading::Name].into_iter().chain(ARTICLE.map(Heading::Need));
        Self {
            columns: headings.map(|it| (String::new(), Some(it))).collect(),
            is_written: false,
            rivals: 0,
        }
    }

    pub fn is_in(line: &Line, glossary: &Glossary) -> bool {
        // "Evil Wizard" is a monster, though each of its words is a heading.
        let is_card = glossary.meanings(&line.text()).next().is_some();
        if is_card || line.cells.iter().any(|cell| values::is_figure(cell)) {
            return false;
        }
        let known: Vec<_> = columns(line, glossary).into_iter().filter_map(|it| it.1).collect();
        known.len() > 1 && known.iter().any(|it| matches!(it, Heading::Need(_) | Heading::Gold))
    }

    pub fn read(line: &Line, glossary: &Glossary) -> Result<Self, RowsError> {
        let mut columns = columns(line, glossary);
        for (at, (written, heading)) in columns.iter().enumerate() {
            if heading.is_some() && columns[..at].iter().any(|other| other.1 == *heading) {
                return Err(line.error(RowsCause::RepeatedHeading, written));
            }
        }
        // Names come before the numbers, under any other heading or none.
        let mut rivals = 0;
        if !columns.iter().any(|it| it.1 == Some(Heading::Name)) {
            match columns.iter_mut().take_while(|it| it.1.is_none()).enumerate().last() {
                Some((place, column)) => (rivals, column.1) = (place, Some(Heading::Name)),
                None => columns.insert(0, (String::new(), Some(Heading::Name))),
            }
        }
        Ok(Self { columns, is_written: true, rivals })
    }

    pub fn ignored(&self) -> impl Iterator<Item = String> {
        self.columns.iter().filter(|it| it.1.is_none() && !it.0.is_empty()).map(|it| it.0.clone())
    }

    fn needs(&self) -> usize {
        self.columns.iter().filter(|it| matches!(it.1, Some(Heading::Need(_)))).count()
    }

    /// A prize's name and its gold need no column, though a comma may have split "2,500".
    pub fn prize_row(&self, line: &Line, glossary: &Glossary) -> Option<CardRow> {
        let typed = line.as_typed();
        let (name, gold) = typed.split_first()?;
        let is_prize = glossary.meanings(names::bare(name)).any(|it| matches!(it, Term::Prize(_)));
        let has_column = self.columns.iter().any(|it| it.1 == Some(Heading::Gold));
        (is_prize && !has_column && matches!(gold.len(), 1 | 2)).then(|| CardRow {
            number: line.number,
            cells: vec![(Heading::Name, name.clone()), (Heading::Gold, gold.join(","))],
        })
    }

    pub fn row(&self, line: &Line, glossary: &Glossary) -> Result<CardRow, RowsError> {
        let (width, needs) = (self.columns.len(), self.needs());
        let mut cells = if self.is_written { line.cells.clone() } else { line.filled().to_vec() };
        let mut row = CardRow { number: line.number, cells: Vec::new() };
        // "Level 3" says what it is, so it needs no header.
        if !self.is_written
            && let Some(Heading::Copies(level)) = cells.last().and_then(|it| glossary.heading(it))
            && cells.len() > width
        {
            cells.pop();
            row.cells.push((Heading::Levels, level.to_string()));
        }
        if let Some(extra) = cells.iter().skip(width).find(|cell| !cell.is_empty()) {
            return Err(line.error(RowsCause::ExtraCell, extra));
        }
        let is_name_and_numbers = needs + 1 == width && self.columns[0].1 == Some(Heading::Name);
        // An empty cell holds a place, so a line that has one is never split afresh.
        if is_name_and_numbers && cells.len() < width && !cells.iter().any(String::is_empty) {
            cells = line.as_typed();
            if cells.len() < width {
                return Err(line.error(RowsCause::TooFewNumbers, &line.text()));
            } else if cells.len() > width {
                return Err(line.error(RowsCause::TooManyNumbers, &line.text()));
            }
        }
        cells.resize(width, String::new());
        if cells[..self.rivals].iter().any(|cell| cell.contains(char::is_alphabetic)) {
            return Err(line.error(RowsCause::UnclearName, ""));
        }
        for ((written, heading), cell) in self.columns.iter().zip(cells) {
            match heading {
                Some(heading) => row.cells.push((*heading, cell)),
                // It may be one of the six, misspelt.
                None if needs < ARTICLE.len() && values::need(&cell).is_some() => {
                    return Err(line.error(RowsCause::UnknownHeading, written));
                }
                None => {}
            }
        }
        Ok(row)
    }
}

fn columns(line: &Line, glossary: &Glossary) -> Vec<(String, Option<Heading>)> {
    let meant = |cell: &String| (cell.clone(), glossary.short_heading(cell));
    let by_cell: Vec<_> = line.cells.iter().map(meant).collect();
    if by_cell.iter().all(|it| it.1.is_some()) || line.cells.iter().any(String::is_empty) {
        return by_cell;
    }
    typed_columns(&line.words(), glossary).unwrap_or(by_cell)
}

/// A header with spaces between its headings, as in "Name Elf Fire Ball", if each is known.
fn typed_columns(
    mut words: &[&str],
    glossary: &Glossary,
) -> Option<Vec<(String, Option<Heading>)>> {
    const MOST_WORDS: usize = 3;
    let mut columns = Vec::new();
    while !words.is_empty() {
        let known = |count: usize| {
            let written = words.get(..count)?.join(" ");
            glossary.short_heading(&written).map(|heading| (count, (written, Some(heading))))
        };
        let (count, column) = (1..=MOST_WORDS).rev().find_map(known)?;
        columns.push(column);
        words = &words[count..];
    }
    Some(columns)
}

/// A word of a line that seems to be a header, though not one that can be read. To pass over it
/// would be to guess the order of the numbers.
pub(super) fn foreign_heading<'a>(line: &'a Line, glossary: &Glossary) -> Option<&'a str> {
    let (cells, words) = (line.filled(), line.words());
    let is_column = |word: &&str| matches!(glossary.heading(word), Some(Heading::Need(_)));
    let is_like_one =
        cells.len() >= ARTICLE.len() || words.len() >= ARTICLE.len() && words.iter().any(is_column);
    if !is_like_one || words.iter().any(|word| values::is_figure(word)) {
        return None;
    }
    // The first word may be anything, since it stands over the names.
    words
        .iter()
        .skip(1)
        .copied()
        .find(|word| glossary.short_heading(word).is_none())
        .or(words.first().copied())
}

impl CardRow {
    pub fn cell(&self, heading: Heading) -> Option<&str> {
        self.cells.iter().find(|it| it.0 == heading).map(|it| it.1.as_str())
    }

    pub fn filled(&self, heading: Heading) -> Option<&str> {
        self.cell(heading).filter(|cell| !cell.is_empty())
    }

    /// Whether it has all six numbers.
    pub fn is_whole(&self) -> bool {
        ARTICLE
            .iter()
            .all(|&column| self.cell(Heading::Need(column)).is_some_and(values::is_figure))
    }

    /// What a cell says, or this cause if it cannot be read.
    pub fn value<T>(
        &self,
        cell: &str,
        read: impl Fn(&str) -> Option<T>,
        cause: RowsCause,
    ) -> Result<T, RowsError> {
        read(cell).ok_or_else(|| cause.at(self.number, cell))
    }
}
