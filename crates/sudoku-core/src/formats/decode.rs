//! From the bytes of a file to text.

use std::borrow::Cow;

use super::{rtf, unreadable};
use crate::error::Error;

/// Files that people try to open, by their first bytes, with what to do about each.
const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"%PDF-", "This is a PDF file. Copy the puzzle out of it as text, or type it in."),
    (b"PK\x03\x04", PACKED),
    (b"\x1f\x8b", PACKED),
    (b"\xd0\xcf\x11\xe0", PACKED),
];
const PICTURE: &str = "This is a picture, and only text can be read. Type the puzzle in instead.";
const PACKED: &str =
    "This is an archive or an office document. Unpack it, or save it as CSV or plain text.";

/// Windows-1252 from 0x80 to 0x9F, where it differs from Latin-1.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let Some((_, advice)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(unreadable(*advice));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if is_half_zeros(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if is_half_zeros(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    };
    Ok(if rtf::is_rtf(&text) { Cow::Owned(rtf::plain_text(&text)) } else { text })
}

/// Without a byte order mark, UTF-16 shows by the zero byte beside each ASCII character.
fn is_half_zeros(bytes: &[u8], offset: usize) -> bool {
    let pairs = bytes[..bytes.len().min(1024)].chunks_exact(2);
    let count = pairs.len();
    pairs.filter(|pair| pair[offset] == 0 && pair[1 - offset] != 0).count() * 4 > count
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// UTF-8 where it is valid and Windows-1252 where it is not, as files get pasted together.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
    }
    Cow::Owned(text)
}

pub fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
        _ => char::from(byte),
    }
}
