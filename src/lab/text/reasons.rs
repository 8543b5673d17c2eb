//! Why the right value is right, in the lecture's words. None of these gives a line to type.

use crate::engine::{Direction, Event, Held, LooseSpot, Outcome, Size, Spot, Square, Variable};
use crate::lab::starter::{Call, FaultKind, LabFault, Mismatch, Occasion, Stage};
use crate::language::{Lang, printable};

texts! {
    push_adds_one(height: usize)
        "The stack had a height of {height}. s goes above its entries, and top is then the index of s."
        "栈中原有 {height} 个元素。s 应放在它们之上，之后 top 是 s 的下标。";
    pop_takes_one(top: usize)
        "top was {top}. Pop hands back the entry there, and the stack is then one shorter."
        "top 原为 {top}。Pop 应交回这个位置上的元素，栈随之少一个元素。";
    leaves_the_rest(stage: &str)
        "{stage} must leave that as it was."
        "{stage} 不应改变它。";
    direction_changes(direction: u8, dx: i8, dy: i8)
        "Direction {direction} changes x by {dx} and y by {dy}. Nothing has been tried from the new \
         spot, so its d is 0."
        "方向 {direction} 使 x 改变 {dx}、y 改变 {dy}。新位置还没有试过任何方向，所以它的 d 是 0。";
    is_off_the_board(square: &str, size: Size, last_row: u16, last_col: u16)
        "{square} is off the {size} test board: x goes from 0 to {last_row}, and y from 0 to \
         {last_col}. ROWS and COLS give its size."
        "{square} 不在 {size} 的测试棋盘内：x 是 0 到 {last_row}，y 是 0 到 {last_col}。\
         棋盘大小由 ROWS 和 COLS 给出。";
    is_visited(square: Square, step: u32)
        "{square} is not free: the knight came there at step {step}. x is the row."
        "{square} 不是空闲格：马在第 {step} 步走到过那里。x 是行。";
    is_free_square(square: Square, size: Size)
        "{square} is on the {size} test board, and free. x is the row."
        "{square} 在 {size} 的测试棋盘内，并且空闲。x 是行。";
    first_direction_is(direction: u8, d: i64, square: &str)
        "Cur.d is {d}, and the first direction after that which is feasible is {direction}, to \
         {square}."
        "Cur.d 是 {d}，它之后第一个可行的方向是 {direction}，通向 {square}。";
    no_direction_is_left(d: i64)
        "Cur.d is {d}, and no direction after that is feasible."
        "Cur.d 是 {d}，它之后没有可行的方向。";
    was_tried_already(direction: i64)
        "Direction {direction} is not after Cur.d, so it has been tried. Trying it again would loop \
         for ever."
        "方向 {direction} 不在 Cur.d 之后，已经试过了；再试一次就会陷入死循环。";
    python_shares_spots()
        "In Python a spot is not copied when it is passed on, so the caller's own has changed too. \
         A new square needs a new Spot."
        "在 Python 中，传递位置时不会复制它，所以调用者手里的那个也变了。新的格子要用新的 Spot。";
    python_shares_entry(entry: &str)
        "{entry} and Cur are one and the same object, since Python does not copy a spot when it is \
         pushed. Changing Cur has changed the stack too. A new square needs a new Spot."
        "{entry} 和 Cur 是同一个对象，因为 Python 入栈时不会复制它。改动 Cur 就同时改动了栈。\
         新的格子要用新的 Spot。";
    is_hidden(function: &str, name: &str)
        "{function} has a variable {name} of its own, which hides the global one that the other \
         functions use."
        "{function} 中有一个自己的变量 {name}，它遮住了其他函数所用的全局变量。";

    search_begins(start: Square)
        "The knight begins on Start, {start}, with d = 0. That is step 1, which is written on the \
         board. The stack is empty."
        "马从 Start，即 {start} 出发，d 为 0。这是第 1 步，要写在棋盘上。此时栈是空的。";
    tick_is_a_push(direction: u8, from: Square, to: Square)
        "Direction {direction} is feasible, so the knight goes from {from} to {to}."
        "方向 {direction} 可行，所以马从 {from} 走到 {to}。";
    tick_is_a_pop(from: Square, to: Square)
        "No direction is left from {from}, so the knight backs off to {to}."
        "{from} 已经没有方向可走，所以马回溯到 {to}。";
    push_keeps_the_spot()
        "The spot that it leaves goes onto the stack."
        "它离开的位置应当入栈。";
    push_keeps_d()
        "The stack must remember the spot that it leaves, and that direction, so that a back-off \
         can go on from the next."
        "栈必须记住它离开的位置和所走的方向，回溯之后才能从下一个方向接着试。";
    push_moves_cur()
        "Cur is the knight's new spot, from which nothing has been tried."
        "Cur 是马的新位置，从那里还没有试过任何方向。";
    push_fills_a_square()
        "That fills one more square, and the board holds its step."
        "这样又走过了一格，棋盘上该格记的是新的步数。";
    push_is_no_backoff() "count counts only back-offs." "count 只统计回溯。";
    pop_restores_cur()
        "The stack hands back that spot, with the d that was last taken from it, and it is Cur again."
        "栈交回这个位置，连同上次从它出发的方向 d，它重新成为 Cur。";
    pop_erases()
        "The square that it leaves becomes free, for other paths to use, and no other square changes."
        "它离开的那一格要恢复空闲，别的路线才能再用；其他格子不变。";
    pop_lowers_step() "One square fewer is then filled." "走过的格子随之少了一个。";
    pop_is_counted() "count counts each back-off." "每回溯一次，count 就计一次。";
    ends_with_a_tour(area: usize)
        "All {area} squares are filled, so this is a tour. Search says so, and leaves the board and \
         count as they are."
        "{area} 格都已走满，这就是一条路线。Search 应报告成功，并保持棋盘和 count 不变。";
    ends_with_no_tour()
        "No direction is left, and the stack is empty, so there is nowhere to back off to. Search \
         says that there is no tour."
        "没有方向可走，栈也空了，已经无处可退。Search 应报告无解。";
}

fn square_name(spot: LooseSpot) -> String {
    format!("({},{})", spot.x, spot.y)
}

impl Lang {
    pub(super) fn lab_reason(self, call: &Call, fault: &LabFault) -> String {
        let mismatch = fault.mismatch();
        if let Some(Mismatch { variable, hidden_in: Some(function), .. }) = mismatch {
            let name = variable.to_string();
            return self
                .is_hidden(&printable(function), name.split('[').next().unwrap_or_default());
        }
        if let Some(Mismatch { variable, is_shared_with_cur: true, .. }) = mismatch {
            return self.python_shares_entry(&variable.to_string());
        }
        let variable = mismatch.map(|mismatch| mismatch.variable);
        match (fault.occasion, &fault.kind) {
            (_, FaultKind::ChangesItsSpot(_)) => self.python_shares_spots(),
            (_, FaultKind::Hides(_)) => String::new(),
            (_, FaultKind::BadTable) => self.see_the_starter(),
            (Occasion::Call, _) => self.reason_of_call(call, mismatch),
            (Occasion::Start, _) => self.search_begins(call.setup.start),
            (Occasion::Tick(Event::Push { from, to }), _) => {
                self.reason_of_push(from, to, variable)
            }
            (Occasion::Tick(Event::Pop { from, to, .. }), _) => {
                self.reason_of_pop(from, to, variable)
            }
            (Occasion::End(Outcome::Tour), _) => self.ends_with_a_tour(call.setup.size.area()),
            (Occasion::End(Outcome::NoTour), _) => self.ends_with_no_tour(),
        }
    }

    fn reason_of_call(self, call: &Call, mismatch: Option<&Mismatch>) -> String {
        let is_stack_stage = matches!(call.stage, Stage::Push | Stage::Pop);
        match mismatch.map(|mismatch| mismatch.variable) {
            Some(Variable::Board(_)) => return self.leaves_the_rest(call.stage.name()),
            Some(Variable::Top | Variable::Stack(_)) if !is_stack_stage => {
                return self.leaves_the_rest(call.stage.name());
            }
            _ => {}
        }
        match call.stage {
            Stage::Push => self.push_adds_one(call.stack.len()),
            Stage::Pop => self.pop_takes_one(call.stack.len() - 1),
            Stage::Move => {
                let leap = call.setup.order.leap(call.direction);
                self.direction_changes(call.direction.number(), leap.dx, leap.dy)
            }
            Stage::Feasible => self.whether_feasible(call, call.spot),
            Stage::NextDirection => {
                self.reason_of_direction(call, mismatch.map(|mismatch| mismatch.theirs))
            }
            Stage::Search => String::new(),
        }
    }

    fn whether_feasible(self, call: &Call, spot: LooseSpot) -> String {
        let size = call.setup.size;
        let Some(square) = spot.square_on(size) else {
            return self.is_off_the_board(
                &square_name(spot),
                size,
                size.rows() - 1,
                size.cols() - 1,
            );
        };
        match call.board.step_at(square) {
            Some(step) => self.is_visited(square, step),
            None => self.is_free_square(square, size),
        }
    }

    fn reason_of_direction(self, call: &Call, theirs: Option<Held>) -> String {
        let d = call.spot.d;
        let right = match call.next_direction() {
            Some(direction) => self.first_direction_is(
                direction.number(),
                d,
                &square_name(call.next_spot(direction)),
            ),
            None => self.no_direction_is_left(d),
        };
        let chosen = theirs.and_then(Held::number).unwrap_or(0);
        match u8::try_from(chosen).ok().and_then(Direction::new) {
            Some(_) if chosen <= d => self.join(&[right, self.was_tried_already(chosen)]),
            Some(direction) if !call.is_feasible(call.next_spot(direction)) => {
                self.join(&[right, self.whether_feasible(call, call.next_spot(direction))])
            }
            _ => right,
        }
    }

    fn reason_of_push(self, from: Spot, to: Square, variable: Option<Variable>) -> String {
        let tick = self.tick_is_a_push(from.d_number(), from.square, to);
        let rule = match variable {
            Some(Variable::Top) => self.push_keeps_the_spot(),
            Some(Variable::Stack(_)) => self.push_keeps_d(),
            Some(Variable::Cur) => self.push_moves_cur(),
            Some(Variable::Step | Variable::Board(_)) => self.push_fills_a_square(),
            Some(Variable::Count) => self.push_is_no_backoff(),
            Some(Variable::Answer) | None => return tick,
        };
        self.join(&[tick, rule])
    }

    fn reason_of_pop(self, from: Square, to: Spot, variable: Option<Variable>) -> String {
        let tick = self.tick_is_a_pop(from, to.square);
        let rule = match variable {
            Some(Variable::Top | Variable::Stack(_) | Variable::Cur) => self.pop_restores_cur(),
            Some(Variable::Board(_)) => self.pop_erases(),
            Some(Variable::Step) => self.pop_lowers_step(),
            Some(Variable::Count) => self.pop_is_counted(),
            Some(Variable::Answer) | None => return tick,
        };
        self.join(&[tick, rule])
    }
}
