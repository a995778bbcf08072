//! The sorts of country that can be generated.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Land {
    #[default]
    Valley,
    Forest,
    Marsh,
    Desert,
    Highlands,
    Ashlands,
}

impl Land {
    pub(crate) const ALL: [Self; 6] =
        [Self::Valley, Self::Forest, Self::Marsh, Self::Desert, Self::Highlands, Self::Ashlands];

    /// The word for it on the command line, in JSON and in messages.
    pub(crate) fn id(self) -> &'static str {
        ["valley", "forest", "marsh", "desert", "highlands", "ashlands"][self as usize]
    }
}
