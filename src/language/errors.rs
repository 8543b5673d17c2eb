//! Says what was wrong with the input, and shows a form that works.

use std::io::{self, ErrorKind};

use super::Lang;
use crate::engine::{BadPath, Order, Size, Square};
use crate::notation::{BadValue, TableReading};

texts! {
    labelled(label: &str, value: &str) "{label}: {value}" "{label}：{value}";
    bad_size()
        "a size is rows, or rows x columns: 8 or 5x6"
        "大小应写成行数，或 行数x列数：8 或 5x6";
    side_over(max: u16)
        "each side must be from 1 to {max} here, as in 8 or 5x6"
        "此处每条边须在 1 到 {max} 之间，如 8 或 5x6";
    bad_square()
        "a square is row,column from 0, or a chess name: 0,6 or g8"
        "格子应写成 行,列（从 0 起）或国际象棋记法：0,6 或 g8";
    off_board(size: Size, x: u16, y: u16)
        "that is off the {size} board, which runs from 0,0 to {x},{y}"
        "不在 {size} 的棋盘上，范围是 0,0 到 {x},{y}";
    path_is_empty()
        "a path is a list of squares, as in \"0,0 1,2 0,4\""
        "路径是一串格子，如 \"0,0 1,2 0,4\"";
    path_square(name: &str, why: &str) "at '{name}': {why}" "在 '{name}' 处：{why}";
    path_leaves_board(square: Square) "{square} is off the board" "{square} 不在棋盘上";
    path_has_no_move(from: Square, to: Square)
        "{to} is no knight's move from {from}"
        "从 {from} 到 {to} 不是马步";
    path_repeats(square: Square) "{square} comes twice" "{square} 出现了两次";
    bad_order()
        "it cannot be read; an order is eight numbers such as 43218765, eight pairs such as \
         (2,1), or dx and dy arrays"
        "无法识别；顺序应是八个数字（如 43218765）、八个数对（如 (2,1)），或 dx、dy 两个数组";
    not_knight_moves()
        "each of the eight knight's moves must come once, as in 43218765"
        "马的八个方向须各出现一次，如 43218765";
    table_repeats(entry: usize, earlier: usize, leap: &str, missing: &str)
        "the table is wrong: entry {entry} repeats entry {earlier}, {leap}, and {missing} is \
         missing"
        "方向表有错：第 {entry} 项与第 {earlier} 项重复，都是 {leap}，而缺少 {missing}";
    table_has_no_move(entry: usize, leap: &str, missing: &str)
        "the table is wrong: entry {entry}, {leap}, is no knight's move, and {missing} is missing"
        "方向表有错：第 {entry} 项 {leap} 不是马步，而缺少 {missing}";
    table_lacks_comma(before: i8, after: i8)
        "the table is wrong: a comma is missing between {before} and {after}, so a compiler sees \
         seven entries"
        "方向表有错：{before} 和 {after} 之间少了逗号，编译器只会看到七项";
    table_read(order: Order, rows: &str, other: Order)
        "note: --order is read as {order}, with {rows} for the rows. The other way round, it is \
         {other}."
        "提示：--order 读作 {order}，以{rows}为行。若行列对调，则是 {other}。";
    array_named(name: &str) "'{name}'" "“{name}”";
    first_numbers() "the first array or number of each move" "每个方向的第一个数组或第一个数";
    second_numbers() "the second number of each move" "每个方向的第二个数";
    bad_tick()
        "a tick is a whole number: 53, 1,000,000 or 1e12"
        "操作序号应是整数：53、1,000,000 或 1e12";
    tick_too_large() "ticks go up to 1e38" "操作序号最大为 1e38";
    bad_seconds() "give seconds, such as 30, or 0 for no limit" "请给出秒数，如 30；0 表示不限时";
    bad_memory() "give 1M or more, such as 512M or 8G" "请给出至少 1M 的容量，如 512M 或 8G";
    bad_seed()
        "a seed is a whole number of up to 19 digits, such as 7"
        "随机种子应是不超过 19 位的整数，如 7";
    bad_pace() "a speed is ticks a second, such as 4 or 0.5" "速度是每秒的操作次数，如 4 或 0.5";
    bad_encoding()
        "that is no encoding's name; try utf-8, gbk, big5, utf-16le or windows-1252"
        "不是编码的名称；可用 utf-8、gbk、big5、utf-16le、windows-1252 等";
    file_not_found() "there is no such file or folder" "文件或文件夹不存在";
    file_forbidden() "permission denied" "没有权限";
    file_forbidden_or_open()
        "permission denied, or another program has it open"
        "没有权限，或文件正被其他程序打开";
    disk_full() "the disk is full" "磁盘已满";
    disk_read_only() "the disk is read-only" "磁盘是只读的";
    is_a_folder() "it is a folder" "它是文件夹";
    not_a_folder() "a file stands where a folder should" "路径中本应是文件夹的地方是一个文件";
    bad_file_name() "the name is too long, or not allowed" "文件名太长或不合法";
    over_the_size_limit() "it would pass the limit on a file's size" "会超过文件大小的限制";
}

pub fn pair<T: std::fmt::Display>((x, y): (T, T)) -> String {
    format!("({x},{y})")
}

impl Lang {
    pub fn table_note(self, reading: &TableReading) -> String {
        self.table_read(reading.order, &self.rows_of_table(reading), reading.order.transposed())
    }

    pub fn rows_of_table(self, reading: &TableReading) -> String {
        match &reading.rows {
            Some(name) => self.array_named(&super::printable(name)),
            None if reading.is_transposed => self.second_numbers(),
            None => self.first_numbers(),
        }
    }

    pub fn bad_value(self, bad: BadValue) -> String {
        match bad {
            BadValue::Size => self.bad_size(),
            BadValue::SideOver(max) => self.side_over(max),
            BadValue::Square => self.bad_square(),
            BadValue::OffBoard(size) => self.off_board(size, size.rows() - 1, size.cols() - 1),
            BadValue::Order => self.bad_order(),
            BadValue::NotKnightMoves => self.not_knight_moves(),
            BadValue::TableRepeats { entry, earlier, leap, missing } => {
                self.table_repeats(entry, earlier, &pair(leap), &pair(missing))
            }
            BadValue::TableHasNoMove { entry, leap, missing } => {
                self.table_has_no_move(entry, &pair(leap), &pair(missing))
            }
            BadValue::TableLacksComma(before, after) => self.table_lacks_comma(before, after),
            BadValue::Tick => self.bad_tick(),
            BadValue::TickTooLarge => self.tick_too_large(),
            BadValue::Seconds => self.bad_seconds(),
            BadValue::Memory => self.bad_memory(),
            BadValue::Speed => self.bad_pace(),
            BadValue::Seed => self.bad_seed(),
            BadValue::Encoding => self.bad_encoding(),
        }
    }

    pub fn bad_path(self, bad: BadPath) -> String {
        match bad {
            BadPath::Empty => self.path_is_empty(),
            BadPath::OffBoard(square) => self.path_leaves_board(square),
            BadPath::NoKnightMove { from, to } => self.path_has_no_move(from, to),
            BadPath::Repeats(square) => self.path_repeats(square),
        }
    }

    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => self.file_not_found(),
            // Windows also gives this error when another program, such as Excel, has the file open.
            ErrorKind::PermissionDenied if cfg!(windows) => self.file_forbidden_or_open(),
            ErrorKind::PermissionDenied => self.file_forbidden(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(),
            ErrorKind::ReadOnlyFilesystem => self.disk_read_only(),
            ErrorKind::IsADirectory => self.is_a_folder(),
            ErrorKind::NotADirectory => self.not_a_folder(),
            ErrorKind::InvalidFilename => self.bad_file_name(),
            ErrorKind::FileTooLarge => self.over_the_size_limit(),
            _ => super::printable(&error.to_string()),
        }
    }
}
