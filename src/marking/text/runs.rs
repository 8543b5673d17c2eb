//! What `check` and `replay` say about a student's run.

use crate::engine::{Order, Size, Square};
use crate::language::{Lang, pair};
use crate::marking::follow::{Bug, RunFault};
use crate::marking::judge::{Mark, Remark};

texts! {
    run_fault_no_move(line: usize, from: Square, to: &str)
        "At line {line} it went from {from} to {to}, which is no knight's move."
        "第 {line} 行：从 {from} 走到 {to}，这不是马步。";
    run_fault_off_board(line: usize, to: &str)
        "At line {line} it went to {to}, which is off the board."
        "第 {line} 行：走到了 {to}，出界了。";
    run_fault_visited(line: usize, to: Square)
        "At line {line} it entered {to}, which was on its path already."
        "第 {line} 行：走进了 {to}，而该格已在路径上。";
    run_fault_again(line: usize, from: Square, to: Square)
        "At line {line} it went from {from} to {to} again, after backing off."
        "第 {line} 行：再次从 {from} 走到 {to}，而它已从那里回退过。";
    run_fault_backed_off(line: usize, from: Square, free: Square)
        "At line {line} it backed off from {from}, though {free} was free."
        "第 {line} 行：从 {from} 回退了，可是 {free} 还能走。";
    run_fault_out_of_order(line: usize, from: Square, to: Square, expected: Square)
        "At line {line} it went from {from} to {to}, but {expected} is first in order."
        "第 {line} 行：从 {from} 走到了 {to}，但按给定的顺序应先走 {expected}。";
    run_fault_misnumbered(line: usize, to: &str, written: usize, expected: usize)
        "At line {line} it numbered {to} as step {written}, though that is step {expected} of its \
         path."
        "第 {line} 行：把 {to} 记为第 {written} 步，而它是路径上的第 {expected} 步。";
    bug_forget_d()
        "It enters that dead end for ever, so it likely forgets d: after a pop, go on from the \
         direction after Cur.d."
        "它反复进入这条死路，很可能是忘了 d：出栈后应从 Cur.d 的下一个方向接着试。";
    bug_no_erase()
        "It never re-enters a square that it has left, so it likely does not erase: a back-off \
         must set Board[x][y] to 0."
        "回退过的格子它再也没有走过，很可能是忘了擦除：回退时应把 Board[x][y] 置为 0。";
    bug_missing(missing: &str)
        "It never makes the move {missing}: look at your table of moves, and at the bounds of the \
         loop over it."
        "它从不走 {missing} 这个方向：请检查方向表，以及遍历它的循环的范围。";
    bug_doubled(missing: &str, doubled: &str)
        "It never makes the move {missing}, and tries {doubled} twice: look at your table of moves."
        "它从不走 {missing}，却把 {doubled} 试两遍：请检查方向表。";
    bug_bad_move(missing: &str, instead: &str)
        "It makes the move {instead}, and never {missing}: that is likely a mistyped entry in \
         your table of moves."
        "它会走 {instead}，却从不走 {missing}：很可能是方向表中有一项写错了。";
    bug_first_edge(lines: &str)
        "It never enters the first {lines}, so its test of the bounds likely has > 0 for >= 0."
        "它从不进入第一{lines}，很可能是边界判断把 >= 0 写成了 > 0。";
    bug_last_edge(lines: &str)
        "It never enters the last {lines}, so its test of the bounds is likely one short: look \
         for < N - 1."
        "它从不进入最后一{lines}，很可能是边界判断少了 1：看看是否写成了 < N - 1。";
    edge_row() "row" "行";
    edge_column() "column" "列";
    edge_both() "row or column" "行和列";
    bug_skips()
        "After each pop it passes over one direction, so d is likely raised twice: once in the \
         loop, and once after the pop."
        "每次出栈后它都跳过一个方向，很可能是 d 被加了两次：循环中一次，出栈后又一次。";
    bug_one_short()
        "It stops with one square left, so its test for the end is likely one off: does Step \
         count from 0 or from 1?"
        "它在还剩一格时就停了，很可能是结束条件差了 1：Step 是从 0 还是从 1 开始数？";
    bug_no_backtracking()
        "It gives up at its first dead end, so it likely never backs off: with no direction left, \
         it must erase, pop and go on."
        "它在第一条死路就放弃了，很可能没有回溯：无路可走时应擦除、出栈，再继续。";
    bug_start_unmarked()
        "It enters no other square twice, so its start is likely never marked, or is marked 0 \
         where 0 means free: set Board[x][y] to 1 before the search."
        "除起点外它没有重复走过任何格子，很可能是起点没有标记，或标成了表示空闲格的 0：\
         搜索之前应把起点的 Board[x][y] 置为 1。";
    bug_no_visited_test()
        "It takes the first move that stays on the board, visited or not, so it likely lacks the \
         test Board[x][y] == 0, or never writes the step there."
        "它总是走第一个不出界的方向，不管是否走过，很可能是缺少 Board[x][y] == 0 的判断，\
         或没有把步数写入棋盘。";
    bug_erases_wrong()
        "A back-off frees the square that it returns to, and leaves the dead end marked, so it \
         likely erases after the pop: erase Cur's square first."
        "回退时被擦除的是退回的那一格，死路格却仍有标记，很可能是先出栈再擦除：\
         应先擦除 Cur 所在的格子。";
    fault_in_log() "Its log has an oddity." "不过日志中有一处异常。";
    run_is_right(size: Size, start: Square, ticks: &str)
        "A run on {size} from {start}, right as far as it goes: {ticks}."
        "这是 {size} 棋盘上从 {start} 出发的搜索，已有的 {ticks}都正确。";
    run_order(order: Order) "Its moves fit --order {order}." "它的走法符合 --order {order}。";
    run_has_no_order()
        "It tries its moves in no fixed order, as Warnsdorff's rule does."
        "它尝试方向的顺序不固定，Warnsdorff 规则就是这样。";
    snapshots(boards: usize)
        "Its {boards} boards or routes show a search under way, with no result yet."
        "这 {boards} 个棋盘或路径是搜索的中间过程，还没有结果。";
    cut_short_at(lines: &str)
        "Only its first {lines} lines came within --time-limit."
        "在 --time-limit 内只读到前 {lines} 行。";
    guessed(size: Size, start: Square)
        "If it is not on {size} from {start}, give --size and --start."
        "如果不是在 {size} 棋盘上从 {start} 出发，请给出 --size 和 --start。";
    denial_not_judged()
        "Its claim that there is no tour is judged only with --size and --start."
        "它说无解；给出 --size 和 --start 才能判断这是否正确。";
    give_size()
        "Whether this run is right depends on its board. Give --size."
        "这次搜索是否正确取决于棋盘大小。请给出 --size。";
    give_size_and_start()
        "The trace begins part-way, so it does not show its board or its start. Give --size and \
         --start."
        "记录从中途开始，看不出棋盘大小和起点。请给出 --size 和 --start。";
    give_order()
        "The trace begins part-way, and not as the lecture's order would. Give its --order."
        "记录从中途开始，且与讲义的方向顺序不符。请给出它的 --order。";
    columns_disagree(line: usize)
        "At line {line}, its tick, step, d or back-offs do not follow from the rows before."
        "第 {line} 行的 tick、step、d 或回溯次数与前面的行对不上。";
    own_words()
        "It lists squares in its own words. Such a log is not read, since its words could mean \
         several things."
        "它用自己的措辞列出了一些格子。这样的日志可以有多种理解，因此不作判断。";
    bad_log_line(line: usize)
        "Line {line} has push or pop, but not a row and a column after it."
        "第 {line} 行有 push 或 pop，后面却不是行号和列号。";
    run_fault_stray(line: usize, to: &str)
        "At line {line} it freed {to}, which is not the square that the knight was on."
        "第 {line} 行：擦除了 {to}，而马并不在这一格。";
    may_be_right()
        "A right program that prunes, or looks ahead, does that too, so we cannot tell. If it \
         should try every move, give --strategy plain."
        "会剪枝或向前试探的正确程序也会这样，因此无法判断。如果它应当试遍每个方向，\
         请加上 --strategy plain。";
    lines_may_be_misplaced()
        "No known bug explains that, and it may only be that a start, push or pop line is in the \
         wrong place."
        "没有哪种已知的错误能解释这一点，也可能只是 start、push 或 pop 的打印语句放错了位置。";
    ends_in_mid_search(squares: usize)
        "The program ends in the middle of its search, with {squares} squares filled."
        "程序在搜索中途就结束了，只走了 {squares} 格。";
    stops_in_mid_search()
        "The log stops in mid-search, which is wrong if the program had ended by itself."
        "日志停在搜索中途；如果程序是自己结束的，那就有错。";
    end_is_unseen()
        "The log does not reach the program's end, so check what the original prints too, or try \
         a smaller board."
        "日志没有记录到程序结束，请再检查原程序的输出，或换一个小棋盘试试。";
    run_fault_never_tried(from: Square, free: Square)
        "It ended without ever going from {from} to {free}, which a back-off should have freed."
        "直到结束，它都没有从 {from} 走到 {free}，而回溯本应腾出这一格。";
    start_may_be_unseen()
        "The one square left could be a start whose mark is not in the log, so we cannot tell."
        "剩下的那一格也可能是起点，只是对它的写入不在日志里，因此无法判断。";
    tried_every_path()
        "It has tried every path, and found no tour."
        "它已试遍所有路径，没有找到路线。";
    searched_on()
        "It searched on after the board was full, as a program that counts tours does."
        "棋盘走满之后它还在继续搜索，统计路线条数的程序就会这样。";
    no_moves_on_board()
        "Its writes show no move. The search may mark another array: name that with --board of \
         instrument."
        "这些写入中看不到任何走法。搜索标记的也许是另一个数组，可用 instrument 的 --board 指明。";
    bug_misses_the_end()
        "It fills the board, searches on, and then says that there is no tour, so its test for \
         the end likely never holds. If it wants a closed tour, give --closed."
        "它走满了棋盘却继续搜索，最后说无解，很可能是结束条件永远不成立。如果它要找的是闭合路线，\
         请加上 --closed。";
    replay_command(command: &str) "Watch it with: {command}" "回放：{command}";
    replay_needs_one_file(files: usize)
        "It holds {files} files, and only one can be replayed. Unpack it, and name that one."
        "其中有 {files} 个文件，而一次只能回放一个。请先解压，再指明要回放的文件。";
    nothing_to_replay()
        "There is no run or tour in it to replay."
        "其中没有可回放的搜索过程或路线。";
    reading_the_pipe() "Reading what the program prints..." "正在读取程序的输出……";
}

impl Lang {
    /// The board and the start that a run was taken to have, where its file does not say.
    pub fn assumption(self, mark: &Mark) -> String {
        let guess = mark.remarks.iter().find(|remark| matches!(remark, Remark::Guessed(_)));
        guess.map(|guess| self.remark(guess)).unwrap_or_default()
    }

    /// What is said of a run itself, without how its file was read.
    pub fn findings(self, mark: &Mark) -> Vec<String> {
        use Remark::{ComparedWith, FaultInLog, Guessed, HowToLog, WorstOf};
        let is_told = |remark: &&Remark| {
            !matches!(remark, ComparedWith(_) | WorstOf { .. } | FaultInLog | Guessed(_) | HowToLog)
        };
        mark.remarks.iter().filter(is_told).map(|remark| self.remark(remark)).collect()
    }

    pub fn run_fault(self, line: usize, fault: RunFault) -> String {
        match fault {
            RunFault::NoKnightMove { from, to } => self.run_fault_no_move(line, from, &pair(to)),
            RunFault::OffBoard { to } => self.run_fault_off_board(line, &pair(to)),
            RunFault::Misnumbered { to, written, expected } => {
                self.run_fault_misnumbered(line, &pair(to), written, expected)
            }
            RunFault::Miscounted => self.columns_disagree(line),
            RunFault::Visited { to } => self.run_fault_visited(line, to),
            RunFault::Stray { to } => self.run_fault_stray(line, &pair(to)),
            RunFault::NeverTried { from, free } => self.run_fault_never_tried(from, free),
            RunFault::Again { from, to } => self.run_fault_again(line, from, to),
            RunFault::BackedOff { from, free } => self.run_fault_backed_off(line, from, free),
            RunFault::OutOfOrder { from, to, expected } => {
                self.run_fault_out_of_order(line, from, to, expected)
            }
        }
    }

    pub fn bug(self, bug: Bug) -> String {
        match bug {
            Bug::ForgetD => self.bug_forget_d(),
            Bug::NoErase => self.bug_no_erase(),
            Bug::MissingMove { missing, doubled: None } => self.bug_missing(&pair(missing)),
            Bug::MissingMove { missing, doubled: Some(doubled) } => {
                self.bug_doubled(&pair(missing), &pair(doubled))
            }
            Bug::BadMove { missing, instead } => self.bug_bad_move(&pair(missing), &pair(instead)),
            Bug::EdgeUnused { row, column, last } => {
                let lines = match (row, column) {
                    (true, true) => self.edge_both(),
                    (true, false) => self.edge_row(),
                    (false, _) => self.edge_column(),
                };
                if last { self.bug_last_edge(&lines) } else { self.bug_first_edge(&lines) }
            }
            Bug::SkipsDirection(_) => self.bug_skips(),
            Bug::StartUnmarked => self.bug_start_unmarked(),
            Bug::NoVisitedTest => self.bug_no_visited_test(),
            Bug::ErasesWrongSquare => self.bug_erases_wrong(),
            Bug::MissesTheEnd => self.bug_misses_the_end(),
            Bug::OneShort => self.bug_one_short(),
            Bug::NoBacktracking => self.bug_no_backtracking(),
        }
    }
}
