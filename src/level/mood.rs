//! The light, the weather and the country round a level. None of them changes a rule.

use serde::{Deserialize, Serialize};

use super::Land;
use crate::rules::is_default;
#[cfg(any(test, feature = "gui"))]
use crate::rules::{Board, Scenery};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Mood {
    /// `None` takes it from the board's terrain.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) land: Option<Country>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) time: TimeOfDay,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) weather: Weather,
}

/// What lies beyond the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Country {
    Valley,
    Forest,
    Marsh,
    Desert,
    Highlands,
    Ashlands,
    Coast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TimeOfDay {
    Dawn,
    #[default]
    Day,
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Weather {
    #[default]
    Clear,
    Mist,
    Rain,
    Snow,
    Embers,
}

impl Mood {
    /// One that suits a land. Any number will do for `draw`.
    pub(crate) fn drawn(land: Land, draw: u64) -> Self {
        use {TimeOfDay::*, Weather::*};
        let (country, weathers) = match land {
            Land::Valley => (Country::Valley, [Clear, Clear, Rain]),
            Land::Forest => (Country::Forest, [Clear, Mist, Rain]),
            Land::Marsh => (Country::Marsh, [Mist, Mist, Rain]),
            Land::Desert => (Country::Desert, [Clear; 3]),
            Land::Highlands => (Country::Highlands, [Clear, Snow, Snow]),
            Land::Ashlands => (Country::Ashlands, [Clear, Embers, Embers]),
        };
        let time = [Dawn, Day, Day, Dusk, Night][(draw % 5) as usize];
        Self { land: Some(country), time, weather: weathers[(draw / 5 % 3) as usize] }
    }

    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn country(self, board: &Board) -> Country {
        self.land.unwrap_or_else(|| Country::like(board))
    }
}

#[cfg(any(test, feature = "gui"))]
impl Country {
    /// That of the commonest ground. Grass counts for less, since every country has some.
    fn like(board: &Board) -> Self {
        let mut weights = [0_u32; Self::Coast as usize + 1];
        for at in board.positions() {
            let (country, weight) = match board.terrain(at).scenery {
                Scenery::Grass => (Self::Valley, 2),
                Scenery::Forest => (Self::Forest, 3),
                Scenery::Swamp => (Self::Marsh, 6),
                Scenery::Sand => (Self::Desert, 3),
                Scenery::Snow => (Self::Highlands, 4),
                Scenery::Ash => (Self::Ashlands, 4),
                Scenery::Water => (Self::Coast, 2),
                _ => continue,
            };
            weights[country as usize] += weight;
        }
        let others =
            [Self::Coast, Self::Ashlands, Self::Highlands, Self::Desert, Self::Marsh, Self::Forest];
        others
            .into_iter()
            .chain([Self::Valley])
            .max_by_key(|&it| weights[it as usize])
            .unwrap_or(Self::Valley)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Level,
        level::{Country, Mood, TimeOfDay, Weather},
    };

    fn level(row: &str, more: &str) -> Result<Level, crate::LoadError> {
        Level::parse(
            "a.ron",
            &format!(r#"Level(version: 1, name: "A", terrain: ["{row}"], {more})"#),
        )
    }

    #[test]
    fn a_mood_survives_being_written() {
        let written =
            level(". .", "mood: (land: Coast, time: Night, weather: Rain)").unwrap().to_ron();

        let mood = Level::parse("a.ron", &written).unwrap().spec.mood;

        assert_eq!(
            mood,
            Mood { land: Some(Country::Coast), time: TimeOfDay::Night, weather: Weather::Rain }
        );
    }

    #[test]
    fn a_level_without_a_mood_takes_its_country_from_its_ground() {
        for (row, country) in
            [(". . f", Country::Valley), (". f f", Country::Forest), (". ~ ~", Country::Coast)]
        {
            let level = level(row, "").unwrap();

            assert_eq!(level.spec.mood.country(&level.board), country);
        }
    }

    #[test]
    fn an_unknown_weather_is_named() {
        let error = level(". .", "mood: (weather: Hail)").err().unwrap().to_string();

        assert!(error.contains("Hail") && error.contains("Rain"), "{error}");
    }
}
