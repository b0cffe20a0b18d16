//! Starts the page.

fn main() {
    merels_app::start();
}
