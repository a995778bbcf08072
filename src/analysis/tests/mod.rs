//! Tests of the balance report and of the review.

mod hints;
mod reports;
mod reviews;
