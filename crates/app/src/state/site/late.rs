//! Functions that arrive after the first download, with one of the parts in `crates/site/src/parts.rs`.
//!
//! A release build cuts whatever only such functions reach into the files of their part. All parts
//! share one memory, and their styles and messages arrive with them, so nothing else needs to know.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{until_notified, until_retry};
use crate::browser::site_files::load_part;
use crate::state::store::{Store, use_changes};
use crate::ui::i18n;

/// Defines functions that belong to a later part. Calling one starts the part's download, and gives
/// `Err(Awaited)` until it is here. The component that calls it needs [`use_arrivals`].
///
/// ```text
/// late! {
///     #[part(paper)]
///     fn sheets(route: &Route) -> Html { print(route) }
/// }
/// ```
macro_rules! late {
    ($(
        $(#[doc = $doc:literal])*
        #[part($part:ident)]
        $visibility:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) -> $output:ty { $($body:tt)* }
    )*) => {$(
        $(#[doc = $doc])*
        $visibility fn $name($($argument: $kind),*) -> Result<$output, $crate::state::site::late::Awaited> {
            // A development build is in one piece.
            #[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split($part))]
            fn $name($($argument: $kind),*) -> $output { $($body)* }

            $crate::state::site::late::request(stringify!($part))?;
            let output = $name($($argument),*);
            #[cfg(not(debug_assertions))]
            let output = $crate::state::site::late::at_once(output);
            Ok(output)
        }
    )*};
}
pub(crate) use late;

/// Why a part cannot be used yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    /// It is on its way.
    Loading,
    /// It could not be had. It is fetched again when the player asks or the network returns.
    Failed,
}

/// The parts that have been asked for, each with how it stands.
type Arrivals = Vec<(&'static str, Result<(), Awaited>)>;

fn arrivals() -> &'static Store<Arrivals> {
    thread_local! {
        static ARRIVALS: &'static Store<Arrivals> = Box::leak(Box::default());
    }
    ARRIVALS.with(|arrivals| *arrivals)
}

/// Starts fetching a part, unless that has been done, and says whether it is here.
pub fn request(part: &'static str) -> Result<(), Awaited> {
    let known = arrivals().read(|all| all.iter().find(|(id, _)| *id == part).copied());
    if let Some((_, arrival)) = known {
        return arrival;
    }
    let place = arrivals().update(|all| {
        all.push((part, Err(Awaited::Loading)));
        all.len() - 1
    });
    let note = move |arrival| arrivals().update(|all| all[place].1 = arrival);
    spawn_local(async move {
        while load_part(part).await.is_err() || !i18n::add_arrived_messages().await {
            note(Err(Awaited::Failed));
            until_retry().await;
        }
        note(Ok(()));
    });
    Err(Awaited::Loading)
}

/// Calls a function of `late!` now, or else when its part arrives, unless that fails to.
pub fn call_when_here(function: fn() -> Result<(), Awaited>) {
    if function() == Err(Awaited::Loading) {
        spawn_local(async move {
            until_notified(arrivals().listeners()).await;
            call_when_here(function);
        });
    }
}

/// Draws the component again when a part has arrived, or failed to.
#[hook]
pub fn use_arrivals() {
    use_changes(arrivals().listeners());
}

/// The splitter makes each of its functions `async`, in order to ask `later.js` for the part first.
/// Once the part is here that answers within the call, so the second poll has the result.
#[cfg(not(debug_assertions))]
pub fn at_once<T>(call: impl Future<Output = T>) -> T {
    use futures::FutureExt;

    let mut call = std::pin::pin!(call);
    loop {
        if let Some(output) = call.as_mut().now_or_never() {
            return output;
        }
    }
}
