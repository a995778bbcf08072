//! Tests of the balance report and of the review.

mod reports;
mod reviews;
