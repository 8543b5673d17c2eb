//! Titles and labels on the screens.

use super::Lang;
use crate::engine::{Cut, Square, Step};
use crate::playback::Band;

texts! {
    program_name() "Knight's Tour" "马踏棋盘";
    too_small(columns: u16, rows: u16, least_columns: u16, least_rows: u16) "The terminal is {columns}x{rows}. Enlarge it to {least_columns}x{least_rows} to go on; nothing is lost. q quits." "终端大小为 {columns}x{rows}。放大到 {least_columns}x{least_rows} 即可继续，进度不会丢失。按 q 退出。";
    playing() "playing" "播放中";
    paused() "paused" "已暂停";
    flat_out() "flat out" "全速";
    ticks_a_second(ticks: &str) "{ticks} ticks/s" "{ticks} 拍/秒";
    yes() "yes" "是";
    no() "no" "否";
    view_names() "Stack|Code|Flow|Tree|Depth|Route" "栈|代码|流程图|树|深度|路线";

    board_title() "Board" "棋盘";
    overview() "the whole board" "棋盘全貌";
    off_board_list(directions: &str) "outside: {directions}" "出界：{directions}";
    state_title() "State" "状态";
    label_stops_at() "Stops at" "停在";
    stack_top_first() "Stack top" "栈顶";
    stack_has_no_top() "Stack empty" "栈空";
    more_above(entries: usize) "↑ {entries} more" "↑ 还有 {entries}";
    more_below(entries: usize) "↓ {entries} more" "↓ 还有 {entries}";
    directions_title() "Directions" "方向";
    column_onward() "(onward)" "(出口数)";
    column_leap() "change" "增量";
    fate_off_board() "off board" "出界";
    fate_visited(step: Step) "step {step}" "第 {step} 步";
    fate_free() "free" "可行";
    fate_tried() "tried" "已试过";
    fate_next() "next" "下一步";
    fate_unreachable() "cut: split" "剪：不连通";
    fate_two_last() "cut: 2 last" "剪：两终点";
    fate_colour() "cut: colour" "剪：颜色";
    fate_cannot_close() "cut: open" "剪：不闭合";

    code_title() "Code" "代码";
    rule_prune() "Rule: skip a move if Loses(Next)" "规则：Loses(Next) 为真就跳过";
    rule_warnsdorff() "Rule: fewest onward moves first" "规则：出口最少的方向优先";
    flowchart_title() "Flowchart" "流程图";
    flow_full() "board full?" "棋盘已满？";
    flow_closed() "full, closed?" "已满且闭合？";
    flow_tour() "tour" "成功";
    flow_from_one() "k = first free, from 1" "k = 从 1 起的可行方向";
    flow_empty() "empty?" "栈空？";
    flow_no_tour() "no tour" "无解";
    flow_move() "move, Step++" "前进，Step++";
    flow_erase() "erase, Step--" "擦除，Step--";
    flow_no_erase() "only Step--" "只做 Step--";
    tree_title() "Tree, with branch sizes" "解空间树与分支大小";
    tree_failed() "▲ failed" "▲ 已失败";
    tree_stack() "stack" "栈";
    tree_to_try() "○ to try" "○ 待试";
    tree_gap(steps: Step) "{steps} more steps" "略去 {steps} 步";
    tree_wrong_move(nodes: &str) "▼ wrong move: {nodes} nodes, no tour" "▼ 错棋：其下 {nodes} 个结点，无解";
    tree_wrong_leaf() "▼ wrong move: 1 node, no tour" "▼ 错棋：其下 1 个结点，无解";
    depth_title(ticks: usize) "Depth: last {ticks} ticks" "深度：最近 {ticks} 拍";
    depth_seen(tick: &str, deepest: Step, shallowest: Step) "Since tick {tick}:\ndeepest {deepest}, shallowest {shallowest}" "自第 {tick} 拍以来：\n最深 {deepest}，最浅 {shallowest}";
    depth_window(ticks: usize) "last {ticks} ticks" "最近 {ticks} 拍";
    heat_title() "Back-offs by square" "各格的回溯次数";
    log_scale() " (log)" "（对数）";
    share_of(share: &str, ticks: &str) "{share} of {ticks} ticks" "共 {ticks} 拍，已完成 {share}";
    time_left(share: &str, time: &str) "{share}; at this speed {time} more" "{share}；照此速度还需 {time}";

    ask_tick() "Go to tick" "跳到第几拍";
    ask_square() "Find a square on the stack" "在栈中查找格子";
    ask_stop_square() "Stop on reaching square" "到达哪一格时停下";
    stop_title() "Play stops by itself" "播放时自动停下";
    stop_at_back_off() "at the next back-off" "在下一次回溯时";
    stop_at_deepest() "at a new deepest step" "在到达新的最大深度时";
    stop_at_square() "on reaching a square…" "在到达某一格时…";
    stop_never() "only at the end" "只在结束时";
    stop_back_off() "a back-off" "回溯处";
    stop_deepest() "a new depth" "新深度";
    set_up_title() "Set-up" "设置";
    item_size() "Size" "大小";
    item_order() "Order" "方向顺序";
    item_closed() "Closed" "闭合";
    item_mistake() "Mistake" "典型错误";
    no_mistake() "none" "无";
    advice_size(max: u16) "Type rows x columns, such as 8 or 5x6, up to {max}." "输入 行数x列数，如 8 或 5x6，最大 {max}。";
    advice_mistake() "forget-d looks from direction 1 each time. no-erase leaves a square marked after backing off." "forget-d：每次都从方向 1 找起。no-erase：回溯时不擦除格子。";
    advice_strategy() "prune skips moves that provably lose. warnsdorff tries the fewest onward moves first." "prune：跳过注定失败的走法。warnsdorff：先试出口最少的格子。";

    choose_start() "choose a start" "请选择起点";
    start_title(square: Square) "Start {square}" "起点 {square}";
    tour_exists() "A tour starts here." "从这里出发有解。";
    closed_tour_exists() "A closed tour starts here." "从这里出发有闭合路线。";
    no_tour_here() "No tour starts here." "从这里出发无解。";
    watch_it_fail() "Press Enter to watch the search fail." "按 Enter 可观看搜索如何失败。";
    working_it_out() "Working out the cost…" "正在计算代价…";
    cost_unknown() "What the search would cost is out of reach here." "这里无法算出搜索的代价。";
    search_finds_it_after(strategy: &str) "The {strategy} search finds one after" "{strategy} 搜索找到它之前，要经过";
    tours_here(tours: &str) "Tours from here: {tours}" "从这里出发的路线条数：{tours}";
    closed_tours_here(tours: &str) "Closed tours: {tours}" "闭合路线条数：{tours}";
    map_shows_times() "\nEach square shows about that time:" "\n每一格标出大约的用时：";
    duration_classes() "s seconds|m minutes|h hours|d days|y years|eon: 100y+" "几秒|几分钟|几小时|几天|几年|百年以上";
    every_square_has_a_tour() "Every square has a tour. They differ in how long the search takes to find it." "每一格都有解，区别在于搜索要多久才能找到。";
    no_square_has_a_tour() "No square of this board has such a tour." "这个棋盘上任何一格都无解。";
    some_squares_have_none() "No tour starts on a square marked ×. Move there to see why." "标有 × 的格子无解。把光标移过去可查看原因。";
    numbered_moves() "→1 to →8 are the knight's moves, in the order that the search tries them." "→1 到 →8 是马的八个方向，搜索按这个顺序尝试。";

    label_ticks_in_all() "Ticks in all" "总拍数";
    label_in_c() "In C" "C 程序";
    contents_title() "Contents" "目录";
    lesson_status(page: usize, pages: usize) "lesson {page}/{pages}" "课程 {page}/{pages}";
    lesson_more() "PgDn reveals more" "按 PgDn 揭晓";
}

impl Lang {
    pub fn band(self, band: Band) -> &'static str {
        let names = [["s", "m", "h", "d", "y", "eon"], ["秒", "分", "时", "天", "年", "百年"]];
        names[self as usize][band as usize]
    }

    pub fn view_name(self, index: usize) -> String {
        self.view_names().split('|').nth(index).unwrap_or_default().into()
    }

    pub fn fate_cut(self, cut: &Cut) -> String {
        match cut {
            Cut::Unreachable(_) => self.fate_unreachable(),
            Cut::TwoLast(_) => self.fate_two_last(),
            Cut::WrongColour(_) => self.fate_colour(),
            Cut::StartShutIn(_) | Cut::OneLink(_) => self.fate_cannot_close(),
        }
    }
}
