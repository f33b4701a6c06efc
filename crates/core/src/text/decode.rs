//! Bytes to plain characters. Every reader's text comes through here.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::{ErrorKind, Fault, Place, TextError};

/// The bytes that are read at a time. The encoding is decided on the first such chunk that
/// is not all ASCII.
const CHUNK: usize = 1 << 16;

/// What a [source](super) returns: a count of bytes, or a `Result` of one if it can fail.
pub trait ReadResult {
    /// The count, or the cause of the failure.
    fn into_result(self) -> Result<usize, String>;
}

impl ReadResult for usize {
    fn into_result(self) -> Result<usize, String> {
        Ok(self)
    }
}

impl<E: Display> ReadResult for Result<usize, E> {
    fn into_result(self) -> Result<usize, String> {
        self.map_err(|error| error.to_string())
    }
}

/// A [source](super) of these bytes.
pub fn source(mut bytes: &[u8]) -> impl FnMut(&mut [u8]) -> usize {
    move |buffer| {
        let (now, later) = bytes.split_at(bytes.len().min(buffer.len()));
        buffer[..now.len()].copy_from_slice(now);
        bytes = later;
        now.len()
    }
}

/// A source whose type is hidden, so that the reader is compiled once, and optimised, in this crate.
pub(super) type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<usize, String>;

/// The text of a whole file, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    guess(bytes).decode(bytes).0.into()
}

/// A byte order mark overrules this.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Turns a source into plain text, a chunk at a time.
#[derive(Default)]
pub(super) struct Decoder {
    decoder: Option<encoding_rs::Decoder>,
    bytes: Vec<u8>,
    decoded: String,
    follows_return: bool,
    pub(super) has_ended: bool,
}

impl Decoder {
    /// Adds to `text` until that is longer than `length`, or the source has ended.
    pub(super) fn read_past(
        &mut self,
        length: usize,
        source: Source,
        text: &mut String,
    ) -> Result<(), TextError> {
        self.bytes.resize(CHUNK, 0);
        while text.len() <= length && !self.has_ended {
            let mut filled = 0;
            while filled < CHUNK && !self.has_ended {
                let read = source(&mut self.bytes[filled..]).map_err(TextError::read_failure)?;
                filled += read;
                self.has_ended = read == 0;
            }
            let bytes = &self.bytes[..filled];
            self.decoded.clear();
            // ASCII says nothing of the encoding, and is the same in all that need no mark.
            let decoded = if self.decoder.is_none() && bytes.is_ascii() {
                str::from_utf8(bytes).unwrap_or_default()
            } else {
                let decoder = self.decoder.get_or_insert_with(|| guess(bytes).new_decoder());
                self.decoded.reserve(decoder.max_utf8_buffer_length(filled).unwrap_or_default());
                let _ = decoder.decode_to_string(bytes, &mut self.decoded, self.has_ended);
                &self.decoded
            };
            if has(decoded, |byte| byte == 0) {
                let cause = "this is not a text file; save it as plain text or CSV, in UTF-8";
                return Err(Fault::new(0..0, cause)
                    .of_kind(ErrorKind::Limit)
                    .locate("", Place::default()));
            }
            push_plain(decoded, &mut self.follows_return, text);
        }
        Ok(())
    }

    /// Adds the rest of the source to `text`, which may be up to `most_mib` long.
    pub(super) fn read_all(
        &mut self,
        most_mib: usize,
        source: Source,
        text: &mut String,
    ) -> Result<(), TextError> {
        self.read_past(most_mib << 20, source, text)?;
        if text.len() > most_mib << 20 {
            let cause = format!("the text is too long: the limit is {most_mib} MiB");
            return Err(Fault::new(0..0, cause)
                .of_kind(ErrorKind::Limit)
                .locate(text, Place::default()));
        }
        Ok(())
    }

    /// The same error, saying how the text was decoded, since a wrong guess may be the cause.
    pub(super) fn explain(&self, mut error: TextError) -> TextError {
        let encoding = self.decoder.as_ref().map(encoding_rs::Decoder::encoding);
        if let Some(encoding) = encoding.filter(|&encoding| encoding != UTF_8) {
            error.cause += &format!(" (read as {})", encoding.name());
        }
        error
    }
}

/// With one kind of line end, and ASCII for the punctuation that has it.
pub(super) fn normalised(text: &str) -> String {
    let mut plain = String::new();
    push_plain(text, &mut false, &mut plain);
    plain
}

/// It goes through every byte with no branch, which is much the quickest on long arrays.
pub(super) fn has(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |any, byte| any | is_wanted(byte))
}

fn push_plain(text: &str, follows_return: &mut bool, out: &mut String) {
    let is_odd = |byte: u8| byte == b'\r' || byte == END_OF_FILE as u8 || !byte.is_ascii();
    if !*follows_return && !has(text, is_odd) {
        return out.push_str(text);
    }
    for character in text.chars() {
        if character != '\n' || !*follows_return {
            out.extend(plain(character));
        }
        *follows_return = character == '\r';
    }
}

/// Old programs end a file with it.
const END_OF_FILE: char = '\u{1a}';

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | END_OF_FILE => return None,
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
