//! Shows the working of an attack: each number with its cause.

use crate::rules::{
    BASE_TO_HIT, Battle, Cause, Changes, Forecast, Harm, Impact, Luck, Strike, Terms,
};

/// A chance as a percentage that never rounds to a certainty, or to an impossibility.
pub(crate) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

pub(crate) fn signed(value: i16) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.abs())
}

pub(crate) fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    let ending = if number == 1 {
        ""
    } else if noun.ends_with('x') {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// A number that helps the attacker, or hinders it when negative, and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub(crate) value: i16,
    pub(crate) reason: String,
}

impl std::fmt::Display for Term {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", signed(self.value), self.reason)
    }
}

/// One sum: what it comes to, and what goes into it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sum {
    pub(crate) heading: String,
    pub(crate) terms: Vec<Term>,
}

fn reason(battle: &Battle, cause: Cause) -> String {
    match cause {
        Cause::HighGround => "high ground".into(),
        Cause::Flanking(ally) => format!("flanking with {}", battle.name(ally)),
        Cause::Cover(by) => {
            let terrain = battle.board().terrain(by);
            let name = if terrain.cover || terrain.obstacle > 0.0 {
                terrain.id.as_str()
            } else {
                "high ground"
            };
            format!("cover ({name} at {by})")
        }
        Cause::Engaged(enemy) => format!("{} is adjacent", battle.name(enemy)),
        Cause::Screened(body) => format!("screened by {}", battle.name(body)),
        Cause::Evading => "target is evading".into(),
        Cause::Status(unit, status) => {
            format!("{} is {}", battle.name(unit), battle.rules().statuses[status].id)
        }
    }
}

fn terms_of(battle: &Battle, terms: &Terms, changes: Changes) -> Vec<Term> {
    let stats = match changes {
        Changes::Roll => [(terms.accuracy, "accuracy"), (-terms.evasion, "target's evasion")],
        Changes::Damage => [(terms.attack, "attack"), (-terms.defense, "target's defense")],
    };
    let stats = stats.map(|(value, reason)| Term { value, reason: reason.into() });
    let modifiers = (terms.modifiers.iter().filter(|modifier| modifier.changes == changes))
        .map(|modifier| Term { value: modifier.by, reason: reason(battle, modifier.cause) });
    stats.into_iter().chain(modifiers).filter(|term| term.value != 0).collect()
}

/// The sums behind an attack: to hit, then for damage.
pub(crate) fn working(battle: &Battle, terms: &Terms) -> Vec<Sum> {
    let mut sums = Vec::new();
    if terms.can_miss {
        let terms_to_hit = terms_of(battle, terms, Changes::Roll);
        let needed = terms.needed();
        let rule = match BASE_TO_HIT - terms_to_hit.iter().map(|term| term.value).sum::<i16>() {
            ..2 => "a 1 always misses".into(),
            21.. => "a 20 always hits".into(),
            _ => format!("to reach {BASE_TO_HIT}"),
        };
        sums.push(Sum {
            heading: format!("Needs {needed}+ on a d20 ({rule})"),
            terms: terms_to_hit,
        });
    }
    if let Some(span) = terms.damage {
        let critical = if terms.can_miss { ", twice on a 20" } else { "" };
        sums.push(Sum {
            heading: format!("Rolls {span} damage{critical}"),
            terms: terms_of(battle, terms, Changes::Damage),
        });
        if terms.luck == Luck::Steady {
            let heading =
                format!("Steady luck deals the mean, {:.1}, rounded", terms.expected_damage());
            sums.push(Sum { heading, terms: Vec::new() });
        }
    }
    sums
}

/// What the dice showed in an attack that was rolled.
pub(crate) fn dice_shown(strike: &Strike) -> Vec<String> {
    let d20 = strike
        .roll
        .map(|roll| format!("The d20 showed {roll}, and {} was needed", strike.terms.needed()));
    let rolls: Vec<_> = strike.damage_rolls.iter().flatten().map(i16::to_string).collect();
    let bonus = strike.terms.damage_bonus();
    let raw = strike.damage_rolls.iter().flatten().sum::<i16>() + bonus;
    let floor = if raw < strike.damage { " (never less than 1)" } else { "" };
    let damage = (!rolls.is_empty()).then(|| {
        format!(
            "Damage rolled {}, {} makes {}{floor}",
            rolls.join(" and "),
            signed(bonus),
            strike.damage
        )
    });
    d20.into_iter().chain(damage).collect()
}

/// The least and the greatest damage of a hit, such as "3–14".
pub(crate) fn damage_range(forecast: &Forecast) -> Option<String> {
    let mut amounts =
        forecast.damage().iter().map(|&(damage, _)| damage).filter(|&damage| damage > 0);
    let least = amounts.next()?;
    Some(amounts.next_back().map_or(least.to_string(), |greatest| format!("{least}–{greatest}")))
}

pub(crate) fn odds(forecast: &Forecast) -> String {
    let damage =
        damage_range(forecast).map(|range| format!(", {range} damage")).unwrap_or_default();
    format!("{} hit, {} kill{damage}", percent(forecast.hit()), percent(forecast.kill()))
}

pub(crate) fn harm_source(battle: &Battle, harm: Harm) -> String {
    match harm {
        Harm::Status(status) => format!("being {}", battle.rules().statuses[status].id),
        Harm::Slam(at) => format!("hitting {} at {at}", battle.board().obstacle_name(at)),
        Harm::Collision(other) => format!("colliding with {}", battle.name(other)),
        Harm::Plunge(at) => format!("a plunge in the {} at {at}", battle.board().terrain(at).id),
        Harm::Fall { levels } => format!("a fall of {levels} levels"),
    }
}

/// What an ability does to one unit besides its attack's damage.
pub(crate) fn side_effects(battle: &Battle, impact: &Impact) -> Vec<String> {
    let mut lines: Vec<_> = impact.heal.iter().map(|span| format!("Heals {span}")).collect();
    if let Some(push) = impact.push {
        if push.to != battle.unit(impact.target).at {
            lines.push(format!("Pushed to {}", push.to));
        } else if push.harm.is_none() {
            lines.push("The board's edge stops the push".into());
        }
        lines.extend(push.harm.map(|(harm, damage)| {
            format!("{} from {}", signed(damage), harm_source(battle, harm))
        }));
        lines.extend(
            push.bystander()
                .map(|other| format!("{} takes {} too", battle.name(other), push.damage())),
        );
    }
    lines
}

/// What a hex's danger does and does not count.
pub(crate) const DANGER_CAVEAT: &str = "worst case: every enemy's best weapon attack; abilities, poison and reinforcements are left out";
