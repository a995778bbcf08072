//! What a key, a button or a field does: it sends a message of some screen's own type.

use std::{any::Any, fmt, sync::Arc};

use bevy::prelude::*;

use super::pad_chord::Way;

/// The actions that every screen answers in its own way.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum UiAction {
    /// Closes a dialog, drops a choice, or else opens the menu.
    Back,
    Help,
    /// Moves the focus to the nearest widget that way.
    Focus(Way),
    /// Presses the widget that has the focus.
    Press,
    /// Scrolls a dialog down, or up when negative.
    Scroll(i8),
    /// Takes the focus from the board to the buttons round it, or back.
    Panels,
}

/// A message of any type, held until it is due. Queue it as a command to send it, and read it
/// with a `MessageReader` of its own type.
#[derive(Clone, Debug)]
pub(crate) struct Action(Arc<dyn AnyMessage>);

trait AnyMessage: Any + fmt::Debug + Send + Sync {
    fn send(&self, world: &mut World);
    fn equals(&self, other: &Action) -> bool;
}

impl<M: Message + Clone + fmt::Debug + PartialEq> AnyMessage for M {
    fn send(&self, world: &mut World) {
        world.write_message(self.clone());
    }

    fn equals(&self, other: &Action) -> bool {
        other.get() == Some(self)
    }
}

impl<M: Message + Clone + fmt::Debug + PartialEq> From<M> for Action {
    fn from(message: M) -> Self {
        Self(Arc::new(message))
    }
}

impl Action {
    /// The message, if it is of this type.
    pub(crate) fn get<M: Message>(&self) -> Option<&M> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0.send(world);
    }
}

/// Makes an [`Action`] of a value, such as the text of a field. An enum's variant will do.
#[derive(Clone)]
pub(crate) struct Callback<T>(Arc<dyn Fn(T) -> Action + Send + Sync>);

impl<T> Callback<T> {
    pub(crate) fn call(&self, value: T) -> Action {
        self.0(value)
    }
}

impl<T, A: Into<Action>, F: Fn(T) -> A + Send + Sync + 'static> From<F> for Callback<T> {
    fn from(function: F) -> Self {
        Self(Arc::new(move |value| function(value).into()))
    }
}

/// Functions cannot be compared, so two are the same if they make the same of one value.
impl<T: Default> PartialEq for Callback<T> {
    fn eq(&self, other: &Self) -> bool {
        self.call(T::default()) == other.call(T::default())
    }
}

impl<T: Default> fmt::Debug for Callback<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.call(T::default()).fmt(f)
    }
}
