//! Builds in the site that `MERELS_BUILT_IN_SITE` names, as `scripts/package` asks.

#[path = "src/site/prepared.rs"]
mod prepared;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use prepared::Prepared;

const SITE: &str = "MERELS_BUILT_IN_SITE";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={SITE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut files = Vec::new();
    if let Some(site) = env::var_os(SITE).map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", site.display());
        list(&site, "", &mut files)?;
    }
    files.sort();

    let mut entries = String::new();
    for (number, (name, path)) in files.iter().enumerate() {
        let file = Prepared::new(name, fs::read(path)?, Compression::best());
        let include = |form: &str, bytes: &[u8]| {
            let copy = out.join(format!("{number}.{form}"));
            fs::write(&copy, bytes).map(|()| format!("include_bytes!({copy:?})"))
        };
        let plain = include("plain", &file.plain)?;
        let gzipped = match &file.gzipped {
            Some(bytes) => format!("Some({})", include("gz", bytes)?),
            None => "None".to_owned(),
        };
        entries += &format!("({name:?}, {:?}, {plain}, {gzipped}),\n", file.digest);
    }
    fs::write(out.join("site.rs"), format!("&[{entries}]"))
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push((name, entry.path()));
        }
    }
    Ok(())
}
