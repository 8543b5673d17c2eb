//! The panes and the hints that a viewer shows on each tab.

use super::playback::Way;
use super::selection::Selection;
use super::view::{
    BoardView, CodeView, DirectionsDetail, Field, Label, MemoryView, Menu, Moment, Narration, Pane,
    Role, ShownMoves, StackDetail, StackView, StepGraph, TextRow, TreeView, View, WrongMoveView,
    directions, path_pane, story, with_story_keys,
};
use super::viewer::Viewer;
use super::{Action, Tab, ViewerAction};
use crate::engine::Square;
use crate::language::Lang;

impl Viewer {
    pub fn moment(&self, lang: Lang) -> Moment<'_> {
        Moment {
            selected: self.selected(),
            scrolls: self.player.scrolls,
            hides_next: self.hides_next,
            ..Moment::of(self.run(), lang)
        }
    }

    /// The open tab, with what the activity has to say of this moment.
    pub fn view<'a>(&'a self, moment: &Moment<'a>, narration: Narration) -> View<'a> {
        let lang = moment.lang;
        let mut narration = narration.of_player(&self.player, lang);
        if self.hides_next {
            narration.timeline = None;
        }
        // On these tabs, the last pane is shown only if room is left over.
        let spare_panes = match self.tab {
            Tab::Stack | Tab::WholeStack if moment.sees_stack => 1,
            _ => 0,
        };
        View {
            title: lang.search_words(self.search()),
            status: lang.player_status(&self.player),
            spare_panes,
            hints: self.hints(),
            ..View::new(self.panes(moment, narration), lang)
        }
    }

    /// The panes of the open tab, the most needed first.
    fn panes<'a>(&'a self, moment: &Moment<'a>, narration: Narration) -> Vec<Pane<'a>> {
        let own = self.own_pane(moment);
        let shows_moves = self.shows_moves && !self.hides_next;
        let moves = if shows_moves { ShownMoves::All } else { ShownMoves::Hidden };
        let mut board = BoardView::of(moment, moves);
        own.put_signs_on(&mut board);
        let mut stack = StackView::of(moment, StackDetail::Whole);
        stack.comes_first = self.tab == Tab::WholeStack;

        let narration = Pane::Narration(narration);
        let board = Pane::Board(board);
        let stack = if moment.sees_stack {
            Pane::Stack(stack)
        } else {
            let path: Vec<Square> = moment.search.path().collect();
            Pane::Note(path_pane(&path, moment.lang))
        };
        let counters = Pane::Counters(self.counters(moment));
        let mut panes = match self.tab {
            // The directions have our numbers, and the code is ours.
            Tab::Stack if !moment.sees_stack => {
                vec![narration, board, self.story_pane(moment).unwrap_or(stack), counters]
            }
            Tab::Stack => vec![narration, board, own, counters, stack, code_pane(moment)],
            Tab::Code => {
                let [variables, array] = Pane::of_memory(MemoryView::of(moment));
                vec![narration, own, array, variables, board, counters]
            }
            Tab::WholeStack => vec![narration, stack, board, counters, own],
            Tab::Tree => vec![narration, own, board, counters, stack],
        };
        // The story comes straight after the pane for which the tab is named.
        if self.tab != Tab::Stack
            && let Some(story) = self.story_pane(moment)
        {
            panes.insert(2, story);
        }
        panes
    }

    /// The pane that this tab adds to the board and the stack.
    fn own_pane<'a>(&'a self, moment: &Moment<'a>) -> Pane<'a> {
        match self.tab {
            Tab::Stack => self.story_pane(moment).unwrap_or_else(|| self.small_pane(moment)),
            Tab::Code => code_pane(moment),
            Tab::WholeStack => Pane::Graph(StepGraph::of(moment)),
            Tab::Tree => self.tree_pane(moment),
        }
    }

    fn counters(&self, moment: &Moment) -> Vec<Field> {
        let mut counters = Vec::new();
        // The Code tab has Step among its variables, and a log does not show a program's Step.
        if self.tab != Tab::Code && moment.sees_stack {
            counters.push(Field::step(moment));
        }
        counters.push(Field::backoffs(moment));
        counters.push(Field::tick(moment));
        if let Some(breakpoint) = self.player.breakpoint() {
            let stop = moment.lang.breakpoint(breakpoint);
            counters.push(Field::new(moment.lang.label_stops_at(), stop, Role::Dim));
        }
        counters
    }

    pub fn tree_pane<'a>(&'a self, moment: &Moment<'a>) -> Pane<'a> {
        if moment.hides_next {
            // Naming the wrong move would give away what is to come.
            let mut tree = TreeView::of(moment, &self.sizes, None);
            tree.shows_moves_from_cur = !self.hides_next;
            Pane::Tree(tree)
        } else if let Some(wrong) = self.drawn_wrong_move(moment.selected) {
            Pane::WrongMove(WrongMoveView::of(wrong, moment.lang))
        } else {
            Pane::Tree(TreeView::of(moment, &self.sizes, self.named_wrong_move()))
        }
    }

    fn story_pane(&self, moment: &Moment) -> Option<Pane<'_>> {
        let Selection { step, span, .. } = self.selection?;
        // A step's story tells when it will be erased.
        if self.hides_next {
            return None;
        }
        Some(Pane::Note(with_story_keys(story(moment, step, span), moment, span)))
    }

    /// Shows the directions, unless they would only flicker or there is no next move.
    fn small_pane(&self, moment: &Moment) -> Pane<'_> {
        if self.player.is_playing_fast() {
            Pane::Graph(StepGraph::of(moment))
        } else if moment.search.is_tour() {
            let heading = Label::new(moment.lang.tour_title(), Role::Good);
            let text = moment.lang.tour_is_the_stack(moment.now.stack.len());
            Pane::Menu(Menu { heading, text, rows: Vec::new() })
        } else if !moment.gives_reasons {
            Pane::Note(directions(moment, DirectionsDetail::Feasibility))
        } else {
            let detail =
                if moment.hides_next { DirectionsDetail::Leaps } else { DirectionsDetail::Fates };
            let mut pane = directions(moment, detail);
            pane.rows.push(TextRow::plain(moment.lang.what_d_is(), Role::Dim));
            Pane::Note(pane)
        }
    }

    fn hints(&self) -> Vec<Action> {
        let next_tab = self.tab_beside(Way::Forward);
        let next_tab = Action::Viewer(ViewerAction::ShowTab(next_tab));
        // The first tab of a log has no stack to be named after.
        let is_unnamed = !self.has_code() && self.tab == Tab::Tree;
        let next_tab =
            if is_unnamed { Action::Viewer(ViewerAction::Tab(Way::Forward)) } else { next_tab };
        let mut hints = if self.tab == Tab::Code {
            vec![Action::LINE, Action::INTO_CALLS, next_tab, Action::STEP, Action::PLAY]
        } else {
            vec![
                Action::STEP,
                Action::PLAY,
                Action::END,
                next_tab,
                Action::SPEED,
                Action::HIDE_NEXT,
                Action::SELECT,
                Action::TAKE_OVER,
            ]
        };
        if self.player.can_undo() {
            hints.insert(3, Action::UNDO);
        }
        if self.named_wrong_move().is_some() && self.is_zoomed_out {
            hints.insert(0, Action::Viewer(ViewerAction::ToEndOfStep(Way::Forward)));
        }
        hints.extend([Action::DEAD_END, Action::GO_TO_TICK, Action::NEXT_STRATEGY, Action::SET_UP]);
        hints
    }
}

fn code_pane<'a>(moment: &Moment<'a>) -> Pane<'a> {
    Pane::Code(CodeView::of(moment, &[]))
}
