//! Lines of text.

/// Each line with its offset, whichever characters end it.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split(['\r', '\n'])
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}
