//! The values that messages hold.

use fluent_bundle::FluentValue;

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
