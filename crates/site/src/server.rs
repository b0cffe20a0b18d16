//! Telling a statically hosted page where its server for live games is.

use anyhow::{Context, Result};

/// Names the server in the page, and lets it through the page's security policy.
pub fn name_in(page: &str, server: &str) -> Result<String> {
    let (address, origin) = match server {
        "" => Default::default(),
        _ => socket_address(server).with_context(|| {
            format!("`{server}` is not the address of a server, such as https://play.example.org")
        })?,
    };
    Ok((page.replace("__SERVER__", &address)).replace("__SERVER_ORIGIN__", &origin))
}

/// The address with its last slash, and its origins for sockets and for requests, each after a space.
fn socket_address(server: &str) -> Option<(String, String)> {
    let (scheme, rest) = server.split_once("://")?;
    let scheme = match scheme {
        "http" | "ws" => "ws",
        "https" | "wss" => "wss",
        _ => return None,
    };
    let rest = rest.trim_end_matches('/');
    let host = rest.split('/').next().filter(|host| !host.is_empty())?;
    // It goes into the page and its policy as it is.
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/".contains(letter);
    let origins = format!(
        " {scheme}://{host} {}://{host}",
        scheme.replace("ws", "http")
    );
    (rest.chars().all(is_plain)).then(|| (format!("{scheme}://{rest}/"), origins))
}

#[cfg(test)]
mod tests {
    use super::name_in;

    #[test]
    fn the_policy_allows_just_the_named_server() {
        let page = "'self'__SERVER_ORIGIN__; [__SERVER__]";
        assert_eq!(name_in(page, "").unwrap(), "'self'; []");
        assert_eq!(
            name_in(page, "https://example.org:8443/merels").unwrap(),
            "'self' wss://example.org:8443 https://example.org:8443; [wss://example.org:8443/merels/]"
        );
        for bad in [
            "example.org",
            "ftp://a",
            "https://",
            "https://a; script-src *",
            "https://a\">",
        ] {
            assert!(name_in(page, bad).is_err(), "{bad}");
        }
    }
}
