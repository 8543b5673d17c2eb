//! What is said of each strategy and each mistake.

use super::Lang;
use crate::engine::{Mistake, Strategy};

impl Lang {
    pub fn strategy_name(self, strategy: Strategy) -> String {
        let chinese = match strategy {
            Strategy::Plain => "基本回溯",
            Strategy::Prune => "剪枝",
            Strategy::Warnsdorff => "出口最少优先",
        };
        if self == Self::Zh { chinese } else { strategy.name() }.into()
    }

    pub fn mistake_name(self, mistake: Mistake) -> String {
        let chinese = match mistake {
            Mistake::ForgetD => "忘了 d",
            Mistake::NoErase => "忘了擦除",
        };
        if self == Self::Zh { chinese } else { mistake.name() }.into()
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

    /// What is wrong on a line of the listing, and the key that repairs it.
    pub fn faulty_line(self, mistake: Mistake, line: usize, key: &str) -> String {
        match mistake {
            Mistake::ForgetD => self.fault_forget_d(line, key),
            Mistake::NoErase => self.fault_no_erase(line, key),
        }
    }

    pub fn diagnosis(self, mistake: Mistake) -> String {
        match mistake {
            Mistake::ForgetD => self.cause_forget_d(),
            Mistake::NoErase => self.cause_no_erase(),
        }
    }
}
