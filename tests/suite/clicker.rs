//! The whole lesson by clicker, in a pty. Its stretches play in real time.

use std::time::Duration;

use crate::common::pty::Pty;

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

/// The screen, once a stretch has played and the figures are in.
fn at_rest(pty: &mut Pty) -> String {
    const QUIET: Duration = Duration::from_millis(40);
    pty.until(|screen| {
        !["playing", "播放", "Counting", "正在计数"]
            .iter()
            .any(|word| screen.contents().contains(word))
    });
    while pty.drain(QUIET) > 0 {}
    pty.parser.screen().contents()
}

fn give_the_whole_lesson(lang: &str, last_words: &str) {
    let mut pty = Pty::open(&format!("lesson --lang {lang} --motion off"));
    let mut screens = vec![at_rest(pty.answer("\x1b[1;5R\x1b[?62c").shows("/"))];
    while let Some(before) = screens.last().filter(|screen| !screen.contains(last_words)) {
        pty.send(PAGE_DOWN).until(|screen| screen.contents() != *before);
        screens.push(at_rest(&mut pty));
    }
    assert!(screens.len() > 60);
    assert!(screens.iter().all(|screen| !screen.contains(['…', '{']) || screen.contains("Step++")));
    for expected in screens.iter().rev().skip(1) {
        pty.send(PAGE_UP).until(|screen| screen.contents() == *expected);
    }
    assert_eq!(pty.send("q").exit_code(), 0);
}

/// Side by side, since each mostly waits.
#[test]
fn the_whole_lesson_and_back_in_both_languages() {
    std::thread::scope(|scope| {
        scope.spawn(|| give_the_whole_lesson("en", "next: a quiz"));
        scope.spawn(|| give_the_whole_lesson("zh", "接下来：测验"));
    });
}
