//! Shows the working of an attack: each number with its cause.

use super::{
    name,
    names::{haze_name, name_in_sentence, solid_name},
    numbers::{percent, signed},
    places::Medium,
};
use crate::{
    locale::tr,
    rules::{
        BASE_TO_HIT, Battle, Cause, Changes, Forecast, Harm, Impact, Luck, Position, Span, Strike,
        Terms,
    },
};

/// A number that helps the attacker, or hinders it when negative, and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub(crate) value: i16,
    pub(crate) reason: String,
    /// Where its cause stands, if that is on the board.
    pub(crate) at: Option<Position>,
}

impl std::fmt::Display for Term {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&tr!("working-term", value = signed(self.value), reason = self.reason))
    }
}

/// One sum: what it comes to, and what goes into it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sum {
    pub(crate) heading: String,
    pub(crate) terms: Vec<Term>,
}

fn reason(battle: &Battle, cause: Cause, medium: Medium) -> String {
    match cause {
        Cause::HighGround => tr!("working-high-ground"),
        Cause::Flanking(ally) => tr!("working-flanking", ally = battle.called(ally)),
        Cause::Cover(at) => match battle.board().terrain(at) {
            _ if let Some(haze) = battle.board().haze(at) => {
                tr!("working-cover", medium, terrain = haze_name(haze), at)
            }
            terrain if terrain.cover || terrain.obstacle > 0.0 => {
                tr!("working-cover", medium, terrain = name_in_sentence(terrain), at)
            }
            _ => tr!("working-cover-of-high-ground", medium, at),
        },
        Cause::Engaged(enemy) => tr!("working-engaged", enemy = battle.called(enemy)),
        Cause::Screened(body) => tr!("working-screened", unit = battle.called(body)),
        Cause::Unseen => tr!("working-unseen"),
        Cause::OutOfSight => tr!("working-out-of-sight"),
        Cause::Evading => tr!("working-evading"),
        Cause::Perk(unit, perk, _) => {
            tr!(
                "working-perk",
                unit = battle.called(unit),
                perk = name(&battle.rules().perks[perk])
            )
        }
        Cause::Status(unit, status) => {
            let status = name_in_sentence(&battle.rules().statuses[status]);
            tr!("working-status", unit = battle.called(unit), status)
        }
    }
}

fn place(battle: &Battle, cause: Cause) -> Option<Position> {
    match cause {
        Cause::Cover(at) => Some(at),
        Cause::Flanking(unit)
        | Cause::Engaged(unit)
        | Cause::Screened(unit)
        | Cause::Perk(unit, ..)
        | Cause::Status(unit, _) => battle.position(unit),
        Cause::HighGround | Cause::Unseen | Cause::OutOfSight | Cause::Evading => None,
    }
}

fn terms_of(battle: &Battle, terms: &Terms, changes: Changes, medium: Medium) -> Vec<Term> {
    let stats = match changes {
        Changes::Roll => [
            (terms.accuracy, tr!("working-accuracy")),
            (
                -terms.evasion,
                if terms.evasion < 0 {
                    tr!("working-poor-evasion")
                } else {
                    tr!("working-evasion")
                },
            ),
        ],
        Changes::Damage => [
            (terms.attack, tr!("working-attack")),
            (
                -terms.defense,
                if terms.defense < 0 {
                    tr!("working-poor-defense")
                } else {
                    tr!("working-defense")
                },
            ),
        ],
    };
    let stats = stats.map(|(value, reason)| Term { value, reason, at: None });
    let modifiers =
        (terms.modifiers.iter().filter(|modifier| modifier.changes == changes)).map(|modifier| {
            Term {
                value: modifier.by,
                reason: reason(battle, modifier.cause, medium),
                at: place(battle, modifier.cause),
            }
        });
    stats.into_iter().filter(|term| term.value != 0).chain(modifiers).collect()
}

/// The sums behind an attack, as the battle's luck uses them: to hit, then for damage.
pub(crate) fn working(battle: &Battle, terms: &Terms, medium: Medium) -> Vec<Sum> {
    match (terms.luck, terms.damage) {
        (_, Some(Span(least, most))) if least == most && !terms.can_miss => {
            let terms = terms_of(battle, terms, Changes::Damage, medium);
            vec![Sum { heading: tr!("working-fixed", damage = least), terms }]
        }
        (Luck::Dice, _) => rolled_working(battle, terms, medium),
        (Luck::Steady, Some(damage)) => steady_working(battle, terms, damage, medium),
        // With no damage to scale, nothing that would change the roll counts.
        (Luck::Steady, None) => Vec::from_iter(
            terms.can_miss.then(|| Sum { heading: tr!("working-steady-lands"), terms: Vec::new() }),
        ),
    }
}

fn rolled_working(battle: &Battle, terms: &Terms, medium: Medium) -> Vec<Sum> {
    let to_hit = terms.can_miss.then(|| {
        let (needed, terms) = (terms.needed(), terms_of(battle, terms, Changes::Roll, medium));
        let heading = match BASE_TO_HIT - terms.iter().map(|term| term.value).sum::<i16>() {
            ..2 => tr!("working-needs-anything", needed),
            21.. => tr!("working-needs-twenty", needed),
            _ => tr!("working-needs", needed, goal = BASE_TO_HIT),
        };
        Sum { heading, terms }
    });
    let damage = terms.damage.map(|damage| {
        let heading = match terms.can_miss {
            true => tr!("working-rolls-with-critical", damage),
            false => tr!("working-rolls", damage),
        };
        Sum { heading, terms: terms_of(battle, terms, Changes::Damage, medium) }
    });
    to_hit.into_iter().chain(damage).collect()
}

/// The mean of a plain hit, the share of it that the aim earns, and what they come to.
fn steady_working(battle: &Battle, terms: &Terms, damage: Span, medium: Medium) -> Vec<Sum> {
    let plain = Terms { can_miss: false, ..terms.clone() }.expected_damage();
    let (exact, dealt) = (terms.expected_damage(), terms.steady_damage());
    let (mean, total) = (hundredths(plain), hundredths(exact));
    let blow = Sum {
        heading: match damage.0 + terms.damage_bonus() {
            ..1 => tr!("working-steady-mean-at-least-one", damage, mean),
            _ => tr!("working-steady-mean", damage, mean),
        },
        terms: terms_of(battle, terms, Changes::Damage, medium),
    };
    let result = |heading| Sum { heading, terms: Vec::new() };
    if !terms.can_miss {
        return vec![blow, result(tr!("working-steady-rounded", dealt))];
    }
    let faces = Terms { luck: Luck::Dice, ..terms.clone() }.forecast(i16::MAX, 0).hit();
    let (share, criticals) = (percent(faces), hundredths(exact - faces * plain));
    let aim = Sum {
        heading: tr!("working-steady-share", share, base = 5 * (21 - BASE_TO_HIT)),
        terms: terms_of(battle, terms, Changes::Roll, medium),
    };
    let sum = match exact < 0.5 {
        true => tr!("working-steady-sum-at-least-one", share, mean, criticals, total, dealt),
        false => tr!("working-steady-sum", share, mean, criticals, total, dealt),
    };
    vec![aim, blow, result(sum)]
}

/// Cut off and not rounded, or 6.499 would be shown as 6.5 and then as making 6.
fn hundredths(number: f64) -> String {
    super::numbers::fraction((100.0 * number + 1e-6).floor() / 100.0)
}

/// What the dice showed in an attack that was rolled.
pub(crate) fn dice_shown(strike: &Strike) -> Vec<String> {
    let d20 =
        strike.roll.map(|roll| tr!("working-d20-shown", roll, needed = strike.terms.needed()));
    let (rolls, bonus) = (strike.damage_rolls, strike.terms.damage_bonus());
    let is_raised = rolls.iter().flatten().sum::<i16>() + bonus < strike.damage;
    let damage = rolls[0].map(|first| {
        let rolls = match rolls[1] {
            Some(second) => tr!("working-two-rolls", first, second),
            None => first.to_string(),
        };
        let (bonus, damage) = (signed(bonus), strike.damage);
        match is_raised {
            true => tr!("working-damage-shown-at-least-one", rolls, bonus, damage),
            false => tr!("working-damage-shown", rolls, bonus, damage),
        }
    });
    d20.into_iter().chain(damage).collect()
}

/// The least and the greatest damage of a hit, such as "3–14".
pub(crate) fn damage_range(forecast: &Forecast) -> Option<String> {
    let mut amounts =
        forecast.damage().iter().map(|&(damage, _)| damage).filter(|&damage| damage > 0);
    let least = amounts.next()?;
    Some(Span(least, amounts.next_back().unwrap_or(least)).to_string())
}

pub(crate) fn odds(forecast: &Forecast) -> String {
    let (hit, kill) = (percent(forecast.hit()), percent(forecast.kill()));
    match damage_range(forecast) {
        Some(damage) => tr!("working-odds", hit, kill, damage),
        None => tr!("working-odds-without-damage", hit, kill),
    }
}

/// As [`odds`]. Beside the board the damage is that of a plain hit, as in the forecast's headline.
pub(crate) fn attack_odds(terms: &Terms, health: i16, follow_up: i16, medium: Medium) -> String {
    let forecast = terms.forecast(health, follow_up);
    match (medium, terms.damage_spans(health, follow_up)) {
        (Medium::Board, Some((damage, Some(critical)))) => {
            let (hit, kill) = (percent(forecast.hit()), percent(forecast.kill()));
            tr!("working-odds-usual", hit, kill, damage, critical)
        }
        _ => odds(&forecast),
    }
}

pub(crate) fn impact_odds(battle: &Battle, impact: &Impact, medium: Medium) -> Option<String> {
    let follow_up = impact.push_damage();
    Some(attack_odds(impact.terms.as_ref()?, battle.unit(impact.target).health, follow_up, medium))
}

/// What damage came from, such as "colliding with Goblin".
pub(crate) fn harm_source(battle: &Battle, harm: Harm, medium: Medium) -> String {
    let (board, rules) = (battle.board(), battle.rules());
    match harm {
        Harm::Status(it) => tr!("harm-status", status = name_in_sentence(&rules.statuses[it])),
        Harm::Slam(at) => tr!("harm-slam", medium, obstacle = solid_name(board, at), at),
        Harm::Collision(other) => tr!("harm-collision", unit = battle.called(other)),
        Harm::Plunge(at) => {
            // A bridge still stands as its occupant falls through.
            let under = board
                .breaks_to(at)
                .or(board.burns_to(at))
                .filter(|_| board.terrain(at).plunge_damage == 0);
            let terrain = under.map_or(board.terrain(at), |key| &rules.terrains[key]);
            tr!("harm-plunge", medium, terrain = name_in_sentence(terrain), at)
        }
        Harm::OutOfSight => tr!("harm-out-of-sight"),
        Harm::Fall { levels } => tr!("harm-fall", levels),
        Harm::Fire => tr!("harm-fire"),
        Harm::Drowning => tr!("harm-drowning"),
    }
}
