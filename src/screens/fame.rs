//! The hall of fame.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use dungeon_engine::crawl::{MadeClass, Solo};
use dungeon_engine::sort_by_key;
use leptos::prelude::*;

use crate::crawl::{HouseRule, class_emblem, class_name};
use crate::live::summons;
use crate::memory::decks::OtherCards;
use crate::memory::fame::{self, Outing};
use crate::memory::solos::{self, Best, Challenge};
use crate::play::score_in_words;
use crate::route::Kind;
use crate::text::{self, list, t};
use crate::widgets::{Art, Character, Icon, Sheet, game_title, icon};

/// A shelf has room for so many trophies. The words beside it give the whole count.
const MOST_TROPHIES: usize = 12;
const NO_EMBLEM: Icon = icon!("person");

#[component]
pub fn Fame() -> impl IntoView {
    summons::heed_tonights_tables();
    let (outings, mut bests) = (fame::outings(), solos::bests());
    let hall = |(kind, cards): (Kind, Option<OtherCards>)| {
        let there = outings.iter().filter(|it| (it.kind, it.cards) == (kind, cards));
        let people = ranked(there, |it| it.name.person());
        let honours = people.iter().map(|outings| of_person(kind, outings)).collect();
        let title = cards.map_or(game_title(kind).worded(), |cards| {
            t!("fame-other-cards", game = game_title(kind), deck = deck_name(cards))
        });
        view! { <Hall icon=icon!("trophy-cup") title honours /> }
    };
    let halls = halls_for(&outings).into_iter().map(hall).collect_view();
    let solos = Solo::ALL.map(|solo| {
        let (won, unwon): (Vec<_>, Vec<_>) =
            bests.extract_if(.., |it| it.challenge.solo == solo).partition(|it| it.score.is_some());
        let honours: Vec<_> = won.into_iter().chain(unwon).map(of_best).collect();
        let rule = HouseRule::of_solo(solo).rule();
        (!honours.is_empty())
            .then(|| view! { <Hall icon=rule.icon title=rule.title.worded() honours /> })
    });
    view! { <Sheet title=t!("fame") class="fame">{halls}{solos}</Sheet> }
}

/// Each game with its standard cards, and then each other deck that has been played.
fn halls_for(outings: &[Outing]) -> Vec<(Kind, Option<OtherCards>)> {
    let mut halls = Vec::from(Kind::ALL.map(|kind| (kind, None)));
    for outing in outings {
        if !halls.contains(&(outing.kind, outing.cards)) {
            halls.push((outing.kind, outing.cards));
        }
    }
    halls
}

fn deck_name(cards: OtherCards) -> String {
    match cards.name_on_shelf() {
        Some(name) => t!("fame-deck", name = name),
        None => t!("fame-deck.unnamed", number = cards.short_number()),
    }
}

/// One person's place in a hall.
struct Honour {
    emblem: Icon,
    name: String,
    wins: usize,
    games: usize,
    badges: Vec<(Icon, String)>,
}

fn wins(outings: &[&Outing]) -> usize {
    outings.iter().filter(|it| it.won).count()
}

/// The outings that share each key, from the most wins down.
fn ranked<'a, Key: Eq + Hash>(
    outings: impl Iterator<Item = &'a Outing>,
    key: impl Fn(&'a Outing) -> Key,
) -> Vec<Vec<&'a Outing>> {
    let (mut groups, mut places) = (Vec::<Vec<_>>::new(), HashMap::new());
    for outing in outings {
        let place = *places.entry(key(outing)).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(outing);
    }
    sort_by_key(&mut groups, |group| Reverse(wins(group)));
    groups
}

/// In the Race a person wears their latest character, and in the Crawl their best class.
fn of_person(kind: Kind, outings: &[&Outing]) -> Honour {
    let character = |it: &&Outing| Character::ALL.into_iter().find(|worn| worn.word == it.class);
    let (emblem, badges) = match kind {
        Kind::Race => (outings.iter().rev().find_map(character).map(|it| it.icon), Vec::new()),
        Kind::Crawl => {
            let badges = class_badges(outings);
            (badges.first().map(|badge| badge.0), badges)
        }
    };
    let (emblem, name) = (emblem.unwrap_or(NO_EMBLEM), text::name(&outings[0].name));
    Honour { emblem, name, wins: wins(outings), games: outings.len(), badges }
}

/// Classes with one name count as one, however their numbers were changed between games.
fn class_badges(outings: &[&Outing]) -> Vec<(Icon, String)> {
    // A name is slow to word, so each class is worded only once.
    let mut classes = HashMap::new();
    for Outing { class, .. } in outings {
        classes.entry(class).or_insert_with(|| match class.parse::<MadeClass>() {
            Ok(made) => (class_emblem(&made), class_name(&made).worded()),
            Err(_) => (NO_EMBLEM, class.clone()),
        });
    }
    let badge = |played: Vec<&Outing>| {
        let (emblem, class) = classes[&played[0].class].clone();
        (emblem, t!("fame-as-class", class = class, wins = wins(&played), games = played.len()))
    };
    let by_name = ranked(outings.iter().copied(), |it| classes[&it.class].1.to_lowercase());
    by_name.into_iter().map(badge).collect()
}

fn of_best(Best { name, challenge, score, wins, games }: Best) -> Honour {
    let best = score.map_or(t!("fame-no-best"), |score| {
        t!("fame-best", score = score_in_words(challenge.solo, score))
    });
    let mut badges = vec![(icon!("laurels"), best), (icon!("cog"), terms(&challenge))];
    badges.retain(|(_, words)| !words.is_empty());
    Honour {
        emblem: class_emblem(&challenge.class),
        name: t!("fame-player-as-class", name = &name, class = class_name(&challenge.class)),
        wins: wins as usize,
        games: games as usize,
        badges,
    }
}

/// What sets a challenge apart from others of its class.
fn terms(challenge: &Challenge) -> String {
    let gold = challenge.class.target.map(|gold| t!("card-gold", gold = gold));
    let rules = [
        (challenge.is_quick, "fame-terms.quick"),
        (challenge.move_by_die, "fame-terms.die"),
        (challenge.no_race_home, "fame-terms.home"),
        (challenge.class.traits.has_safe_hold() && !challenge.has_safe_hold, "fame-terms.hold"),
    ];
    let rules = rules.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id));
    list(&gold.into_iter().chain(rules).chain(challenge.cards.map(deck_name)).collect::<Vec<_>>())
}

#[component]
fn Hall(icon: Icon, title: String, honours: Vec<Honour>) -> impl IntoView {
    let most = honours.iter().map(|it| it.wins).max();
    let place = |Honour { emblem, name, wins, games, badges }| {
        let trophies =
            (0..wins.min(MOST_TROPHIES)).map(|_| view! { <Art of=icon!("trophy-cup") /> });
        let badges =
            badges.into_iter().map(|(icon, words)| view! { <li><Art of=icon />{words}</li> });
        view! {
            <li class="honour" class:foremost={wins > 0 && Some(wins) == most}>
                <span class="crest"><Art of=icon!("laurels") /><Art of=emblem /></span>
                <h3><bdi>{name}</bdi></h3> " "
                <p>{t!("fame-record", wins = wins, games = games)}</p> " "
                <span class="trophies">{trophies.collect_view()}</span>
                <ul>{badges.collect_view()}</ul>
            </li>
        }
    };
    view! {
        <section>
            <h2><Art of=icon />{title}</h2>
            {most.is_none().then(|| view! { <p class="parchment">{t!("fame-empty")}</p> })}
            <ol>{honours.into_iter().map(place).collect_view()}</ol>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn honour(kind: Kind, played: &[(&str, bool)]) -> Honour {
        let outing = |&(class, won): &(&str, bool)| Outing {
            game: 1,
            kind,
            name: "Mia".into(),
            class: class.into(),
            won,
            daily: None,
            cards: None,
        };
        let outings: Vec<_> = played.iter().map(outing).collect();
        of_person(kind, &outings.iter().collect::<Vec<_>>())
    }

    #[test]
    fn a_crawler_wears_the_class_that_won_most() {
        let mia = honour(Kind::Crawl, &[("elf", false), ("bard", true), ("bard", false)]);
        let badges: Vec<_> = mia.badges.iter().map(|badge| &badge.1).collect();
        assert_eq!(badges, ["Bard: 1 of 2", "Elf: 0 of 1"]);
        assert_eq!((mia.emblem, mia.wins, mia.games), (icon!("lyre"), 1, 3));
    }

    #[test]
    fn a_racer_wears_the_last_character_that_was_kept() {
        let worn = |played| honour(Kind::Race, played).emblem;
        assert_eq!(worn(&[("cat", true), ("panda", false), ("", true)]), icon!("panda"));
        assert_eq!(worn(&[("", true)]), NO_EMBLEM);
    }
}
