//! The browser's services, one to a module. Nothing here draws, speaks or knows of a store.

pub mod audio;
pub mod dom;
pub(crate) mod host;
pub mod notification;
pub mod operator;
pub mod request;
pub mod safari;
pub mod sharing;
pub mod site_files;
pub mod socket;
pub mod storage;
pub mod tab;
pub mod time;
pub mod user_files;
pub mod wake_lock;
pub mod worker;
