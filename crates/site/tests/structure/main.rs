//! Which of the app's modules may depend on which.

mod circles;
mod layers;
mod source;
