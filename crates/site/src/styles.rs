//! Joins the stylesheets of a part. This covers the two things that `web/styles` asks of a CSS
//! bundler, which would take longer to compile than the whole site.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::content::files;
use crate::sources::without_comments;

/// The file in `web/styles` that names the sizes of screens.
const BREAKPOINTS: &str = "breakpoints.css";

/// The stylesheet `entry` in `folder`, with its imports in their layers and its breakpoints spelt out.
pub fn bundle(folder: &Path, entry: &str) -> Result<String> {
    let read = |path: &Path| files::read(path).map(|text| without_comments(&text));
    let breakpoints = read(&folder.join(BREAKPOINTS))?;
    let entry = folder.join(entry);
    let mut sheet = String::new();
    for line in read(&entry)?.lines() {
        let Some(import) = line.strip_prefix("@import \"") else {
            sheet += &format!("{line}\n");
            continue;
        };
        let (name, layer) = (import.strip_suffix(");"))
            .and_then(|it| it.split_once("\" layer("))
            .with_context(|| format!("{}: `{line}` names no layer", entry.display()))?;
        let rules = spell_out(&read(&entry.with_file_name(name))?, &breakpoints);
        sheet += &format!("@layer {layer} {{\n{}}}\n", rules.context(name.to_owned())?);
    }
    Ok(sheet)
}

/// Puts each `@custom-media --name QUERY;` of `breakpoints` where `rules` ask for `(--name)`.
fn spell_out(rules: &str, breakpoints: &str) -> Result<String> {
    let definitions = breakpoints.lines().filter_map(|line| {
        let definition = line.strip_prefix("@custom-media ")?.strip_suffix(';')?;
        definition.split_once(' ')
    });
    let spell = |line: &str| {
        let mut line = format!("{line}\n");
        if line.starts_with("@media") {
            for (name, query) in definitions.clone() {
                line = line.replace(&format!("({name})"), &format!("({query})"));
            }
            if line.contains("(--") {
                bail!(
                    "`{}` names a breakpoint that {BREAKPOINTS} lacks",
                    line.trim()
                );
            }
        }
        Ok(line)
    };
    rules.lines().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(index: &str, rules: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let write = |name, text| files::write(&folder.path().join(name), text);
        write(
            BREAKPOINTS,
            "/* Wide. */\n@custom-media --wide (width > 1px) and (height > 2px);",
        )?;
        write("part/index.css", index)?;
        write("part/a.css", rules)?;
        bundle(folder.path(), "part/index.css")
    }

    const INDEX: &str = "@layer x, y;\n@import \"a.css\" layer(y);";

    #[test]
    fn an_import_goes_into_its_layer_with_its_breakpoints_spelt_out() {
        assert_eq!(
            bundled(INDEX, "@media not (--wide) {\n  a { top: var(--wide) }\n}").unwrap(),
            "@layer x, y;\n@layer y {\n@media not ((width > 1px) and (height > 2px)) {\na { top: var(--wide) }\n}\n}\n"
        );
    }

    #[test]
    fn an_unknown_breakpoint_and_an_import_without_a_layer_are_refused() {
        let fault = |index, rules| format!("{:#}", bundled(index, rules).unwrap_err());
        assert!(
            fault(INDEX, "@media (--wise) {}")
                .starts_with("a.css: `@media (--wise) {}` names a breakpoint")
        );
        assert!(fault("@import \"a.css\";", "").ends_with("names no layer"));
    }
}
