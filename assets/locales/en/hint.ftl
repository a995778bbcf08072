## The facts behind a hint

hint-only-from-there = { $medium ->
    [board] The action that follows needs this move
   *[text] That is possible from { $to }, and not from { $from }
}
hint-odds-from-here = { $medium ->
    [board] Without the move, the attack would be: { $odds }
   *[text] From { $from } the attack would be: { $odds }
}
hint-zone-distance = { $after ->
    [0] The move ends in the zone, which is { $before } away now
    [one] The zone is then { $after } hex away, and not { $before }
   *[other] The zone is then { $after } hexes away, and not { $before }
}
hint-enemy-distance = { $after ->
    [one] The nearest enemy is then { $after } hex away, and not { $before }
   *[other] The nearest enemy is then { $after } hexes away, and not { $before }
}
hint-cover = { $medium ->
    [board] The { $terrain } there gives cover
   *[text] The { $terrain } at { $to } gives cover
}
hint-higher = { $medium ->
    [board] The ground is higher there
   *[text] { $to } is higher than { $from }
}
hint-danger = { $medium ->
    [board] Danger where it stands: { $chance } to die
   *[text] Danger at { $at }: { $chance } to die
}
hint-danger-compared = { $medium ->
    [board] Danger after the move: { $there } to die, against { $here } without it
   *[text] Danger at { $to }: { $there } to die, against { $here } at { $from }
}
hint-on-target = { $target }: { $effect }
hint-evade = Evading adds { $bonus } to evasion until the unit's next turn
hint-health-left = { $health } health is left
hint-delay = { $unit } has yet to act, and must then go first
hint-has-acted = { $unit } has taken its action
hint-no-target = { $unit } can attack nobody from where it stands
hint-stance = The computer keeps to the unit's stance: { $stance }
hint-unused-units = { $units ->
    [one] Note that { $units } other unit has done nothing yet this turn
   *[other] Note that { $units } other units have done nothing yet this turn
}

## The chief reason

hint-sentence = { $plan }. { $reason }.
hint-sentence-risky = { $plan }. { $reason }. It is a gamble: left there, against the enemy's best play, the unit's chance to die is { $chance }.
hint-sentence-idle = { $plan }. No attack is worth making now, and the chance to die there is { $chance }.
hint-sure-win = This leads to a win in this turn, whatever the dice do
hint-aim-hunt = The battle turns on { $unit }
hint-aim-reach = Reaching the zone is the way to win
hint-aim-keep = The enemy wins by reaching the zone, and cannot while it is taken
hint-aim-hold = The battle turns on who holds the zone
hint-aim-escort = { $unit } needs the way cleared
hint-aim-regroup = The odds are poor until friends come up
hint-aim-defend = The enemy must come to you
hint-aim-shelter = { $unit } has only to stay alive

## In the window

hint-title = Hint
hint-tip = Draws what the computer would do at Hard, and says why. It knows only what you do.
hint-thinking = Thinking…
