//! Encodings, RON's grammar and its common slips, and writing that loses nothing.

mod encodings;
mod grammar;
mod writing;
