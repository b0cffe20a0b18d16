//! Telling the server who the player is, and taking their seats to another device.

use merels_game::Fields;
use merels_live::{PlayerRequest, Secret};

use super::{feed, seats, table};
use crate::browser::request::ask_server;

/// Why the server has not done as asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// It cannot be reached.
    Unreachable,
    /// The code is used up or too old, or the player has no seat to hand over.
    Refused,
}

/// Whenever the player gains a seat, everything is asked for afresh.
async fn ask(request: PlayerRequest) -> Result<(), Failure> {
    let answer = ask_server("player", Some(&request.text())).await;
    let answer = Fields::decode(&answer.ok_or(Failure::Unreachable)?);
    if answer.require("gained").map_err(|_| Failure::Refused)? {
        feed::start_over();
        table::ask_for_seat_again();
    }
    Ok(())
}

/// Takes on the seats of the player's other secrets, and of the one in the server's cookie, and renews that.
pub(super) async fn introduce() -> Result<(), Failure> {
    let (request, others) = (PlayerRequest::new(seats::own_secret()), seats::to_adopt());
    if others.is_empty() {
        return ask(request).await;
    }
    for some in others.chunks(PlayerRequest::MOST_ADOPTED) {
        let adopt = some.to_vec();
        ask(PlayerRequest {
            adopt,
            ..request.clone()
        })
        .await?;
    }
    seats::note_adopted(others.len());
    Ok(())
}

/// Gets a code with which one other device can take on the player's seats.
///
/// # Errors
/// If the server does not take it.
pub async fn hand_over() -> Result<Secret, Failure> {
    introduce().await?;
    let code = seats::draw_secret();
    let mut request = PlayerRequest::new(seats::own_secret());
    request.hand_over = Some(code);
    ask(request).await.map(|()| code)
}

/// Takes on the seats of the device that has shown this code.
///
/// # Errors
/// If the server does not know it.
pub async fn take_over(code: Secret) -> Result<(), Failure> {
    let mut request = PlayerRequest::new(seats::own_secret());
    request.take_over = Some(code);
    ask(request).await?;
    feed::start();
    Ok(())
}
