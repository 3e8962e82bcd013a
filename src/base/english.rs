//! Articles, plurals, capitals and quotes. Nothing is guessed that an author can declare.

/// Resolves declared plurals such as `wol[f|ves]`. With none declared, the plural adds s.
pub(crate) fn inflect(noun: &str, plural: bool) -> String {
    let (mut out, mut rest, mut declared) = (String::with_capacity(noun.len() + 1), noun, false);
    while let Some((before, after)) = rest.split_once('[')
        && let Some((forms, after)) = after.split_once(']')
    {
        out.push_str(before);
        match forms.split_once('|') {
            Some((one, many)) => {
                out.push_str(if plural { many } else { one });
                declared = true;
            }
            None => out.extend(["[", forms, "]"]),
        }
        rest = after;
    }
    out.push_str(rest);
    if plural && !declared {
        out.push('s');
    }
    out
}

/// `noun` after its declared article, or else the one that its first letter asks for.
pub(crate) fn with_article(noun: &str, declared: Option<&str>) -> String {
    let vowel = noun.starts_with(|letter: char| "aeiouAEIOU".contains(letter));
    format!("{} {noun}", declared.unwrap_or(if vowel { "an" } else { "a" }))
}

pub(crate) fn capitalised(text: &str) -> String {
    let (mut out, mut letters) = (String::with_capacity(text.len()), text.chars());
    out.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    out + letters.as_str()
}

/// For a sentence that is to go on after a colon. Words in capitals, such as DEX, stay as they are.
pub(crate) fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(char::is_uppercase) => {
            first.to_lowercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}

/// A place's name, with no capital on its `the`.
pub(crate) fn mid_sentence(name: &str) -> String {
    name.strip_prefix("The ").map_or(name.to_owned(), |rest| format!("the {rest}"))
}

/// Text that reads on from a name, with the space that it needs unless it starts with a comma or the like.
pub(crate) fn reading_on(text: &str) -> String {
    format!("{}{text}", if text.starts_with(char::is_alphanumeric) { " " } else { "" })
}

/// How a rumour is marked for the Warden.
pub(crate) fn truth_mark(is_true: bool) -> &'static str {
    if is_true { "(True.)" } else { "(False.)" }
}

/// A small number as a word.
pub(crate) fn spelled(number: u32) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(number as usize).map_or_else(|| number.to_string(), str::to_owned)
}

/// `third`.
pub(crate) fn ordinal(number: u32) -> String {
    let words = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
    let word = number.checked_sub(1).and_then(|place| words.split(' ').nth(place as usize));
    word.map_or_else(|| format!("{number}th"), str::to_owned)
}

/// The capital at this place in the alphabet, counting from 0.
pub(crate) fn lettered(place: usize) -> String {
    ('A'..='Z').cycle().skip(place).take(1).collect()
}

/// `1 use`, `3 uses`.
pub(crate) fn counted(number: u32, noun: &str) -> String {
    format!("{number} {}", inflect(noun, number != 1))
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(things: &[String]) -> String {
    match things {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => things.concat(),
    }
}

/// The same for people, who are parted by semicolons if one is `Grimur, the hired man`.
pub(crate) fn listed_people(names: &[String]) -> String {
    if names.iter().any(|name| name.contains(", ")) { names.join("; ") } else { listed(names) }
}

/// Adds our own prose to `out`, with its quotes curled.
pub(crate) fn push_curled(out: &mut String, prose: &str) {
    let mut done = 0;
    for quote in memchr::memchr2_iter(b'\'', b'"', prose.as_bytes()) {
        out.push_str(&prose[done..quote]);
        let before = out.trim_end_matches('*').chars().next_back();
        let opens = before.is_none_or(|last| last.is_whitespace() || "([‘“".contains(last));
        let (opening, closing) =
            if prose[quote..].starts_with('"') { ('“', '”') } else { ('‘', '’') };
        out.push(if opens { opening } else { closing });
        done = quote + 1;
    }
    out.push_str(&prose[done..]);
}

pub(crate) fn curled(prose: &str) -> String {
    let mut out = String::with_capacity(prose.len());
    push_curled(&mut out, prose);
    out
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
