//! Tidying and comparing names.

/// The most letters in a name or class.
pub(crate) const LONGEST: usize = 100;

/// Single spaces, and nothing invisible.
pub(crate) fn tidy(text: &str) -> String {
    let unseen = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
    };
    text.replace(unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which two spellings of one name or class are equal.
pub(crate) fn fold(text: &str) -> String {
    tidy(text).to_uppercase().to_lowercase().replace(['’', '‘'], "'")
}
