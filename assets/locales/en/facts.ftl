## Terrains

fact-impassable = Impassable on foot
fact-cost = Costs { $cost } to enter
fact-obstacle = Stands { $height } high (an eye is at { $eye })
fact-cover = Gives its occupant cover
fact-rest = Heals { $health } a turn if not attacked
fact-plunge = { $damage } damage if pushed in
fact-burns = Burns to { $remains }
fact-breaks = { $health ->
    [0] A blast or a slam turns it to { $remains }
   *[other] Can be attacked: { $health } damage turns it to { $remains }
}

## What a battle has done to a hex

fact-battered = { $left } of { $full } health left
fact-smoke = Smoke until round { $round } begins: it stops sight through the hex, and gives cover in it
fact-fire = On fire until round { $round } begins: it stops sight, and deals { $damage } on entering and as a turn starts
fact-catching = Catches fire as round { $round } begins
fact-telegraph = { $medium ->
    [board] { $damage ->
        [0] { $unit }'s { $ability } lands here as its next turn starts
       *[other] { $unit }'s { $ability } lands here as its next turn starts, for { $damage } minus defense
    }
   *[text] { $damage ->
        [0] { $unit }'s { $ability } lands as its next turn starts, on { $hexes }
       *[other] { $unit }'s { $ability } lands as its next turn starts, for { $damage } minus defense, on { $hexes }
    }
}
exposure-hidden = Hidden from every enemy
exposure-seen = Seen by every enemy
exposure-seen-by = Seen only by { $units }
exposure-hidden-from = For now, hidden only from { $units }

## Kinds

fact-ambush = Deals { $damage } more when it attacks unseen
fact-fireproof = Takes no damage from burning ground

## Ways of moving, as the items of a list

fact-gait-corners = steps only across corners
fact-gait-both = also steps across corners
fact-flies = flies
fact-wades = wades: any water or swamp costs 1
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
fact-status-interrupts = spoils a telegraphed attack
fact-winding-up = Winding up its { $ability }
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
fact-aim-hex = { $range ->
    [0] { $area ->
        [0] On itself
       *[other] On the hexes within { $area }
    }
   *[other] { $area ->
        [0] Range { $range }, on a hex
       *[other] Range { $range }, on a hex and those within { $area } of it
    }
}
fact-damage = { $damage } damage
fact-heal = Heals { $health }
fact-push = { $hexes ->
    [one] Pushes { $hexes } hex
   *[other] Pushes { $hexes } hexes
}
fact-pull = { $hexes ->
    [one] Pulls { $hexes } hex
   *[other] Pulls { $hexes } hexes
}
fact-swap = The two change places, and draw no reactions
fact-leap = Leaps there, and draws no reactions
fact-blast = { $damage ->
    [0] Breaks boulders and the like
   *[other] Breaks boulders and the like, and deals { $damage } to structures
}
fact-raise = Turns open ground into { $terrain }
fact-ignite = Sets alight what burns
fact-lays-smoke = { $rounds ->
    [one] Lays smoke for the rest of the round
    [2] Lays smoke for this round and the next
   *[other] Lays smoke for { $rounds } rounds, counting this one
}
fact-telegraphed = Ends its movement, and lands as its next turn starts, unless it is pushed, dazed or killed first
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
