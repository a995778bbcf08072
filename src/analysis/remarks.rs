//! Says in plain words what stands out in a report, and keeps quiet about what may be chance.

use super::{
    Report,
    statistics::{CLAIMED, Estimate, ratio},
};
use crate::{
    locale::tr,
    rules::{Control, Key, Position, Terrain},
    words::{name_in_sentence, percent},
};

/// A side within this much of its fair share of the wins is not called favoured.
const TOLERANCE: f64 = 0.05;
/// Something that happens in fewer battles than this hardly happens.
const RARELY: f64 = 0.15;
const MOST_UNITS_NAMED: usize = 4;
/// Ground is called unused or unbroken only after this many battles, and unused only if it is this
/// share of the board.
const GAMES_FOR_GROUND: u64 = 100;
const UNUSED_SHARE: f64 = 0.15;

impl Report {
    pub(crate) fn remarks(&self) -> Vec<String> {
        let sides = [self.on_sides(), self.on_draws(), self.on_first_move()];
        let ground =
            self.on_changes().into_iter().chain(self.on_structures()).chain(self.on_ground());
        sides
            .into_iter()
            .flatten()
            .chain(self.on_triggers())
            .chain(self.on_units())
            .chain(ground)
            .collect()
    }

    fn on_sides(&self) -> Option<String> {
        let (tally, teams) = (&self.tally, self.teams());
        let (decided, fair) = (tally.games - tally.result(None), 1.0 / teams.len() as f64);
        let mut rates: Vec<_> = (teams.into_iter())
            .map(|team| (team, Estimate::rate(tally.result(Some(team)), decided, CLAIMED)))
            .collect();
        rates.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let (&(leader, most), &(last, least)) = (rates.first()?, rates.last()?);
        let wins = |team| percent(ratio(tally.result(Some(team)), tally.games));
        if most.low > fair + 0.25 {
            Some(tr!("remark-heavily-favoured", team = self.team_name(leader), wins = wins(leader)))
        } else if most.low > fair + TOLERANCE {
            Some(tr!("remark-favoured", team = self.team_name(leader), wins = wins(leader)))
        } else if least.high < fair - TOLERANCE {
            Some(tr!("remark-outmatched", team = self.team_name(last), wins = wins(last)))
        } else if most.high < fair + 2.0 * TOLERANCE && least.low > fair - 2.0 * TOLERANCE {
            Some(tr!("remark-even"))
        } else {
            (decided > 0).then(|| tr!("remark-unclear"))
        }
    }

    fn on_draws(&self) -> Option<String> {
        let late = Estimate::rate(self.tally.out_of_time, self.tally.games, CLAIMED);
        (late.low > TOLERANCE).then(|| {
            let (share, limit) = (percent(late.value), self.level.spec.round_limit);
            tr!("remark-out-of-time", share, limit)
        })
    }

    fn on_first_move(&self) -> Option<String> {
        let opening = self.first_move(CLAIMED)?;
        let (later, advantage) = (opening.later?, opening.advantage?);
        let team = self.team_name(opening.team);
        let (first, later) = (percent(opening.first.value), percent(later.value));
        advantage.excludes_zero().then(|| match advantage.value > 0.0 {
            true => tr!("remark-first-move-helps", team, first, later),
            false => tr!("remark-first-move-hurts", team, first, later),
        })
    }

    fn on_units(&self) -> Vec<String> {
        let mut remarks: Vec<_> =
            (0..self.tally.units.len()).filter_map(|index| self.on_unit(index)).collect();
        // Reinforcements that share a post and a kind also share a name.
        remarks.dedup();
        if remarks.len() > MOST_UNITS_NAMED + 1 {
            let others = remarks.drain(MOST_UNITS_NAMED..).len();
            remarks.push(tr!("remark-more-units", others));
        }
        remarks
    }

    fn on_unit(&self, index: usize) -> Option<String> {
        let (spec, deeds) = (&self.level.spec, self.tally.units[index]);
        let unit = &spec.units[index];
        // These matter by being there, whether or not they fight.
        let mut named = spec.objectives.iter().filter_map(|objective| objective.goal.unit());
        if named.any(|name| spec.units_named(name).any(|named| named == index))
            || spec.faction_of(unit)?.control == Control::Neutral
        {
            return None;
        }
        let is_rare = |times| Estimate::rate(times, self.tally.games, CLAIMED).high < RARELY;
        let share = |times| percent(ratio(times, self.tally.games));
        let unit = self.unit_name(index);
        match [deeds.fielded, deeds.involved, deeds.active] {
            [times, ..] if is_rare(times) => {
                Some(tr!("remark-rarely-arrives", unit, times, share = share(times)))
            }
            [_, times, _] if is_rare(times) => {
                Some(tr!("remark-rarely-fights", unit, times, share = share(times)))
            }
            [.., times] if is_rare(times) => {
                Some(tr!("remark-rarely-acts", unit, times, share = share(times)))
            }
            _ => None,
        }
    }

    fn on_changes(&self) -> Option<String> {
        let changed = self.tally.ground_changed;
        let share = percent(ratio(changed, self.tally.games));
        (changed > 0).then(|| tr!("remark-ground-changes", share))
    }

    /// For each sort of structure on the board, how often one falls, and which.
    fn on_structures(&self) -> Vec<String> {
        let (board, tally) = (&self.level.board, &self.tally);
        let remark = |(key, structure): (Key<Terrain>, &Terrain)| {
            let is_one = |at: Position| board.tile(at).terrain == key;
            let terrain = name_in_sentence(structure);
            let fallen = tally.hexes_changed.iter().filter(|it| is_one(*it.0));
            match fallen.max_by_key(|it| it.1) {
                Some((at, _)) => {
                    let share = percent(ratio(tally.terrains_lost[key.index()], tally.games));
                    Some(tr!("remark-structure-falls", terrain, share, at))
                }
                None => (tally.games >= GAMES_FOR_GROUND && board.positions().any(is_one))
                    .then(|| tr!("remark-structure-stands", terrain)),
            }
        };
        board.rules.terrains.iter().filter(|it| it.1.is_structure()).filter_map(remark).collect()
    }

    fn on_ground(&self) -> Option<String> {
        let (board, spec) = (&self.level.board, &self.level.spec);
        if self.tally.games < GAMES_FOR_GROUND {
            return None;
        }
        let is_open = |at: Position| board.contains(at) && board.terrain(at).cost.is_some();
        let mut unused: Vec<_> = (board.positions().zip(&self.tally.heat))
            .map(|(at, counts)| is_open(at) && *counts == [0; 3])
            .collect();
        spec.units.iter().for_each(|unit| unused[board.index(unit.at)] = false);
        let total = unused.iter().filter(|&&unused| unused).count() as u64;
        let share = ratio(total, board.positions().filter(|&at| is_open(at)).count() as u64);
        if share < UNUSED_SHARE {
            return None;
        }
        let mut largest = Vec::new();
        for start in board.positions() {
            let (mut stretch, mut open) = (Vec::new(), vec![start]);
            while let Some(at) = open.pop() {
                if board.contains(at) && std::mem::take(&mut unused[board.index(at)]) {
                    stretch.push(at);
                    open.extend(board.neighbours(at));
                }
            }
            largest = std::cmp::max_by_key(stretch, largest, Vec::len);
        }
        let mean = |part: fn(&Position) -> i16| {
            (largest.iter().map(|at| part(at) as usize).sum::<usize>() / largest.len()) as i16
        };
        let middle = Position::new(mean(|at| at.column), mean(|at| at.row));
        let heart = largest.iter().min_by_key(|&&at| board.distance(at, middle))?;
        Some(tr!("remark-unused-ground", share = percent(share), hexes = largest.len(), at = heart))
    }
}
