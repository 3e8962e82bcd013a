//! A recipe as one line that bash and PowerShell both read back as the same arguments.

use std::fmt::Write as _;

fn is_bare(letter: char) -> bool {
    letter.is_alphanumeric() || "-_./:@".contains(letter)
}

/// The word in whichever quotes mean the same to both shells, if any do.
fn quoted(word: &str) -> Option<String> {
    // PowerShell reads a leading @ as a variable, and splits an option at a dot or a colon.
    let is_misread = word.starts_with('@') || (word.starts_with('-') && word.contains(['.', ':']));
    if !word.is_empty() && !is_misread && word.chars().all(is_bare) {
        Some(word.to_owned())
    } else if word.contains(|letter: char| {
        letter == '"' || letter.is_control() || (letter.is_whitespace() && letter != ' ')
    }) {
        None
    } else if !word.contains(['\'', '‘', '’', '‚', '‛']) {
        Some(format!("'{word}'"))
    } else {
        (!word.contains(['$', '`', '\\', '!', '“', '”', '„'])).then(|| format!("\"{word}\""))
    }
}

fn percent_encoded(word: &str) -> String {
    word.chars().fold(String::new(), |mut out, letter| {
        if letter.is_alphanumeric()
            || letter == '-'
            || (is_bare(letter) && out.contains(char::is_alphanumeric))
        {
            out.push(letter);
        } else {
            letter.to_string().bytes().for_each(|byte| _ = write!(out, "%{byte:02X}"));
        }
        out
    })
}

/// The command for these arguments, or nothing if there are none. Where no quoting suits both shells, it
/// uses `--escaped` and writes the awkward characters as `%27`.
pub(crate) fn command_line(arguments: &[String]) -> String {
    let plain: Option<Vec<String>> = arguments.iter().map(|word| quoted(word)).collect();
    let words = plain.unwrap_or_else(|| {
        arguments.iter().map(|word| percent_encoded(word)).chain(["--escaped".into()]).collect()
    });
    if words.is_empty() { String::new() } else { format!("barrow {}", words.join(" ")) }
}
