//! Reads the JSON files that come with a program.
//!
//! `serde_json` is avoided on purpose. Its comparisons with numbers would reach every host that links this crate, and
//! make expressions such as `count == other.into()` ambiguous there.

use crate::Input;
use miniserde::json::{self, Value};
use std::io;
use std::path::Path;

/// A part of a document. One that is absent, or of another kind than is asked for, is empty.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a Value);

/// Null if there is no such file. The error is a sentence for the user.
pub fn read_json(file: &Path) -> Result<Value, String> {
    let read = || -> io::Result<Value> {
        let bytes = Input::read(file)?.bytes;
        let text = str::from_utf8(&bytes).ok().map(|text| text.trim_start_matches('\u{feff}'));
        text.and_then(|text| json::from_str(text).ok()).ok_or_else(|| io::Error::other("it is not valid JSON"))
    };
    if !file.is_file() {
        return Ok(Value::Null);
    }
    let name = file.file_name().unwrap_or_default().display();
    read().map_err(|error| format!("The program's {name} cannot be read: {error}."))
}

impl<'a> Json<'a> {
    pub fn member(self, name: &str) -> Json<'a> {
        static ABSENT: Value = Value::Null;
        let found = if let Value::Object(members) = self.0 { members.get(name) } else { None };
        Json(found.unwrap_or(&ABSENT))
    }

    pub fn members(self) -> impl Iterator<Item = (&'a str, Json<'a>)> {
        let members = if let Value::Object(members) = self.0 { Some(members) } else { None };
        members.into_iter().flatten().map(|(name, value)| (name.as_str(), Json(value)))
    }

    pub fn items(self) -> impl Iterator<Item = Json<'a>> {
        let items = if let Value::Array(items) = self.0 { Some(items) } else { None };
        items.into_iter().flatten().map(Json)
    }

    pub fn as_str(self) -> Option<&'a str> {
        if let Value::String(text) = self.0 { Some(text) } else { None }
    }

    /// A string without its quotes, and anything else as JSON.
    pub fn to_text(self) -> String {
        self.as_str().map_or_else(|| json::to_string(self.0), str::to_owned)
    }
}
