//! The words of the lab's screen. What is said of the program itself comes with each save.

use crate::engine::{Size, Square};

texts! {
    lab_name() "Lab" "实验室";
    lab_building() "building" "编译中";
    lab_is_building() "Building your program…" "正在编译你的程序……";
    lab_rate(ticks: f64) "{ticks}/s" "{ticks} 次/秒";
    lab_explore(key: &str) "{key} opens that search, to see why." "按 {key} 打开这个搜索，看看原因。";
    menu_lab() "Write it yourself" "自己动手写";
    watched_search(size: Size, start: Square) "{size} from {start}" "{size}，起点 {start}";
    watched_tick(tick: usize) "Tick {tick}" "第 {tick} 次操作";
    watched_right() "right" "应为";
    watched_empty() "empty" "空";
    watched_more(entries: usize) "… {entries} more" "… 还有 {entries} 个";
}
