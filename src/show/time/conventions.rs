//! How the time and the date are written where the user lives.

use std::fmt::{self, Display};

use crate::show::WallTime;
use crate::show::writing::spelling::{DATE, TIME};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum DateOrder {
    DayMonthYear,
    MonthDayYear,
    #[default]
    YearMonthDay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DateForm {
    pub order: DateOrder,
    pub separator: char,
}

impl DateForm {
    pub const SEPARATORS: [char; 3] = ['.', '/', '-'];
    /// Each order's name, with the separator that it has unless another is given.
    pub const NAMES: [(&str, Self); 3] = [
        ("dmy", Self { order: DateOrder::DayMonthYear, separator: '.' }),
        ("mdy", Self { order: DateOrder::MonthDayYear, separator: '/' }),
        ("ymd", Self { order: DateOrder::YearMonthDay, separator: '-' }),
    ];
}

impl Default for DateForm {
    fn default() -> Self {
        Self::NAMES[DateOrder::default() as usize].1
    }
}

/// Writes the form as the user would type it in the option, such as `d/m/y`.
impl Display for DateForm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<_> = Self::NAMES[self.order as usize].0.chars().map(String::from).collect();
        out.write_str(&letters.join(&self.separator.to_string()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conventions {
    pub twelve_hours: bool,
    pub date_form: DateForm,
}

impl Conventions {
    /// The time of day as text, such as `09:05`, or `9:05` on a twelve-hour clock.
    pub fn time(self, time: WallTime) -> String {
        let minutes = time.of_day().as_secs() / 60;
        match self.twelve_hours {
            true => format!("{}:{:02}", (minutes / 60 + 11) % 12 + 1, minutes % 60),
            false => format!("{:02}:{:02}", minutes / 60, minutes % 60),
        }
    }

    fn date(self, time: WallTime) -> String {
        let form = match self.date_form.order {
            DateOrder::DayMonthYear => "%d %m %y",
            DateOrder::MonthDayYear => "%m %d %y",
            DateOrder::YearMonthDay => "%Y %m %d",
        };
        time.date().strftime(form).to_string().replace(' ', &self.date_form.separator.to_string())
    }

    /// The text with `{time}` and `{date}` filled in.
    pub fn fill_in(self, text: &str, time: WallTime) -> String {
        text.replace(TIME, &self.time(time)).replace(DATE, &self.date(time))
    }

    /// The text with `{time}` and `{date}` filled in as wide as they can get.
    pub fn widest(self, text: &str) -> String {
        self.fill_in(text, WallTime::default())
    }
}
