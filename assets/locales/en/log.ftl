## One sentence for each event

log-round = Round { $round }
log-arrived = { $unit } arrives at { $at }
log-faction-turn = { $faction }'s turn
log-unit-turn = { $unit }'s turn
log-delayed = { $unit } delays until after { $after }
log-moved = { $unit } moves to { $to }
log-equipped = { $unit } takes up the { $weapon }
log-evaded = { $unit } evades: { $roll }
log-used = { $range ->
    [0] { $unit } uses { $ability }
   *[other] { $unit } uses { $ability } on { $at }
}
log-pushed = { $unit } is pushed to { $to }
log-pulled = { $unit } is pulled to { $to }
log-leapt = { $unit } leaps to { $to }
log-scrambled = { $unit } falls, and scrambles to { $to }
log-swapped = { $unit } changes places with { $other }
log-dashed = { $unit } gains { $points } movement
log-telegraphed = { $unit } marks { $hexes } for its next turn
log-telegraph-landed = { $unit }'s { $ability } lands on { $at }
log-telegraph-spoiled = { $unit }'s { $ability } is spoiled
# The source is one of the harms below.
log-hurt = { $unit } takes { $damage } from { $source }
log-rested = { $unit } rests and heals { $amount }
log-healed = { $unit } heals { $amount }
log-status-gained = { $turns ->
    [0] { $unit } is { $status } until its next turn
    [one] { $unit } is { $status } for { $turns } turn
   *[other] { $unit } is { $status } for { $turns } turns
}
log-status-ended = { $unit } is no longer { $status }
log-provoked = { $faction } turns on { $team }
log-fleeing = { $unit } will flee when the round ends
log-left = { $unit } leaves the field
log-died = { $unit } dies
log-zone-held = { $rounds ->
    [0] { $team } has lost hold of the zone
    [one] { $team } has held the zone for { $rounds } round
   *[other] { $team } has held the zone for { $rounds } rounds
}
log-ground = The ground at { $at } becomes { $terrain }
log-structure-struck = { $unit } hits the { $terrain } at { $at } for { $damage }
log-structure-hit = The { $terrain } at { $at } takes { $damage }
log-smoked = Smoke fills { $hexes } until round { $round } begins
log-smoke-cleared = The smoke clears from { $hexes }
log-ignited = Fire takes hold at { $hexes }
log-beaten = { $team } is beaten

## Attacks

log-hit = { $manner ->
    [overwatch] { $attacker } hits { $target } from overwatch: { $roll }
    [reaction] { $attacker } hits { $target } in reaction: { $roll }
   *[action] { $attacker } hits { $target }: { $roll }
}
log-critical-hit = { $manner ->
    [overwatch] { $attacker } critically hits { $target } from overwatch: { $roll }
    [reaction] { $attacker } critically hits { $target } in reaction: { $roll }
   *[action] { $attacker } critically hits { $target }: { $roll }
}
log-miss = { $manner ->
    [overwatch] { $attacker } misses { $target } from overwatch: { $roll }
    [reaction] { $attacker } misses { $target } in reaction: { $roll }
   *[action] { $attacker } misses { $target }: { $roll }
}
# With neither a roll nor damage.
log-touched = { $attacker } hits { $target }

## Rolls, which open when hovered

log-roll-d20 = { $damage ->
    [0] rolled { $roll }
   *[other] rolled { $roll }, { $damage } damage
}
log-roll-damage = { $damage } damage
log-roll-evasion = +{ $bonus } evasion

## What damage came from

harm-status = being { $status }
harm-slam = hitting { $obstacle } at { $at }
harm-collision = colliding with { $unit }
harm-plunge = a plunge in the { $terrain } at { $at }
harm-fall = a fall of { $levels } levels
harm-fire = fire
harm-drowning = having no footing to scramble to

## Orders, as commands

order-select = turn to { $unit }
order-move = move to { $to }
order-attack = attack { $target }
order-use = use { $ability } on { $target }
order-equip = take up the { $weapon }
order-evade = evade
order-flee = flee
order-delay = wait for { $unit }
order-end = end the turn
order-structure = the { $terrain } at { $at }
order-unknown-unit = a unit
order-then = { $first }, then { $next }
order-move-drawn = move along the arrows
order-use-here = use { $ability }
order-use-drawn = use { $ability } on the ringed hex
order-batter-drawn = attack the ringed { $terrain }
order-with-unit = start with { $unit }: { $plan }
order-by-unit = { $unit }: { $order }
