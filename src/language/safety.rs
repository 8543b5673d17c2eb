//! Keeps text harmless on a terminal.

/// Escapes every character in a user's text that could control the terminal or reorder the text.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() || reorders_text(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// True for Unicode's invisible characters that change the direction of writing or break a line.
fn reorders_text(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns the character that replaces one of our drawing characters under `--ascii`.
pub fn ascii_fallback(c: char) -> char {
    const UPPER_DOTS: u32 = 0x1b;
    const LOWER_DOTS: u32 = 0xe4;
    match c {
        '♞' => 'N',
        '×' => 'x',
        '✓' => '+',
        '≈' | '…' => '~',
        '·' => '.',
        '●' => '*',
        '■' => '#',
        '○' => 'o',
        '→' | '▶' | '›' => '>',
        '←' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '─' | '–' | '−' | '—' | '╌' | '▔' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '━' => '=',
        '│' | '┃' => '|',
        '┊' => ':',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257f}' => '+',
        '▁'..='▃' => '_',
        '\u{2580}'..='\u{259f}' => '#',
        // Braille dots become a sign at about their height in the cell.
        '\u{2801}'..='\u{28ff}' if u32::from(c) & LOWER_DOTS == 0 => '\'',
        '\u{2801}'..='\u{28ff}' if u32::from(c) & UPPER_DOTS == 0 => ',',
        '\u{2801}'..='\u{28ff}' => ':',
        _ => c,
    }
}
