//! What a quiz's faulty run shows of each line of the loop.

use crate::classroom::listing::Line;
use crate::language::Lang;

texts! {
    wrong_for()
        "It takes the same direction again, so its loop begins at 1."
        "它又走了同一个方向，可见循环是从 1 开始的。";
    lacks_set_d()
        "Every entry has d = 0, so it takes the same direction again."
        "栈中每个元素的 d 都是 0，所以它又走了同一个方向。";
    lacks_push() "The knight has moved, but the stack is still empty." "马已经走了，栈却还是空的。";
    lacks_move() "It pushes, but the knight never leaves its square." "它不断入栈，马却始终没有离开。";
    lacks_step_up() "Step stays at 1, so every number is 1." "Step 始终是 1，所以写下的数都是 1。";
    lacks_write()
        "The knight has moved, but only its start has a number."
        "马已经走了，却只有起点写着步数。";
    lacks_if_empty()
        "It pops an empty stack, where it should say that there is no tour."
        "栈已空却还要出栈，这时本应报告无解。";
    lacks_erase()
        "A square that it left still has its number, so it does not erase."
        "退出的格子仍留着步数，可见它没有擦除。";
    lacks_step_down()
        "It has backed off, but Step has run ahead of the stack."
        "它回溯过，Step 却没有跟着栈减小。";
    lacks_pop() "It backs off, but Cur stays on the dead end." "它在回溯，Cur 却始终停在死路上。";
    lacks_count() "It has backed off, but its count is still 0." "它回溯过，回溯次数却还是 0。";

    line_is_sound(why: &str) "That line is sound: {why}." "这一行没有错：{why}。";
    sound_for() "after the pop, it took another direction" "出栈之后，它换了一个方向";
    sound_set_d() "every entry on the stack has its d" "栈中每个元素都记着方向 d";
    sound_push() "there are entries on the stack" "栈里确实有元素";
    sound_move() "the knight has gone from square to square" "马确实走到过别的格子";
    sound_step_up() "Step has risen above 1" "Step 已经大于 1";
    sound_write() "the knight's square has its number" "马所在的格子写着步数";
    sound_erase() "the square that it last left by a pop is free" "最近退出的格子已经擦除";
    sound_step_down()
        "after a pop, Step is still the entries plus 1"
        "出栈之后，Step 仍比栈中的元素数多 1";
    sound_pop() "a pop has taken the knight back" "出栈确实让马退了回去";
    sound_count() "it has counted its back-offs" "回溯次数确实增加了";
}

impl Lang {
    /// Says how the screen shows that this line is at fault.
    pub fn quiz_fault(self, line: Line) -> String {
        match line {
            Line::SetD => self.lacks_set_d(),
            Line::Push => self.lacks_push(),
            Line::MoveCur => self.lacks_move(),
            Line::StepUp => self.lacks_step_up(),
            Line::Write => self.lacks_write(),
            Line::IfEmpty => self.lacks_if_empty(),
            Line::Erase => self.lacks_erase(),
            Line::StepDown => self.lacks_step_down(),
            Line::Pop => self.lacks_pop(),
            Line::Count => self.lacks_count(),
            _ => self.wrong_for(),
        }
    }

    /// Says how the screen shows that this line has done its work.
    pub fn quiz_sound_line(self, line: Line) -> String {
        self.line_is_sound(&match line {
            Line::SetD => self.sound_set_d(),
            Line::Push => self.sound_push(),
            Line::MoveCur => self.sound_move(),
            Line::StepUp => self.sound_step_up(),
            Line::Write => self.sound_write(),
            Line::Erase => self.sound_erase(),
            Line::StepDown => self.sound_step_down(),
            Line::Pop => self.sound_pop(),
            Line::Count => self.sound_count(),
            _ => self.sound_for(),
        })
    }
}
