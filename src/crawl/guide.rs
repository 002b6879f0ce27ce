//! The rules, the class guide and the bestiary, as one page of markup.

use std::fmt::Write;

use dungeon_engine::crawl::{Card, Class, Column, LosingTable, Monster, Prize, Supply, Trap};

use super::topics::{Rule, Topic};
use super::words::{self, Gold};
use super::{classes, encounter, pictures};
use crate::widgets::Icon;

pub fn markup() -> String {
    let mut page = String::from(
        "<h2>How to play</h2><p>The Crawl follows David Megarry’s board game of 1975, with the \
         classes and cards that Gary Gygax and Jon Pickens added. The map, and what is marked as a \
         ruling, are ours.<ul class=cards>",
    );
    for topic in Topic::ALL {
        rule_card(&mut page, topic.rule(), "");
    }
    page += "</ul><h2>The losing table</h2><p>This is a Hero’s. In a fight you are shown your own.";
    let plain = LosingTable { class: Class::Hero, armor: false, stealthy: false };
    page += &encounter::losing_table(plain, None);
    page += "<h2>Classes</h2><ul class=cards>";
    for class in Class::ALL {
        let target = Gold(class.traits().target);
        let figures = format!("\nNeeds {target} gold. {}", classes::figures(class));
        rule_card(&mut page, Rule::of_class(class), &figures);
    }
    page += "</ul><h2>Spells, missiles and songs</h2><ul class=cards>";
    for supply in Supply::ALL {
        rule_card(&mut page, Rule::of_supply(supply), "");
    }
    page += "</ul><h2>Traps</h2><ul class=cards>";
    for trap in Trap::ALL {
        rule_card(&mut page, Rule::of_trap(trap), &whereabouts(Card::Trap(trap)));
    }
    page += "</ul><h2>Bestiary</h2><p>The least that two dice and bonuses must make. The new \
             cards’ numbers and levels are ours.<ul class=cards>";
    for monster in Monster::all() {
        let card = Card::Monster(monster);
        open_card(&mut page, pictures::card(card), monster.name(), whereabouts(card).trim_start());
        page += &numbers(monster, None);
    }
    page += "</ul><h2>Prizes</h2><ul class=cards>";
    for prize in Prize::all() {
        let worth = format!(
            "\n{} gold.{}",
            Gold(prize.gold()),
            levels(&|level| prize.copies(level), prize.is_new())
        );
        match prize.magic() {
            Some(_) => rule_card(&mut page, Rule::of_prize(prize), &worth),
            None => open_card(&mut page, pictures::prize(prize), prize.name(), &worth[1..]),
        }
    }
    page + "</ul>"
}

/// A monster's six numbers, with the one in use marked.
pub fn numbers(monster: Monster, used: Option<Column>) -> String {
    let mut markup = String::from("<dl class=numbers>");
    for column in Column::ALL {
        let class = if used == Some(column) { " class=marked" } else { "" };
        let need = words::need(monster.need(column));
        let _ = write!(markup, "<div{class}><dt>{}<dd>{need}</div>", column.name());
    }
    markup + "</dl>"
}

/// Where a card is met, in sentences that each follow a space.
pub fn whereabouts(card: Card) -> String {
    let unholy = card.monster().is_some_and(Monster::is_unholy);
    levels(&|level| card.copies(level), card.is_new())
        + if unholy { " Undead or evil." } else { "" }
}

fn levels(copies: &dyn Fn(u8) -> u8, is_new: bool) -> String {
    let mut levels = Vec::new();
    for level in 1..7 {
        if copies(level) > 0 {
            levels.push(level.to_string());
        }
    }
    let new = if is_new { " A new card." } else { "" };
    format!(" On level {}.{new}", crate::widgets::list(&levels, "and"))
}

fn rule_card(page: &mut String, rule: Rule, more: &str) {
    let [text, ruling] = rule.text();
    open_card(page, rule.icon, rule.title, &(text + more));
    if !ruling.is_empty() {
        let _ = write!(page, "<p class=ruling><i>Our ruling:</i> {ruling}</p>");
    }
}

fn open_card(page: &mut String, icon: Icon, title: &str, text: &str) {
    let art = pictures::art(icon);
    let _ = write!(page, "<li><div class=note-card>{art}<p><strong>{title}</strong> {text}</div>");
}
