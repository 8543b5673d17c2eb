//! The solution-space tree around the knight. The stack is its spine, one row a step; failed
//! branches hang on the left with their sizes, and those still to try on the right.

use ratatui::layout::Rect;

use crate::engine::{Count, Direction, Search, Solution, Step, split_candidates, work};
use crate::playback::Scene;
use crate::playback::{TreeSizes, wrong_move};
use crate::text::compact;
use crate::tui::action::Action;
use crate::tui::painter::{Painter, Slice, width};
use crate::tui::theme::Role;

enum TreeRow {
    Level(Step),
    /// This many steps left out.
    Gap(Step),
    WrongMove(Step, Direction),
}

pub fn draw(
    p: &mut Painter,
    area: Rect,
    scene: &Scene,
    sizes: &TreeSizes,
    solution: Option<&Solution>,
) {
    let (lang, search) = (p.lang, scene.search);
    let inside = p.padded_frame(area, &lang.tree_title());
    let middle = if search.setup().size.longer_side() > 10 { 15 } else { 11 };
    // The right keeps room for eight directions.
    let left_width = (inside.width.saturating_sub(middle) / 2)
        .max(inside.width.saturating_sub(middle + 11).min(22));
    let columns = |row: Rect| row.split_left(left_width);
    let (left, right) = columns(inside);
    p.put_right(left.split_right(1).0, &lang.tree_failed(), Role::Pop);
    let right = p.put(right, &lang.tree_stack(), Role::Push);
    p.put_right(right, &lang.tree_to_try(), Role::Good);

    let wrong = solution.and_then(|solution| wrong_move(search, solution));
    for (row, index) in
        rows(scene, sizes, wrong, inside.height.saturating_sub(1)).into_iter().zip(1..)
    {
        let whole = inside.row(index);
        match row {
            TreeRow::Level(step) => level(p, columns(whole), middle, step, scene, sizes),
            TreeRow::Gap(steps) => {
                let rest = p.put(columns(whole).1, "┊ ", Role::Push);
                p.put(rest, &lang.tree_gap(steps), Role::Dim);
            }
            TreeRow::WrongMove(step, direction) => {
                p.fill(whole, Role::Popped);
                let text = match sizes.get((step, direction)) {
                    Some(Some(Count::Exact(1))) => lang.tree_wrong_leaf(),
                    size => lang.tree_wrong_move(&size_text(size)),
                };
                p.put_centred(whole, &text, Role::Popped);
            }
        }
    }
}

fn label(step: Step, search: &Search) -> String {
    let spot = search.stack().get(step as usize - 1).copied().unwrap_or(search.cur());
    format!("{step:>2} {}", spot.square)
}

fn size_text(size: Option<Option<Count>>) -> String {
    size.map_or("…".into(), |size| size.map_or("?".into(), compact))
}

/// The levels that matter most, with the gaps between them.
fn rows(
    scene: &Scene,
    sizes: &TreeSizes,
    wrong: Option<(Step, Direction)>,
    room: u16,
) -> Vec<TreeRow> {
    let now = scene.search.step();
    let centre = scene.selected.map_or(now, |index| (index as Step + 1).min(now));
    let landmarks =
        [1, now].into_iter().chain(wrong.into_iter().flat_map(|(step, _)| [step, step + 1]));
    let nearby = (0..work::levels_a_frame(scene.search))
        .flat_map(|by| [centre.saturating_sub(by).max(1), (centre + by).min(now)]);
    let layout = |steps: &[Step]| {
        let mut rows = Vec::new();
        for (before, &step) in [0].into_iter().chain(steps.iter().copied()).zip(steps) {
            rows.extend(match step - before - 1 {
                0 => None,
                1 => Some(TreeRow::Level(step - 1)),
                gap => Some(TreeRow::Gap(gap)),
            });
            rows.push(TreeRow::Level(step));
            rows.extend(
                wrong.filter(|wrong| wrong.0 == step).map(|(step, d)| TreeRow::WrongMove(step, d)),
            );
        }
        rows
    };
    let mut steps = Vec::new();
    for step in landmarks.chain(sizes.heaviest_steps(2)).chain(nearby).filter(|&step| step <= now) {
        if let Err(at) = steps.binary_search(&step) {
            steps.insert(at, step);
            if layout(&steps).len() > room.into() {
                steps.remove(at);
                break;
            }
        }
    }
    layout(&steps)
}

fn level(
    p: &mut Painter,
    (left, right): (Rect, Rect),
    middle: u16,
    step: Step,
    scene: &Scene,
    sizes: &TreeSizes,
) {
    let search = scene.search;
    let (failed, waiting) = split_candidates(search, step);
    let each: Vec<String> =
        failed.iter().map(|&d| format!("▲{}", size_text(sizes.get((step, d))))).collect();
    let mut text = each.join(" ");
    if width(&text) + 2 > left.width {
        let total = failed.iter().map(|&d| sizes.get((step, d))).collect::<Option<Vec<_>>>();
        text = format!(
            "{}{}",
            "▲".repeat(failed.len()),
            size_text(total.map(|sizes| sizes.into_iter().sum()))
        );
    }
    if !failed.is_empty() {
        p.put_right(left, &format!("{text} ─"), Role::Pop);
    }
    let is_cur = step == search.step();
    let role = match is_cur {
        _ if scene.selected == Some(step as usize - 1) => Role::Selected,
        true => Role::Accent,
        false => Role::Text,
    };
    let rest =
        p.put(right, if is_cur { "♞ " } else { "● " }, if is_cur { role } else { Role::Push });
    p.put(rest, &label(step, search), role);
    p.on_click(right, Action::SelectEntry(step as usize - 1));
    let numbers: Vec<String> = waiting.iter().map(Direction::to_string).collect();
    let forms = [" ○", ",", ""].map(|between| format!("─ ○{}", numbers.join(between)));
    let rest = right.beyond(middle);
    if let Some(text) = forms.iter().find(|text| !waiting.is_empty() && width(text) <= rest.width) {
        p.put(rest, text, Role::Good);
    }
}
