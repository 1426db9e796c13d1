//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use super::collect::{Collector, Form};
use super::pencil_marks::{Lone, read_cells};
use super::text::{characters, fold, is_cell};
use super::{line, title};
use crate::puzzle::Puzzle;

pub fn is_opensudoku(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<game")
}

pub fn read(text: &str, found: &mut Collector) {
    let (mut name, mut games) = (None, 0);
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<').filter(|_| !found.is_done()) {
        let close = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => "-->",
            [b'!', b'[', ..] => "]]>",
            _ => "",
        };
        if !close.is_empty() {
            rest = tag.split_once(close).map_or("", |(_, rest)| rest);
            continue;
        }
        let (inside, after) = tag.split_at(tag.find('<').unwrap_or(tag.len()));
        rest = after;
        match inside.split_once(|c: char| c.is_whitespace() || c == '>' || c == '/') {
            Some(("name", content)) => {
                let data = after.strip_prefix("<![CDATA[").and_then(|data| data.split_once("]]>"));
                name = title::from_remark(
                    &data.map_or_else(|| unescape(content), |(data, _)| data.into()),
                );
            }
            Some(("folder", rest)) => {
                name = attribute(rest, "name").and_then(|name| title::from_remark(&unescape(name)))
            }
            Some(("game", attributes)) => {
                games += 1;
                match game(attributes) {
                    Ok(puzzle) => found.add(Puzzle { title: name.clone(), ..puzzle }, Form::Whole),
                    Err(clause) => found.fault(9, format!("In game {games}, {clause}.")),
                }
            }
            _ => {}
        }
    }
}

fn game(attributes: &str) -> Result<Puzzle, String> {
    let data = attribute(attributes, "data").ok_or("the data attribute is missing or cut short")?;
    let data: String = fold(data).split_ascii_whitespace().collect();
    if data.len() == 81
        && data.chars().all(is_cell)
        && let Some(run) = line::large_runs(&data).pop()
    {
        return Ok(run.puzzle);
    }
    let cells: Vec<&str> = characters(&data).take(1000).collect();
    let size = super::size_of_grid(cells.len()).ok_or_else(|| {
        format!("the data has {} cells, but a 9x9 puzzle needs 81", data.chars().count())
    })?;
    read_cells(size, &cells, Lone::Fixed)
}

fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (name, rest) = attributes.split_once('=')?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|c| "\"'“”‘’".contains(*c))?;
        let is_end = |c: char| c == quote || (!quote.is_ascii() && "“”‘’".contains(c));
        let (value, rest) = rest[quote.len_utf8()..].split_once(is_end)?;
        if name.trim() == wanted {
            return Some(value);
        }
        attributes = rest;
    }
}

fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => plain.extend([character].into_iter().chain(rest.chars())),
            None => plain.extend(["&", part]),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}
