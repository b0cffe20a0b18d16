//! What the app needs of its site: files, workers, updates and installing.

pub mod files;
mod host;
mod install;
pub mod knowledge;
mod notices;
pub(crate) mod signal;
mod trouble;
mod update;
pub mod worker;

pub use install::InstallButton;
pub use notices::{KnowledgeStatus, Notices, failure};
pub use trouble::until_retry;
pub use update::UpdateOffer;

/// Long enough for the first screen to be painted and usable before downloads share its line.
const DOWNLOAD_DELAY_MS: i32 = 1000;

/// Makes a panic tell the player, and offer the way back to the game.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
}

/// Starts storing the site, and Master's knowledge, for use offline. Later calls add nothing.
pub fn first_screen_shown() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        crate::ui::dom::after(DOWNLOAD_DELAY_MS, || {
            crate::later::request();
            host::stay_offline();
            knowledge::download_all();
        });
    });
}

/// Whether a request to the worker is waiting for a download, or for the player to try again.
pub fn is_stalled() -> bool {
    trouble::current().is_some()
}
