//! `merels-content SITE`, run at the top of the repository, compiles the texts under `web/` into
//! the folder `SITE`, and puts the puzzles beside them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use merels_content::{guide, locales};

fn main() -> Result<()> {
    let folders: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [site] = folders.as_slice() else {
        bail!("usage: merels-content SITE");
    };
    locales::build(Path::new("web/locales"), &site.join("locales"))?;
    std::fs::copy("crates/puzzles/data/puzzles.bin", site.join("puzzles.bin"))
        .context("cannot copy the puzzles")?;
    guide::build(Path::new("web/guide"), &site.join("guide"))
}
