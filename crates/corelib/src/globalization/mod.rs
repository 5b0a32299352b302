//! Cultures, collation, calendars and time zones: what .NET takes from ICU and from the system.
//!
//! The C# side keeps every object and every choice. These natives only answer questions about constant data, which
//! stays in the binary untouched until it is asked for:
//!
//! | Module | Answers from |
//! |---|---|
//! | [`tables`] | The tables in `data/`: names and formats of cultures, regions and zones |
//! | [`collation`] | A table of its own for ASCII, so that English text needs no more; else `icu` |
//! | [`segments`] | Nothing: it cuts long text into parts, between which a limit can stop the work |
//! | `icu` | ICU4X and the IANA database. Without the `globalization` feature, a stand-in that refuses |

pub mod collation;
#[cfg(feature = "globalization")]
mod icu;
#[cfg(not(feature = "globalization"))]
#[path = "absent.rs"]
mod icu;
pub mod natives;
mod segments;
mod tables;
