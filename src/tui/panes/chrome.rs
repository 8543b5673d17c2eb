//! The top and bottom lines of every screen.

use ratatui::layout::Rect;

use crate::playback::Player;
use crate::tui::action::{Action, Kind, View};
use crate::tui::keymap::{self, Binding};
use crate::tui::painter::{Painter, Slice, width};
use crate::tui::theme::Role;

/// The name, then the set-up, and a status on the right. The name gives way if room is short.
pub fn header(p: &mut Painter, area: Rect, words: &[String], status: &str) {
    let mut rest = p.put_right(area, status, Role::Accent).split_right(1).0;
    let name = format!("♞ {}  ", p.lang.program_name());
    if width(&name) + width(&words.join("  ")) <= rest.width {
        rest = p.put(rest, &name, Role::Strong);
    }
    for word in words.iter() {
        if width(word) <= rest.width {
            rest = p.put(rest, word, Role::Dim).beyond(2);
        }
    }
}

pub fn play_status(p: &Painter, player: &Player) -> String {
    let speed = player.speed().map_or(p.lang.flat_out(), |speed| match speed {
        ..1e3 => p.lang.ticks_a_second(&speed.to_string()),
        _ => p.lang.ticks_a_second(&crate::text::grouped(speed)),
    });
    format!("{}  {speed}", if player.is_playing() { p.lang.playing() } else { p.lang.paused() })
}

/// As many hints as fit. Help and quit are always among them.
pub fn hints(p: &mut Painter, area: Rect, screen: Kind, offered: impl Fn(Action) -> bool) {
    let hint =
        |binding: &'static Binding| Some((binding, binding.hint_keys(), binding.hint?(p.lang)));
    let useful =
        |binding: &&Binding| offered(binding.action()) && binding.action() != Action::Open(screen);
    let mut hints: Vec<_> = keymap::bindings(screen).filter(useful).filter_map(hint).collect();
    let length = |hints: &[(&Binding, String, String)]| {
        hints.iter().map(|h| width(&h.1) + width(&h.2) + 3).sum::<u16>()
    };
    while hints.len() > 2 && length(&hints) > area.width + 2 {
        hints.remove(hints.len() - 3);
    }
    hints.into_iter().fold(area, |area, (binding, keys, label)| {
        if let Some(action) = binding.click() {
            p.on_click(area.split_left(width(&keys) + width(&label) + 1).0, action);
        }
        let rest = p.put(area, &keys, Role::Accent).beyond(1);
        p.put(rest, &label, Role::Dim).beyond(2)
    });
}

/// The views by name, on the lower edge of the body.
pub fn view_tabs(p: &mut Painter, edge: Rect, current: View) {
    let names = View::ALL.map(|view| (view, format!(" {} ", p.lang.view_name(view as usize))));
    let length = names.iter().map(|name| width(&name.1) - 1).sum::<u16>() + 1;
    names.into_iter().fold(edge.split_right(length + 1).1, |area, (view, name)| {
        p.on_click(area.split_left(width(&name)).0, Action::ShowView(view));
        p.fill(area.split_left(width(&name)).0, Role::Text);
        let style = p.style(if view == current { Role::Accent } else { Role::Dim });
        p.put_styled(
            area.beyond(1),
            name.trim(),
            if view == current { style.underlined() } else { style },
        );
        area.beyond(width(&name) - 1)
    });
}
