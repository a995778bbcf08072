## Terrains

fact-impassable = Impassable on foot
fact-cost = Costs { $cost } to enter
fact-obstacle = Stands { $height } high (an eye is at { $eye })
fact-cover = Gives its occupant cover
fact-rest = Heals { $health } a turn if not attacked
fact-plunge = { $damage } damage if pushed in

## Ways of moving, as the items of a list

fact-gait-corners = steps only across corners
fact-gait-both = also steps across corners
fact-flies = flies
fact-wades = wades
fact-climbs = climbs

## Statuses, and the items of the list of their effects

fact-status = { $turns ->
    [0] { $status } until its next turn: { $effects }
    [one] { $status } for { $turns } turn: { $effects }
   *[other] { $status } for { $turns } turns: { $effects }
}
fact-status-change = { $by } { $stat }
fact-status-damage = { $damage } damage a turn
fact-status-overwatch = shoots the first enemy to step into range and sight
fact-evading = Evading: +{ $bonus } evasion
fact-fleeing = Fleeing when the round ends

## Abilities

fact-affects-foes = foes
fact-affects-friends = friends
fact-affects-everyone = friend and foe
fact-aim-own = { $area ->
    [0] On itself
   *[other] On { $whom } within { $area }
}
fact-aim-melee = { $area ->
    [0] Melee, on { $whom }
   *[other] Melee, on { $whom } within { $area } of the hex
}
fact-aim-sight = { $area ->
    [0] Range { $range }, on { $whom }
   *[other] Range { $range }, on { $whom } within { $area } of the hex
}
fact-damage = { $damage } damage
fact-heal = Heals { $health }
fact-push = { $hexes ->
    [one] Pushes { $hexes } hex
   *[other] Pushes { $hexes } hexes
}
fact-can-miss = Rolls to hit
fact-cannot-miss = Cannot miss
fact-cooldown = Once every { $turns } turns

## The values in force for one unit

fact-stat = { $stat } { $value }
fact-stat-changed = { $stat } { $value } ({ $base } { $change })
fact-damage-with-attack = { $damage } damage ({ $roll }, { $attack } attack)
# The damage is the message above, or fact-damage.
fact-weapon = { $range ->
    [1] { $weapon }: { $damage }, melee
   *[other] { $weapon }: { $damage }, range { $range }
}
fact-scaled-by-aim = Always lands, with its damage scaled by the aim
fact-readiness = { $turns ->
    [0] { $ability } (ready)
    [one] { $ability } (ready next turn)
   *[other] { $ability } (ready in { $turns } turns)
}
fact-ability = { $readiness }: { $facts }
