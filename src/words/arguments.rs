//! Lets the values of the rules be the arguments of messages.

use fluent_bundle::FluentValue;

use crate::{
    files::printable,
    locale::Argument,
    rules::{Id, Position, Span, Team, UnitId},
};

impl Argument for Position {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Span {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

/// As it is typed. For what a thing is called, see [`name`](super::name).
impl Argument for Id {
    fn to_fluent(&self) -> FluentValue<'_> {
        printable(self.as_str()).into()
    }
}

/// Its number.
impl Argument for Team {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.0.to_fluent()
    }
}

/// Its number.
impl Argument for UnitId {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.0.to_fluent()
    }
}
