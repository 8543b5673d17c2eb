//! Asks the terminal about itself, at moments when no other input is being read.

use std::io;

use ratatui::layout::Size as Extent;

use super::answers::Replies;
use super::capabilities::{AMBIGUOUS_WIDTH, Capabilities, extent};

/// These ask for the sizes of a cell and of the window, and for the limits of sixel.
#[cfg(unix)]
const SIZES: &str = "\x1b[16t\x1b[14t\x1b[?1;1;0S\x1b[?2;1;0S";
/// Every terminal answers this, and answers come in order, so it marks the end.
#[cfg(unix)]
const LAST_QUERY: &str = "\x1b[c";

/// Queries the terminal, which must be in raw mode, and leaves the screen blank.
pub fn ask() -> io::Result<Replies> {
    let mut replies = ask_everything()?;
    learn_from_environment(&mut replies.capabilities);
    Ok(with_measured_sizes(replies))
}

fn learn_from_environment(terminal: &mut Capabilities) {
    let is_set = |variable: &str| std::env::var(variable).is_ok();
    let holds =
        |variable: &str, wanted: &str| std::env::var(variable).is_ok_and(|value| value == wanted);
    let claims_rgb = holds("COLORTERM", "truecolor") || holds("COLORTERM", "24bit");
    if claims_rgb || is_set("WT_SESSION") || cfg!(windows) {
        terminal.has_rgb = true;
    }
    // Some of these terminals do not give their names when asked, but each sets a variable.
    for (variable, name) in
        [("TMUX", "tmux"), ("STY", "screen"), ("ZELLIJ", "zellij"), ("KONSOLE_VERSION", "konsole")]
    {
        if is_set(variable) {
            terminal.name += name;
        }
    }
    if holds("TERM_PROGRAM", "iTerm.app") || holds("LC_TERMINAL", "iTerm2") {
        terminal.name += "iterm";
    }
}

/// A resize may change the font, and xterm's limit for sixel is the size of its window.
#[cfg(unix)]
pub fn ask_sizes() -> io::Result<Replies> {
    listen(&[SIZES, LAST_QUERY].concat()).map(with_measured_sizes)
}

#[cfg(not(unix))]
pub fn ask_sizes() -> io::Result<Replies> {
    Ok(Replies::default())
}

fn with_measured_sizes(mut replies: Replies) -> Replies {
    replies.capabilities.cell = replies.capabilities.cell.or_else(measured_cell);
    replies.capabilities.grid = crossterm::terminal::size().ok().map(Extent::from);
    replies
}

/// The size of a cell in pixels, if the terminal has told the system.
pub fn measured_cell() -> Option<Extent> {
    let window = crossterm::terminal::window_size().ok()?;
    extent(
        window.width.checked_div(window.columns)?.into(),
        window.height.checked_div(window.rows)?.into(),
    )
}

#[cfg(unix)]
fn ask_everything() -> io::Result<Replies> {
    let [red, green, blue] = super::capabilities::TEST_COLOUR;
    // tmux and screen would take the kitty query for a window title, and keep it after we exit.
    let term = std::env::var("TERM").unwrap_or_default();
    let is_multiplexer = ["TMUX", "STY"].iter().any(|name| std::env::var_os(name).is_some())
        || term.starts_with("tmux")
        || term.starts_with("screen");
    let queries: [&str; 8] = [
        // This prints the ambiguous characters invisibly, and asks where the cursor ends up.
        &format!("\x1b[H\x1b[8m{AMBIGUOUS_WIDTH}\x1b[m\x1b[6n"),
        // This asks for the colour of the background.
        "\x1b]11;?\x1b\\",
        // This sets the test colour, and asks what colour the terminal has kept.
        &format!("\x1b[48;2;{red};{green};{blue}m\x1bP$qm\x1b\\\x1b[m"),
        // These ask for the name, the sizes, and kitty pictures.
        "\x1b[>0q",
        SIZES,
        if is_multiplexer { "" } else { "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\" },
        LAST_QUERY,
        // This clears the screen.
        "\x1b[2J",
    ];
    listen(&queries.concat())
}

#[cfg(unix)]
fn listen(queries: &str) -> io::Result<Replies> {
    use std::io::Write;
    use std::time::{Duration, Instant};

    /// The wait is limited, since an answer may never come.
    const MAX_WAIT: Duration = Duration::from_millis(150);
    /// An answer that has begun is given this much longer to end.
    const EXTRA_WAIT: Duration = Duration::from_millis(20);
    let mut stdout = io::stdout();
    stdout.write_all(queries.as_bytes())?;
    stdout.flush()?;

    let began = Instant::now();
    let mut bytes = Vec::new();
    let mut replies = Replies::default();
    while !replies.capabilities.has_finished {
        let limit = if replies.is_cut_short { MAX_WAIT + EXTRA_WAIT } else { MAX_WAIT };
        if began.elapsed() >= limit {
            break;
        }
        // We ask how many bytes are waiting, since `poll` does not work on terminals under macOS.
        if rustix::io::ioctl_fionread(io::stdin())? == 0 {
            std::thread::sleep(Duration::from_millis(1));
            continue;
        }
        let mut chunk = [0; 1024];
        let length = rustix::io::read(io::stdin(), &mut chunk)?;
        bytes.extend(&chunk[..length]);
        replies = super::answers::parse_replies(&bytes);
    }
    Ok(replies)
}

/// A Windows console tells the cursor's position by a call, with no answer to wait for.
#[cfg(not(unix))]
fn ask_everything() -> io::Result<Replies> {
    use crossterm::terminal::{Clear, ClearType};
    use crossterm::{cursor, execute, style};

    execute!(io::stdout(), cursor::MoveTo(0, 0), style::Print(AMBIGUOUS_WIDTH))?;
    let column = cursor::position()?.0;
    execute!(io::stdout(), Clear(ClearType::All))?;
    Ok(super::answers::parse_replies(format!("\x1b[1;{}R\x1b[?c", column + 1).as_bytes()))
}
