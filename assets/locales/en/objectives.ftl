## Goals, as commands

objective-slay = slay { $unit }
objective-protect = keep { $unit } alive
objective-bring = bring { $unit } to the zone
objective-reach = reach the zone
objective-hold = { $rounds ->
    [one] hold the zone for { $rounds } round
   *[other] hold the zone for { $rounds } rounds
}
objective-survive = { $rounds ->
    [one] survive { $rounds } round
   *[other] survive { $rounds } rounds
}

## A $goal is one of those above, or one of these

objective-by-round = { $goal } by the end of round { $round }
objective-through-round = { $goal } through round { $round }
objective-and = and { $goal }
objective-or = or { $goal }
objective-both = { $first }, and { $second }
objective-side = side goal: { $goal }
objective-as-side-goal = { $goal } (a side goal)
objective-side-met = Side goal met: { $goal }
objective-side-missed = Side goal missed: { $goal }

## The list of objectives

objective-own = { $goal } · { $progress }
objective-of-others = { $team }: { $goal } · { $progress }
objective-rout = Defeat every enemy · { $enemies } left
objective-or-rout = Or defeat every enemy · { $enemies } left
objective-met = done
objective-failed = failed
objective-progress-health = { $left }/{ $full } health
objective-progress-rounds = { $done }/{ $needed }
objective-progress-distance = { $hexes ->
    [one] { $hexes } hex away
   *[other] { $hexes } hexes away
}
objective-progress-not-arrived = not yet arrived
objective-progress-nobody-left = nobody left to go

## How a battle ended

outcome-rout = { $team } wins: no enemy is left
outcome-objective = { $team } wins: { $goal }
outcome-fallen = { $team } wins: { $unit } has fallen
outcome-story = { $team } wins
outcome-tie = A draw: no team won alone
outcome-round-limit = { $rounds ->
    [one] A draw: the limit of { $rounds } round is reached
   *[other] A draw: the limit of { $rounds } rounds is reached
}
objective-defeat-all = defeat every enemy
objective-of-rival = { $team } wins if it can { $goal }
