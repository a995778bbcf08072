//! Sets a mission on generated land: where the squad deploys, who waits for it, and what wins.

mod boss;

use super::recipe::{Mission, Recipe};
use crate::{
    content::Mods,
    level::{
        ByName, GeneratorSettings, Land, Level, Mood, Placement, Zone, generate_land, hexes_on_foot,
    },
    locale::tr,
    rules::{Dice, Faction, Goal, Id, Layout, Objective, Position, Stance, Stat, Team},
};

const SIZE: Position = Position::new(13, 10);
const ROUND_LIMIT: u16 = 30;
/// Hexes of the deployment zone beyond its places.
const SPARE_HEXES: usize = 5;
const ROUNDS_TO_HOLD: u16 = 3;
const ROUNDS_TO_SURVIVE: u16 = 6;
const SIDE_GOAL_ROUND: u16 = 4;
/// No enemy starts nearer than this to the deployment zone.
const NO_MANS_LAND: u32 = 6;

pub(super) const NAME_SETS: usize = 6;

/// Those that a mission gives its units: the captain, the lookout and the traveller.
pub(super) fn names(set: usize) -> [String; 3] {
    [
        tr!("expedition-captain", set),
        tr!("expedition-lookout", set),
        tr!("expedition-traveller", set),
    ]
}

struct Battlefield<'a> {
    recipe: &'a Recipe,
    level: Level,
    /// The squad's end of the road, and the far one.
    ends: [Position; 2],
    zone: Vec<Position>,
    /// How many of the band have taken the field.
    enemies: usize,
}

impl Recipe {
    /// One try at the battle, with stand-ins for the squad. `None` if the land has no room for it.
    pub(super) fn level(&self, mods: &Mods, dice: &mut Dice) -> Result<Option<Level>, String> {
        let settings = GeneratorSettings {
            seed: 0,
            size: SIZE,
            layout: Layout::OddRows,
            land: self.land,
            symmetric: false,
        };
        let (mut level, ends) = generate_land(mods.clone(), settings, dice)?;
        level.spec.name = self.name();
        level.spec.briefing = self.blurb(&mods.rules);
        level.spec.round_limit = ROUND_LIMIT;
        level.spec.mood = Mood::drawn(self.land, self.seed);
        level.spec.fog = self.land == Land::Forest && self.mission == Mission::Survive;

        let mut field = Battlefield { recipe: self, level, ends, zone: Vec::new(), enemies: 0 };
        Ok(field.set_up(dice).map(|()| field.level).filter(|level| level.errors().is_empty()))
    }
}

impl Battlefield<'_> {
    fn set_up(&mut self, dice: &mut Dice) -> Option<()> {
        let stage = self.recipe.stage(&self.level.board.rules);
        self.deploy(stage.places.into())?;
        let (far, count) = (self.ends[1], usize::from(stage.enemies));
        let [captain, _, traveller] = names(dice.below(NAME_SETS));
        match self.recipe.mission {
            Mission::Rout => self.band(far, count - 1, None)?,
            Mission::Slay => {
                let unit = self.enemy(far, 150)?;
                (unit.name, unit.stance) = (captain.clone(), Stance::Guard(4));
                self.band(self.along(0.75), count - 2, None)?;
                self.band(self.flank(0.9, dice), 1, Some(4))?;
                self.objective(Goal::Slay { unit: captain });
            }
            Mission::Escort => {
                self.traveller(self.ends[0], &traveller)?;
                self.band(self.along(0.8), count - 2, None)?;
                self.band(self.flank(0.6, dice), 1, Some(3))?;
                self.objective(Goal::Reach {
                    unit: Some(traveller.clone()),
                    zone: self.zone_round(far, 4),
                });
                self.objective(Goal::Protect { unit: traveller });
            }
            Mission::Rescue => {
                self.traveller(self.flank(0.35, dice), &traveller)?;
                self.band(far, count - 1, None)?;
                self.objective(Goal::Protect { unit: traveller });
            }
            Mission::Hold => {
                let goal = Goal::Hold {
                    rounds: ROUNDS_TO_HOLD,
                    zone: self.zone_round(self.along(0.5), 5),
                };
                self.band(far, count - 1, None)?;
                self.objective(goal.clone());
                self.level.spec.objectives.push(Objective::new(self.faction(1).team, goal));
            }
            Mission::Survive => {
                self.band(self.along(0.75), count - 1, None)?;
                self.band(self.flank(0.6, dice), 1, Some(2))?;
                self.band(self.flank(0.5, dice), count / 3, Some(4))?;
                self.objective(Goal::Survive { rounds: ROUNDS_TO_SURVIVE });
            }
            Mission::Boss => return boss::set_up(self, count, dice),
        }
        self.side_goal(dice)
    }

    fn faction(&self, index: usize) -> &Faction {
        &self.level.spec.factions[index]
    }

    fn team(&self) -> Team {
        self.faction(0).team
    }

    fn objective(&mut self, goal: Goal<ByName>) {
        self.level.spec.objectives.push(Objective::new(self.team(), goal));
    }

    /// The hex that can be walked to and is nearest to a point.
    fn nearest(&self, to: Position) -> Position {
        let board = &self.level.board;
        hexes_on_foot(board, self.ends[0]).min_by_key(|&at| board.distance(at, to)).unwrap_or(to)
    }

    /// A hex some share of the way from the squad's end of the road to the other.
    fn along(&self, share: f32) -> Position {
        let [near, far] = self.ends;
        let between = |from: i16, to: i16| from + (f32::from(to - from) * share).round() as i16;
        self.nearest(Position::new(between(near.column, far.column), between(near.row, far.row)))
    }

    /// One as far along, at the top or the bottom of the board.
    fn flank(&self, share: f32, dice: &mut Dice) -> Position {
        self.nearest(Position::new(self.along(share).column, [1, SIZE.row - 2][dice.below(2)]))
    }

    fn zone_round(&self, at: Position, hexes: usize) -> Zone {
        Zone::Hexes(hexes_on_foot(&self.level.board, at).take(hexes).collect())
    }

    fn is_free(&self, at: Position) -> bool {
        !self.zone.contains(&at) && self.level.spec.units.iter().all(|unit| unit.at != at)
    }

    /// The stand-ins are of the kinds that a first squad has, the sturdiest in front.
    fn deploy(&mut self, places: usize) -> Option<()> {
        let (board, faction) = (self.level.board.clone(), self.faction(0).id.clone());
        self.zone = hexes_on_foot(&board, self.ends[0]).take(places + SPARE_HEXES).collect();
        let mut posts = self.zone.clone();
        posts.sort_by_key(|&at| board.distance(at, self.ends[1]));
        let mut kinds: Vec<&Id> = board
            .rules
            .expedition()
            .squad
            .iter()
            .map(|kinds| &kinds[0])
            .cycle()
            .take(places)
            .collect();
        let health =
            |id: &Id| board.rules.kinds.find(id).map(|key| board.rules.kinds[key].stats.health);
        kinds.sort_by_key(|id| std::cmp::Reverse(health(id)));
        let units = kinds
            .into_iter()
            .zip(posts)
            .map(|(kind, at)| Placement::new(kind.clone(), faction.clone(), at));
        self.level.spec.units.extend(units);
        self.level.spec.deployment = Some(Zone::Hexes(self.zone.clone()));
        (self.zone.len() == places + SPARE_HEXES).then_some(())
    }

    /// Someone to keep alive, whom the player moves.
    fn traveller(&mut self, near: Position, name: &str) -> Option<()> {
        let at = hexes_on_foot(&self.level.board, near).find(|&at| self.is_free(at))?;
        let mut unit = Placement::new(Id::new("cleric"), self.faction(0).id.clone(), at);
        (unit.name, unit.abilities) = (name.into(), Some(Vec::new()));
        unit.stats.set(Stat::Health as usize, Some(22 + 2 * self.recipe.stage as i16));
        self.level.spec.units.push(unit);
        Some(())
    }

    /// The next of the band, with a percentage of the health that it would have at this stage.
    fn enemy(&mut self, near: Position, health: u16) -> Option<&mut Placement> {
        let board = self.level.board.clone();
        let (band, stage) = (self.recipe.band(&board.rules), self.recipe.stage(&board.rules));
        let is_apart = |at| self.zone.iter().all(|&own| board.distance(own, at) >= NO_MANS_LAND);
        let at = hexes_on_foot(&board, near).find(|&at| self.is_free(at) && is_apart(at))?;
        let kind = &band.kinds[self.enemies % band.kinds.len()];
        let stats = board.rules.kinds[board.rules.kinds.find(kind)?].stats;
        let percentages = [health, stage.health, band.health, self.recipe.peril];
        let share: f64 = percentages.into_iter().map(|it| f64::from(it) / 100.0).product();
        let mut unit = Placement::new(kind.clone(), self.faction(1).id.clone(), at);
        let health = (f64::from(stats.health) * share).round() as i32;
        for (stat, value) in
            [(Stat::Health, health), (Stat::Attack, (stats.attack + stage.attack).into())]
        {
            unit.stats.set(stat as usize, Some(stat.bounded(value)));
        }
        self.enemies += 1;
        Some(self.level.spec.units.push_mut(unit))
    }

    fn band(&mut self, near: Position, count: usize, arrives: Option<u16>) -> Option<()> {
        (0..count).try_for_each(|_| self.enemy(near, 100).map(|unit| unit.arrives = arrives))
    }

    /// The last of the band stands off to one side, so that the goal draws the squad apart.
    fn side_goal(&mut self, dice: &mut Dice) -> Option<()> {
        let ([_, lookout, _], post) = (names(dice.below(NAME_SETS)), self.flank(0.6, dice));
        let (is_cache, unit) = (dice.below(2) == 0, self.enemy(post, 100)?);
        let goal = match (is_cache, unit.at) {
            (true, at) => Goal::Reach { unit: None, zone: self.zone_round(at, 3) },
            (false, _) => {
                unit.name = lookout.clone();
                Goal::Slay { unit: lookout }
            }
        };
        let objective = Objective::new(self.team(), goal);
        self.level.spec.objectives.push(Objective {
            optional: true,
            by_round: Some(SIDE_GOAL_ROUND),
            ..objective
        });
        Some(())
    }
}
