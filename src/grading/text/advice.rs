//! What `check` tells a student to look at, to print, and to expect.

use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, Order, Setup, Size, Square};
use crate::grading::moves::leap_between;
use crate::grading::{Bug, Examples, RunFault};
use crate::language::{Lang, pair, printable};

/// The lines that `check` can always read, with how each language prints one. `WORD` is its first word.
pub const LOG_WORDS: [&str; 3] = ["start", "push", "pop"];
pub const PRINT_STATEMENTS: [(&str, &str); 4] = [
    ("C", r#"printf("WORD %d %d\n", x, y);"#),
    ("C++", r#"std::cout << "WORD " << x << ' ' << y << '\n';"#),
    ("Java", r#"System.out.println("WORD " + x + " " + y);"#),
    ("Python", r#"print("WORD", x, y)"#),
];

texts! {
    how_to_log()
        "To have its moves checked, make the program print \"start X Y\" once, \"push X Y\" for each square that the knight enters, and \"pop X Y\" for each that it backs off from."
        "要逐步检查，请让程序在开始时打印一行 \"start X Y\"，马每走进一格打印一行 \"push X Y\"，每从一格回退打印一行 \"pop X Y\"。";
    read_start(line: &str) "'{line}' as the start" "“{line}”是起点";
    read_pushes(lines: &str) "lines like '{lines}' as pushes" "形如“{lines}”的行是入栈";
    read_pops(lines: &str) "lines like '{lines}' as pops" "形如“{lines}”的行是出栈";
    read_no_pops() "no line as a pop" "没有表示出栈的行";
    read_positions(lines: &str) "lines like '{lines}' as the knight's place after each push or pop" "形如“{lines}”的行是每次入栈或出栈之后马的位置";
    was_read(parts: &str) "Read: {parts}." "对日志的理解：{parts}。";
    between_parts() "; " "；";
    between_examples() "' or '" "”或“";

    look_at_table(leap: &str) "Look for {leap} in your table of moves, and at how the next square is worked out." "请检查方向表中是否有 {leap}，以及下一格是怎样算出的。";
    look_at_bounds() "Look at the test that a square is on the board." "请检查判断是否出界的条件。";
    look_at_marks() "Look at where squares are marked and erased, and at the test that a square is free." "请检查标记和擦除格子的语句，以及判断格子是否走过的条件。";
    look_at_repeat(leap: &str) "It makes the move {leap} twice from one square: look for it twice in your table, and at where the loop over directions begins and ends." "它从同一格把 {leap} 这个方向走了两遍：请检查方向表是否有重复，以及方向循环的起止范围。";
    look_at_skipped(leap: &str) "It passed over the move {leap}: look at the loop over directions, and at the test that a square is free." "它漏掉了 {leap} 这个方向：请检查方向循环，以及判断格子是否可行的条件。";
    look_at_order() "Compare your table of moves with the assignment's order." "请对照作业给定的顺序检查方向表。";
    hint_no_erase() "Several steps stand twice, as they do when a back-off does not erase its square." "有多个步数出现了两次；回退时没有擦除格子就会这样。";
    hint_overwritten() "Several steps have been overwritten, as they are when nothing tests whether a square was visited." "有多个步数被覆盖了；没有判断格子是否走过就会这样。";
    hint_start_unmarked() "Only the first step is lacking, as it is when the start is never marked, or is marked as free." "只缺少第一步；起点没有标记，或被标成了空格，就会这样。";

    cost_is_slow(size: Size, start: Square, time: &str, backoffs: &str, speed: &str)
        "On {size} from {start}, a right C program with this order is slow: it needs {time}, for {backoffs} at {speed} ticks a second."
        "在 {size} 棋盘上从 {start} 出发，按这个顺序，正确的 C 程序也很慢：共 {backoffs}，按每秒 {speed} 次操作计算需要 {time}。";
    cost_is_quick(size: Size, start: Square, backoffs: &str)
        "On {size} from {start}, a right C program with this order ends after {backoffs}: within a second, unless it prints each one."
        "在 {size} 棋盘上从 {start} 出发，按这个顺序，正确的 C 程序经过 {backoffs}就会结束；只要不逐次打印，用时不到 1 秒。";
    try_quick_start(size: Size, start: Square, backoffs: &str)
        "To test it, start on {start} of {size}: with this order it should find a tour after {backoffs}, which takes C under a second."
        "要测试程序，请在 {size} 棋盘上从 {start} 出发：按这个顺序，应在 {backoffs}之后找到路线，C 程序用时不到 1 秒。";
    cost_needs_order() "Several orders fit it, so how long it takes is not known: give --order, or check a longer log." "符合它的方向顺序不止一种，因此无法知道要运行多久：请给出 --order，或提供更长的日志。";
    cost_needs_start() "For how long it should take from your own start, give --start, and --size if that is not 8." "要知道从你的起点出发需要多久，请给出 --start；棋盘不是 8×8 时还要给出 --size。";

    is_source() "This is a program's source. Only what it prints can be marked, but its table of moves can be checked." "这是源程序。只有程序的输出才能批改，这里只检查它的方向表。";
    source_order(order: Order, rows: &str) "Its table of moves is --order {order}, taking {rows} for the rows." "它的方向表相当于 --order {order}（把{rows}当作行）。";
    source_table_fault(fault: &str) "In this program, {fault}." "这个程序的{fault}。";
    source_has_no_table() "No table of the eight moves was found in it." "其中没有找到八个方向的表。";
}

impl Lang {
    pub(super) fn read_as(self, examples: &Examples) -> String {
        let listed = |lines: &[String]| printable(&lines.join(&self.between_examples()));
        let mut parts =
            Vec::from_iter(examples.start.iter().map(|line| self.read_start(&printable(line))));
        if examples.positions.is_empty() {
            parts.push(self.read_pushes(&listed(&examples.pushes)));
            parts.push(if examples.pops.is_empty() {
                self.read_no_pops()
            } else {
                self.read_pops(&listed(&examples.pops))
            });
        } else {
            parts.push(self.read_positions(&listed(&examples.positions)));
        }
        self.was_read(&parts.join(&self.between_parts()))
    }

    pub(super) fn look_at(self, fault: RunFault) -> String {
        let place = |square: Square| (square.x.into(), square.y.into());
        let leap = |from, to| pair(leap_between(place(from), to));
        match fault {
            RunFault::NoKnightMove { from, to } => self.look_at_table(&leap(from, to)),
            RunFault::OffBoard { .. } => self.look_at_bounds(),
            RunFault::Visited { .. } => self.look_at_marks(),
            RunFault::Again { from, to } => self.look_at_repeat(&leap(from, place(to))),
            RunFault::BackedOff { from, free } => self.look_at_skipped(&leap(from, place(free))),
            RunFault::OutOfOrder { .. } => self.look_at_order(),
        }
    }

    pub(super) fn board_hint(self, bug: Bug) -> String {
        match bug {
            Bug::NoErase => self.hint_no_erase(),
            Bug::NoVisitedTest => self.hint_overwritten(),
            Bug::StartUnmarked => self.hint_start_unmarked(),
            _ => self.bug(bug),
        }
    }

    pub(super) fn whole_cost(self, Setup { size, start, .. }: Setup, backoffs: Count) -> String {
        if !Self::takes_time(backoffs) {
            return self.cost_is_quick(size, start, &self.cost(backoffs));
        }
        let speed = self.in_words(Count::Exact(LECTURE_RATE as u128));
        self.cost_is_slow(
            size,
            start,
            &self.cost(backoffs),
            &self.backoffs_in_words(backoffs),
            &speed,
        )
    }
}
