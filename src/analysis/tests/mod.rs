//! Tests of the balance report and of the review.

mod causes;
mod hints;
mod reports;
mod reviews;
mod runs;
