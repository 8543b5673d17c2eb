//! The stack as a list, whose text keeps its size on any screen.

use maud::{Markup, html};

use super::svg_pool::SvgPool;
use crate::classroom::view::{Role, Slot, StackView, step_label};
use crate::picture::{Paint, Palette};

/// So many entries at the top are always in sight, and so is the bottom one.
const TOP_ENTRIES: usize = 5;
/// The button that stands for the far entries is as high as two of them, so hiding fewer than
/// this saves no room.
const MIN_HIDDEN_ENTRIES: usize = 3;
/// A stack that is shown whole is folded into this many columns.
const FOLDS: usize = 4;

/// Adds the rows of each frame's stack to the pool.
#[derive(Default)]
pub struct StackRows {
    /// The last row that was made for each entry. A tick changes only the few at the top.
    known: Vec<Option<EntryRow>>,
}

struct EntryRow {
    slot: Slot,
    is_hidden: bool,
    element: usize,
}

impl StackRows {
    /// Gives the rows' elements, from the headings down to the floor.
    pub fn add(&mut self, stack: &StackView, pool: &mut SvgPool) -> Vec<usize> {
        let cur_colours = colours(pool, |palette| palette.knight);
        let movement = stack.movement().map(|label| label.text).unwrap_or_default();
        let head = [
            html! { li.headings { (cells(&stack.headings(), None)) } },
            html! { li.cur data-part="cur" { u { "Cur" } (cells(&stack.cur(), Some(&cur_colours))) } },
            html! { li.movement { (movement) } },
        ];
        let mut rows: Vec<usize> = head.map(|row| pool.add_element(row)).into();
        if stack.comes_first {
            let fold_height = stack.max_height().div_ceil(FOLDS).max(1);
            for fold in stack.all_slots().chunks(fold_height) {
                let row = fold_row(fold, pool);
                rows.push(pool.add_element(row));
            }
        } else {
            rows.push(pool.add_element(html! { li.room aria-hidden="true" { p {} } }));
            rows.extend(self.add_slots(stack, pool));
            rows.push(pool.add_element(floor_row(stack)));
        }
        rows
    }

    /// Gives a row for each entry, from the top down. Those far from the top hide behind a button.
    fn add_slots(&mut self, stack: &StackView, pool: &mut SvgPool) -> Vec<usize> {
        let slots = stack.all_slots();
        let far_count = slots.iter().filter(|slot| is_far(slot, stack)).count();
        let hides_far_entries = far_count >= MIN_HIDDEN_ENTRIES;
        self.known.resize_with(slots.len(), || None);
        let mut rows = Vec::new();
        for (index, slot) in slots.into_iter().enumerate().rev() {
            if index == 0 && hides_far_entries {
                let more = html! { li.more { button #more { (stack.gap_label(far_count)) } } };
                rows.push(pool.add_element(more));
            }
            let is_hidden = hides_far_entries && is_far(&slot, stack);
            if let Some(known) = &self.known[index]
                && known.slot == slot
                && known.is_hidden == is_hidden
            {
                rows.push(known.element);
            } else if let Some(row) = slot_row(&slot, is_hidden, pool) {
                let element = pool.add_element(row);
                self.known[index] = Some(EntryRow { slot, is_hidden, element });
                rows.push(element);
            }
        }
        rows
    }
}

fn slot_row(slot: &Slot, is_hidden: bool, pool: &mut SvgPool) -> Option<Markup> {
    match slot {
        Slot::Entry { index, fields: Some(fields), role, is_top } => Some(html! {
            li class=[is_hidden.then_some("far")] data-part=[is_top.then_some("top")] {
                @if *is_top { u { "top" } }
                (cells(fields, Some(&entry_colours(pool, *role))))
                i { (step_label(*index)) }
            }
        }),
        Slot::Vacated => Some(html! { li.vacated { p {} } }),
        Slot::Entry { fields: None, .. } | Slot::Free | Slot::Gap(_) => None,
    }
}

/// An entry is far unless it is at the bottom, near the top, or selected.
fn is_far(slot: &Slot, stack: &StackView) -> bool {
    let Slot::Entry { index, role, .. } = *slot else { return false };
    index > 0 && index + TOP_ENTRIES < stack.height() && role != Role::Selected
}

/// When the stack is empty, `top` points at the floor.
fn floor_row(stack: &StackView) -> Markup {
    if stack.height() == 0 {
        html! { li.floor { u { "top" } p { (stack.name()) } } }
    } else {
        html! { li.floor { p { (stack.name()) } i { (stack.name_of_labels()) } } }
    }
}

/// One column of a folded stack, from its foot up.
fn fold_row(slots: &[Slot], pool: &mut SvgPool) -> Markup {
    html! {
        li.fold {
            @for slot in slots {
                @if let Slot::Entry { index, fields: Some(fields), role, is_top } = slot {
                    div data-part=[is_top.then_some("top")] {
                        i { (step_label(*index)) }
                        (cells(fields, Some(&entry_colours(pool, *role))))
                    }
                }
            }
        }
    }
}

fn entry_colours(pool: &mut SvgPool, role: Role) -> String {
    colours(pool, |palette| palette.background(role).unwrap_or(palette.paper))
}

fn cells(fields: &[String], colours: Option<&str>) -> Markup {
    html! { p class=[colours] { (fields.join(" ")) } }
}

/// Gives the class for a background, and for a text colour that can be read on it.
fn colours(pool: &mut SvgPool, background: impl Fn(&Palette) -> Paint) -> String {
    let ink = pool.colour(|palette| background(palette).text_colour());
    let background = pool.colour(background);
    pool.class_for(format!("--b:{background};color:{ink}"))
}
