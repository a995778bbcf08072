//! What lies over what.

/// The lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    /// The lines that tie labels to the board, which must cross none of them.
    Ties,
    Board,
    Floating,
    Panels,
    /// Hides a whole screen from whoever must not see it.
    Curtain,
    Dialog,
    Overlay,
    Tooltip,
}
