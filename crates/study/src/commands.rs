//! What other programs write into a comment for their own use, such as `[%clk 0:15:20]`. It is kept
//! with the words, and not shown.

/// How long the command is that `text` starts with, with the space after it.
fn command_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("[%")?;
    let end = inside.find(['[', ']'])?;
    let name = inside[..end].split_whitespace().next()?;
    // A drawing that is still in a comment is somebody's words, or could not be drawn.
    let is_command = name
        .bytes()
        .all(|it| it.is_ascii_alphabetic() || it == b'_')
        && !["csl", "cal"].contains(&name);
    let rest = inside[end..].strip_prefix(']').filter(|_| is_command)?;
    Some(text.len() - rest.strip_prefix(' ').unwrap_or(rest).len())
}

/// A comment's words, and its commands with a space after each.
fn split(mut comment: &str) -> (String, String) {
    let (mut words, mut commands) = (String::new(), String::new());
    while let Some(start) = comment.find('[') {
        let length = command_length(&comment[start..]);
        let end = start + length.unwrap_or(1);
        words.push_str(&comment[..length.map_or(end, |_| start)]);
        if length.is_some() {
            commands.extend([comment[start..end].trim_end(), " "]);
        }
        comment = &comment[end..];
    }
    (words + comment, commands)
}

/// A comment without its commands.
pub(crate) fn words(comment: &str) -> String {
    split(comment).0
}

/// A comment's commands, and other words after them.
pub(crate) fn with_words(comment: &str, words: &str) -> String {
    split(comment).1 + words
}
