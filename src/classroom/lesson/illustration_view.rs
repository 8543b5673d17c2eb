//! The view of an illustration: the elements that it shows, and no others.

use super::{Element, IllustrationPlayer, Shown};
use crate::classroom::view::{
    BoardView, CodeView, Directions, DirectionsDetail, Field, Flowchart, FuturesView, MemoryView,
    Moment, Narration, Pane, ShownMoves, StackDetail, StackView, TextPane, View,
};
use crate::language::Lang;

impl IllustrationPlayer {
    pub fn view(&self, lang: Lang) -> View<'_> {
        self.view_of(self.illustration.shown, lang)
    }

    /// With its spare elements too, if it has any.
    pub fn roomy_view(&self, lang: Lang) -> Option<View<'_>> {
        let shown = self.illustration.shown;
        (shown.with_spare() != shown).then(|| self.view_of(shown.with_spare(), lang))
    }

    fn view_of(&self, shown: Shown, lang: Lang) -> View<'_> {
        let mut moment = self.visualizer.moment(lang);
        let is_marked = |square| self.illustration.marked.contains(square);
        moment.selected = moment.now.stack.iter().position(|spot| is_marked(&spot.square));
        moment.hides_next = !shown.has(Element::Hints);

        let detail = if shown.has(Element::D) { StackDetail::Whole } else { StackDetail::WithoutD };
        let stack = StackView::of(&moment, detail);
        let mut counters = Vec::new();
        counters.extend(shown.has(Element::Step).then(|| Field::step(&moment).shortened()));
        counters.extend(shown.has(Element::Cur).then(|| stack.summary().swap_remove(0)));
        counters.extend(shown.has(Element::Backoffs).then(|| Field::backoffs(&moment)));
        let order = moment.search.setup().order;
        let mut view = View {
            board: self.board(&moment, shown),
            shows_board: shown.has(Element::Board),
            stack: shown.has(Element::Stack).then_some(stack),
            memory: shown.has(Element::Memory).then(|| MemoryView::of(&moment)),
            counters,
            locals: Vec::new(),
            pane: self.large_pane(&moment, shown),
            small_pane: self.small_pane(&moment, shown),
            compass: shown.has(Element::Compass).then(|| TextPane::compass(order, lang)),
            move_table: shown.has(Element::Table).then(|| TextPane::move_table(order, lang)),
            narration: self.narration(&moment, shown),
            ..View::of(&moment)
        };
        view.mark_what_the_panes_show();
        view
    }

    fn board(&self, moment: &Moment, shown: Shown) -> BoardView {
        let moves = if shown.has(Element::Moves) { ShownMoves::All } else { ShownMoves::Hidden };
        let mut board = BoardView::of(moment, moves);
        board.framed = self.illustration.marked.to_vec();
        board.shows_zeros = shown.has(Element::Zeros);
        if shown.has(Element::Stack) {
            // The class has learnt that the knight stands on Cur, so only the light runs along a tour.
            board.knight = moment.now.cur.square;
        }
        if !shown.has(Element::Numbers) {
            board.hide_numbers();
        }
        board
    }

    fn large_pane<'a>(&'a self, moment: &Moment<'a>, shown: Shown) -> Option<Pane<'a>> {
        if shown.has(Element::Code) {
            let mut code = CodeView::of_excerpts(moment, &self.illustration.excerpts);
            // The narration speaks of lines by their numbers.
            code.is_numbered |= shown.has(Element::Narration);
            if !shown.has(Element::Memory) {
                code.callers.clear();
            }
            Some(Pane::Code(code))
        } else if shown.has(Element::Flow) {
            Some(Pane::Flowchart(Flowchart::of(moment)))
        } else {
            shown.has(Element::Tree).then(|| self.visualizer.tree_pane(moment))
        }
    }

    fn small_pane(&self, moment: &Moment, shown: Shown) -> Option<Pane<'_>> {
        if shown.has(Element::Costs) {
            let own_choice = moment.next().map(|(direction, _)| direction);
            let futures = self.futures.as_ref()?;
            return Some(Pane::Futures(FuturesView::of(
                moment,
                futures,
                own_choice,
                moment.now.cur.square,
            )));
        }
        let detail =
            if moment.hides_next { DirectionsDetail::Leaps } else { DirectionsDetail::Fates };
        shown.has(Element::Directions).then(|| Pane::Directions(Directions::of(moment, detail)))
    }

    /// A jump that has failed is always told of. The keys of the visualizer are not the lesson's.
    fn narration(&self, moment: &Moment, shown: Shown) -> Option<Narration> {
        let player = &self.visualizer.player;
        let narration = match player.notice() {
            Some(_) => Narration::of(moment).with_notice_of(player, moment.lang),
            None if shown.has(Element::Narration) => Narration::of(moment),
            None => return None,
        };
        Some(narration.with_advice(String::new()))
    }
}
