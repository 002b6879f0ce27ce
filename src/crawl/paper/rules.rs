//! The rules and the losing table, on one page.

use dungeon_engine::crawl::{Class, Column, Prize, Readings, Supply, Trap, WARD_NEED};
use leptos::prelude::*;

use crate::crawl::cards::{AmbushTable, LosingRows};
use crate::crawl::pictures;
use crate::crawl::text::house::HouseRule;
use crate::crawl::text::names;
use crate::crawl::text::rules::{Rule, Topic};
use crate::plan::Plan;
use crate::text::{phrase, t};
use crate::widgets::{Art, Icon, icon};

pub fn page(plan: &Plan) -> AnyView {
    let house = plan.house_rules();
    let house =
        [(house.move_by_die, HouseRule::MoveByDie), (house.no_race_home, HouseRule::NoRaceHome)];
    let house = house.into_iter().filter(|it| it.0).map(|it| it.1.rule());
    let mut magic: Vec<_> = Prize::all().filter_map(Prize::magic).collect();
    magic.dedup();
    let key = Column::ALL.map(|column| (pictures::column(column), names::column(column).worded()));
    let key = key.into_iter().chain([(pictures::SKULL, t!("card-is-unholy"))]);
    let key = key.map(|(icon, name)| view! { <li><Art of=icon />{name}</li> }).collect_view();
    let ambushes = plan.crawl.options.ambush.then(|| {
        view! {
            {topics(&[Topic::Ambush])}
            <AmbushTable />
            <p>{t!("crawl-guide-ambush.classes", ward = WARD_NEED)}</p>
        }
    });
    view! {
        <div class="paper rule-sheet">
            <h2>{t!("game-crawl")}</h2>
            <div>
                {topics(&[Topic::Goal])}
                {own(icon!("scissors"), "paper-setup")}
                {own(pictures::WALK, "paper-turn")}
                {own(pictures::FACE_DOWN, "paper-meeting")}
                {topics(&[Topic::Rooms, Topic::Chambers, Topic::Doors, Topic::Fighting])}
                <ul class="key">{key}</ul>
                {topics(&[Topic::Losing])}
                <section>
                    <h3>{t!("crawl-guide-losing")}</h3>
                    <LosingRows table=Class::Hero.traits().into() rolled=None />
                </section>
                <p>{t!("paper-wound")}</p>
                {house.map(paragraph).collect_view()}
                <h3>{t!("crawl-guide-traps")}</h3>
                {Trap::ALL.into_iter().map(Rule::of_trap).map(paragraph).collect_view()}
                <h3>{t!("topic-supplies")}</h3>
                {untitled(Topic::Supplies)}
                {Supply::ALL.into_iter().map(|it| paragraph(Rule::of_supply(it, Readings::Latest))).collect_view()}
                <h3>{t!("topic-prizes")}</h3>
                {untitled(Topic::Prizes)}
                {magic.into_iter().map(Rule::of_magic).map(paragraph).collect_view()}
                {ambushes}
            </div>
            <p>{t!("paper-credit")}</p>
        </div>
    }
    .into_any()
}

fn topics(topics: &[Topic]) -> Vec<AnyView> {
    topics.iter().map(|topic| paragraph(topic.rule())).collect()
}

fn paragraph(rule: Rule) -> AnyView {
    let ruling = rule.ruling();
    titled(rule.icon, rule.title.worded(), rule.text.worded(), ruling)
}

/// What the app does for its players, and they must do for themselves.
fn own(icon: Icon, id: &'static str) -> AnyView {
    titled(icon, phrase!(id).worded(), phrase!(id).part("text").worded(), None)
}

fn titled(icon: Icon, title: String, text: String, ruling: Option<String>) -> AnyView {
    let title = t!("print-rule-title", title = title);
    view! { <p><Art of=icon /><b>{title}</b> " " {text} " " <i>{ruling}</i></p> }.into_any()
}

fn untitled(topic: Topic) -> AnyView {
    let rule = topic.rule();
    let ruling = rule.ruling();
    view! { <p>{rule.text.worded()} " " <i>{ruling}</i></p> }.into_any()
}
