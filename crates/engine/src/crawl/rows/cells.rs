//! From the bytes of a file to its lines of cells.

use csv::{ReaderBuilder, StringRecord};
use file_content::{TextData, TextDataError};

use super::error::{RowsCause, RowsError};
use super::glossary::Glossary;
use super::{MOST_BYTES, MOST_ROWS, values};

/// Where two would do equally well, the later is taken.
const SEPARATORS: [u8; 4] = *b"|\t;,";

/// A row that has something in it, without the empty cells at its end.
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub cells: Vec<String>,
    has_open_quote: bool,
}

pub(super) fn lines(bytes: &[u8], glossary: &Glossary) -> Result<Vec<Line>, RowsError> {
    if bytes.len() > MOST_BYTES {
        return Err(RowsCause::TooLarge.at(0, ""));
    }
    let text = TextData::try_from(bytes).map_err(|error| match error {
        TextDataError::FromUtf8(error) => {
            let read = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            RowsCause::NotUnicode.at(read.split(|&byte| byte == b'\n').count(), "")
        }
        _ => RowsCause::NotText.at(0, ""),
    })?;
    let text = text.data.replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MOST_ROWS {
        return Err(RowsCause::TooManyRows.at(0, ""));
    }
    let understood = |lines: &Vec<Line>| {
        let cells = lines.iter().filter(|line| line.cells.len() > 1).flat_map(|line| &line.cells);
        cells.filter(|cell| values::is_figure(cell) || glossary.heading(cell).is_some()).count()
    };
    let readings = SEPARATORS.into_iter().map(|separator| split(&text, separator));
    let lines = readings.max_by_key(understood).unwrap_or_default();
    match lines.iter().find(|line| line.has_open_quote) {
        Some(line) => Err(line.error(RowsCause::OpenQuote, "")),
        None => Ok(lines),
    }
}

fn split(text: &str, separator: u8) -> Vec<Line> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut lines, mut record, mut start) =
        (Vec::new(), StringRecord::new(), reader.position().clone());
    // Text in memory, with rows of any length, leaves the reader nothing to fail on.
    while reader.read_record(&mut record).unwrap_or(false) {
        let raw = &text[start.byte() as usize..reader.position().byte() as usize];
        // The reader passes over empty lines.
        let number = start.line() as usize + raw.bytes().take_while(|&byte| byte == b'\n').count();
        let has_open_quote = record.as_slice().contains('\n') && raw.matches('"').count() % 2 == 1;
        let mut cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if cells.iter().any(|cell| cell.chars().any(char::is_alphanumeric)) {
            lines.push(Line { number, cells, has_open_quote });
        }
        start = reader.position().clone();
    }
    lines
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;:|/，；：".contains(c)
}

/// With spaces for what else parts numbers: leaders, the full stop that a phone makes of two
/// spaces, and the marks of "7-2-6-3-4-5".
fn spaced(text: &str) -> String {
    let respace = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        let numbers: Vec<_> = word.trim_matches('.').split(['-', '–', '.']).collect();
        let is_number = |it: &&str| it.len() <= 2 && it.parse::<u8>().is_ok();
        // Two or three may be a decimal or a date.
        match numbers.iter().all(is_number) && !matches!(numbers.len(), 2 | 3) {
            true => numbers.join(" ") + &piece[word.len()..],
            false => piece.to_owned(),
        }
    };
    let text = text.replace('…', " ").replace("...", " ");
    // The first word keeps its full stop, which marks it as a list's number.
    let mut pieces = text.split_inclusive(is_gap).filter(|piece| piece.trim_end() != ".");
    pieces.next().map(str::to_owned).into_iter().chain(pieces.map(respace)).collect()
}

impl Line {
    pub fn error(&self, cause: RowsCause, text: &str) -> RowsError {
        cause.at(self.number, text)
    }

    /// The cells from the first that has something in it.
    pub fn filled(&self) -> &[String] {
        &self.cells[self.cells.iter().take_while(|cell| cell.is_empty()).count()..]
    }

    pub fn text(&self) -> String {
        self.filled().join(", ")
    }

    /// Its words, whatever parts them.
    pub fn words(&self) -> Vec<&str> {
        self.cells.iter().flat_map(|cell| cell.split(is_gap)).filter(|it| !it.is_empty()).collect()
    }

    /// The line as someone may type it, "Ogre: 5 4 8, 6, 9, 8": its name, and each figure after it.
    pub fn as_typed(&self) -> Vec<String> {
        let text = spaced(&self.text());
        let (mut name, mut parts) = (text.trim_end_matches(['.', ',', ';']), Vec::new());
        loop {
            let (before, last) = name.rsplit_once(is_gap).unwrap_or(("", name));
            if !values::is_figure(last) {
                break;
            }
            parts.push(last.to_owned());
            name = before.trim_end_matches(is_gap);
        }
        parts.push(name.to_owned());
        parts.reverse();
        // In "Ogre - 5, 4, 8, 6, 9, 8" the commas show that the dash is no number.
        if let [first, _, _, ..] = self.filled()
            && let [_, .., dash, _] = first.split_whitespace().collect::<Vec<_>>()[..]
            && values::is_dash(dash)
            && parts.get(1).is_some_and(|part| part == dash)
        {
            parts.remove(1);
        }
        parts
    }

    /// Whether it is a title or a note, and no attempt at a card.
    pub fn is_remark(&self, is_under_header: bool) -> bool {
        let count = |is: fn(&str) -> bool| self.words().into_iter().filter(|word| is(word)).count();
        let (figures, numerals) =
            (count(values::is_figure), count(|word| word.contains(char::is_numeric)));
        let has_cells = self.filled().len() > if is_under_header { 1 } else { 3 };
        let ends_in_figures = self.as_typed().len() > 2;
        !has_cells && !ends_in_figures && figures < 3 && numerals < 5
    }
}
