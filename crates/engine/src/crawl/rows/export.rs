//! A deck as CSV. It is in English, so that it opens in the app in any language.

use csv::{QuoteStyle, WriterBuilder};

use super::glossary::Heading;
use super::header::ARTICLE;
use super::values::guarded;
use crate::crawl::tables::{DASH, Deck, Monster, MonsterCard, Prize};

/// What an added monster has in place of a standard card.
pub(super) const ADDED: &str = "new";

/// Every monster and plain prize. `separator` is a comma, or a semicolon for the spreadsheets of
/// those who write decimals with commas.
pub fn write(deck: &Deck, separator: u8) -> String {
    use Heading::{Copies, Gold, Mark, Name, Need, Original, Picture};
    let headings: Vec<_> = ([Name].into_iter().chain(ARTICLE.map(Need)).chain([Mark]))
        .chain((1..=6).map(Copies))
        .chain([Picture, Gold, Original])
        .collect();
    // Without the byte-order mark, Excel misreads accents.
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    let mut put = |cell: &dyn Fn(Heading) -> String| {
        // Rows of one length, written to memory, cannot fail.
        let _ = writer.write_record(headings.iter().map(|&heading| cell(heading)));
    };
    put(&Heading::name);
    let originals = Monster::all().map(Monster::name).chain(std::iter::repeat(ADDED));
    for (card, original) in deck.monster_cards().iter().zip(originals) {
        put(&|heading| monster_cell(card, original, heading));
    }
    let mut put_other = |name: &str, gold: String, original: String| {
        put(&|heading| match heading {
            Name => name.to_owned(),
            Gold => gold.clone(),
            Original => original.clone(),
            _ => String::new(),
        });
    };
    for prize in Prize::plain() {
        put_other(prize.name(), deck.gold(prize).to_string(), original_prize(prize));
    }
    if let Some(targets) = deck.targets() {
        let targets = targets.map(|gold| gold.to_string()).join(" ");
        put_other("Tuned targets", String::new(), format!("{}: {targets}", seal(deck)));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn monster_cell(card: &MonsterCard, original: &str, heading: Heading) -> String {
    match heading {
        Heading::Name => guarded(&card.name),
        Heading::Need(column) if card.need(column) == DASH => "–".to_owned(),
        Heading::Need(column) => card.need(column).to_string(),
        Heading::Mark => if card.unholy { "yes" } else { "no" }.to_owned(),
        Heading::Copies(level) => card.copies[usize::from(level - 1)].to_string(),
        Heading::Picture => card.picture.to_string(),
        Heading::Original => original.to_owned(),
        Heading::Levels | Heading::Gold => String::new(),
    }
}

/// Several prizes share a name, so each is known by its standard gold too.
pub(super) fn original_prize(prize: Prize) -> String {
    format!("{} {}", prize.name(), Deck::standard().gold(prize))
}

/// What ties targets to the cards that they were tuned for.
fn seal(deck: &Deck) -> String {
    format!("for {:08x}", deck.fingerprint().unwrap_or(0))
}

/// The targets of an export, unless its cards have been changed since.
pub(super) fn tuned_targets(cell: &str, deck: &Deck) -> Option<[u32; 10]> {
    let targets = cell.strip_prefix(&seal(deck))?.strip_prefix(':')?.split_whitespace();
    targets.map(|gold| gold.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}
