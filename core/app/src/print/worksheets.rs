//! A worksheet for each child from their own weak sums, and one answer key for them all.

use roundstone_classroom::{Progress, Pupil, Store, WeakSums};
use roundstone_sums::{Sum, Token};

use super::flow::{COLUMN, title, typeset, wrap};
use super::fonts::Fonts;
use super::pdf::{BODY, Pdf};
use super::{PrintError, Printed};
use crate::draw::palette::{CLEAR, INK};
use crate::draw::{Drawing, Form, Pen};
use crate::words::Words;
use crate::{Area, say};

const SUMS: usize = 20;

pub fn worksheets(
    store: &Store,
    children: &[Pupil],
    words: &Words,
    progress: Progress<'_>,
) -> Result<Printed, PrintError> {
    let mut pdf = Pdf::new(words.get("roll-worksheets"), words.get("app-name"), words);
    let mut key = Form::new(words, words.get("worksheet-key"));
    for (done, child) in children.iter().enumerate() {
        progress(done as f64 / children.len() as f64);
        let WeakSums { sums, missed } = store.weak_sums(child, SUMS)?;
        let mut sheet = Drawing::default();
        let mut top =
            title(&mut sheet, &say!(words, "sums-for", name = child.name()), Some(format!("emblem/{}", child.emblem)));
        let notes = [
            ("worksheet-task", true),
            ("report-simulated-child", child.simulated),
            ("unprintable-here", !pdf.prints(&child.name())),
        ];
        for (note, _) in notes.into_iter().filter(|(_, applies)| *applies) {
            for line in wrap(&words.get(note), Pen::new(14.0), BODY.width, &mut pdf.fonts) {
                sheet.text(Area::new(BODY.x, top, BODY.width, 20.0), line, Pen::new(14.0));
                top += 20.0;
            }
        }
        let step = (BODY.bottom() - top) / (SUMS / 2) as f32;
        for (index, sum) in sums.iter().enumerate() {
            let x = [BODY.x, BODY.right() - COLUMN][index / (SUMS / 2)];
            let mut area = Area::new(x, top + (index % (SUMS / 2)) as f32 * step, COLUMN, step);
            sheet.text(area.cut_left(30.0), format!("{})", index + 1), Pen::new(11.0));
            write_sum(&mut sheet, area, sum, 24.0, words, &mut pdf.fonts);
        }
        pdf.page(sheet, &Drawing::default());

        let answers = (1..)
            .zip(&sums)
            .map(|(number, sum): (usize, _)| format!("{number})\u{a0}{}", words.token(sum.answer().into())));
        key.section(child.name()).note(say!(words, "worksheet-missed", count = missed));
        key.note(answers.collect::<Vec<_>>().join("    "));
    }
    typeset(&mut pdf, &key.into_page(), None);
    pdf.finish()
}

/// A sum from the left of `area`, with an empty box for its gap, as large as fits up to `size`.
pub(super) fn write_sum(sheet: &mut Drawing, area: Area, sum: &Sum, size: f32, words: &Words, fonts: &mut Fonts) {
    let text = words.sum(&sum.tokens());
    let (before, after) = text.split_once(&words.token(Token::Gap)).unwrap_or((&text, ""));
    // The box is as wide for any answer of the sum's size, so that it gives nothing away.
    let longest = sum.solved().into_iter().map(|token| words.token(token).len()).max().unwrap_or(0);
    let ems = [fonts.width(before, false), 0.9 + 0.55 * longest.max(2) as f32, fonts.width(after, false)];
    let size = size.min(area.width / ems.iter().sum::<f32>());
    let [left, gap, right] = ems.map(|ems| ems * size);
    sheet.text(Area { width: left, ..area }, before, Pen::new(size));
    let gap = Area { x: area.x + left, width: gap, ..area };
    sheet.panel(gap.at_most(gap.width, (size * 1.7).min(area.height - 6.0)), CLEAR, INK, 4.0);
    sheet.text(Area { x: gap.right(), width: right, ..area }, after, Pen::new(size));
}
