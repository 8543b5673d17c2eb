//! Why a board or a route is no tour.

use crate::engine::{Size, Square};
use crate::language::Lang;
use crate::marking::gather::Flaw;
use crate::marking::path::Fault;

texts! {
    two_readings(from_one: &str, from_zero: &str)
        "It is no tour, however it is numbered. Read from 1, with 0 for empty: {from_one} Read \
         from 0: {from_zero}"
        "无论怎样理解编号，它都不是完整的路线。若从 1 编号、0 表示空闲格：{from_one}若从 0 编号：\
         {from_zero}";
    fault_no_move(step: i32, next: i32, from: Square, to: Square)
        "Step {step} to {next}, from {from} to {to}, is no knight's move."
        "第 {step} 步到第 {next} 步，即从 {from} 到 {to}，不是马步。";
    fault_repeated(step: i32, first: Square, second: Square)
        "Step {step} stands twice, on {first} and {second}."
        "第 {step} 步出现了两次，在 {first} 和 {second}。";
    fault_absent(step: i32) "Step {step} is missing." "缺少第 {step} 步。";
    fault_stray(number: i32, square: Square)
        "{number} on {square} is no step of this board."
        "{square} 上的 {number} 超出了这个棋盘的步数范围。";
    fault_revisited(step: i32, square: Square, earlier: i32)
        "Step {step} enters {square} again, which was step {earlier}."
        "第 {step} 步再次走到 {square}，那里是第 {earlier} 步。";
    fault_incomplete(squares: usize, area: usize, last: Square)
        "The path is legal, but covers only {squares} of {area} squares, and stops on {last}."
        "路径合法，但只走了 {area} 格中的 {squares} 格，停在 {last}。";
    fault_blank() "The board is empty." "棋盘是空的。";
    leaves_board(step: usize, x: i32, y: i32)
        "Step {step} goes to ({x},{y}), which is off the board."
        "第 {step} 步走到了 ({x},{y})，出界了。";
}

impl Lang {
    pub(super) fn flaw(self, flaw: Flaw, size: Size) -> String {
        match flaw {
            Flaw::Fault(fault) => self.fault(fault, size),
            Flaw::TwoReadings { from_one, from_zero } => {
                self.two_readings(&self.fault(from_one, size), &self.fault(from_zero, size))
            }
            Flaw::LeavesBoard { step, to: (x, y), .. } => self.leaves_board(step, x, y),
        }
    }

    fn fault(self, fault: Fault, size: Size) -> String {
        match fault {
            Fault::NoKnightMove { step, from, to } => self.fault_no_move(step, step + 1, from, to),
            Fault::Repeated { step, first, second, absent } => {
                let repeat = self.fault_repeated(step, first, second);
                match absent {
                    Some(absent) => self.join(&[repeat, self.fault_absent(absent)]),
                    None => repeat,
                }
            }
            Fault::Missing { step, .. } => self.fault_absent(step),
            Fault::OutOfRange { number, square } => self.fault_stray(number, square),
            Fault::Revisited { step, square, earlier } => {
                self.fault_revisited(step, square, earlier)
            }
            Fault::Incomplete { squares, last: Some(last) } => {
                self.fault_incomplete(squares, size.area(), last)
            }
            Fault::Incomplete { last: None, .. } => self.fault_blank(),
        }
    }
}
