//! Print and play: choosing what to print, above the pages themselves.

use dungeon_art::Ink;
use dungeon_engine::crawl::Deck;
use leptos::prelude::*;

use super::stock::Stock;
use super::{cards, classes, map, rules};
use crate::browser::address_bar;
use crate::plan::{Plan, address};
use crate::route::{Kind, Query, Route};
use crate::text::{list, t};
use crate::widgets::{Alerts, Choice, LinkButton, PrintControls, Sheet, Toggle, icon};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    All,
    Map,
    Cards,
    /// With the class cards.
    Rules,
    /// The cards that differ from those in a box.
    Changed,
}

const PARTS: [(&str, Part); 5] = [
    ("all", Part::All),
    ("map", Part::Map),
    ("cards", Part::Cards),
    ("rules", Part::Rules),
    ("changed", Part::Changed),
];

/// `query` is setup's, and may also name a `part`.
#[component]
pub fn CrawlPrint(query: Query) -> impl IntoView {
    let (mut plan, table) = (Plan::usual(Kind::Crawl), query.clone().without("part"));
    let mut problems = address::read(&mut plan, &table);
    let first = address::pick("part", query.get("part").unwrap_or("all"), &PARTS);
    let part = RwSignal::new(first.map_err(|problem| problems.push(problem)).unwrap_or(Part::All));
    if let Some(warning) = address::warning(problems) {
        Alerts::get().warn(warning);
    }
    let setup = Route::Setup(Kind::Crawl, table.clone());
    let choose = move |to: Part| {
        part.set(to);
        let word = PARTS.iter().find(|it| it.1 == to).map(|it| it.0);
        address_bar::relabel(&Route::CrawlPrint(table.clone().with("part", word)));
    };

    let (ink, lacks_new_cards) = (RwSignal::new(Ink::Colour), RwSignal::new(false));
    let (size, new_cards, dungeon) =
        (plan.crawl.size, plan.crawl.options.new_cards, plan.crawl_map());
    let whole = StoredValue::new(Stock::of(&plan.crawl.deck, size, new_cards));
    let boxed = move || Stock::of(Deck::standard(), size, new_cards && !lacks_new_cards.get());
    let stock = Memo::new(move |_| match part.get() {
        Part::All | Part::Cards => Some(whole.get_value()),
        Part::Changed => Some(whole.read_value().without(&boxed())),
        Part::Map | Part::Rules => None,
    });
    let advice = move || {
        let spare = (part.get() == Part::Changed).then(|| boxed().without(&whole.read_value()));
        advice(part.get(), stock.read().as_ref().map_or(0, cards::page_count), spare)
    };
    // The cards come first, so that each front is an odd page.
    let pages = move |(part, ink, _): (Part, Ink, bool)| {
        let mut pages = stock.read_untracked().as_ref().map(cards::pages).unwrap_or_default();
        if matches!(part, Part::All | Part::Rules) {
            pages.extend([rules::page(&plan), classes::pages(&plan)]);
        }
        if matches!(part, Part::All | Part::Map) {
            pages.extend(map::pages(&dungeon, ink));
        }
        view! { <div class="pages" class:outline=ink == Ink::Outline>{pages}</div> }
    };
    let shown = move || [(part.get(), ink.get(), lacks_new_cards.get())];
    let parts = PARTS.map(|(word, part)| (part, t!(format!("paper-part-{word}")))).to_vec();
    view! {
        <Sheet title=t!("print-title") class="print">
            <section class="parchment">
                <p>{t!("paper-intro")}</p>
                <p class="buttons"><LinkButton to=setup icon=icon!("cycle") label=t!("paper-change") /></p>
                <Choice label=t!("paper-parts") options=parts chosen=part choose />
                <div hidden=move || part.get() != Part::Changed || !new_cards>
                    <Toggle
                        label=t!("setup-new-cards")
                        detail=t!("paper-new-cards")
                        on=lacks_new_cards
                        set=move |on: bool| lacks_new_cards.set(on)
                    />
                </div>
                <p role="status">{advice}</p>
                <PrintControls ink />
            </section>
            // Each choice gets new elements, since markup that is redrawn in place keeps stray nodes.
            <For each=shown key=|&(part, ink, on)| (part as u8, ink as u8, on) children=pages />
        </Sheet>
    }
}

/// How to set the printer. `spare` is what to take out of a box.
fn advice(part: Part, card_pages: usize, spare: Option<Stock>) -> String {
    let printing = match part {
        Part::All => t!("paper-sides.some", last = card_pages),
        Part::Changed if card_pages == 0 => t!("paper-nothing"),
        Part::Cards | Part::Changed => t!("paper-sides.both"),
        Part::Map | Part::Rules => t!("paper-sides.one"),
    };
    match spare.map(|stock| stock.listed()).filter(|cards| !cards.is_empty()) {
        Some(cards) => [printing, t!("paper-take-out", cards = list(&cards))].join(" "),
        None => printing,
    }
}
