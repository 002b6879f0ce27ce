//! Tests that every count in the catalogues chooses its noun's number.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::{languages, source};
use crate::text::{install, t, tenths};

/// Arguments that count nothing, though an English word that ends in "s" may follow them.
const NOT_COUNTS: &[&str] = &[
    "name", "names", "old", "rival", "game", "class", "monster", "prize", "place", "level",
    "round", "number", "card", "field", "supply", "cause",
];
/// Words that are the same after any count.
const SAME_FOR_ANY_COUNT: &[&str] = &[
    "is", "as", "has", "plus", "Gold", "Leben", "Zauber", "Zeichen", "von", "eine", "fois", "más",
    "de", "PO",
];

/// A place where a message shows an argument.
struct ArgumentUse {
    id: String,
    argument: String,
    /// The next two words.
    words: Vec<String>,
    /// The variant that it is in, if the argument itself chose one.
    variant: Option<String>,
}

#[derive(Default)]
struct Catalogue {
    showings: Vec<ArgumentUse>,
    /// The messages whose `[one]` leaves out the count, and that have no `[0]`.
    one_for_zero: Vec<String>,
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}

impl Catalogue {
    fn of(source: &str) -> Self {
        let mut catalogue = Self::default();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            message.value.iter().for_each(|value| catalogue.read(message.id.name, value, &[]));
            for part in &message.attributes {
                catalogue.read(&format!("{}.{}", message.id.name, part.id.name), &part.value, &[]);
            }
        }
        catalogue
    }

    /// `within` has each plural choice round the pattern: its argument, and the variant's key.
    fn read(&mut self, id: &str, pattern: &Pattern<&str>, within: &[(&str, &str)]) {
        for (at, element) in pattern.elements.iter().enumerate() {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => {
                    let Some(argument) = variable(inline) else { continue };
                    let next = match pattern.elements.get(at + 1) {
                        Some(PatternElement::TextElement { value }) => value,
                        _ => "",
                    };
                    let clause = next.split(|c: char| !c.is_alphabetic() && !c.is_whitespace());
                    let words = clause.take(1).flat_map(str::split_whitespace).take(2);
                    self.showings.push(ArgumentUse {
                        id: id.into(),
                        argument: argument.into(),
                        words: words.map(String::from).collect(),
                        variant: within.iter().find(|it| it.0 == argument).map(|it| it.1.into()),
                    });
                }
                Expression::Select { selector, variants } => {
                    let has = |wanted| variants.iter().any(|variant| key(variant) == wanted);
                    let count = variable(selector).filter(|_| has("one"));
                    let first = self.showings.len();
                    for variant in variants {
                        let choice = count.map(|count| (count, key(variant)));
                        self.read(id, &variant.value, &[within, choice.as_slice()].concat());
                    }
                    let shows_in = |key| {
                        self.showings[first..].iter().any(|it| {
                            Some(&*it.argument) == count && it.variant.as_deref() == Some(key)
                        })
                    };
                    if shows_in("other") && !shows_in("one") && !has("0") {
                        self.one_for_zero.push(id.into());
                    }
                }
            }
        }
    }

    /// The words that follow a count in `[other]`, and never in `[one]`.
    fn plurals(&self) -> BTreeSet<&String> {
        let after = |key| {
            let showings =
                self.showings.iter().filter(move |it| it.variant.as_deref() == Some(key));
            showings.filter_map(|it| it.words.first()).collect::<BTreeSet<_>>()
        };
        &after("other") - &after("one")
    }
}

/// English shows by its endings what is counted. Another language must choose wherever English
/// does, and before any noun that it makes plural elsewhere.
fn faults(language: &str, own: &Catalogue, english: &Catalogue) -> BTreeSet<String> {
    let plurals = own.plurals();
    let is_wrong = |ArgumentUse { id, argument, words, variant }: &ArgumentUse| {
        let may_change = |word: &&String| !SAME_FOR_ANY_COUNT.contains(&word.as_str());
        if variant.is_some() || argument.contains('-') || NOT_COUNTS.contains(&argument.as_str()) {
            return false;
        }
        if language == "en" {
            let is_link =
                |word: &&String| ["of", "and", "or", "for", "to"].contains(&word.as_str());
            return words
                .iter()
                .take_while(|it| !is_link(it))
                .filter(may_change)
                .any(|it| it.ends_with('s'));
        }
        let is_same = |it: &ArgumentUse| it.id == *id && it.argument == *argument;
        let is_counted = english.showings.iter().any(|it| is_same(it) && it.variant.is_some());
        words.first().filter(may_change).is_some_and(|word| is_counted || plurals.contains(word))
    };
    let unchosen = own.showings.iter().filter(|it| is_wrong(it));
    let unchosen = unchosen.map(|it| format!("{}: ${} {}", it.id, it.argument, it.words.join(" ")));
    let for_zero = own.one_for_zero.iter().filter(|_| zero_is_singular(language));
    unchosen.chain(for_zero.map(|id| format!("{id}: [one] is also 0"))).collect()
}

fn zero_is_singular(language: &str) -> bool {
    install(language, "zero = { $count ->\n [one] one\n *[other] other\n}".into());
    t!("zero", count = 0) == "one"
}

#[test]
fn every_count_chooses_its_plural() {
    let english = Catalogue::of(&source("en"));
    let mut found = Vec::new();
    for language in languages() {
        let faults = faults(&language, &Catalogue::of(&source(&language)), &english);
        found.extend(faults.iter().map(|fault| format!("{language} {fault}")));
    }
    assert!(found.is_empty(), "these need `[one]` and `*[other]`, with the count: {found:#?}");
}

#[test]
fn each_kind_of_wrong_plural_is_found() {
    let choice = |id, one, other| format!("{id} = {{ $n ->\n [one] {one}\n *[other] {other}\n}}\n");
    let english =
        choice("a", "1 door", "{ $n } doors") + "b = { $n } more keys\nc = { $name } rolls";
    let french = choice("c", "une clé", "{ $n } clés") + "a = { $n } portes\nb = { $n } clés";
    let (english, french) = (Catalogue::of(&english), Catalogue::of(&french));
    assert_eq!(Vec::from_iter(faults("en", &english, &english)), ["b: $n more keys"]);
    let expected = ["a: $n portes", "b: $n clés", "c: [one] is also 0"];
    assert_eq!(Vec::from_iter(faults("fr", &french, &english)), expected);
}

#[test]
fn one_and_a_decimal_take_the_number_that_their_language_gives_them() {
    install("de", source("de"));
    assert_eq!(t!("rule-prize-boots-of-speed", moves = 1), "Geh bis zu 1 Feld.");
    for (language, rounds, words) in [("en", 1.0, "1.0 rounds."), ("fr", 1.5, "1.5 manche.")] {
        install(language, source(language));
        assert_eq!(t!("workshop-rounds", rounds = tenths(rounds)), words);
    }
}
