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

/// Makes the stack's rows, from the headings down to the floor.
pub fn stack_rows(stack: &StackView, pool: &mut SvgPool) -> Vec<Markup> {
    let cur_colours = colours(pool, |palette| palette.knight);
    let movement = stack.movement().map(|label| label.text).unwrap_or_default();
    let mut rows = vec![
        html! { li.headings { (cells(&stack.headings(), None)) } },
        html! { li.cur data-part="cur" { u { "Cur" } (cells(&stack.cur(), Some(&cur_colours))) } },
        html! { li.movement { (movement) } },
    ];
    if stack.comes_first {
        let fold_height = stack.max_height().div_ceil(FOLDS).max(1);
        for fold in stack.all_slots().chunks(fold_height) {
            rows.push(fold_row(fold, pool));
        }
    } else {
        rows.push(html! { li.room aria-hidden="true" { p {} } });
        rows.extend(slot_rows(stack, pool));
        rows.push(floor_row(stack));
    }
    rows
}

/// Makes a row of each entry, from the top down. Those far from the top hide behind a button.
fn slot_rows(stack: &StackView, pool: &mut SvgPool) -> Vec<Markup> {
    let slots = stack.all_slots();
    let far_count = slots.iter().filter(|slot| is_far(slot, stack)).count();
    let hides_far_entries = far_count >= MIN_HIDDEN_ENTRIES;
    let mut rows = Vec::new();
    for slot in slots.iter().rev() {
        match slot {
            Slot::Entry { index, fields: Some(fields), role, is_top } => {
                if *index == 0 && hides_far_entries {
                    rows.push(html! { li.more { button #more { (stack.gap_label(far_count)) } } });
                }
                let is_hidden = hides_far_entries && is_far(slot, stack);
                let colours = entry_colours(pool, *role);
                rows.push(html! {
                    li class=[is_hidden.then_some("far")] data-part=[is_top.then_some("top")] {
                        @if *is_top { u { "top" } }
                        (cells(fields, Some(&colours)))
                        i { (step_label(*index)) }
                    }
                });
            }
            Slot::Vacated => rows.push(html! { li.vacated { p {} } }),
            Slot::Entry { fields: None, .. } | Slot::Free | Slot::Gap(_) => {}
        }
    }
    rows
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
