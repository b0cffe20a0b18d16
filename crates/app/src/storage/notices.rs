//! Tells the player that saving fails, or that stored data could not be read.

use std::cell::RefCell;

use merels_game::storage::{KeptAside, StorageError, Unreadable};
use merels_game::{Document, FieldError, Fields};
use yew::prelude::*;

use crate::i18n::t;
use crate::platform::signal;
use crate::ui::{Icon, button};

const CHANGED: &str = "merels-storage";

/// The two stores, which fail and recover apart.
#[derive(Clone, Copy)]
pub enum Store {
    Slate,
    Shelf,
}

#[derive(Clone, PartialEq)]
struct Troubles {
    errors: [Option<StorageError>; 2],
    aside: Vec<KeptAside>,
}

thread_local! {
    static TROUBLES: RefCell<Troubles> =
        const { RefCell::new(Troubles { errors: [None; 2], aside: Vec::new() }) };
}

/// The keys of the unreadable items that the player has been told of.
#[derive(Default)]
struct Reported(Vec<String>);

impl Document for Reported {
    const NAME: &str = "reported";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put_set("keys", &self.0);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        fields.set("keys").map(Self)
    }
}

/// Notes how the last write to a store went.
pub fn report(store: Store, error: Option<StorageError>) {
    let before =
        TROUBLES.with_borrow_mut(|all| std::mem::replace(&mut all.errors[store as usize], error));
    if before != error {
        signal::send(CHANGED);
    }
}

/// Notes data that could not be read.
pub fn report_aside(items: Vec<KeptAside>) {
    for item in items {
        if !TROUBLES.with_borrow(|all| all.aside.contains(&item)) {
            TROUBLES.with_borrow_mut(|all| all.aside.push(item));
            signal::send(CHANGED);
        }
    }
}

/// Says how many items are kept aside and why; nothing if there are none.
pub fn aside_text(items: &[KeptAside]) -> Vec<String> {
    let count = |why| items.iter().filter(|item| item.why == why).count();
    let (damaged, newer) = (count(Unreadable::Damaged), count(Unreadable::Newer));
    let damaged = (damaged > 0).then(|| t!("storage-damaged", count = damaged));
    let newer = (newer > 0).then(|| t!("storage-newer", count = newer));
    damaged.into_iter().chain(newer).collect()
}

/// Shows nothing while all is well. Belongs on every screen.
#[component]
pub fn StorageNotices() -> Html {
    signal::use_signal(CHANGED);
    let Troubles { errors, mut aside } = TROUBLES.with_borrow(Clone::clone);
    if !aside.is_empty() {
        let Reported(keys) = super::archive().documents.load();
        aside.retain(|item| !keys.contains(&item.key));
    }
    let failure = errors[0].or(errors[1]).map(|error| match error {
        StorageError::Full => t!("storage-full"),
        StorageError::Denied => t!("storage-denied"),
    });
    let unreadable = aside_text(&aside).join(" ");
    let dismiss = move || {
        super::update(|Reported(keys)| keys.extend(aside.iter().map(|item| item.key.clone())));
        signal::send(CHANGED);
    };
    html! {
        <>
            if let Some(failure) = failure {
                <p class="notice warning small" role="alert">{ failure }</p>
            }
            if !unreadable.is_empty() {
                <div class="notice warning small storage-aside" role="alert">
                    <p>{ unreadable }</p>
                    { button(t!("close")).icon_only(Icon::CLOSE).quiet().run(dismiss) }
                </div>
            }
        </>
    }
}
