//! What a tick or a line did, and why. On 8×8 each sentence fits one row at 80 columns.

use crate::engine::{Direction, Event, Setup, Square, Step, TourKind};
use crate::language::Lang;

texts! {
    badge_start() "START" "开始";
    badge_push() "PUSH" "入栈";
    badge_pop() "POP" "出栈";
    badge_line() "LINE" "逐行";
    badge_tour() "TOUR" "成功";
    badge_no_tour() "NO TOUR" "无解";
    badge_bug() "BUG" "错误";
    badge_jump() "JUMP" "跳转";
    badge_race() "RACE" "比赛";

    started(square: Square) "The knight stands on {square} as step 1. The stack is empty." "马站在 {square}，这是第 1 步。栈是空的。";
    handed_over(step: Step) "The search takes over at step {step}, and keeps your moves." "搜索从第 {step} 步接手，保留你走过的路。";
    next_first(k: Direction) "Next: direction {k}, the first that is free." "接下来：方向 {k}，它是第一个可行的方向。";
    next_resume(d: Direction, k: Direction) "Next: resume after d = {d}. Direction {k} is the first that is free." "接下来：从 d = {d} 之后接着试，第一个可行的是方向 {k}。";
    next_forgetting(k: Direction) "Next: this program forgets d, so it takes direction {k} again." "接下来：这个程序忘了 d，于是又选了方向 {k}。";
    next_fewest(k: Direction, onward: usize) "Next: direction {k}, which has the fewest onward moves ({onward})." "接下来：方向 {k}，它的出口最少（{onward} 个）。";
    next_pop(d: Direction) "Next: no direction is left after d = {d}, so pop again." "接下来：d = {d} 之后已无可行方向，NextDirection 返回 0，继续回退。";
    next_dead_end() "Next: a dead end. Every direction is off the board or visited. Pop." "接下来：这是死路，八个方向不是出界就是已走过，出栈。";
    next_not_closed() "Next: the board is full, but the start is no move away. Pop." "接下来：棋盘已满，但一步回不到起点，出栈。";
    next_cut(direction: Direction, why: &str) "Cut {direction}: {why}." "剪掉方向 {direction}：{why}。";

    tour_found(squares: usize) "A tour! Each square from 1 to {squares} is entered once." "找到路线！从 1 到 {squares}，每格恰好走一次。";
    closed_tour_found(squares: usize) "A closed tour! Square {squares} is a knight's move from square 1." "找到闭合路线！第 {squares} 格与第 1 格相隔一个马步。";
    it_took(ticks: &str, backoffs: &str) "{ticks}, {backoffs}" "共 {ticks}，{backoffs}";
    stack_emptied() "No direction is left and the stack is empty: every path has failed." "已无方向可试，栈也空了：每条路都走不通。";
    proves_no_tour(start: Square) "That proves that no tour starts at {start}." "这就证明了从 {start} 出发无解。";
    proves_no_closed_tour() "That proves that this board has no closed tour." "这就证明了这个棋盘没有闭合路线。";
    position_lost() "Every way on from your moves has failed." "从你走到的位置出发，每条路都走不通。";
    position_lost_next(key: &str) "{key} goes back to your game, where you can back off." "按 {key} 回到你的棋局，可以继续回溯。";
    endless_loop(square: Square) "An endless loop: the knight enters the dead end {square} for ever." "死循环：马反复进入死路 {square}。";
    false_no_tour() "The stack is empty, so the program says no tour. But there is one!" "栈空了，程序于是报告无解。可实际上是有解的！";
    unproved_no_tour() "The stack is empty, but that proves nothing: most paths were missed." "栈空了，但这说明不了什么：大多数路径都被漏掉了。";
    fault_forget_d(line: usize) "Line {line} starts at i = 1, not Cur.d+1." "第 {line} 行从 i = 1 开始，应为 Cur.d+1。";
    fault_no_erase(line: usize) "Line {line} must set Board[Cur.x][Cur.y] = 0." "第 {line} 行应执行 Board[Cur.x][Cur.y] = 0。";
    press_to_repair(key: &str) "Press {key} to repair it." "按 {key} 换成正确的程序。";
    stopped(at: &str) "Play stopped at {at}." "播放已停在 {at}。";
    stopped_keys(play: &str, change: &str) "{play} goes on; {change} changes where it stops." "按 {play} 继续，按 {change} 修改。";
    press_to_cancel(key: &str) "{key} cancels the jump, and leaves the search as it was." "按 {key} 取消，搜索保持原样。";
    jump_out_of_reach(strategy: &str) "That is out of reach for {strategy}: it would take far too long." "{strategy} 到不了那里：所需的时间太长。";
    try_another_strategy(strategy: &str, go: &str) "Try warnsdorff ({strategy}), which is quick, or a nearer tick ({go})." "可按 {strategy} 换用出口最少优先，或按 {go} 跳到近一些的位置。";
    try_a_nearer_tick(go: &str, set_up: &str) "Try a nearer tick ({go}), or a smaller board ({set_up})." "可按 {go} 跳到近一些的位置，或按 {set_up} 换用小一些的棋盘。";

    line_keys(next: &str, back: &str, tick: &str) "{next} runs the next line, and {back} undoes this one. {tick} finishes the tick." "按 {next} 执行下一行，按 {back} 撤销这一行，按 {tick} 完成这次操作。";
    line_loop(step: Step) "Step is {step} and the tour is not complete, so the loop goes on." "Step 为 {step}，路线尚未完成，继续循环。";
    line_loop_ends() "The tour is complete, so the loop ends." "路线已完成，循环结束。";
    line_call(d: u8) "Call NextDirection, with Cur.d = {d}." "调用 NextDirection，此时 Cur.d = {d}。";
    line_returned(k: u8) "NextDirection has given k = {k}." "NextDirection 返回，k = {k}。";
    line_try(i: u8) "Try direction i = {i}." "尝试方向 i = {i}。";
    line_next(i: u8, next: &str) "Direction {i} leads to Next = {next}." "方向 {i} 通向 Next = {next}。";
    line_ask(next: &str) "Call Feasible for {next}." "对 {next} 调用 Feasible。";
    line_row_ok(x: i32) "Row {x} is on the board." "第 {x} 行在棋盘内。";
    line_column_ok(y: i32) "Column {y} is on the board." "第 {y} 列在棋盘内。";
    line_off_board(next: &str) "{next} is off the board: Feasible gives 0." "{next} 出界：Feasible 返回 0。";
    line_visited(next: &str, step: Step) "{next} was visited at step {step}: Feasible gives 0." "{next} 在第 {step} 步已走过：Feasible 返回 0。";
    line_free(next: &str) "{next} is free: Feasible gives 1." "{next} 未走过：Feasible 返回 1。";
    line_not_cut(next: &str) "No rule shows that a move to {next} loses." "没有规则能证明走到 {next} 必败。";
    line_rank(next: &str, onward: usize) "Onward moves from {next}: {onward}. Is that the best not yet tried?" "{next} 有 {onward} 个出口。它是尚未试过的方向中最好的吗？";
    line_best(i: u8) "Direction {i} is the best so far." "方向 {i} 是目前最好的。";
    line_found(i: u8) "Direction {i} will do: return it." "方向 {i} 可以走：返回它。";
    line_none() "No direction is left: return 0." "没有可走的方向：返回 0。";
    line_ranked() "All eight are ranked: return the best, or 0." "八个方向都已比较：返回最好的，没有则返回 0。";
    line_move_on() "k is not 0, so the knight moves on." "k 不为 0，马继续前进。";
    line_back_off() "k is 0, so the knight must back off." "k 为 0，马必须回溯。";
    line_remember(d: u8) "Remember the direction: Cur.d = {d}." "记下方向：Cur.d = {d}。";
    line_push(square: Square) "{square} goes onto the stack, with its d." "{square} 连同它的 d 入栈。";
    line_move(square: Square) "Cur moves to {square}, with d = 0." "Cur 走到 {square}，d = 0。";
    line_step(step: Step) "Step is now {step}." "Step 变为 {step}。";
    line_not_empty() "The stack is not empty, so there is somewhere to go back to." "栈不空，还有退路。";
    line_erase(square: Square) "{square} is free again." "{square} 重新变为空格。";
    line_pop(square: Square, d: u8) "{square} comes off the stack into Cur, with d = {d}." "弹出栈顶 {square}，赋给 Cur，d = {d}。";

    line_call_goes_on(step: Step) "Step is {step} and the tour is not complete, so this call goes on." "Step 为 {step}，路线尚未完成，这次调用继续。";
    line_try_d(d: u8) "This call's loop tries direction d = {d}." "这次调用的循环尝试方向 d = {d}。";
    line_loop_of_d_ends() "The loop has no direction left." "循环结束，没有可走的方向。";
    line_recurse(to: Square, d: u8) "Call Tour for {to}. The caller waits on the stack, with d = {d}." "对 {to} 调用 Tour。调用者连同 d = {d} 在栈中等待。";
    line_return(to: Square, d: u8) "Return to the call for {to}, whose loop is still at d = {d}." "返回 {to} 的那次调用，它的循环还停在 d = {d}。";

    race_on() "Three strategies from one start, tick for tick." "三种策略从同一起点出发，同步比赛。";
    race_begin(key: &str) "{key} starts them." "按 {key} 开始。";
    race_bars() "Each bar is a stack and its Cur: the squares visited so far." "每根横条是栈加上 Cur，也就是已走过的格子。";
    lane_plain() "takes the first free direction" "走第一个可行的方向";
    lane_prune() "skips the moves that must lose" "跳过必败的走法";
    lane_warnsdorff() "takes the move with the fewest onward moves" "走出口最少的方向";
    lane_took(ticks: &str) "in {ticks}" "用了 {ticks}";
    lane_needs(amount: &str) "still running: it needs {amount}" "还在搜索：共需 {amount}";
    lane_needs_in_c(time: &str) "still running: in C it needs {time}" "还在搜索：C 程序共需 {time}";
    lane_runs() "still running" "还在搜索";
    race_won(winners: &str, ticks: &str) "First to finish: {winners}, in {ticks}." "最先结束的是 {winners}，用了 {ticks}。";
    race_ratio(last: &str, ratio: &str) "{last} takes {ratio} times as many." "{last} 的操作次数是它的 {ratio} 倍。";
    race_pace(rate: &str) "C: {rate} ticks/s" "C 程序：每秒 {rate}次";

    replay_name() "replay" "回放";
    label_line() "Line" "行号";
    replay_to_fault(key: &str, tick: &str) "Press {key} for the first fault, at tick {tick}." "按 {key} 跳到第一个错误：第 {tick} 次操作。";
    replay_is_cut(ticks: &str) "Only its first {ticks} moves are kept." "只保留了前 {ticks} 步。";
    badge_end() "END" "结束";
}

impl Lang {
    pub fn event_of_recursion(self, event: Event) -> String {
        match event {
            Event::Push { from, to } => self.line_recurse(to, from.d_number()),
            Event::Pop { to, .. } => self.line_return(to.square, to.d_number()),
        }
    }

    pub fn tour(self, setup: Setup) -> String {
        match setup.kind {
            TourKind::Open => self.tour_found(setup.size.area()),
            TourKind::Closed => self.closed_tour_found(setup.size.area()),
        }
    }
}
