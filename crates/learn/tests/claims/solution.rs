//! The exact values that the claims rest on.
//!
//! The tables are too large to commit, so `values.tsv` holds the values that were asked for. With `MERELS_TABLES`
//! set to the folder of a whole solution, they come from the tables and the file is written anew.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use merels_engine::{Position, Side, Value, Variant};
use merels_site::content::files;
use merels_solver::Tables;

pub struct Solution {
    tables: Option<Tables>,
    /// `win`, `draw` or `loss` by position text.
    values: BTreeMap<String, String>,
}

fn file() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/claims/values.tsv")
}

impl Solution {
    pub fn open() -> Self {
        if let Some(dir) = std::env::var_os("MERELS_TABLES") {
            let tables = Tables::open(&crate::root().join(dir), Variant::Nine).unwrap();
            return Self {
                tables: Some(tables),
                values: BTreeMap::new(),
            };
        }
        let text = files::read(&file()).unwrap();
        let rows = text.lines().map(|line| line.split_once('\t').unwrap());
        Self {
            tables: None,
            values: rows
                .map(|(position, value)| (position.into(), value.into()))
                .collect(),
        }
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: &Position) -> Option<Side> {
        if let Some(outcome) = position.outcome() {
            return outcome.winner;
        }
        assert_eq!(
            position.rules(),
            Variant::Nine.into(),
            "only the standard game is looked up"
        );
        let text = position.transformed(position.canonical().1).short_text();
        if let Some(tables) = &self.tables {
            let value = match tables.value(position).unwrap() {
                Value::Win => "win",
                Value::Draw => "draw",
                Value::Loss => "loss",
            };
            self.values.insert(text.clone(), value.into());
        }
        match self.values.get(&text).map(String::as_str) {
            Some("win") => Some(position.turn()),
            Some("loss") => Some(!position.turn()),
            Some(_) => None,
            None => panic!(
                "{text} is not in values.tsv; run with MERELS_TABLES, as docs/contributing/extending.md says"
            ),
        }
    }

    pub fn save(&self) {
        if self.tables.is_some() {
            let rows: String = self
                .values
                .iter()
                .map(|(position, value)| format!("{position}\t{value}\n"))
                .collect();
            files::write(&file(), &rows).unwrap();
        }
    }
}
