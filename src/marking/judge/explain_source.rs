//! Source is never marked. Its table of moves still tells how long a right program would take.

use super::explain::Explainer;
use super::remark::Remark;
use crate::engine::Order;
use crate::marking::source_language::SourceLanguage;
use crate::notation::{self, BadValue};

impl Explainer<'_> {
    pub fn say_source(&mut self, text: &str, language: Option<SourceLanguage>) {
        self.say(Remark::IsSource);
        match notation::table_of_program(text) {
            Ok(table) => {
                let order = table.order;
                self.say(Remark::SourceTable(table));
                self.say_time_in_order(order);
                if language == Some(SourceLanguage::Python) {
                    self.say(Remark::PythonIsSlower);
                }
            }
            Err(BadValue::Order | BadValue::NotKnightMoves) => self.say(Remark::SourceHasNoTable),
            Err(fault) => self.say(Remark::SourceTableFault(fault)),
        }
        match language {
            Some(_) => self.say(Remark::InstrumentIt),
            None => self.say(Remark::LogByHand),
        }
    }

    fn say_time_in_order(&mut self, order: Order) {
        let setup = self.assignment.setup().with_order(order);
        if self.assignment.start.is_some() {
            self.say_if_impossible(setup);
            let advice = self.searches.advice_on_time(setup, &[order], self.budget);
            self.remarks.extend(advice);
            return;
        }
        if let Some(quick_start) = self.searches.quick_start(setup, self.budget) {
            self.say(quick_start);
        }
        self.say(Remark::CostNeedsStart);
    }
}
