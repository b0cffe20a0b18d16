//! The last steps of building the site.

use std::path::Path;

use anyhow::{Result, bail};
use merels_site::{assemble, split};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["assemble", web, staging, server, url] => {
            assemble(Path::new(web), Path::new(staging), server, url)
        }
        ["split", app, scratch, staging] => {
            split(Path::new(app), Path::new(scratch), Path::new(staging))
        }
        _ => bail!(
            "usage: merels-site split APP_WASM SCRATCH_DIR STAGING_DIR
       merels-site assemble WEB_DIR STAGING_DIR SERVER_URL SITE_URL"
        ),
    }
}
