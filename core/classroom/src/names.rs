//! Tidying and comparing names.

use unicode_normalization::UnicodeNormalization;

/// The most letters in a name or class.
pub(crate) const LONGEST: usize = 100;

/// Single spaces, composed accents, and nothing invisible.
pub(crate) fn tidy(text: &str) -> String {
    let unseen = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
    };
    text.replace(unseen, "").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The form in which two spellings of one name or class are equal.
pub(crate) fn fold(text: &str) -> String {
    tidy(text).to_uppercase().to_lowercase().replace(['’', '‘'], "'")
}

/// Whether two texts are one name or class, whatever their capitals and spaces.
pub fn same_name(a: &str, b: &str) -> bool {
    fold(a) == fold(b)
}

/// The class with its first number raised by one, such as `4a` for `3a`. Nothing if it has no number.
pub fn next_year(class: &str) -> Option<String> {
    let (before, rest) = class.split_at(class.find(|letter: char| letter.is_ascii_digit())?);
    let width = rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len());
    let year = rest[..width].parse::<u16>().ok()?.checked_add(1)?;
    Some(format!("{before}{year:0width$}{}", &rest[width..]))
}
