//! Who the player is to the server: one secret for this browser, and the secrets whose seats it has taken on.

use merels_game::storage::QuickStore;
use merels_game::{Document, FieldError, Fields};
use merels_live::{Secret, TableId};
use wasm_bindgen::UnwrapThrowExt;

use crate::browser::dom;
use crate::browser::storage::{WebStorage, device_documents};
use crate::state::saving;

/// The server sets it beside a cookie that a page cannot read.
const HINT_COOKIE: &str = "merels-seated";

/// It is in a backup, which so takes the seats to another device.
#[derive(Default)]
struct Seats {
    /// From when each seat had its own secret: a table's id, a full stop and that secret.
    seats: Vec<String>,
    /// The secret of this browser, and those of the browsers whose backups it has restored.
    secrets: Vec<String>,
    /// The name under which the player last joined.
    name: String,
}

impl Document for Seats {
    const NAME: &str = "seats";
    const VERSION: u32 = 2;

    fn write(&self, fields: &mut Fields) {
        fields.put_set("seats", &self.seats);
        fields.put_set("secrets", &self.secrets);
        fields.put("name", &self.name);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self {
            seats: fields.set("seats")?,
            secrets: fields.set("secrets")?,
            name: fields.get("name").unwrap_or_default().to_owned(),
        })
    }
}

/// It is in no backup, or two people who had restored the same one could not play each other.
#[derive(Default)]
struct Player {
    secret: Option<Secret>,
    /// How many other secrets the server has been told of.
    adopted: usize,
}

impl Document for Player {
    const NAME: &str = "player";
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut Fields) {
        fields.put_items("secret", self.secret.map(Secret::reveal));
        fields.put("adopted", self.adopted);
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self {
            secret: fields.parse("secret")?,
            adopted: fields.require("adopted")?,
        })
    }
}

/// Whether this browser has asked for a seat, even if Safari has since erased its storage.
pub fn has_sat_down() -> bool {
    let cookies = js_sys::Reflect::get(&dom::document(), &"cookie".into());
    let cookies = cookies.ok().and_then(|it| it.as_string());
    !WebStorage::Local.keys("doc/seats/").is_empty()
        || cookies.is_some_and(|it| it.contains(HINT_COOKIE))
}

fn random() -> u64 {
    getrandom::u64().unwrap_throw()
}

/// A number that nobody can guess.
pub fn draw_secret() -> Secret {
    Secret(u128::from(random()) << 64 | u128::from(random()))
}

/// The secret of this browser, which is drawn and stored when it is first needed.
pub fn own_secret() -> Secret {
    device_documents()
        .load::<Player>()
        .secret
        .unwrap_or_else(|| {
            let secret = draw_secret();
            _ = device_documents().update(|player: &mut Player| player.secret = Some(secret));
            saving::update(|stored: &mut Seats| stored.secrets.push(secret.reveal()));
            secret
        })
}

/// What to show at a table. Someone who has only ever watched has no secret.
pub fn secret(table: TableId) -> Option<Secret> {
    let (seats, prefix) = (saving::load::<Seats>().seats, format!("{table}."));
    let of_seat = seats
        .iter()
        .find_map(|seat| seat.strip_prefix(&prefix)?.parse().ok());
    of_seat.or(device_documents().load::<Player>().secret)
}

/// The player's other secrets, unless the server has been told of them all.
pub fn to_adopt() -> Vec<Secret> {
    let (Seats { seats, secrets, .. }, own) = (saving::load(), own_secret());
    let texts = seats.iter().chain(&secrets);
    let all = texts.filter_map(|text| text.rsplit('.').next()?.parse().ok());
    let others: Vec<_> = all.filter(|&secret| secret != own).collect();
    let is_known = others.len() == device_documents().load::<Player>().adopted;
    if is_known { Vec::new() } else { others }
}

/// The server has been told of all that [`to_adopt`] gave.
pub fn note_adopted(count: usize) {
    _ = device_documents().update(|player: &mut Player| player.adopted = count);
}

/// Makes ready to ask for a seat under this name.
pub fn prepare_seat(name: &str) {
    own_secret();
    saving::update(|stored: &mut Seats| name.clone_into(&mut stored.name));
}

/// Draws the id of a new table, whose host has this name.
pub fn prepare_table(name: &str) -> TableId {
    prepare_seat(name);
    TableId(random())
}

/// The name under which the player last sat down.
pub fn last_name() -> String {
    saving::load::<Seats>().name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_first_version_opens() {
        let seat = "00000000000000ff.000102030405060708090a0b0c0d0e0f";
        let stored = Seats::read(&Fields::decode(&format!("seats.set={seat}&name=Ann"))).unwrap();
        assert_eq!(
            (stored.seats, &*stored.name),
            (vec![seat.to_owned()], "Ann")
        );
    }
}
