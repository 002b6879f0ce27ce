//! What a command answers, and how it is laid out.

use std::error::Error;

use serde_json::Value;

/// A result, or the cause of a failure in words for the user.
pub type Fallible<T = Report> = Result<T, Box<dyn Error + Send + Sync>>;

/// One answer, for people and for programs.
pub struct Report {
    pub text: String,
    pub json: Value,
}

/// Lines up rows under their headings: the first `labels` columns to the left, figures to the right.
pub fn table<const N: usize>(
    headings: [&str; N],
    labels: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if column < labels { format!("{cell:width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn percent(chance: f64) -> String {
    format!("{:.1}%", 100. * chance)
}

/// Text from a file, with whatever could steer a terminal spelt out.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| if steers(c) { c.escape_unicode().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_spelt_out_and_other_text_is_kept() {
        assert_eq!(printable("Zoë\u{1b}[2J\u{202e}"), "Zoë\\u{1b}[2J\\u{202e}");
    }

    #[test]
    fn labels_stand_left_and_figures_right() {
        let rows = [["Superhero".into(), "7".into()]];
        assert_eq!(table(["Class", "Wins"], 1, rows), "Class      Wins\nSuperhero     7\n");
    }
}
