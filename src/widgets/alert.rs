//! The red bar that tells of a problem.

use leptos::portal::Portal;
use leptos::prelude::*;

use super::controls::IconButton;
use super::dialog::OpenDialogs;
use super::picture::icon;
use crate::browser::focus;
use crate::text::t;

/// Nothing behind a dialog can be pressed or heard, so an alert that is raised while one is open
/// shows inside it until it closes.
#[component]
pub fn Alert(
    text: String,
    #[prop(optional, into)] dismiss: Option<Callback<()>>,
    /// Its buttons.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let dialogs = OpenDialogs::get();
    let raised_in = dialogs.front();
    let is_in_dialog = Memo::new(move |_| raised_in.is_some_and(|it| dialogs.has(it)));
    let bar = ViewFn::from(move || {
        let dismiss = dismiss.map(|dismiss| {
            let press = move || {
                focus::rescue("h1");
                dismiss.run(());
            };
            view! { <IconButton icon=icon!("cancel") label=t!("dismiss") press /> }
        });
        view! {
            <div class="alert" role="alert">
                <p>{text.clone()}</p>
                {children.as_ref().map(|buttons| buttons())}
                {dismiss}
            </div>
        }
    });
    move || {
        let bar = bar.clone();
        match raised_in.filter(|_| is_in_dialog.get()).and_then(|it| it.alerts()) {
            Some(mount) => view! { <Portal mount>{bar.run()}</Portal> }.into_any(),
            None => bar.run(),
        }
    }
}
