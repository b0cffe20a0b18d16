//! The last step of building the site, and a server to play it from.

mod folder;
mod release;
mod serve;
mod sources;

use std::path::Path;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["assemble", web, staging] => assemble(Path::new(web), Path::new(staging)),
        ["serve", site] => serve::run(Path::new(site), None),
        ["serve", site, port] => {
            let port = port
                .parse()
                .with_context(|| format!("`{port}` is not a port number"))?;
            serve::run(Path::new(site), Some(port))
        }
        _ => bail!("usage: merels-site assemble WEB_DIR STAGING_DIR | serve SITE_DIR [PORT]"),
    }
}

/// Turns the loose files in `staging` into a release, in place.
fn assemble(web: &Path, staging: &Path) -> Result<()> {
    let mut files = folder::read(staging)?;
    let stylesheet = sources::stylesheet(&folder::read(&web.join("styles"))?);
    files.insert("styles.css".into(), stylesheet.into());
    for (name, bytes) in &mut files {
        if name.ends_with(".js") {
            *bytes = sources::without_comments(str::from_utf8(bytes)?).into();
        }
    }
    let messages = sources::boot_messages(&web.join("locales"))?;
    folder::replace(staging, &release::publish(files, &messages)?)
}
