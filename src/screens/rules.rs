//! A game's rules, as a page of their own.

use crate::prelude::*;

use crate::catalogue::Entry;
use crate::play::KeyList;
use crate::widgets::Sheet;

#[component]
pub fn Rules(entry: &'static Entry) -> AnyView {
    view! {
        <Sheet title=format!("{}: rules", entry.spec.title)>
            <div class="parchment guide">{(entry.spec.guide)()} <KeyList extra=entry.spec.keys /></div>
        </Sheet>
    }
}
