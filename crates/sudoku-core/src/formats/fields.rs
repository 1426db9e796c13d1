//! A layout and its signs as `key=value` fields, which links and the `[Layout]` section share.

use std::fmt::Write;

use super::text::quoted;
use crate::layout::Layout;
use crate::puzzle::Puzzle;

/// The fields that differ from the classic puzzle's. Their values are safe in a URL and on a line.
pub fn write(puzzle: &Puzzle) -> Vec<(&'static str, String)> {
    let mut fields = Vec::new();
    if let Some(layout) = puzzle.layout.as_ref().filter(|layout| !layout.is_classic()) {
        fields.push(("size", layout.size.to_string()));
        fields.extend(layout.regions.iter().map(|regions| ("regions", escape(regions))));
        fields.extend(layout.diagonals.then(|| ("diagonals", "yes".into())));
        fields.extend(layout.windows.then(|| ("windows", "yes".into())));
        for tuple in &layout.extra {
            fields.push(("extra", list(tuple.iter().map(usize::to_string).collect())));
        }
    }
    if let Some(names) = &puzzle.signs {
        fields.push(("signs", list(names.iter().map(|name| escape(name)).collect())));
    }
    fields
}

fn list(items: Vec<String>) -> String {
    items.join(",")
}

/// Sets a field, or says in a clause what is wrong with it. `Ok(false)` is an unknown key.
pub fn set(puzzle: &mut Puzzle, key: &str, value: &str) -> Result<bool, String> {
    let wrong = || format!("{key} cannot be {}", quoted(value));
    let number = |text: &str| text.trim().parse().map_err(|_| wrong());
    let flag = || match value {
        "yes" | "true" | "1" => Ok(true),
        "no" | "false" | "0" => Ok(false),
        _ => Err(wrong()),
    };
    let mut layout = puzzle.layout.take().unwrap_or_default();
    let mut is_known = true;
    match key {
        "size" => layout.size = number(value)?,
        "regions" => layout.regions = Some(unescape(value)),
        "diagonals" => layout.diagonals = flag()?,
        "windows" => layout.windows = flag()?,
        "extra" => layout.extra.push(value.split(',').map(number).collect::<Result<_, _>>()?),
        "signs" => {
            puzzle.signs = Some(value.split(',').map(|name| unescape(name.trim())).collect())
        }
        _ => is_known = false,
    }
    puzzle.layout = (layout != Layout::default()).then_some(layout);
    Ok(is_known)
}

/// The size of a puzzle whose layout and signs are sound, or a clause that says why they are not.
pub fn checked_size(puzzle: &Puzzle) -> Result<usize, String> {
    let size = puzzle.geometry().and_then(|geometry| puzzle.sign_names().map(|_| geometry.size()));
    size.map_err(|error| clause(&error.message))
}

/// A sentence as the end of another.
pub fn clause(sentence: &str) -> String {
    let mut clause = sentence.trim_end_matches('.').to_owned();
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    clause
}

/// A clause as a sentence of its own.
pub fn sentence(clause: &str) -> String {
    let mut sentence = format!("{clause}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// Percent-encodes all but letters and digits.
pub fn escape(text: &str) -> String {
    text.bytes().fold(String::new(), |mut escaped, byte| {
        if byte.is_ascii_alphanumeric() {
            escaped.push(char::from(byte));
        } else {
            let _ = write!(escaped, "%{byte:02X}");
        }
        escaped
    })
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].iter().chain(&part.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(part.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
