//! Lays a Tiled map's layers over one another, to find the topmost tile of each hex.

use std::collections::HashMap;

use super::model::{Area, Patch};
use crate::{
    files::{LoadError, SIZE_LIMIT_MIB, Source},
    level::import::imported_map::checked_size,
    locale::tr,
    rules::Position,
};

pub(super) struct TileGround {
    ids: HashMap<(i64, i64), u32>,
    /// That of an infinite map grows with its tiles.
    area: Option<Area>,
}

impl TileGround {
    pub(super) fn new(
        source: &Source,
        area: Option<Area>,
        patches: Vec<Patch>,
    ) -> Result<Self, LoadError> {
        let mut unpacked = 0;
        for Patch { location, area, .. } in &patches {
            checked_size(area.width, area.height).map_err(|it| location.error(source, it))?;
            unpacked += 4 * (area.width * area.height) as u64;
            if unpacked > SIZE_LIMIT_MIB << 20 {
                let reason = tr!("tiled-layers-too-large", limit = SIZE_LIMIT_MIB);
                return Err(location.error(source, reason));
            }
        }
        let mut ground = Self { ids: HashMap::new(), area };
        for Patch { location, area, data } in patches {
            data.ids((area.width * area.height) as usize)
                .and_then(|ids| ground.lay(area, ids))
                .map_err(|reason| location.error(source, reason))?;
        }
        Ok(ground)
    }

    pub(super) fn size(&self) -> Result<Position, String> {
        let area = self.area.unwrap_or_default();
        checked_size(area.width, area.height)
    }

    pub(super) fn id_at(&self, at: Position) -> Option<u32> {
        let Area { left, top, .. } = self.area?;
        self.ids.get(&(left + i64::from(at.column), top + i64::from(at.row))).copied()
    }

    fn lay(&mut self, patch: Area, ids: Vec<u32>) -> Result<(), String> {
        for (index, id) in (0..).zip(ids).filter(|&(_, id)| id != 0) {
            let (x, y) = (patch.left + index % patch.width, patch.top + index / patch.width);
            let old = self.area.unwrap_or(Area { left: x, top: y, width: 0, height: 0 });
            // An even shift keeps the stagger.
            let (left, top) = (old.left.min(x & !1), old.top.min(y & !1));
            let (right, bottom) =
                ((old.left + old.width).max(x + 1), (old.top + old.height).max(y + 1));
            self.area = Some(Area { left, top, width: right - left, height: bottom - top });
            self.ids.insert((x, y), id);
        }
        if self.area.is_some() { self.size().map(drop) } else { Ok(()) }
    }
}
