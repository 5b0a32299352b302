//! Where the years and months of calendars begin. Days are numbered as `DateOnly.DayNumber` numbers them.

use std::ops::RangeInclusive;

use cilvm_runtime::{ExceptionKind, Raise};
use icu_calendar::types::{Month, RataDie};
use icu_calendar::{AnyCalendar, AnyCalendarKind, Date, cal};

/// A little more than the days and the years that a `DateTime` can have in any calendar.
const DAYS: RangeInclusive<i32> = -1_000..=3_700_000;
const YEARS: RangeInclusive<i32> = 0..=14_000;

fn within(range: RangeInclusive<i32>, value: i32) -> Result<i32, Raise> {
    if range.contains(&value) { Ok(value) } else { Err(ExceptionKind::ArgumentOutOfRange.into()) }
}

/// The calendar for a value of `MonthScheme` in `YearLayout.cs`.
fn calendar(code: i32) -> Result<AnyCalendar, Raise> {
    Ok(match code {
        1 => AnyCalendar::Julian(cal::Julian),
        2 => AnyCalendar::new(AnyCalendarKind::HijriTabularTypeIIThursday),
        3 => AnyCalendar::new(AnyCalendarKind::Persian),
        4 => AnyCalendar::new(AnyCalendarKind::Hebrew),
        5 => AnyCalendar::new(AnyCalendarKind::Chinese),
        _ => return Err(ExceptionKind::ArgumentOutOfRange.into()),
    })
}

pub fn year_of_day(code: i32, day: i32) -> Result<i32, Raise> {
    Ok(Date::from_rata_die(RataDie::new(i64::from(within(DAYS, day)?) + 1), calendar(code)?).year().extended_year())
}

/// The number of the leap month or 0, then the first day of each month, and last that of the next year.
pub fn months_of_year(code: i32, year: i32) -> Result<Vec<i32>, Raise> {
    let calendar = calendar(code)?;
    let first = Date::try_new(within(YEARS, year)?.into(), Month::new(1), 1, icu_calendar::Ref(&calendar));
    let first = first.map_err(|_| ExceptionKind::ArgumentOutOfRange)?;
    let mut start = first.to_rata_die();
    let mut layout = vec![0, start.to_i64_date() as i32 - 1];
    for number in 1..=first.months_in_year() {
        let month = Date::from_rata_die(start, icu_calendar::Ref(&calendar));
        if month.month().to_input().is_leap() {
            layout[0] = number.into();
        }
        start += i64::from(month.days_in_month());
        layout.push(start.to_i64_date() as i32 - 1);
    }
    Ok(layout)
}
