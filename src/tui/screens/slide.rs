//! Draws a lesson at one press: its text, and the things that its stage shows.

use ratatui::layout::Rect;

use super::lectern::Lectern;
use super::visualizer::Visualizer;
use crate::classroom::lesson::{Part, Stage, Thing};
use crate::classroom::{Figures, Scene};
use crate::language::{Lang, short};
use crate::tui::layout::Bands;
use crate::tui::painter::{Painter, width};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::prose::{self, TextRow};
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::{Look, Role};

pub struct LessonSlide<'a> {
    pub title: &'a str,
    /// The page's parts so far.
    pub parts: &'a [Part],
    /// Which paneful of the latest part is shown. Past the last means the last.
    pub paneful: usize,
    pub figures: &'a Figures,
    pub pane: Option<Thing>,
}

impl LessonSlide<'_> {
    fn latest(&self) -> &Part {
        &self.parts[self.parts.len() - 1]
    }

    fn stage(&self) -> &Stage {
        &self.latest().stage
    }

    pub fn last_paneful(&self, page: &Bands, look: Look) -> usize {
        let text = Lectern::new(page, look, self.stage(), self.pane).text;
        if text.is_empty() {
            return 0;
        }
        prose::panefuls(&self.rows(self.latest(), look.lang, text.width), text.height).len() - 1
    }

    /// A jump is shown only if it was made `by_hand`.
    pub fn draw(&self, p: &mut Painter, page: &Bands, visualizer: &Visualizer, by_hand: bool) {
        let (lang, views, stage) = (p.lang, visualizer.views(), self.stage());
        let (scene, lectern) =
            (stage.dress(visualizer.scene()), Lectern::new(page, p.look, stage, self.pane));
        let has = |thing| stage.shown.has(thing);

        board::draw(p, lectern.board, &stage.diagram(&scene, views.moves));
        if !lectern.stack.is_empty() {
            let detail = if has(Thing::D) { Detail::Whole } else { Detail::WithoutD };
            stack::draw(p, lectern.stack, &scene, detail);
        }
        match self.pane {
            Some(Thing::Directions) => {
                let show = if scene.secret { Show::Leaps } else { Show::Fates };
                directions::draw(p, lectern.pane.below(1), &scene, show);
            }
            Some(_) => views.draw_view(p, lectern.pane, &scene),
            None => {}
        }
        self.draw_title(p, lectern.title);
        self.draw_text(p, lectern.text);
        self.draw_counters(p, &lectern, &scene);
        if has(Thing::Table) {
            directions::table(p, lectern.table, stage.setup.order);
        }
        if lectern.narration.is_empty() {
            return;
        }
        let of_scene = || Narration::of_scene(lang, &scene);
        if views.player.notice().is_some() || (by_hand && views.player.jump_progress().is_some()) {
            Narration::of_player(lang, views.player, of_scene).draw(p, lectern.narration);
        } else if has(Thing::Narration) {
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

    fn draw_counters(&self, p: &mut Painter, lectern: &Lectern, scene: &Scene) {
        let (shown, backoffs, mut fields) =
            (self.stage().shown, p.lang.label_backoffs(), Vec::new());
        if shown.has(Thing::Stack) && lectern.stack.is_empty() {
            fields.extend(counters::spots(p, scene));
        }
        if shown.has(Thing::Step) {
            fields.push(("Step", scene.now.step.to_string(), Role::Strong));
        }
        if shown.has(Thing::Backoffs) {
            fields.push((&backoffs, p.lang.counter(scene.backoffs(), short), Role::Strong));
        }
        let needed: u16 =
            fields.iter().map(|(label, value, _)| width(label) + width(value) + 3).sum();
        if needed > lectern.counters.width + 2 && fields.len() == 2 {
            fields.remove(0);
        }
        counters::flow(p, lectern.counters, &fields);
    }
}
