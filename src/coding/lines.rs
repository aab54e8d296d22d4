//! Lines of a text file, whatever program saved it, in constant memory.

use std::io::{self, BufRead};

use super::TEXT_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It is over the limit, and only its start was kept.
    TooLong,
    /// Some bytes are not text, and were replaced.
    BadEncoding,
}

#[derive(Debug)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
    pub flaw: Option<Flaw>,
}

/// How far a reader may go in making sense of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Any character may be meant, so only LF and CRLF end a line, and UTF-16 needs its BOM.
    #[cfg(any(feature = "cli", test))]
    FreeText,
    /// A lone CR ends a line too, and zero bytes reveal UTF-16.
    Positions,
}

#[derive(Debug)]
pub(crate) struct Lines<R> {
    input: R,
    content: Content,
    encoding: Option<Encoding>,
    number: u64,
    after_return: bool,
    bytes: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R, content: Content) -> Lines<R> {
        Lines { input, content, encoding: None, number: 0, after_return: false, bytes: Vec::new() }
    }

    pub fn input(&self) -> &R {
        &self.input
    }

    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        let (encoding, mark) = match (self.input.fill_buf()?, self.content) {
            ([0xef, 0xbb, 0xbf, ..], _) => (Encoding::Utf8, 3),
            ([0xff, 0xfe, ..], _) => (Encoding::Utf16Le, 2),
            ([0xfe, 0xff, ..], _) => (Encoding::Utf16Be, 2),
            ([1..=255, 0, ..], Content::Positions) => (Encoding::Utf16Le, 0),
            ([0, 1..=255, ..], Content::Positions) => (Encoding::Utf16Be, 0),
            _ => (Encoding::Utf8, 0),
        };
        self.input.consume(mark);
        Ok(*self.encoding.insert(encoding))
    }

    /// Fills `self.bytes` up to a line end, and returns that character.
    fn read_to_line_end(&mut self, encoding: Encoding) -> io::Result<Option<u8>> {
        let lone_return = self.content == Content::Positions;
        let ends = |byte: u8| byte == b'\n' || (byte == b'\r' && lone_return);
        let mut half = None;
        self.bytes.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                self.bytes.extend(half);
                return Ok(None);
            }
            let room = (2 * TEXT_LIMIT + 4).saturating_sub(self.bytes.len());
            if encoding == Encoding::Utf8 {
                let length = buffer.iter().position(|&byte| ends(byte)).unwrap_or(buffer.len());
                let end = buffer.get(length).copied();
                self.bytes.extend_from_slice(&buffer[..length.min(room)]);
                self.input.consume(length + usize::from(end.is_some()));
                if end.is_some() {
                    return Ok(end);
                }
                continue;
            }
            let byte = buffer[0];
            self.input.consume(1);
            let Some(first) = half.take() else {
                half = Some(byte);
                continue;
            };
            match if encoding == Encoding::Utf16Le { [first, byte] } else { [byte, first] } {
                [low, 0] if ends(low) => return Ok(Some(low)),
                unit if room > 0 => self.bytes.extend(unit),
                _ => {}
            }
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let encoding = self.encoding.map_or_else(|| self.detect_encoding(), Ok)?;
        let mut end = self.read_to_line_end(encoding)?;
        if self.after_return && end == Some(b'\n') && self.bytes.is_empty() {
            end = self.read_to_line_end(encoding)?;
        }
        self.after_return = end == Some(b'\r');
        if end.is_none() && self.bytes.is_empty() {
            return Ok(None);
        }
        let (mut text, clean) = decode(&self.bytes, encoding);
        if text.ends_with('\r') {
            text.pop();
        }
        let flaw = if text.len() > TEXT_LIMIT {
            Some(Flaw::TooLong)
        } else {
            (!clean).then_some(Flaw::BadEncoding)
        };
        self.number += 1;
        Ok(Some(Line { number: self.number, text, flaw }))
    }
}

/// The text, and whether every byte belonged to it. UTF-16 has been put low byte first.
fn decode(bytes: &[u8], encoding: Encoding) -> (String, bool) {
    if encoding == Encoding::Utf8 {
        return match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), true),
            Err(_) => (String::from_utf8_lossy(bytes).into_owned(), false),
        };
    }
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut clean = odd.is_empty();
    let chars = char::decode_utf16(pairs.iter().copied().map(u16::from_le_bytes));
    let text = chars.map(|c| c.inspect_err(|_| clean = false).unwrap_or('\u{fffd}')).collect();
    (text, clean)
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        self.read_line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(bytes: &[u8], content: Content) -> Vec<String> {
        Lines::new(bytes, content).map(|line| line.unwrap().text).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        for end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}a♞{end}{end}b{end}");
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(texts(bytes, Content::Positions), ["a♞", "", "b"]);
                }
            }
        }
        assert_eq!(texts(b"a\rb\r\nc", Content::FreeText), ["a\rb", "c"]);
    }

    #[test]
    fn a_flawed_line_does_not_stop_the_rest() {
        let bytes = [&vec![b'x'; 1 << 20][..], b"\n\xff\nok"].concat();
        let flaws: Vec<_> =
            Lines::new(&bytes[..], Content::Positions).map(|l| l.unwrap().flaw).collect();
        assert_eq!(flaws, [Some(Flaw::TooLong), Some(Flaw::BadEncoding), None]);
    }
}
