//! The catalogue of messages. Every sentence is written whole in `assets/locales`, as Fluent, and
//! code only names one and hands it typed values.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language: unic_langid::LanguageIdentifier = "en".parse().expect("it is a language's code");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // Terminals would print the isolating marks.
    bundle.set_use_isolating(false);
    for file in ENGLISH.files() {
        let text = file.contents_utf8().expect("the catalogue is UTF-8");
        let resource = FluentResource::try_new(text.into()).expect("the catalogue is valid Fluent");
        bundle.add_resource(resource).expect("no two messages share an id");
    }
    bundle
});

/// A message of the catalogue with its arguments, as in `tr!("hexes-copied", count = 3)`. A bare
/// `count` is short for `count = count`. A test holds every use against the catalogue.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::message(
            $id,
            &[$((stringify!($name), &$crate::locale::tr!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// What [`tr`] expands to.
pub(crate) fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let arguments: FluentArgs =
        arguments.iter().map(|(name, it)| (*name, it.to_fluent())).collect();
    BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
}

/// A value that a message can hold. Only a number can choose a plural form.
pub(crate) trait Argument {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn to_fluent(&self) -> FluentValue<'_> {
                // Fluent's numbers are floats, which would round a large seed.
                i32::try_from(*self as i128).map_or_else(|_| self.to_string().into(), Into::into)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i16, i32, i64);
