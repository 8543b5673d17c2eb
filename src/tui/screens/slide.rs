//! Draws a lesson at one press: its text, and the things that its illustration shows.

use ratatui::layout::Rect;

use super::lectern::Lectern;
use super::visualizer::Visualizer;
use crate::classroom::lesson::{Element, Illustration, Part};
use crate::classroom::{Moment, QuotedCosts};
use crate::language::{Lang, short};
use crate::tui::layout::Bands;
use crate::tui::painter::{Painter, width};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::prose::{self, TextRow};
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::{Appearance, Role};

pub struct LessonSlide<'a> {
    pub title: &'a str,
    /// The page's parts so far.
    pub parts: &'a [Part],
    /// Which paneful of the latest part is shown. Past the last means the last.
    pub paneful: usize,
    pub figures: &'a QuotedCosts,
    pub pane: Option<Element>,
}

impl LessonSlide<'_> {
    fn latest(&self) -> &Part {
        &self.parts[self.parts.len() - 1]
    }

    fn illustration(&self) -> &Illustration {
        &self.latest().illustration
    }

    pub fn last_paneful(&self, page: &Bands, appearance: Appearance) -> usize {
        let text = Lectern::new(page, appearance, self.illustration(), self.pane).text;
        if text.is_empty() {
            return 0;
        }
        prose::panefuls(&self.rows(self.latest(), appearance.lang, text.width), text.height).len()
            - 1
    }

    /// A jump is shown only if it was made `by_hand`.
    pub fn draw(&self, p: &mut Painter, page: &Bands, visualizer: &Visualizer, by_hand: bool) {
        let (lang, views, illustration) = (p.lang, visualizer.views(), self.illustration());
        let (moment, lectern) = (
            illustration.dress(visualizer.moment()),
            Lectern::new(page, p.appearance, illustration, self.pane),
        );
        let has = |thing| illustration.shown.has(thing);

        board::draw(p, lectern.board, &illustration.diagram(&moment, views.moves));
        if !lectern.stack.is_empty() {
            let detail = if has(Element::D) { Detail::Whole } else { Detail::WithoutD };
            stack::draw(p, lectern.stack, &moment, detail);
        }
        match self.pane {
            Some(Element::Directions) => {
                let show = if moment.secret { Show::Leaps } else { Show::Fates };
                directions::draw(p, lectern.pane.below(1), &moment, show);
            }
            Some(_) => views.draw_view(p, lectern.pane, &moment),
            None => {}
        }
        self.draw_title(p, lectern.title);
        self.draw_text(p, lectern.text);
        self.draw_counters(p, &lectern, &moment);
        if has(Element::Table) {
            directions::table(p, lectern.table, illustration.setup.order);
        }
        if lectern.narration.is_empty() {
            return;
        }
        let of_scene = || Narration::of_scene(lang, &moment);
        if views.player.notice().is_some() || (by_hand && views.player.jump_progress().is_some()) {
            Narration::of_player(lang, views.player, of_scene).draw(p, lectern.narration);
        } else if has(Element::Narration) {
            of_scene().draw(p, lectern.narration);
        }
    }

    /// A part appears once its figures are known.
    fn rows(&self, part: &Part, lang: Lang, columns: u16) -> Vec<TextRow> {
        prose::rows(&lang.part_text(part, self.figures).unwrap_or_default(), columns)
    }

    /// The latest text, under as many of the page's earlier parts as fit.
    fn draw_text(&self, p: &mut Painter, area: Rect) {
        let mut parts =
            Vec::from_iter(self.parts.iter().map(|part| self.rows(part, p.lang, area.width)));
        let paneful =
            if parts.last().is_some_and(Vec::is_empty) { usize::MAX } else { self.paneful };
        parts.retain(|rows| !rows.is_empty());
        let Some(rows) = parts.pop() else { return };
        let panefuls = prose::panefuls(&rows, area.height);
        let latest = panefuls[paneful.min(panefuls.len() - 1)];

        let mut earlier: Vec<TextRow> = Vec::new();
        for mut rows in parts.into_iter().rev() {
            rows.push(TextRow::new());
            if panefuls.len() > 1 || rows.len() + earlier.len() + latest.len() > area.height.into()
            {
                break;
            }
            rows.append(&mut earlier);
            earlier = rows;
        }
        prose::draw(p, area, &earlier, Role::Dim);
        prose::draw(p, area.below(earlier.len() as u16), latest, Role::Text);
    }

    fn draw_title(&self, p: &mut Painter, area: Rect) {
        for (row, line) in (0..area.height).zip(prose::rows(self.title, area.width)) {
            let line: String = line.into_iter().map(|stretch| stretch.0).collect();
            p.put(area.row(row), &line, Role::Strong);
        }
    }

    fn draw_counters(&self, p: &mut Painter, lectern: &Lectern, moment: &Moment) {
        let (shown, backoffs, mut fields) =
            (self.illustration().shown, p.lang.label_backoffs(), Vec::new());
        if shown.has(Element::Stack) && lectern.stack.is_empty() {
            fields.extend(counters::spots(p, moment));
        }
        if shown.has(Element::Step) {
            fields.push(("Step", moment.now.step.to_string(), Role::Strong));
        }
        if shown.has(Element::Backoffs) {
            fields.push((&backoffs, p.lang.counter(moment.backoffs(), short), Role::Strong));
        }
        let needed: u16 =
            fields.iter().map(|(label, value, _)| width(label) + width(value) + 3).sum();
        if needed > lectern.counters.width + 2 && fields.len() == 2 {
            fields.remove(0);
        }
        counters::flow(p, lectern.counters, &fields);
    }
}
