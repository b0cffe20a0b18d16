//! Cuts the compiled app into the parts that have code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::parts::{PARTS, Part};

/// The script of `web/js` that loads the parts, in place of the one that the splitter writes.
pub const LOADER: &str = "later.js";
/// Begins the name of a file of code that several parts share, as in `common-later_live.wasm`.
const COMMON: &str = "common-";

fn parts_with_code() -> impl Iterator<Item = &'static Part> {
    PARTS.iter().filter(|part| !part.code.is_empty())
}

/// Writes the first download's code to `scratch/main.wasm`, for wasm-bindgen, and the rest to `site`.
pub fn split(app: &Path, scratch: &Path, site: &Path) -> Result<()> {
    let program = fs::read(app).with_context(|| format!("cannot read {}", app.display()))?;
    let main = scratch.join("main.wasm");
    let loader = format!("./{LOADER}");
    let mut options = Options::new(&program);
    options.output_dir = scratch;
    options.main_out_path = &main;
    options.link_name = &loader;
    let pieces = transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;

    let entered: BTreeSet<_> = pieces.prefetch_map.keys().map(String::as_str).collect();
    let declared: BTreeSet<_> = parts_with_code().map(|part| part.id).collect();
    ensure!(
        entered == declared,
        "the app's `late!` names the parts {entered:?}, but the table gives code to {declared:?}"
    );
    let mut users = BTreeMap::<&str, Vec<&str>>::new();
    for id in declared {
        for piece in &pieces.prefetch_map[id] {
            users.entry(piece).or_default().push(id);
        }
    }
    for (piece, ids) in users {
        let name = match ids[..] {
            [id] => format!("{id}.wasm"),
            _ => format!("{COMMON}{}.wasm", ids.join("_")),
        };
        fs::copy(scratch.join(format!("{piece}.wasm")), site.join(name))?;
    }
    Ok(())
}

/// Whether [`split`] has put code of this part into the file with this name.
pub fn holds_code_of(name: &str, part: &Part) -> bool {
    let stem = name.strip_suffix(".wasm").unwrap_or_default();
    let ids = stem.strip_prefix(COMMON).unwrap_or(stem);
    !part.code.is_empty() && ids.split('_').any(|id| id == part.id)
}

/// What the split app imports from [`LOADER`]: one function, under a name for each part.
pub fn loader_exports() -> String {
    let export = |part: &Part| {
        format!(
            "export {{ confirmLoaded as __wasm_split_load_{} }};\n",
            part.id
        )
    };
    parts_with_code().map(export).collect()
}
