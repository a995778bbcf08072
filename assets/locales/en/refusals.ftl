## Text that is not a hex

refusal-not-a-position = a position is written column,row, such as 3,1

## Why an order was not carried out

refusal-battle-over = the battle is over
refusal-off-board = there is no hex at { $at }
refusal-impassable = the unit cannot stand at { $at }
refusal-occupied = { $at } is occupied
refusal-already-there = the unit is already there
refusal-cannot-move = the unit has nowhere left to move this turn
refusal-no-route = no route leads to { $to }
refusal-too-far = that route costs { $cost }, and the unit has { $points } movement left
refusal-already-acted = the unit has already taken its action
refusal-no-target = nobody is at { $at }
refusal-target-is-ally = that unit is an ally
refusal-out-of-range = { $distance ->
    [one] that is { $distance } hex away, and the range is { $range }
   *[other] that is { $distance } hexes away, and the range is { $range }
}
refusal-too-steep = melee does not reach more than one level up or down
refusal-sight-blocked = something at { $by } blocks the shot
refusal-no-such-ability = the unit has no such ability
refusal-cooling-down = { $turns ->
    [one] that ability is ready in { $turns } more turn
   *[other] that ability is ready in { $turns } more turns
}
refusal-nobody-affected = nobody there would be affected
refusal-needs-ranged-weapon = that needs a ranged weapon in hand
refusal-no-such-weapon = the unit carries no such weapon
refusal-already-equipped = that weapon is already in hand
refusal-already-swapped = the unit has already changed weapons this turn
refusal-cannot-flee = a unit that an objective names cannot flee
refusal-no-such-unit = there is no unit { $unit } on the field
refusal-not-your-unit = that unit belongs to another faction
refusal-needs-teams = in this level units act in order of speed, so none can be selected
refusal-needs-initiative = in this level whole factions take turns, so no unit can delay
refusal-turn-begun = a unit can only delay before doing anything else
refusal-already-delayed = the unit has already delayed this round
refusal-not-later = a unit can only delay until after one that has yet to act this round
refusal-no-room = nothing can be raised at { $at }: it needs open, dry ground with no unit, fire or zone on it
refusal-nothing-to-undo = nothing to undo: orders are taken back only as far as the turn's start, the last roll, or under fog the last ability or sighting

## The same, where the names are known

refusal-impassable-named = { $unit } cannot stand on the { $terrain } at { $at }
refusal-occupied-named = { $unit } is standing at { $at }
refusal-already-there-named = { $unit } is already there
refusal-cannot-move-named = { $unit } has nowhere left to move this turn
refusal-too-far-named = that route costs { $cost }, and { $unit } has { $points } movement left
refusal-already-acted-named = { $unit } has already taken its action
refusal-sight-blocked-named = { $obstacle } at { $by } blocks the shot
refusal-off-board-on-board = there is no hex there
refusal-impassable-on-board = { $unit } cannot stand on the { $terrain }
refusal-occupied-on-board = that hex is taken
refusal-no-route-on-board = no route leads there
refusal-no-target-on-board = nobody is there
refusal-sight-blocked-on-board = { $obstacle } blocks the shot
refusal-no-room-on-board = nothing can be raised there: it needs open, dry ground with no unit, fire or zone on it
refusal-no-such-ability-named = { $count ->
    [0] { $unit } has no such ability (abilities: none)
   *[other] { $unit } has no such ability (abilities: { $ids })
}
refusal-no-such-weapon-named = { $unit } carries no such weapon (weapons: { $ids })
refusal-already-swapped-named = { $unit } has already changed weapons this turn
refusal-already-delayed-named = { $unit } has already delayed this round
