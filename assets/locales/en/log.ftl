## One sentence for each event

log-round = Round { $round }
log-arrived = { $medium ->
    [board] { $unit } arrives
   *[text] { $unit } arrives at { $at }
}
log-faction-turn = { $faction }'s turn
log-unit-turn = { $unit }'s turn
log-delayed = { $unit } delays until after { $after }
log-moved = { $medium ->
    [board] { $unit } moves
   *[text] { $unit } moves to { $to }
}
log-equipped = { $unit } takes up the { $weapon }
log-evaded = { $unit } evades: { $roll }
log-used = { $medium ->
    [board] { $unit } uses { $ability }
   *[text] { $range ->
        [0] { $unit } uses { $ability }
       *[other] { $unit } uses { $ability } on { $at }
    }
}
log-pushed = { $medium ->
    [board] { $unit } is pushed back
   *[text] { $unit } is pushed to { $to }
}
log-pulled = { $medium ->
    [board] { $unit } is pulled closer
   *[text] { $unit } is pulled to { $to }
}
log-leapt = { $medium ->
    [board] { $unit } leaps
   *[text] { $unit } leaps to { $to }
}
log-scrambled = { $medium ->
    [board] { $unit } falls, and scrambles out
   *[text] { $unit } falls, and scrambles to { $to }
}
log-swapped = { $unit } changes places with { $other }
log-dashed = { $unit } gains { $points } movement
log-telegraphed = { $medium ->
    [board] { $unit } marks hexes for its next turn
   *[text] { $unit } marks { $hexes } for its next turn
}
log-telegraph-landed = { $medium ->
    [board] { $unit }'s { $ability } lands
   *[text] { $unit }'s { $ability } lands on { $at }
}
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
log-ground = { $medium ->
    [board] The { $was } becomes { $terrain }
   *[text] The ground at { $at } becomes { $terrain }
}
log-structure-struck = { $medium ->
    [board] { $unit } hits the { $terrain } for { $damage }
   *[text] { $unit } hits the { $terrain } at { $at } for { $damage }
}
log-structure-hit = { $medium ->
    [board] The { $terrain } takes { $damage }
   *[text] The { $terrain } at { $at } takes { $damage }
}
log-smoked = { $medium ->
    [board] Smoke lingers until round { $round } begins
   *[text] Smoke fills { $hexes } until round { $round } begins
}
log-smoke-cleared = { $medium ->
    [board] The smoke clears
   *[text] The smoke clears from { $hexes }
}
log-ignited = { $medium ->
    [board] Fire takes hold
   *[text] Fire takes hold at { $hexes }
}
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
   *[other] { $medium ->
        [board] { $damage } damage (d20: { $roll })
       *[text] rolled { $roll }, { $damage } damage
    }
}
log-roll-damage = { $damage } damage
log-roll-evasion = +{ $bonus } evasion

## What damage came from

harm-status = being { $status }
harm-slam = { $medium ->
    [board] hitting { $obstacle }
   *[text] hitting { $obstacle } at { $at }
}
harm-collision = colliding with { $unit }
harm-plunge = { $medium ->
    [board] a plunge in the { $terrain }
   *[text] a plunge in the { $terrain } at { $at }
}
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
