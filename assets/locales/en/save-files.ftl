## Reading and writing a save

save-whereabouts = { $level } · round { $round }
save-not-a-save = is not a saved battle
save-bad-time = expected a time such as "2026-03-01T18:30:00Z"
save-roster-length =
    the roster has { $stored ->
        [one] 1 unit
       *[other] { $stored } units
    }, and the level { $placed }
save-roster-kind = the level does not let this unit be a "{ $kind }"
save-no-events = these events cannot be a whole order's: it has no events
save-bad-event = this event cannot apply: { $reason }
save-bad-order = these events cannot be a whole order's: { $reason }
save-not-written = the battle could not be saved to { $path }: { $reason }
save-too-large = it would be over the limit of { $limit } MiB

## Why an event in a save cannot have happened

invalid-unknown =
    { $what ->
        [team] there is no such team
        [faction] there is no such faction
        [weapon] there is no such weapon
        [own-weapon] there is no such weapon on the unit
        [ability] there is no such ability
        [status] there is no such status
        [perk] there is no such perk
        [terrain] there is no such terrain
        [trigger] there is no such trigger
       *[objective] there is no such objective
    }
invalid-number =
    { $what ->
        [movement] the movement is { $value }
        [bonus] the bonus is { $value }
        [healing] the healing is { $value }
        [height] the height is { $value }
        [rounds] the number of rounds is { $value }
        [counter] the counter is { $value }
        [roll] the roll is { $value }
        [stat] a stat is { $value }
        [modifiers] the sum of the modifiers is { $value }
        [damage-roll] a damage roll is { $value }
        [least-damage] the least damage is { $value }
        [greatest-damage] the greatest damage is { $value }
       *[damage] the damage is { $value }
    }, but must be from { $least } to { $most }
invalid-over = the battle is over already
invalid-round = round { $round } cannot follow round { $last }
invalid-no-turn = it is nobody's turn
invalid-own-team = a faction cannot turn on its own team
invalid-no-unit = there is no unit { $number }
invalid-not-due = { $unit } is not due to arrive
invalid-absent = { $unit } is not on the field
invalid-elsewhere = { $unit } is not at { $at }
invalid-gone = { $unit } is gone already
invalid-alive = { $unit } has health left
invalid-undead = { $unit } has no health, and has not died
invalid-stranded = { $unit } could not stand there
invalid-off-board = { $at } is off the board
invalid-occupied = { $at } is not free
invalid-second-telegraph = { $unit } has an attack marked already
invalid-unburnable = nothing at { $at } can burn
invalid-no-structure = nothing at { $at } has health
invalid-no-slot = { $unit } has that ability already, or no room for it

## A run's save

save-is-run = this is a saved campaign or expedition; go on with it by `sightline campaign FILE`
run-not-a-run = this is not a saved campaign or expedition
run-level-count = it holds { $levels } levels for { $battles } battles
run-too-few = too few of the squad are fit to fight the next battle
run-bad-lineup = the line-up must list every member once
run-bad-path = the battles before it do not lead to this one
run-bad-offer = the camp has no such offer
run-other-party = the battle's first units are not the members who marched to it
run-wrong-slot = `{ $id }` does not belong here: a perk, a weapon and an item each have their own place
