//! A contestant as text: `hard,ms=100`, or `uci=some-engine,nodes=5000,option.Threads=1`.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, bail, ensure};
use merels_engine::{Level, Limit, knowledge::File};

use super::{Contestant, Kind};
use crate::uci::{EngineSettings, PositionForm};

impl FromStr for Contestant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let items = items(text)?;
        let (first, rest) = items
            .split_first()
            .context("a contestant is needed, such as hard,ms=100")?;
        let (kind, player) = kind(first)?;
        let mut contestant = Self {
            name: String::new(),
            text: items.join(","),
            kind,
            limit: Limit::Untimed,
            without: Vec::new(),
            pack: None,
        };
        for item in rest {
            contestant
                .apply(item)
                .with_context(|| format!("bad item \"{item}\""))?;
        }
        if contestant.name.is_empty() {
            contestant.name = match contestant.limit {
                Limit::MoveTime(ms) => format!("{player} ({ms} ms)"),
                Limit::Nodes(nodes) => format!("{player} ({nodes} nodes)"),
                Limit::Depth(plies) => format!("{player} (depth {plies})"),
                Limit::Untimed | Limit::Clock { .. } => player,
            };
        }
        Ok(contestant)
    }
}

/// The items between the commas, with each `@FILE` replaced by that file's lines.
fn items(text: &str) -> Result<Vec<String>> {
    let mut items = Vec::new();
    for item in text.split(',').map(str::trim) {
        match item.strip_prefix('@') {
            Some(path) => {
                let file =
                    crate::bounded_file(path).with_context(|| format!("cannot read {path}"))?;
                let file = merels_record::decode_file(&file)?;
                let lines = file.lines().map(str::trim);
                items.extend(
                    lines
                        .filter(|line| !line.starts_with('#'))
                        .map(String::from),
                );
            }
            None => items.push(item.to_string()),
        }
    }
    items.retain(|item| !item.is_empty());
    Ok(items)
}

fn kind(item: &str) -> Result<(Kind, String)> {
    if let Some(command) = item.strip_prefix("uci=") {
        let words = shlex::split(command).context("the command line has an open quotation mark")?;
        let (program, arguments) = words.split_first().context("uci= needs a command line")?;
        let name = program
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or(program)
            .to_string();
        return Ok((
            Kind::Outside(EngineSettings::new(program.clone(), arguments.to_vec())),
            name,
        ));
    }
    let kind = match item {
        "random" => Kind::Random,
        "baseline" => Kind::Baseline,
        "perfect" => Kind::Perfect,
        _ => return level(item),
    };
    Ok((kind, item.to_string()))
}

/// A level is named as it was given: `hard`, or `level 7` for `level=7`.
fn level(item: &str) -> Result<(Kind, String)> {
    let id = item.strip_prefix("level=").unwrap_or(item);
    let level: Level = id
        .parse()
        .context("a contestant is a level, random, baseline, perfect or uci=COMMAND")?;
    let name = match id.parse::<u8>() {
        Ok(number) => format!("level {number}"),
        Err(_) => id.to_string(),
    };
    Ok((Kind::Level(level), name))
}

fn positive<T: FromStr + Default + PartialEq>(value: &str) -> Result<T> {
    let number = value.parse().ok().filter(|number| *number != T::default());
    number.context("it needs a whole number above zero and within its range")
}

fn part(name: &str) -> Result<File> {
    let id = |file: &File| file.name().trim_end_matches(".bin");
    let parts: Vec<_> = File::ALL.iter().map(id).collect();
    let found = File::ALL.iter().copied().find(|file| id(file) == name);
    found.with_context(|| format!("the parts are {}", parts.join(", ")))
}

impl Contestant {
    fn apply(&mut self, item: &str) -> Result<()> {
        let (key, value) = item.split_once('=').unwrap_or((item, ""));
        match (key, &mut self.kind) {
            ("name", _) => self.name = value.to_string(),
            (_, Kind::Random | Kind::Baseline | Kind::Perfect) => {
                bail!("this player takes only name=")
            }
            ("ms", _) => self.limit = Limit::MoveTime(positive(value)?),
            ("nodes", _) => self.limit = Limit::Nodes(positive(value)?),
            ("depth", _) => self.limit = Limit::Depth(positive(value)?),
            ("without", Kind::Level(Level::MASTER)) => self.without.push(part(value)?),
            (_, Kind::Level(_)) => {
                bail!("a level takes ms=, nodes=, depth= and name=, and Master without=")
            }
            (_, Kind::Outside(settings)) => match (key, value) {
                ("stop", "") => settings.stops_at_deadline = true,
                ("split-captures", "") => settings.splits_captures = true,
                ("position", "rows") => settings.form = PositionForm::Rows,
                ("position", "rings") => settings.form = PositionForm::Rings,
                ("timeout", ms) => {
                    settings.patience = Duration::from_millis(positive::<u32>(ms)?.into())
                }
                _ => {
                    let name = key.strip_prefix("option.").context(
                        "an engine takes ms=, nodes=, depth=, name=, timeout=, stop, split-captures, \
                         position=rows or rings, and option.NAME=VALUE",
                    )?;
                    ensure!(
                        !name.is_empty() && !value.is_empty(),
                        "an option is written option.NAME=VALUE"
                    );
                    settings.options.push((name.to_string(), value.to_string()));
                }
            },
        }
        Ok(())
    }
}
