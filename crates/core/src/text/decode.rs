//! Bytes to plain characters. Every reader's text comes through here.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::{format, vec};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::{ErrorKind, TextError};

/// The bytes that are read at a time. The encoding is decided on the first such chunk that
/// is not all ASCII.
const CHUNK: usize = 1 << 16;
/// Old programs end a file with it.
const END_OF_FILE: u8 = 0x1a;

/// Where a text comes from. It fills the buffer that it is given, and returns how many bytes it
/// wrote, 0 at the end, or why it failed. The encoding is detected.
pub type Source<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize, String> + 'a>;

/// A source of these bytes.
pub fn source(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Source<'_> {
    let mut rest = bytes.as_ref();
    Box::new(move |buffer| {
        let length = rest.len().min(buffer.len());
        buffer[..length].copy_from_slice(&rest[..length]);
        rest = &rest[length..];
        Ok(length)
    })
}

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
pub(super) struct Decoder<'a> {
    source: Source<'a>,
    decoder: Option<encoding_rs::Decoder>,
    follows_return: bool,
    /// What has been read. At the end of the source, it ends with a line end.
    pub(super) text: String,
    pub(super) has_ended: bool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source, decoder: None, follows_return: false, text: String::new(), has_ended: false }
    }

    /// Reads until the text is longer than `length`, or the source has ended.
    pub(super) fn read_past(&mut self, length: usize) -> Result<(), TextError> {
        let mut bytes = vec![0; CHUNK];
        while self.text.len() <= length && !self.has_ended {
            let mut filled = 0;
            while filled < CHUNK && !self.has_ended {
                let read = (self.source)(&mut bytes[filled..])
                    .map_err(|cause| TextError::new(ErrorKind::ReadFailure, cause))?;
                filled += read;
                self.has_ended = read == 0;
            }
            self.add(&bytes[..filled])?;
        }
        if self.has_ended && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        Ok(())
    }

    fn add(&mut self, bytes: &[u8]) -> Result<(), TextError> {
        let mut buffer = String::new();
        // ASCII says nothing of the encoding, and is the same in all that need no mark.
        let decoded = if self.decoder.is_none() && bytes.is_ascii() {
            str::from_utf8(bytes).unwrap_or_default()
        } else {
            let decoder = self.decoder.get_or_insert_with(|| guess(bytes).new_decoder());
            buffer.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(bytes, &mut buffer, self.has_ended);
            &buffer
        };
        // This looks at every byte with no branch, which is much the quickest on long arrays.
        let is_odd = |byte: u8| matches!(byte, 0 | b'\r' | END_OF_FILE | 128..);
        if !decoded.bytes().fold(self.follows_return, |any, byte| any | is_odd(byte)) {
            self.text += decoded;
        } else if decoded.contains('\0') {
            let cause = "this is not a text file; save it as plain text or CSV, in UTF-8";
            return Err(TextError::new(ErrorKind::NoCase, cause));
        } else {
            push_plain(decoded, &mut self.follows_return, &mut self.text);
        }
        Ok(())
    }

    /// Reads the rest of a text that may be up to `most_mib` long.
    pub(super) fn read_all(&mut self, most_mib: usize) -> Result<(), TextError> {
        let most = (most_mib << 20) + "\n".len();
        self.read_past(most)?;
        if self.text.len() > most {
            let cause = format!("the text is too long: the limit is {most_mib} MiB");
            return Err(TextError::new(ErrorKind::NoCase, cause));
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

fn push_plain(text: &str, follows_return: &mut bool, out: &mut String) {
    for character in text.chars() {
        if character != '\n' || !*follows_return {
            out.extend(plain(character));
        }
        *follows_return = character == '\r';
    }
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        _ if character == END_OF_FILE.into() => return None,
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
