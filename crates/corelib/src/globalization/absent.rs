//! Stands in for the `icu` module in a build without the `globalization` feature, and refuses every request.

use std::cmp::Ordering;
use std::ops::Range;

use cilvm_runtime::{Call, ExceptionKind, Raise};

use super::collation::{Options, Place};
use super::tables::Table;

fn refuse<T>() -> Result<T, Raise> {
    let message = "This needs the data of cultures and time zones, and cilvm was built without its `globalization` \
                   feature. Text can be compared without it in globalization-invariant mode.";
    Err(Raise::new(ExceptionKind::PlatformNotSupported, message))
}

pub fn table(_: Table) -> Result<&'static str, Raise> {
    refuse()
}

pub fn normalize(_: &[u16], _form: i32) -> Result<Vec<u16>, Raise> {
    refuse()
}

pub fn convert_domain(_: &str, _to_ascii: bool, _is_strict: bool) -> Result<Option<String>, Raise> {
    refuse()
}

pub fn year_of_day(_calendar: i32, _day: i32) -> Result<i32, Raise> {
    refuse()
}

pub fn months_of_year(_calendar: i32, _year: i32) -> Result<Vec<i32>, Raise> {
    refuse()
}

pub enum Zone {}

impl Zone {
    pub fn names() -> Result<Vec<&'static str>, Raise> {
        refuse()
    }

    pub fn find(_name: &str) -> Result<Option<Self>, Raise> {
        refuse()
    }

    pub fn periods(&self) -> Vec<i64> {
        match *self {}
    }

    pub fn yearly_rule(&self) -> Vec<i32> {
        match *self {}
    }

    pub fn abbreviation(&self, _is_daylight: bool) -> &str {
        match *self {}
    }
}

pub enum Collator {}

impl Collator {
    pub fn of(_name: &[u16], _: Options) -> Result<std::rc::Rc<Self>, Raise> {
        refuse()
    }

    pub fn compare(&self, _: &[u16], _: &[u16]) -> Ordering {
        match *self {}
    }

    pub fn compare_long(&self, _: &Call, _: &[u16], _: &[u16]) -> Result<Ordering, Raise> {
        match *self {}
    }

    pub fn sort_key(&self, _: &[u16]) -> Vec<u8> {
        match *self {}
    }

    pub fn find(&self, _: &Call, _text: &[u16], _wanted: &[u16], _: Place) -> Result<Option<Range<usize>>, Raise> {
        match *self {}
    }
}
