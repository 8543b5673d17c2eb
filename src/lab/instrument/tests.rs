//! Which array is taken for the board, and how its writes are wrapped.

use super::*;
use crate::marking::SourceLanguage;
use crate::marking::SourceLanguage::{C, Java, Python};

fn names(source: &str, language: SourceLanguage) -> Result<String, NoBoard> {
    WatchedBoard::find(source, language, None).map(|board| board.names().join(" "))
}

fn copy(source: &str, language: SourceLanguage) -> Result<String, NoBoard> {
    Ok(printing_copy(source, language, &WatchedBoard::find(source, language, None)?))
}

#[test]
fn the_board_is_the_array_that_is_marked_and_tested() {
    let board = || Ok("b".to_owned());
    let several = Err(NoBoard::Several(vec!["a".into(), "b".into()]));
    for (source, expected) in [
        ("int b[8][8] = {0}; void f() { b[x][y] = 1; path[k][0] = x; }", board()),
        ("void f() { n[x][y] = k; b[x][y] = 1; if (!b[u][v]) g(); }", board()),
        (
            "void f() { exits[x][y]--; b[x][y] = k; if (b[u][v] == 0 && exits[u][v] < m) g(); }",
            board(),
        ),
        (
            "void f() { b[x][y] = 1; /* a[x][y] = 1; */ puts(\"a[x][y] = 1\"); } // a[x][y] = 1",
            board(),
        ),
        (
            "void go(int b[8][8]) { b[x][y] = k; } void f() { a[0][0] = 1; go(a); }",
            Ok("a b".into()),
        ),
        ("void f() { a[x][y] = 1; b[x][y] = 1; }", several),
        ("void f() { s[x][y].d++; s[x][y].n = k; if (!s[u][v].n) g(); }", Ok("s.n".into())),
        ("int a[N][N] = ZERO, c[N][N] = ZERO; void f() { b[x][y] = 1; }", board()),
        ("void f() { b[8 * x + y] = 1; c[x][y][z] = 1; }", Err(NoBoard::NoneFound)),
    ] {
        assert_eq!(names(source, C), expected, "{source}");
    }
    assert_eq!(
        names("'''a[x][y] = 1'''\nif ok: b[x, y], k = k, k + 1 # a[x][y] = 1\n", Python),
        board()
    );
}

#[test]
fn a_write_is_wrapped_where_it_stands() {
    for (language, source, expected) in [
        (
            C,
            "if (a) b[i++][j] = n; else f();",
            "if (a) board_log(b[board_log_x(i++)][board_log_y(j)] = n, 0, 1); else f();",
        ),
        (
            C,
            "{ f(), g[k].b[p[0]][y]++; }",
            "f(), board_log(g[k].b[board_log_x(p[0])][board_log_y(y)]++, 1, 1);",
        ),
        (C, "#define M b[x][y] = f(1, 2)\nint n;", "[board_log_y(y)] = f(1, 2), 0, 1)\n"),
        (
            Java,
            "n = this.b[x][y] = 1;",
            "n = BoardLog.wrote(this.b[BoardLog.x(x)][BoardLog.y(y)] = 1, 0, 1);",
        ),
        (Java, "f((x, y) -> b[x][y] = 1);", "-> BoardLog.wrote(b[BoardLog.x(x)]"),
        (Python, "for x in r: self.b[x][y] += 1", "for x in r: BoardLog(self.b)[x][y] += 1"),
    ] {
        let copy = copy(source, language).unwrap();
        assert!(copy.contains(expected), "{copy}");
        assert_eq!(names(&copy, language), Err(NoBoard::AlreadyInstrumented));
    }
}

#[test]
fn no_scrap_of_source_makes_it_panic() {
    let pieces = [
        "b", "[", "]", "x", "=", "++", "(", ")", ".", ",", ";", "{", "}", "\"", "'", "\\", "\n",
        "#", "/*", "马", " ", "b[x][y]",
    ];
    let mut random = oorandom::Rand32::new(1);
    let mut copies = 0;
    for language in [C, Java, Python].repeat(5000) {
        let piece = |_| pieces[random.rand_range(0..pieces.len() as u32) as usize];
        let source: String = (0..14).map(piece).collect();
        if let Ok(board) = WatchedBoard::find(&source, language, None) {
            assert!(copy(&source, language).is_ok() && !board.edits(Probes::Statements).is_empty());
            copies += 1;
        }
    }
    assert!(copies > 100, "{copies}");
}
