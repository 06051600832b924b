//! Hand-written digits for numbers that are part of a picture, so that pictures need no font.

/// One stroke each, in a box 52 wide and 100 high.
const STROKES: [&str; 10] = [
    "M26 2C-6 2-6 98 26 98C58 98 58 2 26 2Z",
    "M10 22L30 3V98",
    "M4 24C8-6 50-6 48 28C46 50 14 72 3 97H50",
    "M5 16C20-8 50 2 46 26C44 40 32 47 21 47C60 47 58 98 24 98C14 98 7 94 2 86",
    "M38 98V3L1 70H52",
    "M46 3H11L7 45C30 30 51 44 50 69C49 100 14 106 3 86",
    "M42 4C12 4 2 36 2 66C2 108 50 108 50 68C50 34 8 34 2 66",
    "M2 3H50L18 98",
    "M26 46C-2 42 0 2 26 2C52 2 54 42 26 46C-6 50-6 98 26 98C58 98 58 50 26 46Z",
    "M10 96C40 96 50 64 50 34C50-8 2-8 2 32C2 66 44 66 50 34",
];
const ADVANCE: f32 = 76.0;

/// A number centred on a point.
pub(super) fn number(number: u32, (x, y): (f32, f32), height: f32, colour: &str) -> String {
    let digits = number.to_string();
    let strokes = digits.bytes().enumerate().map(|(n, digit)| {
        format!(r#"<path transform="translate({})" d="{}"/>"#, n as f32 * ADVANCE, STROKES[usize::from(digit - b'0')])
    });
    let scale = height / 100.0;
    let (left, top) = (x - ((digits.len() - 1) as f32 * ADVANCE + 52.0) * scale / 2.0, y - height / 2.0);
    format!(
        r#"<g transform="translate({left:.1} {top:.1}) scale({scale:.3})" fill="none" stroke="{colour}" stroke-width="16">{}</g>"#,
        strokes.collect::<String>()
    )
}
