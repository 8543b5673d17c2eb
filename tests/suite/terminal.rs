//! The real binary in a pty.

use std::io::{Read, Write};

use crate::common::pty::{Pty, command, eventually, signal, size};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

#[test]
fn the_slides_example_forward_and_back() {
    let mut pty = Pty::open("--start 0,6 --tick 53");
    let states =
        ["Cur   3  0  0", "Cur   1  1  5", "Cur   0  3  6", "Cur   2  2  1", "Cur   4  1  0"];
    pty.shows(states[0]);
    for state in &states[1..] {
        pty.send(RIGHT).shows(state);
    }
    for state in states[..4].iter().rev() {
        pty.send(LEFT).shows(state);
    }
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    for (key, name, code) in
        [("q", "", 0), ("\x03", "", 0), ("", "TERM", 143), ("", "INT", 130), ("", "HUP", 129)]
    {
        let mut pty = Pty::open("--start 0,6");
        pty.shows("paused").send("++++++++++ ").shows("playing").send(key);
        if !name.is_empty() {
            pty.signal(name);
        }
        pty.is_restored();
        assert_eq!(pty.exit_code(), code);
    }
}

/// The test runs itself again in a pty, where it opens a screen and has a worker panic.
#[test]
fn a_panic_restores_the_terminal_and_stays_readable() {
    const IN_THE_PTY: &str = "KNIGHTS_TOUR_TEST_PANIC";
    if std::env::var_os(IN_THE_PTY).is_some() {
        std::thread::spawn(|| {
            eventually(|| crossterm::terminal::is_raw_mode_enabled().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(500));
            panic!("a worker failed");
        });
        knights_tour::cli::run(vec!["knights-tour".into(), "--lang=en".into()]);
        return;
    }
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        "--nocapture",
        "terminal::a_panic_restores_the_terminal_and_stays_readable",
    ]);
    command.env(IN_THE_PTY, "1");
    command.env("TERM", "xterm-256color");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.shows("a worker failed").is_restored();
    assert_eq!(pty.exit_code(), 101);
}

#[test]
fn ctrl_z_suspends_and_it_resumes_where_it_was() {
    let mut pty = Pty::open("--start 0,6 --tick 53");
    pty.shows("Cur   3  0  0").send("\x1a").is_restored();
    // The signal is lost if it comes before the stop, so it is sent until it has worked.
    eventually(|| {
        pty.signal("CONT");
        format!("{:?}", pty.master.get_termios().unwrap().local_flags).find("ICANON").is_none()
    });
    pty.until(vt100::Screen::alternate_screen)
        .shows("Cur   3  0  0")
        .send(RIGHT)
        .shows("Cur   1  1  5");
}

#[test]
fn it_exits_when_its_terminal_closes() {
    // Paused, in a long jump, and in a count that opens no screen.
    for arguments in [
        "--start 0,0",
        "--start 0,6 --tick 1e18",
        "count --size 8 --closed --max-memory 16G --time-limit 0",
    ] {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let mut child = pair.slave.spawn_command(command(arguments)).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 40]).unwrap();
        drop(pair);
        eventually(|| child.try_wait().unwrap().is_some());
        let status = child.wait().unwrap();
        assert!(status.exit_code() == 129 || status.signal().is_some(), "{arguments}: {status}");
    }
}

#[test]
fn resizing_never_loses_the_search() {
    let mut pty = Pty::open("--start 0,6 --tick 56");
    for (cols, rows, expected) in
        [(80, 24, "Cur   2  2  1"), (50, 10, "Enlarge"), (160, 45, "Cur = Pop();")]
    {
        pty.master.resize(size(cols, rows)).unwrap();
        pty.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        pty.shows(expected);
    }
    pty.shows("Cur   2 2 1");
}

#[test]
fn pasted_text_is_no_keys_but_fills_a_prompt() {
    let mut pty = Pty::open("--start 0,6");
    pty.shows("paused").send(&format!("\x1b[200~{}\x1b[201~", "quit ".repeat(1000)));
    pty.send("g\x1b[200~53\x1b[201~\r").shows("Cur   3  0  0");
}

#[test]
fn a_quiz_score_stays_on_the_terminal() {
    let mut pty = Pty::open("quiz --start 0,6 --tick 56 --seed 7");
    pty.shows("Where does the knight go").send("1").shows("already tried").send("q").is_restored();
    pty.shows("Quiz: 0 of 1 right (seed 7)").shows("how d prevents the loop");
}

#[test]
fn no_color_sets_no_colour() {
    let mut command = command("--start 0,6 --tick 56");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    let screen = pty.shows("quit").parser.screen();
    let cells: Vec<_> =
        (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))).collect();
    assert!(
        cells.iter().all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(cells.iter().any(|cell| cell.inverse() && cell.contents() == "♞"));
}

#[test]
fn a_terminal_that_is_light_or_draws_lines_wide_is_followed() {
    let mut light = Pty::open("--start 0,6");
    light.answer("\x1b[1;5R\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62c").shows("top→").shows("quit");
    assert_eq!(light.parser.screen().cell(23, 0).unwrap().bgcolor(), vt100::Color::Idx(231));
    let mut wide = Pty::open("--start 0,6 --tick 56");
    wide.answer("\x1b[1;9R\x1b[?62c").shows("top>").shows("quit");
    assert!(wide.parser.screen().contents().is_ascii());
}

#[test]
fn keys_typed_while_it_waits_for_answers_are_kept_and_late_answers_are_no_keys() {
    let mut pty = Pty::open("--start 0,6 --tick 53");
    pty.answer(RIGHT).shows("Cur   1  1  5");
    pty.send("\x1b[1;5R\x1b]11;rgb:bbbb/bbbb/bbbb\x07\x1bP1$r0;48:2::1:2:3m\x1b\\\x1b[?62;22c");
    pty.send(RIGHT).shows("Cur   0  3  6").shows("plain");
}

#[test]
fn the_linux_console_gets_no_colour_unless_it_is_asked_for() {
    for (arguments, has_colour) in [("--start 0,6", false), ("--start 0,6 --theme dark", true)] {
        let mut command = command(arguments);
        command.env("TERM", "linux");
        assert_eq!(
            Pty::spawn(command, 80, 24).shows("quit").written("").contains("48;5;"),
            has_colour
        );
    }
}

#[test]
fn a_dumb_terminal_has_no_screen() {
    let mut command = command("");
    command.env("TERM", "dumb");
    assert_eq!(Pty::spawn(command, 80, 24).shows("needs a terminal").exit_code(), 2);
}

#[test]
fn a_program_that_never_ends_is_replayed_from_a_pipe() {
    let mut command = portable_pty::CommandBuilder::new("sh");
    let endless = "trace --size 5 --mistake forget-d --to end --format csv";
    command.args([
        "-c",
        &format!("\"$0\" {endless} | \"$0\" replay - --lang en"),
        crate::common::BINARY,
    ]);
    command.env("TERM", "xterm-256color");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.shows("Press x").send("x").shows("BUG").send("q");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn a_terminal_that_cannot_be_read_is_reported_as_that() {
    let mut command = portable_pty::CommandBuilder::new("sh");
    command.args(["-c", "exec \"$0\" --lang en 0>/dev/tty", crate::common::BINARY]);
    command.env("TERM", "xterm-256color");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.shows("choose a start").send("l").is_restored();
    assert_eq!(pty.shows("the terminal could not be read").exit_code(), 2);
}

#[test]
fn a_signal_ends_it_on_a_terminal_that_has_stopped_reading() {
    let pair = portable_pty::native_pty_system().openpty(size(200, 60)).unwrap();
    let cooked = format!("{:?}", pair.master.get_termios());
    let mut child = pair.slave.spawn_command(command("--start 0,6")).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 2000]).unwrap();
    // Each change of theme is a whole screen, and a few of them fill the terminal's buffer.
    let mut keyboard = pair.master.take_writer().unwrap();
    for _ in 0..20 {
        keyboard.write_all(b"t").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    signal("TERM", child.process_id().unwrap());
    eventually(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().exit_code(), 143);
    assert_eq!(format!("{:?}", pair.master.get_termios()), cooked);
}

#[test]
fn an_input_method_is_told_of_and_caps_lock_can_quit() {
    let mut pty = Pty::open("--tick 3");
    pty.shows("q quit")
        .send("去")
        .shows("press Shift")
        .send("l")
        .shows("q quit")
        .send("Q")
        .is_restored();
}

#[test]
fn quitting_prints_the_command_that_reopens_that_moment() {
    let moments = [
        "--size 5 --mistake no-erase --tick 20",
        "--path 0,0;1,2 --strategy prune",
        "--size 5 --tour 3 --tick 60",
    ];
    for arguments in moments {
        let mut first = Pty::open(arguments);
        first.shows("paused").send("\x1b[C\x1b[C").drain(std::time::Duration::from_millis(600));
        let moment = first.parser.screen().contents();
        first.send("q").written("moment again: knights-tour");
        assert_eq!(first.exit_code(), 0);
        first.drain(std::time::Duration::from_millis(100));
        let printed = String::from_utf8_lossy(&first.raw);
        let options = printed.rsplit_once("knights-tour ").unwrap().1.lines().next().unwrap();
        let options = options.replace("\"0,0 1,2\"", "0,0;1,2");
        // The first rows have the search, the knight's spot and the counters.
        let head = |screen: &str| Vec::from_iter(screen.lines().take(7).map(str::to_owned));
        Pty::open(&options).until(|screen| head(&screen.contents()) == head(&moment));
    }
}

#[test]
fn the_command_that_reopens_a_moment_keeps_the_language_of_the_code() {
    let mut pty = Pty::open("--start 0,6 --tick 53 --listing python");
    pty.shows("paused").send("q").written("--tick 53 --listing python");
}

/// The fourth question, how to show a moment again, is answered by quitting.
#[test]
fn each_question_of_a_class_takes_at_most_five_keys() {
    let mut next = Pty::open("--start 0,6 --tick 56");
    next.shows("Next:").send("H").shows("What happens next?");
    next.send("\x1b[C").shows("the first free one after d = 1");

    let mut another = Pty::open("--size 5 --start 0,0");
    another.shows("paused").send("\x1b[F").shows("A tour!").send("n").shows("Tour number 2");

    let mut slower = Pty::open("race --start 0,0");
    slower.shows("RACE").send("b2,4\r").shows("from (2,4) plain").shows("from (0,0) plain");
}
