//! What the computer would order next, with its aim and the facts that bear on each order.
//!
//! Each fact is worked out by the rules from the orders themselves, as a player's own preview is.

use crate::{
    ai::{self, Motive},
    locale::tr,
    rules::{
        Battle, Effort, Goal, Id, Order, Position, Refusal, Risk, Route, Skill, Stance, Turns,
        UnitId, View,
    },
    words::{self, Medium},
};

/// The computer takes risks that a player may not care to, so from this one up the sentence says so.
const WARNED_RISK: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    /// They stop at the first roll that matters.
    pub(crate) orders: Vec<Order>,
    /// Whom they are for.
    pub(crate) unit: UnitId,
    /// The plan as it is drawn, and the chief reason for it.
    pub(crate) sentence: String,
    pub(crate) reasons: Vec<String>,
}

impl Hint {
    pub(crate) fn of(view: &View, skill: Skill, medium: Medium) -> Result<Self, Refusal> {
        view.commanded()?;
        let (whole, mut battle) = (ai::plan(view, skill), Battle::clone(view));
        let orders = match &whole[..] {
            [select @ Order::Select(_), rest @ ..] if !rest.is_empty() => {
                battle.order(select).map(|_| rest)?
            }
            orders => orders,
        };
        let (unit, mut reasons) = (battle.commanded()?, Vec::new());
        // What the action would do, in brief.
        let mut effect = None;
        for (index, order) in orders.iter().enumerate() {
            let (is_alone, known) = (orders.len() == 1, reasons.len());
            match order {
                Order::Move(to) | Order::MoveVia(_, to) => {
                    reasons.extend(for_move(&battle, unit, *to, orders.get(index + 1), medium)?);
                    battle = battle.with_active_at(*to)?;
                }
                Order::Equip(_) => {
                    battle.order(order)?;
                    reasons.push(words::weapon_in_force(&battle, unit, battle.unit(unit).weapon));
                }
                Order::Attack(at) if battle.is_bare_structure(*at) => {
                    let damage = battle.blow_damage(unit, battle.unit(unit).weapon);
                    let outcome = words::blow_outcome(&battle, *at, damage, medium);
                    reasons.extend(outcome.into_iter().map(|it| it.text));
                }
                Order::Attack(at) => {
                    let (target, effect) = attack_on(&battle, *at, medium)?;
                    reasons.push(tr!("hint-on-target", target = battle.called(target), effect));
                }
                Order::Use(id, at) => reasons.extend(for_ability(&battle, id, *at, medium)?),
                Order::Evade => {
                    reasons.push(tr!("hint-evade", bonus = battle.rules().combat.evade));
                    reasons.extend(is_alone.then(|| danger_of_staying(&battle, unit, medium)));
                }
                Order::Flee => {
                    reasons.push(tr!("hint-health-left", health = battle.unit(unit).health));
                    reasons.extend(words::conditions(&battle, unit));
                }
                Order::Delay(after) => {
                    reasons.push(tr!("hint-delay", unit = battle.called(*after)))
                }
                Order::Select(_) | Order::End => {
                    reasons.extend(
                        is_alone.then(|| for_idling(&battle, unit, medium)).into_iter().flatten(),
                    );
                    reasons.extend(unused_units(&battle, unit).filter(|_| *order == Order::End));
                }
            }
            if matches!(order, Order::Attack(_) | Order::Use(..) | Order::Delay(_)) {
                effect = in_brief(&battle, order, &reasons[known..]);
            }
        }
        let motive = Motive::of(view, unit, skill);
        let risk = risk_of_plan(view, unit, battle.unit(unit).at)?;
        let reason =
            effect.filter(|_| motive != Motive::SureWin).or_else(|| aim(view, unit, motive));
        let chance = words::risk(risk);
        let plan = words::capitalised(&words::plan_as_drawn(view, &whole));
        let sentence = match reason {
            Some(reason) if risk.death < WARNED_RISK || motive == Motive::SureWin => {
                tr!("hint-sentence", plan, reason)
            }
            Some(reason) => tr!("hint-sentence-risky", plan, reason, chance),
            None => tr!("hint-sentence-idle", plan, chance),
        };
        let stance = view.computer_stance(unit);
        reasons.extend((stance != Stance::Advance).then(|| {
            tr!("hint-stance", stance = words::stance_text(stance, view.profile(unit).post, medium))
        }));
        reasons.extend(words::known_only(view));
        reasons.extend(aim(view, unit, motive));
        Ok(Self { orders: whole, unit, sentence, reasons })
    }
}

/// The target of the active unit's weapon on a hex, and the odds in words.
fn attack_on(battle: &Battle, at: Position, medium: Medium) -> Result<(UnitId, String), Refusal> {
    let (target, terms) = battle.check_attack(at)?;
    Ok((target, words::attack_odds(&terms, battle.unit(target).health, 0, medium)))
}

/// Of the unit's walk, and of staying where that ends.
fn risk_of_plan(view: &View, unit: UnitId, to: Position) -> Result<Risk, Refusal> {
    let mut battle = Battle::clone(view);
    if battle.active() != Some(unit) {
        battle.order(&Order::Select(unit))?;
    }
    Ok(battle.danger(unit, &battle.route(unit, &[], to)?, None, Effort::QUESTION).risk)
}

/// What a status does says more than who gets it.
fn in_brief(battle: &Battle, order: &Order, facts: &[String]) -> Option<String> {
    let rules = battle.rules();
    let ability =
        if let Order::Use(id, _) = order { rules.abilities.find(&Id::new(id)) } else { None };
    let kindness =
        ability.map(|key| &rules.abilities[key]).filter(|it| !it.is_attack() && it.heal.is_none());
    let status =
        kindness.and_then(|ability| words::statuses_given(rules, ability).into_iter().next());
    status.or_else(|| facts.first().cloned())
}

fn aim(battle: &Battle, unit: UnitId, motive: Motive) -> Option<String> {
    Some(match motive {
        Motive::Fight => return None,
        Motive::SureWin => tr!("hint-sure-win"),
        Motive::Hunt(quarry) => tr!("hint-aim-hunt", unit = battle.called(quarry)),
        Motive::Reach => tr!("hint-aim-reach"),
        Motive::Keep => tr!("hint-aim-keep"),
        Motive::Hold => tr!("hint-aim-hold"),
        Motive::Escort(runner) => tr!("hint-aim-escort", unit = battle.called(runner)),
        Motive::Regroup => tr!("hint-aim-regroup"),
        Motive::Defend => tr!("hint-aim-defend"),
        Motive::Shelter => tr!("hint-aim-shelter", unit = battle.called(unit)),
    })
}

/// What the new hex offers that the old one does not, and what it risks.
fn for_move(
    battle: &Battle,
    unit: UnitId,
    to: Position,
    next: Option<&Order>,
    medium: Medium,
) -> Result<Vec<String>, Refusal> {
    let (board, from) = (battle.board(), battle.unit(unit).at);
    let mut reasons = Vec::new();
    match next {
        Some(Order::Attack(at)) if let Ok((_, odds)) = attack_on(battle, *at, medium) => {
            reasons.push(tr!("hint-odds-from-here", medium, from, odds));
        }
        Some(order @ (Order::Attack(at) | Order::Use(_, at))) if *at != to => {
            reasons.extend(
                battle.check(order).is_err().then(|| tr!("hint-only-from-there", medium, to, from)),
            );
        }
        _ => reasons.extend(distances(battle, unit, to)),
    }
    let ground = board.terrain(to);
    reasons.extend(
        ground
            .cover
            .then(|| tr!("hint-cover", medium, terrain = words::name_in_sentence(ground), to)),
    );
    reasons.extend(
        (board.height(to) > board.height(from)).then(|| tr!("hint-higher", medium, to, from)),
    );
    reasons.extend(words::exposure(battle, unit, to));
    let [there, here] = [battle.route(unit, &[], to)?, Route::staying(from)]
        .map(|route| risk(battle, unit, &route));
    reasons.push(tr!("hint-danger-compared", medium, to, there, from, here));
    Ok(reasons)
}

/// How a move changes the way to the team's zones, and to the nearest enemy.
fn distances(battle: &Battle, unit: UnitId, to: Position) -> impl Iterator<Item = String> {
    let objectives = battle.open_objectives().map(|(_, objective)| objective);
    let zones: Vec<_> = (objectives.filter(|it| it.team == battle.faction(unit).team))
        .filter(|it| !matches!(it.goal, Goal::Reach { unit: Some(runner), .. } if runner != unit))
        .flat_map(|it| it.goal.hexes().iter().copied())
        .collect();
    let enemies: Vec<_> = battle.hostiles(unit).map(|enemy| battle.unit(enemy).at).collect();
    let change = |hexes: &[Position]| {
        let nearest = |from| hexes.iter().map(|&at| battle.board().distance(from, at)).min();
        nearest(battle.unit(unit).at).zip(nearest(to)).filter(|(before, after)| before != after)
    };
    let zone = change(&zones).map(|(before, after)| tr!("hint-zone-distance", before, after));
    let enemy = change(&enemies).map(|(before, after)| tr!("hint-enemy-distance", before, after));
    zone.into_iter().chain(enemy)
}

fn for_ability(
    battle: &Battle,
    id: &str,
    at: Position,
    medium: Medium,
) -> Result<Vec<String>, Refusal> {
    let (key, impacts) = battle.check_use(id, at)?;
    let ability = &battle.rules().abilities[key];
    let on_targets = impacts.iter().flat_map(|impact| {
        let odds = words::impact_odds(battle, impact, medium);
        let effects = words::side_effects(battle, ability, impact, medium);
        let effects = odds.into_iter().chain(effects.into_iter().map(|it| it.text));
        effects.map(|effect| tr!("hint-on-target", target = battle.called(impact.target), effect))
    });
    let statuses = words::statuses_given(battle.rules(), ability);
    let outcome = words::ability_outcome(battle, key, at, medium).into_iter().map(|it| it.text);
    Ok(on_targets.chain(statuses).chain(outcome).collect())
}

fn for_idling(battle: &Battle, unit: UnitId, medium: Medium) -> impl Iterator<Item = String> {
    let name = battle.called(unit);
    let action = match battle.unit(unit).has_acted {
        true => Some(tr!("hint-has-acted", unit = name)),
        false => battle.attacks().is_empty().then(|| tr!("hint-no-target", unit = name)),
    };
    action.into_iter().chain([danger_of_staying(battle, unit, medium)])
}

fn danger_of_staying(battle: &Battle, unit: UnitId, medium: Medium) -> String {
    let at = battle.unit(unit).at;
    tr!("hint-danger", medium, at, chance = risk(battle, unit, &Route::staying(at)))
}

fn risk(battle: &Battle, unit: UnitId, route: &Route) -> String {
    words::risk(battle.danger(unit, route, None, Effort::QUESTION).risk)
}

/// Under `Teams`, ending the turn ends that of every unit.
fn unused_units(battle: &Battle, unit: UnitId) -> Option<String> {
    let unused = battle.acting_units().filter(|&it| it != unit && !battle.unit(it).has_begun());
    let units = unused.count();
    (battle.turns() == Turns::Teams && units > 0).then(|| tr!("hint-unused-units", units))
}
