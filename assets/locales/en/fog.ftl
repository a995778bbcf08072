## Hexes and units

fog-out-of-sight = Out of your team's sight
fog-last-seen-here = { $unit } was last seen here, in round { $round }
fog-vision = { $hexes ->
    [one] Sees { $hexes } hex
   *[other] Sees { $hexes } hexes
}
fact-anonymous-telegraph = { $medium ->
    [board] Something out of sight has marked this hex for its { $ability }, which danger leaves out
   *[text] Something out of sight has marked { $hexes } for its { $ability }, which danger leaves out
}
exposure-hidden-from-known = Hidden from every known enemy
exposure-seen-by-known = Seen by every known enemy
summary-last-seen = Last seen in round { $round }
callout-sighted = Sighted
summary-hidden = Out of sight
terminal-last-seen = { $mark } { $unit }, { $title }, last seen at { $at } in round { $round }
terminal-in-sight = In sight, with { $mark } for each hex that is not:

## Danger and objectives

fog-danger = Counts known enemies only.
danger-out-of-known-reach = No known enemy can kill it there before its next turn
objective-rout-under-fog = Defeat every enemy · { $enemies } known
objective-or-rout-under-fog = Or defeat every enemy · { $enemies } known
objective-progress-hidden = out of sight

## The log

log-sighted = { $medium ->
    [board] { $team } sights { $unit }
   *[text] { $team } sights { $unit } at { $at }
}
log-lost-from-sight = { $medium ->
    [board] { $team } loses sight of { $unit }
   *[text] { $team } loses sight of { $unit } at { $at }
}
log-anonymous-hit = Something out of sight hits { $target } for { $damage }
log-anonymous-touch = Something out of sight hits { $target }
log-anonymous-miss = Something out of sight misses { $target }
log-anonymous-telegraph = { $medium ->
    [board] Something out of sight marks hexes for its { $ability }
   *[text] Something out of sight marks { $hexes } for its { $ability }
}
log-anonymous-landed = { $medium ->
    [board] The { $ability } lands from out of sight
   *[text] The { $ability } from out of sight lands on { $at }
}
log-anonymous-spoiled = { $medium ->
    [board] The { $ability } from out of sight will not land
   *[text] The { $ability } from out of sight will not land on { $at }
}
harm-out-of-sight = colliding with someone out of sight
working-out-of-sight = someone out of sight

## Two people at one keyboard

curtain-title = Pass the keyboard to { $team }
curtain-advice = The next screen shows what only { $team } may know. Everyone else should look away.
curtain-lift = Lift the curtain
terminal-curtain-due = Your turn is over. Press Enter to draw the curtain.
terminal-curtain = The curtain falls. Pass the keyboard to { $team }, who presses Enter to lift it.

## Switching it on

fog-name = Fog
fog-off = Off
fog-on = On
fog-off-meaning = Every unit is always shown.
fog-on-meaning = Each team knows only of the units that it can see.

## What it rules out

fog-no-replay = A battle under fog can be replayed once it is over.
fog-no-review = a battle under fog can be reviewed once it is over
invalid-no-fog = there is no fog to hide { $unit } from that team
invalid-only-told = it is only ever told, and never happens
