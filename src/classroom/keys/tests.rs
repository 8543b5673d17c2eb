//! The documented keys are those of the table.

use super::Binding;
use super::table::BINDINGS;
use crate::classroom::Screen;
use crate::language::Lang;

fn table_after<'a>(text: &'a str, header: &str) -> Vec<&'a str> {
    text.lines()
        .skip_while(|line| *line != header)
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .collect()
}

fn screen_name(screen: Screen) -> &'static str {
    match screen {
        Screen::Picker => "picker",
        Screen::Visualizer => "visualizer",
        Screen::Race => "race",
        Screen::Lesson => "lesson",
        Screen::Quiz => "quiz",
        Screen::FreePlay => "free play",
        Screen::Replay => "replay",
        Screen::Lab => "lab",
        Screen::Help => "help",
        Screen::Menu => "menu",
        Screen::Prompt => "prompt",
        Screen::SetUp => "set-up",
        Screen::SearchPage => "search page",
        Screen::LessonPage => "lesson page",
        Screen::QuizPage => "quiz page",
    }
}

/// A row as the documentation's table of keys has it.
fn documented_row(binding: &Binding) -> String {
    let names: Vec<&str> = binding.screens.iter().copied().map(screen_name).collect();
    let screens = names
        .join(", ")
        .replace("picker, visualizer, race, lesson, quiz, free play, replay, lab", "every screen")
        .replace("help, menu, prompt, set-up", "dialogs");
    let keys = binding.key_names();
    let keys =
        if keys.is_empty() { "in the list".into() } else { format!("`{}`", keys.join("`, `")) };
    format!("| {keys} | {screens} | {} |", binding.label(Lang::En))
}

#[test]
fn the_documented_keys_are_the_key_table() {
    let table: Vec<String> = BINDINGS.iter().map(documented_row).collect();
    assert_eq!(
        table_after(include_str!("../../../docs/keys.md"), "| key | screens | does |"),
        table,
        "\n{}\n",
        table.join("\n")
    );
    let short_list = table_after(include_str!("../../../README.md"), "| key | does |");
    assert!(!short_list.is_empty());
    for row in short_list {
        let (keys, label) = row.rsplit_once(" | ").unwrap();
        assert!(table.iter().any(|full| full.starts_with(keys) && full.ends_with(label)), "{row}");
    }
}

#[test]
fn the_main_screen_has_at_most_twenty_rows_of_keys() {
    let keyed = Screen::Visualizer.bindings().filter(|row| !row.key_names().is_empty());
    assert!(keyed.count() <= 20);
}

/// A row's keys are shown beside its words, so words that named a key could only go out of date.
#[test]
fn no_label_or_hint_spells_out_a_key() {
    let named = ["Esc", "Enter", "Space", "Backspace", "Tab", "PageUp", "PageDown", "Home", "Ctrl"];
    for binding in BINDINGS.iter() {
        for lang in Lang::ALL {
            let words =
                format!("{} {}", binding.label(lang), binding.hint_word(binding.action, lang));
            assert!(!named.iter().any(|key| words.contains(key)), "{words}");
            assert!(
                !["Press ", "press ", "按 "].iter().any(|verb| words.contains(verb)),
                "{words}"
            );
        }
    }
}
