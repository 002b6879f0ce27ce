//! The rules, the class guide and the bestiary.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{
    Card, Class, Crawl, Deck, MadeClass, Monster, Prize, Readings, Supply, Trap, WARD_NEED,
};
use dungeon_engine::{Game, sort_by_key};
use leptos::prelude::*;

use super::cards::{AmbushTable, LosingRows, Numbers};
use super::pictures;
use super::text::house::HouseRule;
use super::text::rules::{self, Rule, Topic};
use super::text::standing::class_id;
use super::text::{classes, names};
use crate::memory::shelf::Shelf;
use crate::play::{Note, NoteCard};
use crate::text::{either, t};

/// What the guide says of one table, or with none of the game as published.
pub struct AtTable {
    /// Made classes and then the ten, each with the gold that it needs. Seats of one class may differ.
    classes: Vec<(MadeClass, Vec<u32>)>,
    rules: Vec<HouseRule>,
    readings: Readings,
    deck: Deck,
}

impl AtTable {
    pub fn of(table: Option<&Crawl>) -> Self {
        let (size, even) = table
            .map_or((Size::Standard, false), |it| (it.map().size(), it.options().even_targets));
        let deck = table.map_or(Deck::standard(), Crawl::deck).clone();
        let with_usual = |class: MadeClass| (deck.target_of(&class, size, even), class);
        let seated: Vec<_> = match table {
            Some(game) => {
                game.seats().map(|it| (game.target(it), game.class(it).clone())).collect()
            }
            None => Shelf::CLASSES
                .readable::<MadeClass>()
                .into_iter()
                .filter(|it| !it.is_standard())
                .map(with_usual)
                .collect(),
        };
        let made = seated.iter().map(|(_, class)| class.clone()).filter(|it| !it.is_standard());
        let mut classes: Vec<(MadeClass, Vec<u32>)> = Vec::new();
        for class in made.chain(Class::ALL.map(MadeClass::from)) {
            let is_it = |other: &MadeClass| class_id(other) == class_id(&class);
            let mut targets: Vec<_> =
                seated.iter().filter(|it| is_it(&it.1)).map(|it| it.0).collect();
            if targets.is_empty() {
                targets.push(deck.target_of(&class, size, even));
            }
            sort_by_key(&mut targets, |&gold| gold);
            targets.dedup();
            if !classes.iter().any(|(other, _)| is_it(other)) {
                classes.push((class, targets));
            }
        }
        let rules = table.into_iter().flat_map(HouseRule::at).collect();
        Self { classes, rules, readings: table.map(Crawl::readings).unwrap_or_default(), deck }
    }
}

#[component]
pub fn Guide(table: AtTable) -> impl IntoView {
    let deck = &table.deck;
    let is_dealt = |&it: &Monster| deck.card(it).copies != [0; 6];
    let monsters = deck.monsters().filter(is_dealt).map(|it| monster_card(deck, it)).collect();
    let prizes = Prize::all().map(|it| prize_card(deck, it)).collect();
    let about_monsters = t!("crawl-guide-bestiary.text", amended = !deck.plays_as_standard());
    let topics = Topic::ALL.into_iter().map(|topic| rule_card(topic.rule(), None));
    let supplies = Supply::ALL
        .into_iter()
        .map(|supply| rule_card(Rule::of_supply(supply, table.readings), None));
    let plain = Class::Hero.traits().into();
    let classes =
        table.classes.iter().map(|(class, targets)| class_card(deck, class, targets)).collect();
    let house_card = |rule: HouseRule| rule_card(rule.rule(), None);
    let in_force = (!table.rules.is_empty()).then(|| {
        let cards = table.rules.into_iter().map(house_card).collect();
        view! { <h2>{t!("house-rules.in-force")}</h2><Cards cards /> }
    });
    view! {
        <div>
            {in_force}
            <h2>{t!("crawl-guide")}</h2>
            <p>{t!("crawl-guide.text")}</p>
            <Cards cards=topics.collect() />
            <h2>{t!("crawl-guide-losing")}</h2>
            <p>{t!("crawl-guide-losing.text")}</p>
            <LosingRows table=plain rolled=None />
            <h2>{t!("crawl-guide-ambush")}</h2>
            <p>{t!("crawl-guide-ambush.text")}</p>
            <AmbushTable />
            <p>{t!("crawl-guide-ambush.classes", ward = WARD_NEED)}</p>
            <h2>{t!("crawl-guide-classes")}</h2>
            <Cards cards=classes />
            <h2>{t!("house-rules")}</h2>
            <Cards cards=HouseRule::ALL.map(house_card).into() />
            <h2>{t!("topic-supplies")}</h2>
            <Cards cards=supplies.collect() />
            <h2>{t!("crawl-guide-traps")}</h2>
            <Cards cards=Trap::ALL.into_iter().map(trap_card).collect() />
            <h2>{t!("crawl-guide-bestiary")}</h2>
            <p>{about_monsters}</p>
            <Cards cards=monsters />
            <h2>{t!("topic-prizes")}</h2>
            <Cards cards=prizes />
        </div>
    }
}

/// A note, and whatever goes under it.
type GuideCard = (Note, Option<AnyView>);

#[component]
fn Cards(cards: Vec<GuideCard>) -> impl IntoView {
    let card = |(note, more): GuideCard| view! { <li><NoteCard note />{more}</li> };
    view! { <ul class="cards">{cards.into_iter().map(card).collect_view()}</ul> }
}

/// A rule with some facts after it, and our ruling if there is one.
fn rule_card(rule: Rule, facts: Option<String>) -> GuideCard {
    let ruling = rule.ruling().map(|ruling| {
        view! { <p class="ruling"><i>{t!("crawl-guide-ruling")}</i> " " {ruling}</p> }.into_any()
    });
    let lines: Vec<_> = [rule.text.worded()].into_iter().chain(facts).collect();
    (Note::new(rule.icon, rule.title, lines.join("\n")), ruling)
}

fn class_card(deck: &Deck, class: &MadeClass, targets: &[u32]) -> GuideCard {
    let amounts: Vec<_> = targets.iter().map(|&gold| t!("card-gold", gold = gold)).collect();
    let facts = [t!("crawl-guide-target", gold = either(&amounts)), classes::figures(deck, class)];
    rule_card(Rule::of_made(class, None), Some(facts.join(" ")))
}

fn trap_card(trap: Trap) -> GuideCard {
    rule_card(Rule::of_trap(trap), Some(rules::card_facts(Deck::standard(), Card::Trap(trap))))
}

fn monster_card(deck: &Deck, monster: Monster) -> GuideCard {
    let card = Card::Monster(monster);
    let note = Note::new(
        pictures::card(deck, card),
        names::card(deck, card),
        rules::card_facts(deck, card),
    );
    let needs = deck.card(monster).needs;
    (note, Some(view! { <Numbers needs used=None /> }.into_any()))
}

fn prize_card(deck: &Deck, prize: Prize) -> GuideCard {
    let facts = rules::prize_facts(deck, prize);
    match prize.magic() {
        Some(_) => rule_card(Rule::of_prize(prize), Some(facts)),
        None => (Note::new(pictures::prize(prize), names::prize(prize), facts), None),
    }
}
