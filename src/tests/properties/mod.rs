//! Properties that hold on seeded random boards, checked against plain second workings.

mod battles;
mod best_play;
mod danger;
mod fog;
mod geometry;
mod ground;
mod places;
mod previews;
mod routes;
mod sight;
mod triggers;
