//! Lists whose rows are drawn once. Leptos's `<For>` can also reorder rows, at a cost in download.

use std::ops::Range;

use leptos::prelude::{AnyView, Mountable, Owner, Render, RenderEffect, untrack};
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::Element;

use crate::reactive::StoredValue;

/// The view is declared first, so that it goes before the signals that it reads.
struct Row {
    number: usize,
    view: AnyViewState,
    _owner: Owner,
}

/// For `use:element`: fills an element with a row for each number of a range, whose start never
/// falls. A row that stays in the range is not drawn again.
pub fn rows(
    range: impl Fn() -> Range<usize> + 'static,
    draw: impl Fn(usize) -> AnyView + 'static,
) -> impl FnOnce(Element) {
    |list| keep_rows(list, Box::new(range), Box::new(draw))
}

#[inline(never)]
fn keep_rows(
    list: Element,
    range: Box<dyn Fn() -> Range<usize>>,
    draw: Box<dyn Fn(usize) -> AnyView>,
) {
    // Rows outlive each run of the effect, so they belong to the list's own component.
    let parent = Owner::new();
    let mut rows: Vec<Row> = Vec::new();
    // It returns what an attribute's effect does, so that the two share their code.
    let update = move |_| -> Option<String> {
        let range = range();
        rows.retain_mut(|row| {
            let stays = range.contains(&row.number);
            if !stays {
                row.view.unmount();
            }
            stays
        });
        for number in rows.last().map_or(range.start, |row| row.number + 1)..range.end {
            let owner = parent.child();
            let mut view = owner.with(|| untrack(|| draw(number).build()));
            view.mount(&list, None);
            rows.push(Row { number, view, _owner: owner });
        }
        None
    };
    StoredValue::new(RenderEffect::new(update));
}
