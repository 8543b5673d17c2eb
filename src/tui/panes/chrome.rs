//! The top and bottom lines of every screen.

use ratatui::layout::Rect;

use crate::classroom::{Player, Speed, Way};
use crate::language::grouped;
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::{self, Binding};
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// The name, then the set-up, and a status on the right. The name gives way if room is short.
pub fn header(p: &mut Painter, area: Rect, words: &[String], status: &str) {
    let mut rest = p.put_right(area, status, Role::Accent).split_right(1).0;
    let name = format!("{}  ", p.lang.program_name());
    if width(&name) + width(&words.join("  ")) <= rest.width {
        rest = p.put(rest, &name, Role::Strong);
    }
    for word in words {
        if width(word) <= rest.width {
            rest = p.put(rest, word, Role::Dim).beyond(2);
        }
    }
}

pub fn play_status(p: &Painter, player: &Player) -> String {
    speed_status(p, player.is_playing(), player.chosen_speed())
}

pub fn speed_status(p: &Painter, is_playing: bool, speed: Speed) -> String {
    let speed = speed.ticks_a_second().map_or(p.lang.flat_out(), |speed| match speed {
        ..1e3 => p.lang.ticks_a_second(&speed.to_string()),
        _ => p.lang.ticks_a_second(&grouped(speed)),
    });
    format!("{}  {speed}", if is_playing { p.lang.playing() } else { p.lang.paused() })
}

/// The keys for `wanted`, as many as fit, and then help and quit.
pub fn hints(p: &mut Painter, area: Rect, screen: Kind, wanted: &[Action]) {
    let mut hints: Vec<(&Binding, String, String)> = Vec::new();
    for &action in wanted.iter().chain(&[Action::Help, Action::Quit]) {
        // The key for a view is named after the view that it leads to.
        let (action, word) = match action {
            Action::ShowView(view) => {
                (Action::View(Way::Forward), Some(view.name(p.lang).to_lowercase()))
            }
            action => (action, None),
        };
        if let Some(binding) = keymap::binding_for(screen, action) {
            hints.push((
                binding,
                binding.hint_keys(),
                word.unwrap_or_else(|| (binding.hint)(p.lang)),
            ));
        }
    }
    let length = |hints: &[(&Binding, String, String)]| {
        hints.iter().map(|(_, keys, word)| width(keys) + width(word) + 3).sum::<u16>()
    };
    while hints.len() > 2 && length(&hints) > area.width + 2 {
        hints.remove(hints.len() - 3);
    }
    let mut rest = area;
    for (binding, keys, word) in hints {
        if let Some(action) = binding.click() {
            p.on_click(rest.split_left(width(&keys) + width(&word) + 1).0, action);
        }
        rest = p.put(rest, &keys, Role::Accent).beyond(1);
        rest = p.put(rest, &word, Role::Dim).beyond(2);
    }
}
