//! Text as it is compared, whatever keyboard it was typed on.

use unicode_normalization::char::is_combining_mark;

/// `text` in small letters without accents, and with wide characters made narrow.
pub fn plain_characters(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let text = decomposed(text);
    text.chars().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// Unicode's NFKD.
fn decomposed(text: &str) -> String {
    cfg_select! {
        all(feature = "javascript", target_family = "wasm") => {
            js_sys::JsString::from(text).normalize("NFKD").into()
        }
        _ => { unicode_normalization::UnicodeNormalization::nfkd(text).collect() }
    }
}

/// A name as it is compared and searched: its plain letters and digits, with one space between words.
pub fn plain_words(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for c in plain_characters(name).chars() {
        if c.is_alphanumeric() {
            plain.push(c);
        } else if !plain.is_empty() && !plain.ends_with(' ') {
            plain.push(' ');
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}
