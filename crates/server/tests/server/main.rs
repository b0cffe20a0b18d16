//! The real program, on loopback.
#![cfg(unix)]

mod backups;
mod certificate;
mod data;
mod faults;
mod http;
mod limits;
mod outages;
mod players;
mod released;
mod running;
mod silence;
mod site;
mod support;
