//! Titles and labels on the screens.

use crate::classroom::Tab;
use crate::classroom::playback::{Breakpoint, Player};
use crate::engine::{Direction, Mistake, Square, Step, Strategy};
use crate::language::{Lang, grouped};

texts! {
    program_name() "Knight's Tour" "马踏棋盘";
    playing() "playing" "播放中";
    paused() "paused" "已暂停";
    flat_out() "flat out" "全速";
    ticks_per_second(ticks: &str) "{ticks} ticks/s" "{ticks} 次/秒";
    yes() "yes" "是";
    no() "no" "否";

    view_code() "Code" "代码";
    view_whole_stack() "Whole stack" "整个栈";
    view_tree() "Tree" "解空间树";
    arrow_push() "↓ push" "↓ 入栈";
    arrow_pop() "↑ pop" "↑ 出栈";
    arrow_call() "↓ call" "↓ 调用";
    arrow_return() "↑ return" "↑ 返回";
    just_pushed(square: Square) "pushed {square}" "{square} 入栈";
    just_popped(square: Square) "popped {square}" "{square} 出栈";
    just_called() "just called" "刚才调用";
    just_returned() "just returned" "刚才返回";
    more(entries: usize) "{entries} more" "另 {entries} 项";
    more_lines(lines: usize) "↓ {lines} more lines" "↓ 还有 {lines} 行";
    directions_from(square: Square) "From {square}" "从 {square} 出发";
    fate_visited() "visited" "已走过";
    fate_cut() "cut" "剪掉";
    tour_title() "Every square, once!" "每一格恰好走一次！";
    tour_is_the_stack(entries: usize)
        "The stack holds the first {entries} squares, from the floor up. Cur is the last."
        "栈里从底到顶是前 {entries} 格，Cur 是最后一格。";
    graph_title() "Step over time" "Step 的起伏";
    label_stops_at() "Stops at" "停在";
    fate_off_board() "off board" "出界";
    fate_free() "free" "可行";
    fate_tried() "tried" "已试过";
    fate_next() "next" "选中";

    rule_prune() "Rule: skip a move if Loses(Next)" "规则：Loses(Next) 为真就跳过";
    rule_warnsdorff() "Rule: fewest onward moves first" "规则：出口最少的方向优先";
    flow_full() "board full?" "棋盘已满？";
    flow_closed() "full, closed?" "已满且闭合？";
    flow_start() "start" "开始";
    flow_output() "print tour" "输出棋盘";
    flow_from_one() "k = first free, from 1" "k = 从 1 起的可行方向";
    flow_empty() "empty?" "栈空？";
    flow_no_tour() "no tour" "无解";
    flow_move() "move, Step++" "前进，Step++";
    flow_erase() "erase, Step--" "擦除，Step--";
    flow_no_erase() "only Step--" "只做 Step--";
    tree_title() "The stack is a path in the tree" "栈是树中的一条路径";
    tree_above(steps: usize) "{steps} steps above" "上面还有 {steps} 步";
    tree_wrong_move(from: Square, to: Square)
        "Wrong: the move from {from} to {to}"
        "错在从 {from} 到 {to} 这一步";
    tree_step(step: Step) "step {step}" "第 {step} 步";
    tree_direction(direction: Direction) "direction {direction}" "方向 {direction}";
    tree_the_tour() "the tour" "找到路线";
    tree_failed() "× dead end" "× 死路";
    tree_folded() "▲ failed nodes" "▲ 失败的结点数";
    tree_stack() "stack" "栈";
    tree_untried() "to try" "待试";
    the_signs() "The marks on the board" "棋盘上的标记";
    the_directions() "The eight directions" "八个方向";
    the_variables() "The variables" "变量";
    row_change() "row" "行";
    column_change() "column" "列";
    share_of(share: &str, ticks: &str) "{share} of {ticks}" "已完成 {share}，共 {ticks}";

    stop_back_off() "a back-off" "回溯处";
    stop_deepest() "a new depth" "新深度";

    what_d_is() "d: last direction used" "d：上次走的方向";
    stack_name() "stack" "栈";
    name_of_step_labels() "step" "步";
    stack_is_empty() "empty" "空";
    counting() "Counting" "正在计数";
    seeking() "Going to the tick" "正在跳转";
    analysis_too_large() "This search is too large to estimate." "这个搜索太大，无法估计。";
}

impl Lang {
    pub fn player_status(self, player: &Player) -> String {
        let speed = match player.speed() {
            None => self.flat_out(),
            Some(speed) if speed < 1000.0 => self.ticks_per_second(&speed.to_string()),
            Some(speed) => self.ticks_per_second(&grouped(speed)),
        };
        let state = if player.is_playing() { self.playing() } else { self.paused() };
        format!("{state}  {speed}")
    }

    pub fn quiz_question(self, strategy: Strategy) -> String {
        match strategy {
            Strategy::Plain => self.quiz_push_or_pop(),
            Strategy::Prune => self.quiz_with_prune(),
            Strategy::Warnsdorff => self.quiz_with_warnsdorff(),
        }
    }

    /// What the strategy adds to the lecture's program.
    pub fn rule(self, strategy: Strategy) -> Option<String> {
        match strategy {
            Strategy::Plain => None,
            Strategy::Prune => Some(self.rule_prune()),
            Strategy::Warnsdorff => Some(self.rule_warnsdorff()),
        }
    }

    /// What is wrong on a line of the listing.
    pub fn faulty_line(self, mistake: Mistake, line: usize) -> String {
        match mistake {
            Mistake::ForgetD => self.fault_forget_d(line),
            Mistake::NoErase => self.fault_no_erase(line),
        }
    }

    pub fn tab_name(self, tab: Tab) -> String {
        match tab {
            Tab::Stack => self.label_stack(),
            Tab::Code => self.view_code(),
            Tab::WholeStack => self.view_whole_stack(),
            Tab::Tree => self.view_tree(),
        }
    }

    pub fn breakpoint(self, breakpoint: Breakpoint) -> String {
        match breakpoint {
            Breakpoint::BackOff => self.stop_back_off(),
            Breakpoint::NewDeepest => self.stop_deepest(),
            Breakpoint::Square(square) => square.to_string(),
        }
    }
}
