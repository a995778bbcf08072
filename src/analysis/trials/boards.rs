//! Seeded boards that look the same from both ends, with the same army at each.

use std::sync::Arc;

use crate::{
    content,
    files::Source,
    level::Level,
    rules::{Dice, Position, Route, Ruleset, Turns},
};

/// Patches of ground, a likelier one more often.
const PATCHES: &str = "ffff:*ww%~~oo#^";

/// What team 1 must do, besides a rout, and team 2 must stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mission {
    Rout,
    Slay,
    /// Keep one unit alive for some rounds.
    Survive,
    /// With any unit.
    Reach,
    /// With one unit, which must live.
    Escort,
    /// Either team wins by it.
    Hold,
}

impl Mission {
    pub(crate) const ALL: [Self; 6] =
        [Self::Rout, Self::Slay, Self::Survive, Self::Reach, Self::Escort, Self::Hold];
}

#[derive(Clone, Debug)]
pub(crate) struct Arena {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) seed: u64,
    pub(crate) turns: Turns,
    pub(crate) fog: bool,
    pub(crate) mission: Mission,
    pub(crate) columns: i16,
    /// Even, since only then does a half turn map the hexes onto each other.
    pub(crate) rows: i16,
    /// How many columns lie behind each army.
    pub(crate) margin: i16,
    /// The kinds of teams 1 and 2.
    pub(crate) armies: [Vec<String>; 2],
}

impl Arena {
    /// Six a side on 14 × 12, of kinds drawn at random.
    pub(crate) fn new(seed: u64, turns: Turns) -> Self {
        Self::under(content::built_in(), seed, turns)
    }

    pub(crate) fn under(rules: Arc<Ruleset>, seed: u64, turns: Turns) -> Self {
        let mut dice = Dice::new(!seed);
        let kinds: Vec<_> = rules.kinds.ids().collect();
        let army: Vec<String> = (0..6).map(|_| kinds[dice.below(kinds.len())].into()).collect();
        Self {
            rules: rules.clone(),
            seed,
            turns,
            fog: false,
            mission: Mission::Rout,
            columns: 14,
            rows: 12,
            margin: 0,
            armies: [army.clone(), army],
        }
    }

    fn opposite(&self, at: Position) -> Position {
        Position::new(self.columns - 1 - at.column, self.rows - 1 - at.row)
    }

    /// Where the first team's units start: in two files, about the middle row.
    fn post(&self, index: usize) -> Position {
        let top = (self.rows - self.armies[0].len().max(self.armies[1].len()) as i16) / 2;
        Position::new(self.margin + index as i16 % 2, top + index as i16)
    }

    pub(crate) fn level(&self) -> Level {
        // A board where someone is walled in would try nobody's skill.
        let mut dice = Dice::new(self.seed);
        std::iter::repeat_with(|| self.attempt(&mut dice))
            .find(|level| self.is_joined(level))
            .expect("the attempts never run out")
    }

    /// A hex and the one opposite, which lie side by side in the middle.
    fn middle(&self) -> [Position; 2] {
        let at = Position::new(self.columns / 2, self.rows / 2);
        [at, self.opposite(at)]
    }

    /// Behind team 2's army.
    fn goal(&self) -> Position {
        self.opposite(self.post(2))
    }

    fn objectives(&self) -> String {
        let ([one, other], goal) = (self.middle(), self.goal());
        let (ours, ward) =
            (|goal| format!("(team: 1, goal: {goal}),"), r#"Protect(unit: "blue 2")"#);
        match self.mission {
            Mission::Rout => String::new(),
            Mission::Slay => ours(r#"Slay(unit: "red 2")"#.into()),
            Mission::Survive => ours("Survive(rounds: 6)".into()) + &ours(ward.into()),
            Mission::Reach => {
                ours(format!("Reach(zone: [({goal})])")) + "(team: 2, goal: Survive(rounds: 8))"
            }
            Mission::Escort => {
                ours(format!(r#"Reach(unit: "blue 2", zone: [({goal})])"#)) + &ours(ward.into())
            }
            Mission::Hold => [1, 2]
                .map(|team| {
                    format!("(team: {team}, goal: Hold(rounds: 3, zone: [({one}), ({other})])),")
                })
                .concat(),
        }
    }

    fn is_joined(&self, level: &Level) -> bool {
        let to = match self.mission {
            Mission::Hold => self.middle()[0],
            Mission::Reach | Mission::Escort => self.goal(),
            _ => self.opposite(self.post(0)),
        };
        Route::cheapest(&level.board, Default::default(), self.post(0), to, |_| false).is_some()
    }

    fn attempt(&self, dice: &mut Dice) -> Level {
        let (columns, rows) = (self.columns as usize, self.rows as usize);
        let (mut terrain, mut heights) = (vec![b'.'; columns * rows], vec![b'0'; columns * rows]);
        let mut blot = |grid: &mut [u8], glyphs: &str, most: usize| {
            let glyph = glyphs.as_bytes()[dice.below(glyphs.len())];
            let (mut column, mut row) = (dice.below(columns), dice.below(rows));
            for _ in 0..=dice.below(most) {
                // Reading the grid backward is the half turn.
                let index = row * columns + column;
                (grid[index], grid[columns * rows - 1 - index]) = (glyph, glyph);
                match dice.below(2) {
                    0 => column = (column + 2 * dice.below(2)).clamp(1, columns) - 1,
                    _ => row = (row + 2 * dice.below(2)).clamp(1, rows) - 1,
                }
            }
        };
        for _ in 0..(columns * rows).div_ceil(168) {
            (0..10).for_each(|_| blot(&mut terrain, PATCHES, 5));
            (0..2).for_each(|_| blot(&mut terrain, "v", 1));
            (0..4).for_each(|_| blot(&mut heights, "1112", 12));
        }
        let mut units = Vec::new();
        for (side, faction) in ["blue", "red"].into_iter().enumerate() {
            for (index, kind) in self.armies[side].iter().enumerate() {
                let posts = [self.post(index), self.opposite(self.post(index))];
                for at in posts.map(|at| at.row as usize * columns + at.column as usize) {
                    (terrain[at], heights[at]) = (b'.', b'0');
                }
                let (name, at) = (format!("{faction} {index}"), posts[side]);
                units.push(format!(
                    "(kind: {kind:?}, faction: {faction:?}, at: ({at}), name: {name:?})"
                ));
            }
        }
        let rows = |grid: &[u8]| {
            format!("{:?}", grid.chunks(columns).map(String::from_utf8_lossy).collect::<Vec<_>>())
        };
        let text = format!(
            r#"Level(version: 1, name: "Mirror", turns: {:?}, fog: {},
                terrain: {}, heights: {}, units: [{}], objectives: [{}],
                factions: [(id: "blue", team: 1, control: Ai), (id: "red", team: 2, control: Ai)])"#,
            self.turns,
            self.fog,
            rows(&terrain),
            rows(&heights),
            units.join(","),
            self.objectives(),
        );
        let source = Source::decode("mirror", text.as_bytes());
        source
            .and_then(|source| Level::read(source, self.rules.clone()))
            .expect("the text is a level")
    }
}
