//! What a player calls things, and the small grammar around those names.

use crate::bits::{TupleId, TupleSet};
use crate::geometry::{Geometry, TupleKind};

/// The tuple as a player would name it: "row 4", "the rising diagonal", "the piece holding r3c4".
pub fn tuple_name(geometry: &Geometry, id: TupleId) -> String {
    let tuple = geometry.tuple(id);
    let (noun, label) = (kind_name(tuple.kind), tuple_label(geometry, id));
    match tuple.kind {
        TupleKind::Piece => ["the piece holding ", &label].concat(),
        TupleKind::Diagonal | TupleKind::Window => ["the ", &label, " ", noun].concat(),
        _ => [noun, " ", &label].concat(),
    }
}

/// Several tuples at once: "rows 2 and 6", "row 2 or box 4".
pub(super) fn tuple_names(geometry: &Geometry, ids: TupleSet, conjunction: &str) -> String {
    let names = |name: fn(&Geometry, TupleId) -> String| {
        list(&mut ids.iter().map(|id| name(geometry, id)), conjunction)
    };
    let plural = match shared_kind(geometry, ids) {
        _ if ids.len() < 2 || conjunction != "and" => return names(tuple_name),
        Some(TupleKind::Row) => "rows ",
        Some(TupleKind::Column) => "columns ",
        Some(TupleKind::Box) => "boxes ",
        Some(TupleKind::Piece) => "the pieces holding ",
        _ => return names(tuple_name),
    };
    [plural, &names(tuple_label)].concat()
}

fn shared_kind(geometry: &Geometry, ids: TupleSet) -> Option<TupleKind> {
    let kind = geometry.tuple(ids.first()?).kind;
    ids.iter().all(|id| geometry.tuple(id).kind == kind).then_some(kind)
}

/// What tells a tuple from the others of its kind.
fn tuple_label(geometry: &Geometry, id: TupleId) -> String {
    let tuple = geometry.tuple(id);
    match tuple.kind {
        TupleKind::Piece => geometry.cell_name(tuple.members[0]),
        TupleKind::Diagonal => ["falling", "rising"][tuple.number].into(),
        TupleKind::Window => {
            ["top-left", "top-right", "bottom-left", "bottom-right"][tuple.number].into()
        }
        _ => (tuple.number + 1).to_string(),
    }
}

pub(super) fn kind_name(kind: TupleKind) -> &'static str {
    match kind {
        TupleKind::Row => "row",
        TupleKind::Column => "column",
        TupleKind::Box => "box",
        TupleKind::Piece => "piece",
        TupleKind::Diagonal => "diagonal",
        TupleKind::Window => "window",
        TupleKind::Extra => "extra region",
    }
}

/// What one of these signs is called.
pub(super) fn sign_noun(sign_names: &[String]) -> &'static str {
    let all = |test: fn(&str) -> bool| sign_names.iter().all(|name| test(name));
    if all(|name| name.len() == 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        "letter"
    } else if all(|name| name.len() == 1 && name.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
        "digit"
    } else if all(|name| name.bytes().all(|byte| byte.is_ascii_digit())) {
        "number"
    } else {
        "symbol"
    }
}

/// "a" or "an", by how the sign's name is spoken.
pub(super) fn article(name: &str) -> &'static str {
    let opens_on_vowel = match name.as_bytes() {
        [b'8', ..] | [b'1', b'1' | b'8'] => true,
        [letter] => b"AEFHILMNORSX".contains(&letter.to_ascii_uppercase()),
        [first, ..] => b"AEIOU".contains(&first.to_ascii_uppercase()),
        [] => false,
    };
    if opens_on_vowel { "an" } else { "a" }
}

/// "5s", but "A's", which would otherwise read as a word.
pub(super) fn plural(name: &str) -> String {
    [name, if name.ends_with(|c: char| c.is_ascii_digit()) { "s" } else { "'s" }].concat()
}

pub(super) fn number_word(count: usize) -> String {
    const WORDS: &str = "no one two three four five six seven eight nine ten eleven twelve";
    WORDS.split(' ').nth(count).map_or_else(|| count.to_string(), String::from)
}

/// "a", "a and b", "a, b and c".
pub(super) fn list(items: &mut dyn Iterator<Item = String>, conjunction: &str) -> String {
    let mut text = items.next().unwrap_or_default();
    let mut items = items.peekable();
    while let Some(item) = items.next() {
        match items.peek() {
            Some(_) => text.push_str(", "),
            None => text.extend([" ", conjunction, " "]),
        }
        text.push_str(&item);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Layout;

    fn names(text: &str) -> Vec<String> {
        text.split(' ').map(String::from).collect()
    }

    #[test]
    fn tuples_have_the_names_that_players_use() {
        let extra = vec![(0..9).map(|i| i / 3 * 27 + i % 3 * 3).collect()];
        let layout = Layout { diagonals: true, windows: true, extra, ..Layout::new(9) };
        let geometry = Geometry::new(&layout).unwrap();
        assert_eq!(
            [3, 9, 19, 27, 28, 29, 32, 33].map(|id| tuple_name(&geometry, id)),
            [
                "row 4",
                "column 1",
                "box 2",
                "the falling diagonal",
                "the rising diagonal",
                "the top-left window",
                "the bottom-right window",
                "extra region 1",
            ]
        );
        let several = |ids: &[TupleId], conjunction| {
            tuple_names(&geometry, ids.iter().copied().collect(), conjunction)
        };
        assert_eq!(several(&[18, 20, 26], "and"), "boxes 1, 3 and 9");
        assert_eq!(several(&[1, 5], "or"), "row 2 or row 6");
        assert_eq!(several(&[1, 28], "and"), "row 2 and the rising diagonal");
    }

    #[test]
    fn a_piece_is_named_by_its_first_cell() {
        let layout = Layout { regions: Some("1112132233423444".into()), ..Layout::new(4) };
        let geometry = Geometry::new(&layout).unwrap();
        assert_eq!(tuple_name(&geometry, 10), "the piece holding r2c2");
    }

    #[test]
    fn articles_follow_the_sound() {
        let with = |wanted| {
            names("0 1 8 11 12 A B F G U X ox cat")
                .into_iter()
                .filter(move |name| article(name) == wanted)
        };
        assert_eq!(with("an").collect::<Vec<_>>(), names("8 11 A F X ox"));
    }

    #[test]
    fn signs_are_called_what_they_are() {
        let nouns = ["1 2", "0 F", "9 10", "W O", "♠ ♥"].map(|signs| sign_noun(&names(signs)));
        assert_eq!(nouns, ["digit", "digit", "number", "letter", "symbol"]);
    }
}
