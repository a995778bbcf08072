//! Numbers as they are shown.

use crate::locale::tr;

/// A chance as a percentage that never rounds to a certainty, or to an impossibility.
pub(crate) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => tr!("number-under-one-percent"),
        100.0 if chance < 1.0 => tr!("number-over-99-percent"),
        whole => tr!("number-percent", number = whole as i32),
    }
}

/// A rate as a percentage with one decimal.
pub(crate) fn fine_percent(rate: f64) -> String {
    tr!("number-percent", number = decimal(100.0 * rate))
}

/// With one decimal.
pub(crate) fn decimal(number: f64) -> String {
    fraction(format!("{number:.1}"))
}

/// A number with the player's own decimal mark.
pub(crate) fn fraction(number: impl ToString) -> String {
    number.to_string().replace('.', &tr!("number-decimal-mark"))
}

/// In the player's time zone.
pub(crate) fn date(moment: jiff::Timestamp) -> String {
    let local = moment.to_zoned(jiff::tz::TimeZone::system());
    jiff::fmt::strtime::format(tr!("saves-date-format"), &local)
        .unwrap_or_else(|_| local.date().to_string())
}

pub(crate) fn signed(value: i16) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.abs())
}
