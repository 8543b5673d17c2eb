//! The words of the lab's screen. What is said of the program itself comes with each save.

use crate::engine::{Size, Square};

texts! {
    lab_name() "Lab" "实验室";
    lab_building() "building" "编译中";
    lab_is_building() "Building your program…" "正在编译你的程序……";
    lab_rate(ticks: f64) "{ticks}/s" "{ticks} 次/秒";
    lab_explore(key: &str, size: Size, start: Square)
        "{key} opens {size} from {start}, to see why."
        "按 {key} 打开 {size} 棋盘、起点 {start} 的搜索，看看原因。";
    lab_type_it(key: &str) "Press {key} to type it." "按 {key} 输入。";
    ask_input() "What to type for your program" "替你的程序输入什么";
    input_example() "Such as 0 0. Write \\n for a new line." "如 0 0；换行写作 \\n。";
    lab_output() "what it printed" "程序的输出";
    lab_printed_nothing() "(It printed nothing.)" "（没有任何输出。）";
    watched_writes(writes: &str) "Write {writes}" "第 {writes} 次写入";
    knights_path() "The knight's path" "马的路径";
    path_is_ours() "as we read it, and not your stack" "由写入推断，不是你的栈";
    tree_path() "path" "路径";
    path_begins(start: Square) "The knight's path begins on {start}." "马的路径从 {start} 开始。";
    path_goes_on(from: Square, to: Square) "It goes from {from} to {to}." "它从 {from} 走到 {to}。";
    path_backs_off(from: Square, to: Square) "It backs off from {from} to {to}." "它从 {from} 退回 {to}。";
    badge_on() "ON" "前进";
    badge_back() "BACK" "回退";
    menu_lab() "Write it yourself" "自己动手写";
    watched_search(size: Size, start: Square) "{size} from {start}" "{size}，起点 {start}";
    watched_tick(tick: usize) "Tick {tick}" "第 {tick} 次操作";
    watched_right() "right" "应为";
    watched_empty() "empty" "空";
    watched_more(entries: usize) "… {entries} more" "… 还有 {entries} 个";
}
