//! What was wrong with the arguments or the files.

use crate::engine::Square;

texts! {
    error(message: &str) "error: {message}" "错误：{message}";
    bad_option(option: &str, value: &str, why: &str)
        "--{option} '{value}': {why}"
        "--{option} '{value}'：{why}";
    guessed_encoding(file: &str, encoding: &str)
        "note: {file} is read as {encoding}. If its names come out wrong, give --encoding."
        "提示：{file} 按 {encoding} 编码读取。若姓名显示有误，请用 --encoding 指定。";
    bad_page(pages: usize) "pages run from 1 to {pages}" "页码范围是 1 到 {pages}";
    mistake_needs_plain()
        "--mistake goes with --strategy plain only: leave out --strategy"
        "--mistake 只能用于 --strategy plain：请去掉 --strategy";
    path_has_other_start(first: Square, start: Square)
        "it begins at {first}, but --start is {start}: leave out --start"
        "它从 {first} 开始，而 --start 是 {start}：请去掉 --start";
    path_needs_a_search()
        "--strategy construct cannot keep to a path: try warnsdorff"
        "--strategy construct 无法沿给定的路径构造：可改用 warnsdorff";
    listing_needs_plain()
        "the other strategies have the c listing only, and the mistakes have c and python"
        "其他策略只有 c 这一种程序，典型错误只有 c 和 python 两种";
    range_backwards(from: u128, to: u128)
        "--from {from} is after --to {to}: swap them"
        "--from {from} 在 --to {to} 之后：请对调";
    no_terminal()
        "this screen needs a terminal for input and output; for text, try: knights-tour solve"
        "此界面的输入和输出都需要终端；如需文本，请用：knights-tour solve";
    terminal_failed(why: &str)
        "the terminal could not be read or written: {why}"
        "终端读写出错：{why}";
    unknown_argument(argument: &str) "'{argument}' is not accepted here" "此处不接受 '{argument}'";
    invalid_choice(argument: &str, value: &str, choices: &str)
        "{argument} cannot be '{value}'; choose from {choices}"
        "{argument} 不能是 '{value}'；可选：{choices}";
    missing_argument(argument: &str) "{argument} is missing" "缺少 {argument}";
    conflicting_argument(argument: &str, other: &str)
        "{argument} cannot be used with {other}"
        "{argument} 不能与 {other} 同时使用";
    did_you_mean(guess: &str) "Did you mean '{guess}'?" "是想用 '{guess}' 吗？";
    see_help() "For the forms that work, add --help." "加上 --help 可查看用法。";

    cannot_open(file: &str, why: &str) "cannot read {file}: {why}" "无法读取 {file}：{why}";

    web_kind() "the file's name must end in .html" "文件名须以 .html 结尾";
    at_line(line: usize, why: &str) "line {line}: {why}" "第 {line} 行：{why}";
    web_ignores(option: &str)
        "note: {option} has no effect on a web page"
        "提示：{option} 对网页不起作用";
    web_no_question()
        "this search has no ticks to ask about; choose another --size or --start"
        "这个搜索没有可提问的操作；请换一个 --size 或 --start";
    web_too_long(max: usize)
        "a web page holds up to {max} ticks: play shorter stretches"
        "一个网页最多容纳 {max} 次操作：请缩短播放的片段";
}
