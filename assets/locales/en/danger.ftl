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
danger-indirect = It comes of what the enemies can do together: clear the way, move one another or break the ground.
danger-statuses = Its statuses deal { $damage } as its next turn starts

## What the enemies can do together. $steps are the messages below, joined by the separator.

danger-teamwork = It allows for this: { $steps }.
danger-step-separator = ;{ " " }
danger-step-attack = { $medium ->
    [board] { $unit } attacks
   *[text] { $unit } attacks from { $at }
}
danger-step-ability = { $medium ->
    [board] { $unit } uses { $ability }
   *[text] { $unit } uses { $ability } from { $at }
}
danger-step-ram = { $unit } pushes { $other } into it
danger-step-swap = { $unit } changes places with { $other }
danger-step-clear = { $unit } attacks { $other } to clear the way
danger-step-bless = { $unit } strengthens the others
danger-step-veil = { $unit } hides the others from it
danger-step-dig = { $unit } breaks, lights or raises something

## What it means

danger-caveat = If every enemy sets out to kill it. Leaves out whatever it and its allies do first.
danger-caveat-triggers = If every enemy sets out to kill it. Leaves out whatever it and its allies do first, and the level's triggers.
danger-contested = Each enemy is listed with its best blow. The figure lets only one stand on a hex.
danger-perilous = The figure counts that a reaction may kill an enemy on its way.
danger-bound = There is too much to work out in full. The enemies are sure of { $least }.
danger-marked-unseen = Someone out of sight has marked this hex, for an attack of unknown strength
danger-unknown = { $medium ->
    [board] { $units ->
        [one] Also leaves out the unknown reinforcement that is due.
       *[other] Also leaves out the unknown reinforcements that are due.
    }
   *[text] { $units ->
        [one] Also leaves out the unknown reinforcement that is due at { $posts }.
       *[other] Also leaves out the unknown reinforcements that are due at { $posts }.
    }
}

## In the window

# Stands over a percentage, on one hex.
danger-label-at-most = at most
danger-there = Chance to die there: { $chance }
danger-out-of-reach = No enemy can kill it there before its next turn
danger-who-reacts = { $unit } reacts on the way
danger-who-uses = { $unit }, with { $ability }
danger-hit-for = { $hit } for { $damage }
danger-unlisted = and { $unlisted } more
danger-caveat-brief = If every enemy goes for it. Each line: chance to hit, and damage with criticals.
danger-between = { $least } to { $most }
danger-unbounded = too tangled to tell
danger-teamwork-brief = It counts on their working together.
