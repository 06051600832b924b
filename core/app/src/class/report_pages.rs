//! The reports on the screen.

use std::sync::Arc;

use roundstone_classroom::{ChildReport, PupilId};

use super::busy::Busy;
use super::report::{Report, child_sections, child_title};
use super::{at, chart_width, charts, emblem, printing};
use crate::context::Context;
use crate::draw::Form;
use crate::print::Format;
use crate::view::{Go, Input, Outcome, View, numbered};
use crate::{Body, say};

pub(super) fn gather(class: String) -> Busy {
    Busy::new(
        "busy-report",
        move |store, progress| Report::gather(store, &class, progress),
        |report, _| Go::replace(ClassPage { report: Arc::new(report?), part: Part::Today }),
    )
}

pub(super) fn gather_child(pupil: PupilId) -> Busy {
    Busy::new("busy-report", move |store, _| store.child_report(pupil), |child, _| Go::replace(ChildPage(child?)))
}

#[derive(Clone, Copy)]
enum Part {
    Today,
    Charts,
    Children,
}

struct ClassPage {
    report: Arc<Report>,
    part: Part,
}

impl View for ClassPage {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (words, report, class) = (&cx.words, &self.report, &self.report.class);
        let mut form = Form::new(words, report.title(words));
        if class.has_simulated() && !matches!(self.part, Part::Today) {
            form.alert(&words.get("report-simulated"));
        }
        let name = match self.part {
            Part::Today => {
                report.today(&mut form, words);
                form.section(words.get("report-more"));
                form.link(
                    "charts",
                    say!(words, "report-charts", at = at(&class.class)),
                    words.get("report-charts-about"),
                    "icon/odds",
                );
                form.link("children", words.get("report-children"), words.get("child-report-about"), "icon/child");
                form.section(words.get("report-share"));
                for format in Format::ALL.map(Format::extension) {
                    form.button(format, say!(words, format!("report-{format}"), at = at(&class.class)));
                }
                "report"
            }
            Part::Charts => {
                report.charts(&mut form, chart_width(cx), words);
                "report-charts"
            }
            Part::Children => {
                for (index, child) in class.children.iter().enumerate() {
                    let score =
                        say!(words, "report-child-score", score = charts::score(child.figures.recent_total(), words));
                    form.link(format!("child-{index}"), child.pupil.name(), score, emblem(&child.pupil));
                }
                "report-children"
            }
        };
        (name, form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        let Input::Tap(id) = input else { return Ok(Go::Stay) };
        let report = Arc::clone(&self.report);
        if let Some(format) = Format::from_extension(id) {
            return Go::push(printing::report(report, format, cx));
        }
        match (id, numbered(id, "child").and_then(|index: usize| self.report.class.children.get(index))) {
            ("charts", _) => Go::push(Self { report, part: Part::Charts }),
            ("children", _) => Go::push(Self { report, part: Part::Children }),
            (_, Some(child)) => Go::push(ChildPage(child.clone())),
            _ => Ok(Go::Pop),
        }
    }
}

struct ChildPage(ChildReport);

impl View for ChildPage {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let words = &cx.words;
        let mut form = Form::new(words, child_title(&self.0, words));
        child_sections(&mut form, &self.0, chart_width(cx), words);
        form.section(words.get("report-share"));
        form.button("pdf", words.get("child-pdf")).button("worksheet", words.get("child-worksheet"));
        ("report-child", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        let pupil = &self.0.pupil;
        match input {
            Input::Tap("pdf") => Go::push(printing::child_report(self.0.clone(), cx)),
            Input::Tap("worksheet") => Go::push(printing::worksheets(vec![pupil.clone()], &pupil.name(), cx)),
            Input::Tap(_) => Ok(Go::Pop),
            _ => Ok(Go::Stay),
        }
    }
}
