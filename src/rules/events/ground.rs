//! Applies the events that change the ground.

use crate::rules::{Battle, Board, Haze, Key, Position, Terrain, Tile, battle::HazeTimer};

impl Battle {
    pub(super) fn change_terrain(&mut self, at: Position, terrain: Key<Terrain>, height: u8) {
        if self.board().haze(at) == Some(Haze::Fire) {
            self.clear_air(at);
        }
        self.battered.retain(|&(other, _)| other != at);
        let tile = Tile { terrain, height, ..self.board().tile(at) };
        Board::change(&mut self.board, at, tile);
    }

    pub(super) fn batter(&mut self, at: Position, damage: i16) {
        match self.battered.binary_search_by_key(&at, |&(at, _)| at) {
            Ok(place) => self.battered[place].1 += damage,
            Err(place) => self.battered.insert(place, (at, damage)),
        }
    }

    pub(super) fn fill(&mut self, hexes: &[Position], haze: Haze, ends: u16, spreads: Option<u16>) {
        for &at in hexes {
            let mut timer = HazeTimer { at, ends, spreads };
            match self.hazes.binary_search_by_key(&at, |timer| timer.at) {
                Ok(place) => {
                    // More smoke never makes smoke clear sooner.
                    if self.board().haze(at) == Some(haze) {
                        timer.ends = ends.max(self.hazes[place].ends);
                    }
                    self.hazes[place] = timer;
                }
                Err(place) => self.hazes.insert(place, timer),
            }
            self.set_haze(at, Some(haze));
        }
    }

    pub(super) fn clear_air(&mut self, at: Position) {
        self.hazes.retain(|timer| timer.at != at);
        self.set_haze(at, None);
    }

    fn set_haze(&mut self, at: Position, haze: Option<Haze>) {
        let tile = Tile { haze, ..self.board().tile(at) };
        Board::change(&mut self.board, at, tile);
    }
}
