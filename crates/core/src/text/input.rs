//! Bytes to plain text: the encoding, line ends and look-alike characters are dealt with here.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{Fault, Place, TextError};

/// Readers decide on this much text, however the source splits it, so chunking changes nothing.
pub(super) const LOOKAHEAD: usize = 1024;
/// Kept behind the cursor for an error's excerpt.
const LOOKBEHIND: usize = 256;
const CHUNK: usize = 1 << 16;

/// A cursor over the text of a source. It holds little more than one chunk.
pub(super) struct Input<S> {
    source: S,
    bytes: Vec<u8>,
    decoder: Option<Decoder>,
    decoded: String,
    after_return: bool,
    ended: bool,
    text: String,
    cursor: usize,
    /// The place and offset of the first byte of `text`.
    origin: Place,
    dropped: u64,
}

impl<S: FnMut(&mut [u8]) -> usize> Input<S> {
    pub(super) fn new(source: S) -> Self {
        Self {
            source,
            bytes: vec![0; LOOKAHEAD],
            decoder: None,
            decoded: String::new(),
            after_return: false,
            ended: false,
            text: String::new(),
            cursor: 0,
            origin: Place::default(),
            dropped: 0,
        }
    }

    /// The next [`LOOKAHEAD`] bytes or so; fewer only at the end.
    pub(super) fn peek(&mut self) -> &str {
        while self.text.len() - self.cursor < 2 * LOOKAHEAD && !self.ended {
            self.drop_what_was_read();
            self.read_chunk();
        }
        &self.text[self.cursor..self.text.floor_char_boundary(self.cursor + LOOKAHEAD)]
    }

    /// All the text in hand from the cursor on.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text.as_bytes()[self.cursor..]
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    /// The error for a fault whose span counts from the cursor.
    pub(super) fn error(&self, fault: Fault) -> TextError {
        let span = self.cursor + fault.span.start..self.cursor + fault.span.end;
        Fault { span, ..fault }.locate(&self.text, self.origin)
    }

    /// The whole text, if it is no longer than `most_mib`.
    pub(super) fn read_all(mut self, most_mib: usize) -> Result<String, TextError> {
        while !self.ended {
            self.read_chunk();
            if self.text.len() > most_mib << 20 {
                let cause = format!("the text is too long: the limit is {most_mib} MiB");
                return Err(self.error(Fault::new(0..0, cause)));
            }
        }
        match binary_fault(&self.text) {
            Some(fault) => Err(self.error(fault)),
            None => Ok(self.text),
        }
    }

    fn drop_what_was_read(&mut self) {
        let done = self.text.floor_char_boundary(self.cursor.saturating_sub(LOOKBEHIND));
        self.origin = self.origin.after(&self.text[..done]);
        self.text.drain(..done);
        self.cursor -= done;
        self.dropped += done as u64;
    }

    fn read_chunk(&mut self) {
        let mut length = (self.source)(&mut self.bytes);
        self.ended = length == 0;
        if self.decoder.is_none() && length == 1 {
            length += (self.source)(&mut self.bytes[1..]);
            self.ended = length == 1;
        }
        let bytes = &self.bytes[..length];
        // Each of these decoders gives way to a byte order mark.
        let decoder = self.decoder.get_or_insert_with(|| match bytes {
            [1..=255, 0, ..] => UTF_16LE.new_decoder(),
            [0, 1..=255, ..] => UTF_16BE.new_decoder(),
            _ => UTF_8.new_decoder(),
        });
        self.decoded.clear();
        self.decoded.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
        let _ = decoder.decode_to_string(bytes, &mut self.decoded, self.ended);
        self.append_decoded();
        if length == self.bytes.len() {
            self.bytes.resize(CHUNK, 0);
        }
    }

    fn append_decoded(&mut self) {
        let unusual = |found, byte: u8| found | (byte == b'\r') | (byte == 0x1a) | !byte.is_ascii();
        if !self.after_return && !self.decoded.bytes().fold(false, unusual) {
            return self.text.push_str(&self.decoded);
        }
        for character in self.decoded.chars() {
            if !(self.after_return && character == '\n') {
                self.text.extend(plain(character));
            }
            self.after_return = character == '\r';
        }
    }
}

/// The same text with plain line ends and punctuation.
pub(super) fn normalised(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

pub(super) fn binary_fault(text: &str) -> Option<Fault> {
    let at = text.find('\0')?;
    Some(Fault::new(at..at + 1, "this is not a text file; save it as plain text or CSV"))
}

/// What word processors, web pages and East Asian keyboards mean by `character`.
fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => return None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)?,
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '−' | '–' => '-',
        _ if !character.is_ascii() && character.is_whitespace() => ' ',
        _ => character,
    })
}
