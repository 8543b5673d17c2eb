//! The view of an illustration: the elements that it shows, and no others.

use super::{Element, IllustrationPlayer, Shown};
use crate::classroom::view::{
    BoardView, CodeView, DirectionsDetail, Field, Flowchart, FuturesView, LessonText, MemoryView,
    Moment, MoveTable, Narration, Pane, ShownMoves, Sign, StackDetail, StackView, View, compass,
    directions, story,
};
use crate::language::Lang;

impl IllustrationPlayer {
    pub fn has_spare_elements(&self) -> bool {
        self.illustration.shown.with_spare() != self.illustration.shown
    }

    /// `text` is `None` for `export --only`, which draws the illustration alone.
    pub fn view(&self, text: Option<LessonText>, shows_spare: bool, lang: Lang) -> View<'_> {
        let shown = self.illustration.shown;
        let shown = if shows_spare { shown.with_spare() } else { shown };
        let mut moment = self.viewer.moment(lang);
        let is_marked = |square| self.illustration.marked.contains(square);
        moment.selected = moment.now.stack.iter().position(|spot| is_marked(&spot.square));
        moment.hides_next = !shown.has(Element::Hints);
        View::new(self.panes(&moment, shown, text), lang)
    }

    /// Lists the panes in the order in which they get their room.
    fn panes<'a>(
        &'a self,
        moment: &Moment<'a>,
        shown: Shown,
        text: Option<LessonText>,
    ) -> Vec<Pane<'a>> {
        let lang = moment.lang;
        let order = moment.search.setup().order;
        let has_text = text.is_some();
        let large = self.large_pane(moment, shown);
        let small = self.small_pane(moment, shown);
        let mut board = self.board(moment, shown);
        for pane in large.iter().chain(&small) {
            pane.put_signs_on(&mut board);
        }
        let stack = stack_view(moment, shown);
        let counters = counters(moment, shown, &stack);
        // On a crowded page, the table of moves is a footnote. Otherwise it is a note.
        let others = [Element::Stack, Element::WholeStack, Element::Memory, Element::Compass];
        let is_crowded = large.is_some() || small.is_some() || shown.has_any(&others);
        let table = || MoveTable::new(order, lang).text_pane(lang);

        let mut panes = Vec::new();
        if let Some(large) = large {
            panes.push(large);
        }
        if shown.has(Element::Table) && is_crowded {
            panes.push(Pane::Footnote(table()));
        }
        panes.extend(text_and_board(moment, shown, text, board));
        if !counters.is_empty() {
            panes.push(Pane::Counters(counters));
        }
        if shown.has(Element::Compass) {
            panes.push(Pane::Note(compass(order, lang)));
        }
        if let Some(small) = small {
            panes.push(small);
        }
        if shown.has(Element::Table) && !is_crowded {
            panes.push(Pane::Note(table()));
        }
        if has_stack_pane(shown) {
            let place = if !stack.comes_first {
                panes.len()
            } else if has_text {
                1
            } else {
                0
            };
            panes.insert(place, Pane::Stack(stack));
        }
        if let Some(narration) = self.narration(moment, shown) {
            panes.push(Pane::Narration(narration));
        }
        panes
    }

    fn board(&self, moment: &Moment, shown: Shown) -> BoardView {
        let moves = if shown.has(Element::Moves) { ShownMoves::All } else { ShownMoves::Hidden };
        let mut board = BoardView::of(moment, moves);
        board.framed = self.illustration.marked.to_vec();
        board.shows_zeros = shown.has(Element::Zeros);
        // It is `d` that remembers a failed move, so a page that shows nothing of it has no ×.
        if !shown.has_any(&[Element::D, Element::Hints, Element::Moves]) {
            board.signs.retain(|&(_, sign)| sign != Sign::Failed);
        }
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
        } else if shown.has(Element::Tree) {
            Some(self.viewer.tree_pane(moment))
        } else {
            None
        }
    }

    fn small_pane<'a>(&self, moment: &Moment, shown: Shown) -> Option<Pane<'a>> {
        if shown.has(Element::Story) {
            let marked = self.story?;
            Some(Pane::Note(story(moment, marked.step, marked.span)))
        } else if shown.has(Element::Costs) {
            let futures = self.futures.as_ref()?;
            let cur = moment.now.cur.square;
            let own_choice = moment.next().map(|(direction, _)| direction);
            Some(Pane::Futures(FuturesView::of(moment, futures, own_choice, cur)))
        } else if shown.has(Element::Directions) {
            let detail =
                if moment.hides_next { DirectionsDetail::Leaps } else { DirectionsDetail::Fates };
            Some(Pane::Note(directions(moment, detail)))
        } else {
            None
        }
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

/// Where the memory is shown, it takes the place of the stack's own pane.
fn has_stack_pane(shown: Shown) -> bool {
    shown.has_any(&[Element::Stack, Element::WholeStack]) && !shown.has(Element::Memory)
}

fn stack_view<'a>(moment: &Moment<'a>, shown: Shown) -> StackView<'a> {
    let detail = if shown.has(Element::D) { StackDetail::Whole } else { StackDetail::WithoutD };
    let mut stack = StackView::of(moment, detail);
    stack.comes_first = shown.has(Element::WholeStack);
    stack
}

fn counters(moment: &Moment, shown: Shown, stack: &StackView) -> Vec<Field> {
    let mut counters = Vec::new();
    if shown.has(Element::Step) {
        counters.push(Field::step(moment).shortened());
    }
    // The stack's pane shows `Cur` already.
    if shown.has(Element::Cur) && !has_stack_pane(shown) {
        counters.push(stack.cur_field());
    }
    if shown.has(Element::Backoffs) {
        counters.push(Field::backoffs(moment));
    }
    counters
}

/// The text gets its room before the board does, unless the memory is shown.
fn text_and_board<'a>(
    moment: &Moment<'a>,
    shown: Shown,
    text: Option<LessonText>,
    board: BoardView,
) -> Vec<Pane<'a>> {
    let mut panes = Vec::new();
    if shown.has(Element::Memory) {
        panes.extend(Pane::of_memory(MemoryView::of(moment)));
    }
    if shown.has(Element::Board) {
        panes.push(Pane::Board(board));
    }
    if let Some(text) = text {
        if shown.has(Element::Memory) {
            // The variables stand under a small board, and the text gives up a row for them.
            panes.push(Pane::Text(text));
        } else {
            panes.insert(0, Pane::Text(text));
        }
    }
    panes
}
