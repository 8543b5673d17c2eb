//! Chooses the panes and their forms: as many as fit, and then each as large as it can be.

use super::Tube;
use super::columns::{SizedPane, fits};
use super::forms::{Form, first_forms, larger_forms};
use super::placement::{Area, PlacedPanes, Placement, place};
use crate::classroom::playback::Scrolls;
use crate::classroom::view::{Extent, Pane, View};

pub struct Layout<'a> {
    pub placements: Vec<Placement<'a>>,
    /// Upright lines that part two columns of text.
    pub rules: Vec<Area>,
    /// True if a pane was left out, or had to begin with less than its best form.
    pub is_cramped: bool,
}

/// The panes that have been chosen so far, which always fit on the screen together.
struct ChosenPanes<'a> {
    screen: Extent,
    panes: Vec<SizedPane<'a>>,
    is_cramped: bool,
}

impl<'a> Layout<'a> {
    pub fn of(view: &'a View<'a>, screen: Extent) -> Self {
        let mut chosen = ChosenPanes { screen, panes: Vec::new(), is_cramped: false };
        let (needed, spare) = view.panes.split_at(view.panes.len() - view.spare_panes);
        for pane in needed {
            chosen.take(pane, view);
        }
        for form in larger_forms(view, screen) {
            chosen.grow(form);
        }
        for pane in spare {
            chosen.take(pane, view);
        }
        let PlacedPanes { placements, rules } = place(&chosen.panes, screen);
        Self { placements, rules, is_cramped: chosen.is_cramped }
    }

    /// Where the panes are scrolled to in this room, given where they were before.
    pub fn scrolls(&self, mut scrolls: Scrolls) -> Scrolls {
        for &Placement { pane, form, area } in &self.placements {
            let room = area.extent();
            match pane {
                Pane::Stack(stack) if form != Form::Summary => {
                    scrolls.stack = stack.scroll(Tube::new(stack, form.folds(), room).slots())
                }
                Pane::Memory(memory) => scrolls.stack = memory.scroll(room),
                Pane::Tree(tree) => scrolls.tree = tree.scroll(tree.grid(room).space),
                Pane::Source(source) => scrolls.listing.first_shown = source.first_shown(room),
                Pane::Code(code) => scrolls.listing.first_shown = code.first_shown(room),
                _ => {}
            }
        }
        scrolls
    }
}

impl<'a> ChosenPanes<'a> {
    /// Adds a pane in the best of its first forms that fits, if any does.
    fn take(&mut self, pane: &'a Pane<'a>, view: &View) {
        for form in first_forms(pane, view, self.screen) {
            self.panes.push(SizedPane::new(pane, form, self.screen.columns));
            if fits(&self.panes, self.screen) {
                return;
            }
            self.panes.pop();
            // A stack that needs one more fold still shows every entry, so nothing is cramped.
            if !matches!(form, Form::WholeStack(_)) {
                self.is_cramped = true;
            }
        }
    }

    /// Gives this form to the pane that can take it, if everything still fits then.
    fn grow(&mut self, form: Form) {
        let Some(index) = self.panes.iter().position(|sized| can_grow(sized, form)) else { return };
        let before = self.panes[index];
        self.panes[index] = SizedPane::new(before.pane, form, self.screen.columns);
        if !fits(&self.panes, self.screen) {
            self.panes[index] = before;
        }
    }
}

/// True if the pane can take this form, and would be the better for it.
fn can_grow(sized: &SizedPane, form: Form) -> bool {
    match (sized.pane, form) {
        (Pane::Board(_), Form::Window(_) | Form::Squares(_)) => sized.form < form,
        // The fewest folds that hold the whole stack are the best.
        (Pane::Stack(_), _) if matches!(sized.form, Form::WholeStack(_)) => false,
        (Pane::Stack(_), Form::Tube(_) | Form::WholeStack(_)) => sized.form < form,
        (Pane::Narration(_), Form::Foot(_)) => sized.form < form,
        _ => false,
    }
}
