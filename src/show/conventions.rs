//! How the time and the date are written where the user lives.

use super::WallTime;
use super::writing::spelling::{DATE, TIME};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum DateOrder {
    DayMonthYear,
    MonthDayYear,
    #[default]
    YearMonthDay,
}

impl DateOrder {
    pub const NAMES: [(&str, Self); 3] =
        [("dmy", Self::DayMonthYear), ("mdy", Self::MonthDayYear), ("ymd", Self::YearMonthDay)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conventions {
    pub twelve_hours: bool,
    pub date_order: DateOrder,
}

impl Conventions {
    /// Twelve hours have no leading zero.
    pub fn time(self, time: WallTime) -> String {
        let minutes = time.of_day().as_secs() / 60;
        match self.twelve_hours {
            true => format!("{}:{:02}", (minutes / 60 + 11) % 12 + 1, minutes % 60),
            false => format!("{:02}:{:02}", minutes / 60, minutes % 60),
        }
    }

    fn date(self, time: WallTime) -> String {
        let form = match self.date_order {
            DateOrder::DayMonthYear => "%d.%m.%y",
            DateOrder::MonthDayYear => "%m/%d/%y",
            DateOrder::YearMonthDay => "%Y-%m-%d",
        };
        time.date().strftime(form).to_string()
    }

    /// A text with its live parts as they are at this `time`.
    pub fn fill_in(self, text: &str, time: WallTime) -> String {
        text.replace(TIME, &self.time(time)).replace(DATE, &self.date(time))
    }

    /// The same with the longest that they can be.
    pub fn widest(self, text: &str) -> String {
        self.fill_in(text, WallTime::default())
    }
}
