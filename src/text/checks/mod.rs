//! Tests that hold the code and the catalogues to each other.

mod plurals;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The arguments that each message uses, by `id` or `id.attribute`.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Tests run at the top of the checkout.
fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .collect()
}

/// All of a language's Fluent text.
pub fn source(language: &str) -> String {
    let texts = files(&Path::new("locales").join(language)).into_iter().map(fs::read_to_string);
    texts.map(Result::unwrap).collect::<Vec<_>>().join("\n")
}

fn messages(language: &str) -> Messages {
    let source = source(language);
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let places: Vec<_> =
            errors.iter().map(|it| it.slice.clone().map(|at| &source[at])).collect();
        panic!("{language} does not parse at {places:#?}")
    });
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let parts = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(parts) {
            let mut arguments = BTreeSet::new();
            in_pattern(pattern, &mut arguments);
            assert!(messages.insert(id.clone(), arguments).is_none(), "{language} has {id} twice");
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                in_inline(inline, found);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_inline(selector, found);
                variants.iter().for_each(|variant| in_pattern(&variant.value, found));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, found: &mut BTreeSet<String>) {
    match inline {
        // `$place-to` is a form of the argument `place`.
        InlineExpression::VariableReference { id } => {
            found.extend(id.name.split('-').next().map(str::to_owned));
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, found));
        }
        _ => {}
    }
}

/// The app's source and the engine's explanations, without its tests and this module's own examples.
fn code() -> String {
    let is_example =
        |path: &PathBuf| path.starts_with("src/text/checks") || path.ends_with("text/mod.rs");
    let paths = files(Path::new("src")).into_iter().filter(|path| !is_example(path));
    let paths = paths.chain(["crates/engine/src/explanation.rs".into()]);
    let without_tests =
        |text: String| text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    paths.map(|path| without_tests(fs::read_to_string(path).unwrap())).collect()
}

/// Each call of `t!`, `phrase!` or `explanation!` that spells out its id, with the names of its arguments.
fn calls(code: &str) -> Vec<(&str, BTreeSet<String>)> {
    let is_call = |&(at, _): &(usize, &str)| {
        let name = code[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
        matches!(name, Some("t" | "phrase" | "explanation"))
    };
    let call = |(at, opening): (usize, &str)| {
        let (id, rest) =
            code[at + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut names) = (0, BTreeSet::new());
        for (index, c) in rest.char_indices() {
            match c {
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => {
                    let mut words = rest[index + 1..].split_whitespace();
                    names.extend(
                        words.next().filter(|_| words.next() == Some("=")).map(String::from),
                    );
                }
                _ => {}
            }
        }
        Some((id, names))
    };
    code.match_indices("!(").filter(is_call).filter_map(call).collect()
}

#[test]
fn each_message_that_the_code_names_exists_and_is_given_its_arguments() {
    let (english, code) = (messages("en"), code());
    let calls = calls(&code);
    assert!(calls.len() > 200, "only {} calls were found", calls.len());
    let is_group = |id: &str| english.keys().any(|key| key.starts_with(&format!("{id}.")));
    // A phrase may be given an argument after it is made.
    let comes_later = |name: &String| code.contains(&format!(".with(\"{name}\""));
    let is_wrong = |(id, given): &&(&str, BTreeSet<String>)| match english.get(*id) {
        Some(needed) => !needed.difference(given).all(comes_later),
        None => !is_group(id),
    };
    assert_eq!(calls.iter().filter(is_wrong).collect::<Vec<_>>(), Vec::<&(_, _)>::new());
}

pub fn languages() -> Vec<String> {
    let folders = fs::read_dir("locales").unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

/// What sets a translation apart from the English, other than its words. A language may give a
/// noun whatever forms it needs, so only the attributes that English does not use as forms count.
fn differences(english: &Messages, forms: &BTreeSet<String>, other: &Messages) -> Vec<String> {
    let is_form = |id: &str| id.split_once('.').is_some_and(|(_, name)| forms.contains(name));
    let lacking = english.iter().filter_map(|(id, arguments)| match other.get(id) {
        _ if is_form(id) => None,
        None => Some(format!("{id} is missing")),
        Some(theirs) if theirs != arguments => {
            Some(format!("{id} uses {theirs:?}, not {arguments:?}"))
        }
        Some(_) => None,
    });
    let is_extra = |id: &&String| !id.contains('.') && !english.contains_key(*id);
    lacking
        .chain(other.keys().filter(is_extra).map(|id| format!("{id} is not in English")))
        .collect()
}

/// The attributes that a language's sentences take from nouns, as `to` in `$place-to`.
fn forms(language: &str) -> BTreeSet<String> {
    let source = source(language);
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let names = source.split('$').skip(1).filter_map(|rest| rest.split(|c| !is_name(c)).next());
    names.filter_map(|name| name.split_once('-')).map(|(_, form)| form.to_owned()).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let (english, forms) = (messages("en"), forms("en"));
    for language in languages() {
        assert_eq!(differences(&english, &forms, &messages(&language)), [""; 0], "{language}");
    }
}

#[test]
fn a_missing_message_a_changed_argument_and_a_stray_message_are_each_found() {
    let english = messages("en");
    let mut other = english.clone();
    other.remove("roll");
    other.insert("verdict".into(), BTreeSet::from(["winner".to_owned()]));
    other.insert("stray".into(), BTreeSet::new());
    assert_eq!(differences(&english, &forms("en"), &other).len(), 3);
}

/// Nouns of one kind, such as `monster-…`, stand in the same sentences, so they need the same forms.
#[test]
fn nouns_of_one_kind_have_the_same_forms() {
    for language in languages() {
        let forms = forms(&language);
        let mut nouns: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for id in messages(&language).into_keys() {
            if let Some((noun, form)) = id.split_once('.').filter(|it| forms.contains(it.1)) {
                nouns.entry(noun.into()).or_default().insert(form.into());
            }
        }
        for kind in ["class-", "column-", "monster-", "prize-", "supply-", "trap-"] {
            let of_kind = nouns.iter().filter(|(noun, _)| noun.starts_with(kind));
            let sets: BTreeSet<_> = of_kind.map(|(_, forms)| forms).collect();
            assert!(sets.len() <= 1, "{language}: {kind}… has {sets:?}");
        }
    }
}

/// Ids such as `monster-troll` are put together in the code, which then has their first words.
#[test]
fn no_message_is_left_over() {
    let code = code();
    let is_named = |id: &str| {
        let mut openings = id.match_indices('-').map(|(at, _)| &id[..at]);
        code.contains(&format!("\"{id}\""))
            || code.contains(&format!("\"{id}."))
            || openings.any(|it| {
                code.contains(&format!("\"{it}-{{")) || code.contains(&format!("(\"{it}\", "))
            })
    };
    let ids: BTreeSet<_> =
        messages("en").into_keys().map(|id| id.split('.').next().unwrap().to_owned()).collect();
    let unused: Vec<_> =
        ids.iter().filter(|id| !id.starts_with("title-") && !is_named(id)).collect();
    assert_eq!(unused, Vec::<&String>::new());
}
