//! What a line of the listing did. On 8×8 each sentence fits one row at 80 columns.

use crate::engine::{Square, Step};

texts! {
    badge_line(number: usize) "LINE {number}" "第 {number} 行";
    next_line(number: usize) "Next: line {number}." "接下来：第 {number} 行。";
    next_into(function: &str, number: usize)
        "Next: into {function}, at line {number}."
        "接下来：进入 {function}，第 {number} 行。";
    next_back_to(function: &str, number: usize)
        "Next: back to {function}, at line {number}."
        "接下来：回到 {function}，第 {number} 行。";
    called_from() "called from" "调用处";
    calls_of_tour() "Tour calls" "Tour 调用";
    running_call() "now" "当前";
    was(old: &str) "was {old}" "原 {old}";

    line_loop(step: Step)
        "Step is {step} and the tour is not complete, so the loop goes on."
        "Step 为 {step}，路线尚未完成，继续循环。";
    line_loop_ends() "The tour is complete, so the loop ends." "路线已完成，循环结束。";
    line_call(d: u8)
        "Call NextDirection, with Cur.d = {d}."
        "调用 NextDirection，此时 Cur.d = {d}。";
    line_returned(k: u8) "NextDirection has given k = {k}." "NextDirection 返回，k = {k}。";
    line_move_on() "k is not 0, so the knight moves on." "k 不为 0，马继续前进。";
    line_back_off() "k is 0, so the knight must back off." "k 为 0，马必须回溯。";
    line_remember(d: u8) "Remember the direction: Cur.d = {d}." "记下方向：Cur.d = {d}。";
    line_call_push() "Call Push, with Cur as its s." "调用 Push，把 Cur 传给参数 s。";
    line_push(square: Square)
        "The stack has grown, and the knight is still on {square}."
        "栈长高了一格，马仍在 {square}。";
    line_move(square: Square) "Cur moves to {square}, with d = 0." "Cur 走到 {square}，d = 0。";
    line_step(step: Step) "Step is now {step}." "Step 变为 {step}。";
    line_write(square: Square, step: Step)
        "{square} gets the number {step}."
        "在 {square} 写上 {step}。";
    line_not_empty(top: &str)
        "top is {top}, so there is somewhere to go back to."
        "top 为 {top}，栈不空，还有退路。";
    line_erase(square: Square) "{square} is free again." "{square} 恢复为未走过。";
    line_call_pop() "Call Pop, for the square before this one." "调用 Pop，取回上一格。";
    line_pop(square: Square, d: u8)
        "Cur takes what Pop gave: the knight is back on {square}, with d = {d}."
        "Pop 的返回值赋给 Cur：马回到 {square}，d = {d}。";
    line_count() "count goes up by 1, for this back-off." "count 加 1，记下这次回溯。";

    line_top_up(top: &str)
        "top rises to {top}. Nothing is stored yet."
        "top 升到 {top}，还没有存入任何东西。";
    line_store(top: &str)
        "Cur is copied into Stack[{top}]. The knight has not moved yet."
        "把 Cur 复制到 Stack[{top}]。马还没有动。";
    line_load(top: &str) "Stack[{top}] is copied into s." "把 Stack[{top}] 复制到 s。";
    line_top_down(top: &str, old: &str)
        "top falls to {top}. Stack[{old}] stays, until a push overwrites it."
        "top 降到 {top}。Stack[{old}] 原样留着，直到再次入栈时被覆盖。";
    line_return_popped(place: &str, d: u8)
        "Pop gives back s: {place}, with d = {d}."
        "Pop 返回 s：{place}，d = {d}。";

    line_call_move(i: u8)
        "Call Move, for the square in direction {i} from Cur."
        "调用 Move，求 Cur 的方向 {i} 通向哪一格。";
    line_move_x(i: u8, change: i32, x: i32)
        "Direction {i} changes the row by {change:+}, so s.x is {x}."
        "方向 {i} 使行号 {change:+}，s.x 变为 {x}。";
    line_move_y(i: u8, change: i32, y: i32)
        "Direction {i} changes the column by {change:+}, so s.y is {y}."
        "方向 {i} 使列号 {change:+}，s.y 变为 {y}。";
    line_clear_d()
        "No direction has been tried from there, so s.d is 0."
        "新的一格还没试过任何方向，s.d 为 0。";
    line_new_spot()
        "s becomes a new Spot, so that Cur will not change with it."
        "s 指向一个新的 Spot，这样 Cur 不会跟着变。";
    line_return_moved(place: &str)
        "Move gives back s, {place}. Cur has not changed."
        "Move 返回 s，即 {place}。Cur 没有变。";

    line_try(i: u8) "Try direction i = {i}." "尝试方向 i = {i}。";
    line_for_ends() "The loop has no direction left." "循环结束，方向已经试完。";
    line_next(i: u8, next: &str)
        "Direction {i} leads to Next = {next}."
        "方向 {i} 通向 Next = {next}。";
    line_ask(next: &str) "Call Feasible for {next}." "对 {next} 调用 Feasible。";
    line_row_ok(x: i32) "Row {x} is on the board." "第 {x} 行在棋盘内。";
    line_column_ok(y: i32) "Column {y} is on the board." "第 {y} 列在棋盘内。";
    line_off_board(next: &str)
        "{next} is off the board: Feasible says no."
        "{next} 出界：Feasible 返回假。";
    line_visited(next: &str, step: Step)
        "{next} was visited at step {step}: Feasible says no."
        "{next} 在第 {step} 步已走过：Feasible 返回假。";
    line_free(next: &str) "{next} is free: Feasible says yes." "{next} 未走过：Feasible 返回真。";
    line_is_feasible(next: &str)
        "Feasible said yes: the knight can enter {next}."
        "Feasible 为真：马可以走到 {next}。";
    line_is_not_feasible(i: u8)
        "Feasible said no, so direction {i} is passed over."
        "Feasible 为假，跳过方向 {i}。";
    line_not_cut(next: &str)
        "No rule shows that a move to {next} loses."
        "没有规则能证明走到 {next} 必败。";
    line_found(i: u8) "Direction {i} will do: return it." "方向 {i} 可以走：返回它。";
    line_none() "No direction is left: return 0." "没有可走的方向：返回 0。";

    line_none_tried()
        "Nothing has been tried from here, so tried is 0."
        "这一格还没试过任何方向，tried 为 0。";
    line_rank_tried(d: u8, rank: usize)
        "Direction {d} was tried last, and its rank is {rank}."
        "上次试的是方向 {d}，它的名次值是 {rank}。";
    line_no_best() "No direction is the best yet." "还没有最好的方向。";
    line_rank(next: &str, onward: usize, rank: usize)
        "Onward moves from {next}: {onward}. So its rank r is {rank}."
        "{next} 有 {onward} 个出口，名次值 r 为 {rank}。";
    line_rank_was_tried(i: u8)
        "r is not above tried: direction {i} has had its turn."
        "r 不大于 tried：方向 {i} 已经试过。";
    line_rank_is_better(rank: usize, best: usize)
        "It is not yet tried, and {rank} is less than {best}."
        "它还没试过，而且 {rank} 小于 {best}。";
    line_rank_is_worse(rank: usize, best: usize)
        "{rank} is more than {best}, so the best stays."
        "{rank} 大于 {best}，最好的方向不变。";
    line_best(i: u8) "Direction {i} is the best so far." "方向 {i} 是目前最好的。";
    line_ranked(k: u8)
        "All eight have been seen: return k, which is {k}."
        "八个方向都已看过：返回 k，即 {k}。";

    line_call_goes_on(step: Step)
        "Step is {step} and the tour is not complete, so this call goes on."
        "Step 为 {step}，路线尚未完成，这次调用继续。";
    line_try_d(d: u8)
        "This call's loop tries direction d = {d}."
        "这次调用的循环尝试方向 d = {d}。";
    line_has_caller()
        "This is not the first call, so it has a caller to go back to."
        "这不是第一次调用，可以返回调用者。";
    line_recurse(to: Square, d: u8)
        "Call Tour for {to}. The caller waits on the stack, with d = {d}."
        "对 {to} 调用 Tour。调用者连同 d = {d} 在栈中等待。";
    line_return(to: Square, d: u8)
        "Return to the call for {to}, whose loop is still at d = {d}."
        "返回 {to} 的那次调用，它的循环还停在 d = {d}。";
}
