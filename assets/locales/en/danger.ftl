## The figure. A $chance is a percentage, or the first of these messages.

danger-at-most = at most { $chance }
danger-heading = Danger at { $at }: { $chance } to die

## What goes into it

danger-reaction = { $unit } reacts at { $at }: { $odds }
danger-attack = { $unit } attacks from { $at }: { $odds }
danger-ability = { $unit } uses { $ability } from { $at }: { $odds }
danger-fire-on-the-way = The fire on the way deals { $damage }
danger-fire-there = The fire there deals { $damage } as its next turn starts
danger-telegraph = { $unit }'s { $ability } lands there for { $damage }
danger-indirect = No enemy can strike there alone. It takes one to clear the way, to move another or to break the ground.
danger-statuses = Its statuses deal { $damage } as its next turn starts

## What it means

danger-caveat = If every enemy sets out to kill it. Leaves out whatever it and its allies do first.
danger-contested = Each enemy is listed with its best blow. The figure lets only one stand on a hex.
danger-bound = There is too much to work out in full. The enemies are sure of { $least }.
danger-marked-unseen = Someone out of sight has marked this hex, for an attack of unknown strength
danger-unknown = { $units ->
    [one] Also leaves out the unknown reinforcement that is due at { $posts }.
   *[other] Also leaves out the unknown reinforcements that are due at { $posts }.
}

## In the window

# Stands over a percentage, on one hex.
danger-label-at-most = at most
danger-there = Chance to die there: { $chance }
danger-out-of-reach = No enemy can kill it there before its next turn
danger-who-reacts = { $unit } reacts at { $at }
danger-who-attacks = { $unit } from { $at }
danger-who-uses = { $unit }, with { $ability }, from { $at }
danger-hit-for = { $hit } for { $damage }
danger-unlisted = and { $unlisted } more
