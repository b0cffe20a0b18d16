//! Going through every stored game: each table's present one, and its earlier ones.

use merels_live::Table;
use rusqlite::{Connection, Result};

/// Where a game is stored.
#[derive(Clone, Copy)]
pub struct Place {
    relation: &'static str,
    row: i64,
}

impl Place {
    /// Gives it a new stamp too, so that the players' feeds tell of it.
    pub fn replace(self, database: &Connection, table: &Table) -> Result<()> {
        let update = format!(
            "UPDATE {} SET state = ?, stamp = ? WHERE rowid = ?",
            self.relation
        );
        let stamp = crate::store::rows::next_stamp(database)?;
        (database.execute(&update, (table.to_text(), stamp, self.row))).map(drop)
    }

    pub fn delete(self, database: &Connection) -> Result<()> {
        let delete = format!("DELETE FROM {} WHERE rowid = ?", self.relation);
        database.execute(&delete, [self.row]).map(drop)
    }
}

/// What `pick` makes of each game, from the oldest to the latest. A damaged one comes as `None`.
pub fn select<T>(
    database: &Connection,
    mut pick: impl FnMut(Place, Option<Table>) -> Option<T>,
) -> Result<Vec<T>> {
    let mut picked = Vec::new();
    for (relation, order) in [("earlier_games", "table_id, stamp"), ("tables", "id")] {
        let query = format!("SELECT rowid, state FROM {relation} ORDER BY {order}");
        let mut select = database.prepare(&query)?;
        let mut rows = select.query([])?;
        while let Some(found) = rows.next()? {
            let row = found.get(0)?;
            let text = found.get_ref(1)?.as_str().ok();
            let table = text.and_then(|text| Table::from_text(text, 0).ok());
            picked.extend(pick(Place { relation, row }, table));
        }
    }
    Ok(picked)
}

pub fn damaged(database: &Connection) -> Result<Vec<Place>> {
    select(database, |place, table| table.is_none().then_some(place))
}
