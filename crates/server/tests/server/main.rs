//! The real program, on loopback.
#![cfg(unix)]

mod faults;
mod limits;
mod outages;
mod players;
mod released;
mod running;
mod support;
