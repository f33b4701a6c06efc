//! HTML as the text that it shows.

use alloc::string::String;

/// Those that start a new line.
const BLOCKS: &str = "p div br li ul ol pre tr table h1 h2 h3 h4 h5 h6 hr blockquote body html";
const OTHERS: &str =
    "a b i u em strong code span font sup sub img td th tbody thead head meta link title !doctype";

/// `html` without its tags, and with its entities decoded. A `<` that opens no known tag is kept,
/// so code and prose pass through as they are. Where a tag starts a line, it leaves `line_break`.
pub fn without_markup(html: &str, line_break: char) -> String {
    const LONGEST_TAG: usize = 1000;
    let mut text = String::new();
    let mut parts = html.split('<');
    text.extend(parts.next());
    for part in parts {
        let tag = part.split_once('>').filter(|(tag, _)| tag.len() <= LONGEST_TAG);
        let (inside, after) = tag.unwrap_or_default();
        // `a<b && c>d` is code, so a tag's name must end it or come before an attribute.
        let has_attributes =
            inside.contains(['=', '/']) && !inside.contains("&&") || inside.starts_with('!');
        let name = inside
            .trim_start_matches('/')
            .split(|c| c == '/' || c == ' ' && has_attributes)
            .next()
            .unwrap_or_default();
        let is_in = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        if !is_in(BLOCKS) && !is_in(OTHERS) {
            text.push('<');
            text += part;
            continue;
        }
        if is_in(BLOCKS) && !text.ends_with(['\n', line_break]) && !after.starts_with(['\n', '\r'])
        {
            text.push(line_break);
        }
        text += after;
    }
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ")
}
