## The odds of an attack

working-odds = { $hit } hit, { $kill } kill, { $damage } damage
working-odds-usual = { $hit } hit, { $kill } kill, { $damage } damage (critical { $critical })
working-odds-without-damage = { $hit } hit, { $kill } kill

## A signed number and its reason

working-term = { $value } { $reason }
working-accuracy = accuracy
working-evasion = target's evasion
working-attack = attack
working-defense = target's defense
working-high-ground = high ground
working-flanking = flanking with { $ally }
working-cover = { $medium ->
    [board] cover ({ $terrain })
   *[text] cover ({ $terrain } at { $at })
}
working-cover-of-high-ground = { $medium ->
    [board] cover (high ground)
   *[text] cover (high ground at { $at })
}
working-engaged = { $enemy } is adjacent
working-screened = screened by { $unit }
working-evading = target is evading
working-unseen = unseen by the target as the turn began
working-perk = { $perk } ({ $unit })
working-status = { $unit } is { $status }

## The sums, with dice

working-needs = Needs { $needed }+ on a d20 (to reach { $goal })
working-needs-anything = Needs { $needed }+ on a d20 (a 1 always misses)
working-needs-twenty = Needs { $needed }+ on a d20 (a 20 always hits)
working-fixed = Deals { $damage } damage, with no roll
working-rolls = Rolls { $damage } damage
working-rolls-with-critical = Rolls { $damage } damage, twice on a 20

## The sums, under Steady luck

working-steady-lands = Always lands, under Steady luck
working-steady-share = Always lands, at { $share } strength ({ $base }%, and 5% a point, from 5% to 95%)
working-steady-mean = { $damage } damage averages { $mean } with its modifiers
working-steady-mean-at-least-one = { $damage } damage averages { $mean } with its modifiers (never less than 1)
working-steady-rounded = Steady luck deals that, rounded: { $dealt }
working-steady-sum = { $share } of { $mean }, and { $criticals } for criticals, makes { $total }: deals { $dealt }
working-steady-sum-at-least-one = { $share } of { $mean }, and { $criticals } for criticals, makes { $total }: deals { $dealt } (never less than 1)

## What the dice showed

working-d20-shown = The d20 showed { $roll }, and { $needed } was needed
working-two-rolls = { $first } and { $second }
working-damage-shown = Damage rolled { $rolls }, { $bonus } makes { $damage }
working-damage-shown-at-least-one = Damage rolled { $rolls }, { $bonus } makes { $damage } (never less than 1)

## What an ability does besides its attack's damage

effect-chance = { $effect } ({ $chance })
effect-heal = Heals { $health }
effect-push = { $medium ->
    [board] Pushed back
   *[text] Pushed to { $to }
}
effect-edge = The board's edge stops the push
effect-harm = { $damage } from { $source }
effect-bystander = { $unit } takes { $damage } too
effect-bystander-dies = { $unit } takes { $damage } too, and dies
effect-provocation = Neutral { $faction } will turn on you
effect-pull = { $medium ->
    [board] Pulled closer
   *[text] Pulled to { $to }
}
effect-swap = { $medium ->
    [board] Changes places
   *[text] Changes places, to { $to }
}
effect-scramble = { $medium ->
    [board] The ground gives way, and it scrambles out
   *[text] The ground gives way, and it scrambles to { $to }
}
effect-spoils = Spoils its { $ability }

## What an ability or a blow does to the ground, and to its user

effect-structure = { $medium ->
    [board] The { $terrain } takes { $damage } of its { $health } health
   *[text] The { $terrain } at { $at } takes { $damage } of its { $health } health
}
effect-break = { $medium ->
    [board] The { $terrain } becomes { $remains }
   *[text] The { $terrain } at { $at } becomes { $remains }
}
effect-ignite = { $medium ->
    [board] { $count ->
        [one] Sets { $count } hex alight
       *[other] Sets { $count } hexes alight
    }
   *[text] Sets { $hexes } alight
}
effect-smoke = { $medium ->
    [board] { $count ->
        [one] Smoke on { $count } hex, until round { $round } begins
       *[other] Smoke on { $count } hexes, until round { $round } begins
    }
   *[text] Smoke on { $hexes }, until round { $round } begins
}
effect-leap = { $medium ->
    [board] Leaps there, and draws no reactions
   *[text] Leaps to { $at }, and draws no reactions
}
effect-dash = Gains { $points } movement
effect-user-burns = The user takes { $damage } from fire
effect-telegraph = { $medium ->
    [board] { $damage ->
        [0] Lands on the marked hexes as its user's next turn starts
       *[other] Lands on the marked hexes as its user's next turn starts, for { $damage } minus defense
    }
   *[text] Lands as its next turn starts, on whoever is then on { $hexes }
}
effect-blow-working = Cannot miss: { $mean }, the mean of { $roll }, and { $attack } attack
effect-nothing = Touches nobody, and changes nothing
working-poor-evasion = target's poor evasion
working-poor-defense = target's poor defense
