//! From a file's bytes to text with `\n` between its lines.

use super::{ReadError, Record};

/// What Windows puts at 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS_SIGNS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > Record::BYTE_LIMIT {
        let megabytes = Record::BYTE_LIMIT >> 20;
        return Err(ReadError::new(format!("the record is larger than {megabytes} MB")));
    }
    // Without a mark, UTF-16 shows in the zero halves of its plain letters.
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if zeros(1) > bytes.len() / 4 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > bytes.len() / 4 => utf16(bytes, u16::from_be_bytes),
        _ => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().copied().map(latin1));
            text
        }),
    };
    // Old editors end a file with one of these.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).trim_end();
    if text.contains('\0') {
        return Err(ReadError::new("this is not a text file, so it holds no game record"));
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn latin1(byte: u8) -> char {
    let sign = byte.checked_sub(0x80).and_then(|index| WINDOWS_SIGNS.chars().nth(index.into()));
    sign.unwrap_or(byte.into())
}
