//! What the benchmarks measure of danger: the time that an overlay takes, and how close it is.

use std::time::Instant;

use crate::{
    Battle, Event, Level, Luck, UnitId,
    analysis::trials::Arena,
    level::CAMPAIGN,
    record::Record,
    rules::{Effort, EventKind, Manner, Route, Terms, Turns, UnitAt, View},
    session::Session,
};

/// Of the turns of each battle, one in this many is kept.
const STRIDE: usize = 5;
const MOST_TURNS: usize = 60;

/// Prints how often the overlay says "at most", and how long it takes to sharpen.
pub fn bounds() {
    println!("Danger that is only an upper bound: at first, and once sharpened");
    for (name, overlays) in
        [("campaign", Overlays::built_in()), ("six a side", Overlays::six_a_side())]
    {
        let (first, start) = (100.0 * overlays.loose_share(Effort::FRAME), Instant::now());
        let sharpened = 100.0 * overlays.loose_share(Effort::QUESTION);
        let time = start.elapsed() / overlays.count() as u32;
        println!("  {name}: {first:.0}%, {sharpened:.0}% after {time:.0?}");
    }
}

/// Moments from battles of `normal` against itself, each at the start of a unit's turn.
pub struct Overlays {
    moments: Vec<View>,
}

impl Overlays {
    /// From the levels of the campaign.
    pub fn built_in() -> Self {
        Self::of(CAMPAIGN.map(|name| Level::open(name).expect("it is built in")))
    }

    /// From six a side on 14 × 12, under both turn models.
    pub fn six_a_side() -> Self {
        let arenas = (0..4)
            .flat_map(|seed| [Turns::Initiative, Turns::Teams].map(|it| Arena::new(seed, it)));
        Self::of(arenas.map(|arena| arena.level()))
    }

    /// From sixty a side on 14 × 66.
    pub fn sixty_a_side() -> Self {
        let mut arena = Arena::new(0, Turns::Initiative);
        super::speed::multiply_armies(&mut arena);
        Self::of([arena.level()])
    }

    fn of(levels: impl IntoIterator<Item = Level>) -> Self {
        let turns = |level: Level| {
            let start = level.battle(0, Luck::Dice).expect("the level is playable");
            let mut session = Session::unattended(Record::starting_at(start));
            let views = std::iter::from_fn(move || {
                let view = session.view_to_move()?;
                session.play_computer();
                Some(view)
            });
            let is_fresh = |view: &View| view.active().is_some_and(|it| !view.unit(it).has_begun());
            views.filter(is_fresh).step_by(STRIDE).take(MOST_TURNS)
        };
        Self { moments: levels.into_iter().flat_map(turns).collect() }
    }

    /// How many overlays each of the other methods works out.
    pub fn count(&self) -> u64 {
        self.moments.len() as u64
    }

    fn total(&self, overlay: impl Fn(&Battle, UnitId) -> f64) -> f64 {
        self.moments.iter().filter_map(|view| Some(overlay(view, view.active()?))).sum()
    }

    /// As the window does, sharing the work of a reach.
    pub fn overlay(&self) -> f64 {
        self.total(|battle, unit| {
            battle.risks(unit, &[], Effort::FRAME).iter().map(|it| it.1.death).sum()
        })
    }

    /// The share of all hexes whose figure is only an upper bound.
    fn loose_share(&self, effort: Effort) -> f64 {
        let loose = |battle: &Battle, unit| {
            battle.risks(unit, &[], effort).iter().filter(|it| it.1.is_at_most()).count() as f64
        };
        self.total(loose)
            / self.total(|battle, unit| battle.routes_in_reach(unit, &[]).len() as f64)
    }

    fn for_each_route(&self, death: impl Fn(&Battle, UnitId, &Route) -> f64) -> f64 {
        self.total(|battle, unit| {
            battle.routes_in_reach(unit, &[]).iter().map(|route| death(battle, unit, route)).sum()
        })
    }

    /// The usual estimate, which is no bound either way: each enemy makes its weapon attack of
    /// highest mean damage, as if it acted alone.
    pub fn weapons_only(&self) -> f64 {
        self.for_each_route(|battle, unit, route| {
            let reactions = battle.reactions_on(unit, route).into_iter().map(|it| it.terms);
            let mut after = battle.clone();
            let (from, to, manner) = (route.from, route.end(), Manner::Leapt);
            after.apply(&Event(EventKind::Pushed { unit, from, to, manner }));
            let attacks = after.hostiles(unit).filter_map(|it| strongest_attack(&after, it, unit));
            chance_of_death(battle.unit(unit).health, reactions.chain(attacks))
        })
    }
}

fn strongest_attack(battle: &Battle, enemy: UnitId, target: UnitId) -> Option<Terms> {
    let (from, target) = (battle.unit(enemy).at, battle.stand(target));
    let points = battle.next_points(enemy);
    if battle.board().distance(from, target.at) > u32::from(points) + battle.longest_range(enemy) {
        return None;
    }
    let attacks_from = |(at, _)| {
        let weapons = battle.profile(enemy).weapons.iter();
        weapons.filter_map(move |&it| battle.aim(UnitAt { unit: enemy, at }, it, target).ok())
    };
    (battle.reach_from(enemy, from, points).iter().flat_map(attacks_from))
        .map(|terms| (terms.expected_damage(), terms))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, terms)| terms)
}

fn chance_of_death(health: i16, blows: impl Iterator<Item = Terms>) -> f64 {
    let mut healths = vec![0.0; health as usize];
    healths.push(1.0);
    for terms in blows {
        let (forecast, mut after) = (terms.forecast(health, 0), vec![0.0; healths.len()]);
        for (left, before) in healths.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for &(damage, chance) in forecast.damage() {
                after[left.saturating_sub(damage as usize)] += before * chance;
            }
        }
        healths = after;
    }
    healths[0]
}
