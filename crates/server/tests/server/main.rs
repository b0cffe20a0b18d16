//! The real program, on loopback.
#![cfg(unix)]

mod faults;
mod limits;
mod released;
mod running;
mod support;
