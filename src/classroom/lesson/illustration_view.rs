//! The view of an illustration: the elements that it shows, and no others.

use super::{Element, IllustrationPlayer, Shown};
use crate::classroom::view::{
    BoardView, CodeView, DirectionsDetail, Field, Flowchart, FuturesView, LessonText, MemoryView,
    Moment, MoveTable, Narration, Pane, ShownMoves, StackDetail, StackView, View, compass,
    directions, story,
};
use crate::language::Lang;

impl IllustrationPlayer {
    pub fn has_spare_elements(&self) -> bool {
        self.illustration.shown.with_spare() != self.illustration.shown
    }

    /// `export --only` has no text to go with it.
    pub fn view(&self, text: Option<LessonText>, shows_spare: bool, lang: Lang) -> View<'_> {
        let shown = self.illustration.shown;
        let shown = if shows_spare { shown.with_spare() } else { shown };
        let mut moment = self.viewer.moment(lang);
        let is_marked = |square| self.illustration.marked.contains(square);
        moment.selected = moment.now.stack.iter().position(|spot| is_marked(&spot.square));
        moment.hides_next = !shown.has(Element::Hints);

        let (large, small) = (self.large_pane(&moment, shown), self.small_pane(&moment, shown));
        let mut board = self.board(&moment, shown);
        large.iter().chain(&small).for_each(|pane| pane.mark(&mut board));
        let order = moment.search.setup().order;
        let table = shown.has(Element::Table).then(|| MoveTable::new(order, lang).text_pane(lang));
        let others = [Element::Stack, Element::WholeStack, Element::Memory, Element::Compass];
        let is_crowded =
            large.is_some() || small.is_some() || others.iter().any(|&it| shown.has(it));
        let (footnote, note) = if is_crowded { (table, None) } else { (None, table) };
        let detail = if shown.has(Element::D) { StackDetail::Whole } else { StackDetail::WithoutD };
        let mut stack = StackView::of(&moment, detail);
        stack.comes_first = shown.has(Element::WholeStack);
        let has_stack =
            (shown.has(Element::Stack) || stack.comes_first) && !shown.has(Element::Memory);

        let mut counters = Vec::new();
        counters.extend(shown.has(Element::Step).then(|| Field::step(&moment).shortened()));
        counters.extend((shown.has(Element::Cur) && !has_stack).then(|| stack.cur_field()));
        counters.extend(shown.has(Element::Backoffs).then(|| Field::backoffs(&moment)));

        let (mut panes, has_text) = (Vec::from_iter(large), text.is_some());
        panes.extend(footnote.map(Pane::Footnote));
        let (text, board) =
            (text.map(Pane::Text), shown.has(Element::Board).then_some(Pane::Board(board)));
        if shown.has(Element::Memory) {
            // The variables stand under a small board, and the text gives up a row for them.
            panes.extend(Pane::of_memory(MemoryView::of(&moment)));
            panes.extend(board.into_iter().chain(text));
        } else {
            panes.extend(text.into_iter().chain(board));
        }
        panes.extend((!counters.is_empty()).then_some(Pane::Counters(counters)));
        panes.extend(shown.has(Element::Compass).then(|| Pane::Note(compass(order, lang))));
        panes.extend(small.into_iter().chain(note.map(Pane::Note)));
        // Panes get their room in this order.
        let place = if stack.comes_first { usize::from(has_text) } else { panes.len() };
        panes.splice(place..place, has_stack.then_some(Pane::Stack(stack)));
        panes.extend(self.narration(&moment, shown).map(Pane::Narration));
        View::new(panes, lang)
    }

    fn board(&self, moment: &Moment, shown: Shown) -> BoardView {
        let moves = if shown.has(Element::Moves) { ShownMoves::All } else { ShownMoves::Hidden };
        let mut board = BoardView::of(moment, moves);
        board.framed = self.illustration.marked.to_vec();
        board.shows_zeros = shown.has(Element::Zeros);
        if !shown.has(Element::Numbers) {
            board.hide_numbers();
        }
        board
    }

    fn large_pane<'a>(&'a self, moment: &Moment<'a>, shown: Shown) -> Option<Pane<'a>> {
        if shown.has(Element::Code) {
            let mut code = CodeView::of(moment, &self.illustration.excerpts);
            // The narration speaks of lines by their numbers.
            code.is_numbered |= shown.has(Element::Narration);
            code.shows_callers = shown.has(Element::Memory);
            Some(Pane::Code(code))
        } else if shown.has(Element::Flow) {
            Some(Pane::Flowchart(Flowchart::of(moment)))
        } else {
            shown.has(Element::Tree).then(|| self.viewer.tree_pane(moment))
        }
    }

    fn small_pane<'a>(&self, moment: &Moment, shown: Shown) -> Option<Pane<'a>> {
        if shown.has(Element::Story) {
            return self.story.map(|(step, span)| Pane::Note(story(moment, step, span)));
        } else if shown.has(Element::Costs) {
            let (futures, cur) = (self.futures.as_ref()?, moment.now.cur.square);
            let own_choice = moment.next().map(|(direction, _)| direction);
            return Some(Pane::Futures(FuturesView::of(moment, futures, own_choice, cur)));
        }
        let detail =
            if moment.hides_next { DirectionsDetail::Leaps } else { DirectionsDetail::Fates };
        shown.has(Element::Directions).then(|| Pane::Note(directions(moment, detail)))
    }

    /// A jump that has failed is reported even where the narration is hidden. The advice is left
    /// out, since it names keys that a lesson does not have.
    fn narration(&self, moment: &Moment, shown: Shown) -> Option<Narration> {
        let player = &self.viewer.player;
        let narration = match player.notice() {
            Some(_) => Narration::of(moment).with_notice_of(player, moment.lang),
            None if shown.has(Element::Narration) => Narration::of(moment),
            None => return None,
        };
        Some(narration.with_advice(String::new()))
    }
}
