//! The words that rows may use, in English and in the player's language.

use super::values;
use crate::crawl::tables::{Column, Monster, Prize};

/// What a column of rows holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Need(Column),
    /// Whether the monster is undead or evil.
    Mark,
    /// The copies on a level, from 1 to 6.
    Copies(u8),
    /// The levels that have a copy.
    Levels,
    Picture,
    Gold,
    /// The standard card that the row stands for, whatever it is now called.
    Original,
}

/// What a word means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Heading(Heading),
    Monster(Monster),
    Prize(Prize),
    /// Yes or no.
    Answer(bool),
}

/// Plurals that do not just add an s, and an American spelling.
const OTHER_FORMS: [(&str, &str); 7] = [
    ("Evil Heroes", "Evil Hero"),
    ("Evil Superheroes", "Evil Superhero"),
    ("Harpies", "Harpy"),
    ("Mummies", "Mummy"),
    ("Specter", "Spectre"),
    ("Werewolves", "Werewolf"),
    ("Witches", "Witch"),
];

/// Words and their meanings. It begins with the English.
#[derive(Clone, Debug)]
pub struct Glossary {
    headings: Vec<(String, Heading)>,
    others: Vec<(String, Term)>,
}

impl Heading {
    /// As an export has it.
    pub(super) fn name(self) -> String {
        match self {
            Self::Name => "Name",
            Self::Need(column) => column.name(),
            Self::Mark => "Undead or evil",
            Self::Copies(level) => return format!("Level {level}"),
            Self::Levels => "Level",
            Self::Picture => "Picture",
            Self::Gold => "Gold",
            Self::Original => "Standard card",
        }
        .to_owned()
    }
}

impl Default for Glossary {
    fn default() -> Self {
        use Heading::{Copies, Gold, Levels, Mark, Name, Need, Original, Picture};
        let mut glossary = Self { headings: Vec::new(), others: Vec::new() };
        let headings = [Name, Mark, Levels, Picture, Gold, Original].into_iter();
        for heading in headings.chain(Column::ALL.map(Need)).chain((1..=6).map(Copies)) {
            glossary.add(&heading.name(), Term::Heading(heading));
        }
        for (words, term) in [
            ("monster,monsters,monster name,creature", Term::Heading(Name)),
            ("undead,evil,mark,cleric as superhero", Term::Heading(Mark)),
            ("levels", Term::Heading(Levels)),
            ("fb", Term::Heading(Need(Column::FireBall))),
            ("lb,lightning bolt", Term::Heading(Need(Column::Lightning))),
            ("sh", Term::Heading(Need(Column::Superhero))),
            ("yes,y,true,on,x,1", Term::Answer(true)),
            ("no,n,false,off,0", Term::Answer(false)),
        ] {
            words.split(',').for_each(|word| glossary.add(word, term));
        }
        Monster::all().for_each(|monster| glossary.add(monster.name(), Term::Monster(monster)));
        for (word, name) in OTHER_FORMS {
            let monster = Monster::all().filter(|monster| monster.name() == name);
            monster.for_each(|monster| glossary.add(word, Term::Monster(monster)));
        }
        Prize::all().for_each(|prize| glossary.add(prize.name(), Term::Prize(prize)));
        glossary
    }
}

impl Glossary {
    pub fn add(&mut self, word: &str, term: Term) {
        match term {
            Term::Heading(heading) => self.headings.push((folded(word), heading)),
            _ => self.others.push((folded(word), term)),
        }
    }

    /// The cards and answers that go by a word.
    pub(super) fn meanings(&self, word: &str) -> impl Iterator<Item = Term> {
        let word = folded(word);
        self.others.iter().filter(move |(known, _)| *known == word).map(|&(_, term)| term)
    }

    /// A heading written in full, perhaps with a remark in brackets.
    pub(super) fn heading(&self, cell: &str) -> Option<Heading> {
        let word = folded(cell.split(['(', '[', '（']).next()?);
        self.headings.iter().find(|(known, _)| *known == word).map(|&(_, heading)| heading)
    }

    /// The same, or the first letters of just one of the six columns.
    pub(super) fn short_heading(&self, cell: &str) -> Option<Heading> {
        self.heading(cell).or_else(|| {
            let start = folded(cell);
            let fits = |(known, heading): &&(String, Heading)| {
                matches!(heading, Heading::Need(_)) && known.starts_with(&start)
            };
            let mut fitting = self.headings.iter().filter(fits).map(|&(_, heading)| heading);
            fitting.next().filter(|&first| fitting.all(|other| other == first))
        })
    }

    pub(super) fn answer(&self, cell: &str) -> Option<bool> {
        let answer = |term| if let Term::Answer(answer) = term { Some(answer) } else { None };
        if cell.is_empty() || values::is_dash(cell) {
            return Some(false);
        }
        self.meanings(cell).find_map(answer)
    }
}

/// What is the same however a word is capitalised, spaced or accented.
pub(super) fn folded(word: &str) -> String {
    let mut folded = String::new();
    for c in word.chars().flat_map(char::to_lowercase) {
        match c {
            'à'..='å' => folded.push('a'),
            'è'..='ë' => folded.push('e'),
            'ì'..='ï' => folded.push('i'),
            'ò'..='ö' => folded.push('o'),
            'ù'..='ü' => folded.push('u'),
            'ç' => folded.push('c'),
            'ñ' => folded.push('n'),
            'ß' => folded.push_str("ss"),
            'ａ'..='ｚ' => folded.push(char::from(b'a' + (c as u32 - 'ａ' as u32) as u8)),
            '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}' | '\u{feff}' | '‐'..='―' => {}
            _ if c.is_whitespace() || "-_.:*\"'’“”".contains(c) => {}
            _ => folded.push(c),
        }
    }
    folded
}
