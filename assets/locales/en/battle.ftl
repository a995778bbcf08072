## The corners of the screen

battle-round = Round { $round }
# Follows the message above, in smaller letters.
battle-round-limit = of { $limit } · { $level }
battle-more-objectives = More in the briefing
battle-replay = Replay
battle-back-to-editor = Back to the editor
battle-danger = Danger
battle-danger-tip = The chance of dying on each hex in reach. A green dot is none.
battle-exposure = Enemy sight
battle-exposure-tip = Where the enemy can and cannot see. Begin a turn where a target cannot see, to strike it with the unseen bonus.
battle-undo = Undo
battle-undo-tip = Takes back the last order
battle-not-your-turn = it is not your turn
battle-menu = Menu

## The line above the action bar

battle-prompt-acting = { $unit } is acting · click to skip
battle-prompt-destination = Choose a destination · Shift+click adds a waypoint · { $back } backs out
battle-prompt-place = Choose whom to act after, in the turn order or on the board
battle-prompt-own = Click the board or press { $confirm } to confirm · { $back } backs out
battle-prompt-melee = Choose an adjacent target · { $next } for the next · { $back } backs out
battle-prompt-sight = Choose a target · bright is clear, striped is cover, dark is blocked
exposure-legend = Violet is hidden from every enemy · a dot for each that sees a hex · point at one for its sight alone
exposure-legend-known = Violet is hidden from every known enemy · a dot for each that sees a hex · point at one for its sight alone
exposure-legend-of = Violet is hidden from { $unit }

## The action bar

battle-move = Move
battle-move-tip = { $points } movement left, before or after the action
battle-melee = Melee
battle-ranged = Ranged
battle-swap-tip = Takes it in hand first
battle-equip-tip = Takes it in hand. Free, once a turn
battle-evade = Evade
battle-evade-tip = Uses the action: +{ $evasion } evasion until the next turn
battle-delay = Delay
battle-delay-tip = Take a later place in the order, and keep it
battle-flee = Flee
battle-flee-tip = Uses the action: stay here until the round ends, then leave the field alive
battle-end-turn = End turn
battle-end-turn-tip = Asks first if a unit has not acted

## Why a button or a key does nothing

battle-computers-turn = it is the computer's turn
battle-no-melee-weapon = { $unit } has no melee weapon
battle-no-ranged-weapon = { $unit } has no ranged weapon
battle-no-other-weapon = { $unit } has no other weapon
battle-no-ability = { $unit } has no ability number { $number }
battle-not-one-step = { $unit } cannot get there in one step

## The cards of units and hexes

card-health-meaning = The unit dies at 0
card-speed-meaning = Under Initiative, faster units act first
card-movement-meaning = Points to spend on steps each turn
card-accuracy-meaning = Added to its attack rolls
card-attack-meaning = Added to the damage that it deals
card-defense-meaning = Taken off the damage that it receives
card-evasion-meaning = Taken off attack rolls against it
card-move = Move
card-action = Action
card-in-sight = In plain sight of { $unit }
card-in-cover = In cover from { $unit }
card-out-of-sight = Out of { $unit }'s sight
card-in-zone = In an objective's zone
card-hex = { $at } · height { $height }

## A unit's tooltip

summary-on-field = { $health }/{ $full } health
summary-coming = Arrives in round { $round }, near the lit hex
summary-dead = Dead
summary-gone = Has left the field
summary-speed = { $title }, speed { $speed }

## The turn tracker

tracker-more = { $count } more
tracker-round = R{ $round }
tracker-round-tip = Round { $round } begins
tracker-act-after = Click to act after this unit

## The log, and what its rolls open

battle-log-newer = ▼ { $count } newer
# A unit, a weapon or an ability, and what it is aimed at.
battle-aimed = { $source } → { $target }
roll-evade = Evade
roll-evade-rolled = Rolled { $bonus }, out of { $range }
roll-evade-steady = Steady luck gives the mean, { $bonus }, out of { $range }
roll-healing = Healing
roll-healing-rolled = Rolled { $roll }
roll-healing-steady = Steady luck gives the mean
roll-healing-restored = { $amount } restored, never past full health

## The forecast

forecast-select = Select { $unit }
forecast-delay = Act after { $unit }
forecast-stay = Stay here
forecast-move = Click to move here
forecast-cost = { $steps ->
    [0] Costs { $cost } of { $points } movement
    [one] Costs { $cost } of { $points } movement
   *[other] Costs { $sum } = { $cost } of { $points } movement
}
forecast-further = The rest of the way costs { $cost } more
forecast-out-of-reach = { $unit } cannot be attacked this turn
forecast-approach = After walking up, for { $cost } movement
forecast-provokes = { $unit } is neutral, and will turn on you
forecast-option = { $weapon } on { $target }
forecast-still-unseen = The unseen bonus goes by where this turn began
forecast-to-hit = to hit
forecast-damage = damage
forecast-to-kill = to kill
forecast-area = { $units ->
    [one] { $ability } → { $units } unit
   *[other] { $ability } → { $units } units
}
forecast-against = Against { $unit }:

## Over the board

board-zone = Zone
board-acted = acted
board-whole-cost = { $cost } in all
board-blocked = Blocked by { $obstacle }
board-telegraph = { $ability } { $damage }
callout-unseen = Unseen!
callout-spoiled = { $ability } spoiled
callout-dash = +{ $points } movement
callout-miss = Miss
callout-critical = −{ $damage } critical!
callout-evading = +{ $bonus } evasion
callout-delays = Delays
callout-fleeing = Fleeing

## The tutorial

lesson-number = Lesson { $number } of { $total }
lesson-here = Here
lesson-next = Next
lesson-skip = Skip this
lesson-skip-all = Skip the tutorial

## The briefing

briefing-conditions = { $rounds ->
    [one] A draw after { $rounds } round · seed { $seed }
   *[other] A draw after { $rounds } rounds · seed { $seed }
}
briefing-conditions-steady = { $rounds ->
    [one] A draw after { $rounds } round · seed { $seed } · Steady luck
   *[other] A draw after { $rounds } rounds · seed { $seed } · Steady luck
}
briefing-mods = Mods: { $mods }
briefing-begin = To battle

## The question before ending a turn

end-turn-question = End the turn?
end-turn-idle = { $count ->
    [one] { $units } has not acted.
   *[other] { $units } have not acted.
}
end-turn-many-idle = { $units } and others have not acted.
end-turn-keep-playing = Keep playing

## The pause menu

pause-title = Paused
pause-resume = Resume
pause-save = Save…
pause-save-title = Save the battle
pause-save-name = { $level }, round { $round }
pause-load = Load…
pause-quick-save = Quick save
pause-quick-load = Quick load
pause-briefing = Briefing
pause-settings = Settings
pause-restart = Restart the level
pause-leave = Leave for the menu
pause-leave-tip = The battle is saved after every order
pause-leave-tip-continue = Continue, on the title screen, takes it up again.

## The end of a battle

result-victory = Victory
result-defeat = Defeat
result-draw = A draw
result-winner = { $team } wins
result-summary = { $outcome }, in round { $round }.
result-kills = Kills
result-dealt = Dealt
result-taken = Taken
result-healed = Healed
result-fate = Fate
result-survived = { $health } health
result-fell = fell
result-left = left
result-see-board = See the board
result-replay = Replay
result-retry = Retry
result-editor = Editor
result-menu = Menu
result-review = Review
result-review-tip = What was luck, and what was decided
result-next-level = Next level

## A replay's controls

replay-start = To the start
replay-back = One order back
replay-play = Play
replay-pause = Pause
replay-play-tip = Play or pause
replay-forward = One order on
replay-end = To the end
replay-point = Order { $point } of { $end }
replay-slower = Slower
replay-faster = Faster
replay-review = Review
replay-review-tip = Tells luck from decisions
replay-result = Show the result
replay-take-over = Take over
replay-take-over-tip = Play on from here
replay-take-over-note = As a new battle. This record stays whole.
replay-is-over = the battle is over; go back to an earlier order

## The review's panel

review-panel-chances = Chance to win
review-panel-playouts = { $count ->
    [one] { $count } playout
   *[other] { $count } playouts
}
review-panel-playouts-so-far = { $count ->
    [one] { $count } playout so far
   *[other] { $count } playouts so far
}
review-panel-method = How this is worked out
review-panel-method-chances = The computer plays the battle out from every order, at Normal with an occasional slip. So these are its chances in your place.
review-panel-method-decisions = A decision is the change before the dice fall, averaged over all that they could do. The rest is the dice.
review-panel-last-order = Last order: { $swing }
review-panel-turning-points = Turning points
review-panel-scale = in points of { $team }'s chance
review-panel-searching = Looking for them…
review-panel-turning-point = Round { $round }. { $order }
review-panel-seek = Goes to just before this order
review-panel-seek-tip = Step on to watch it, or take over and try something else.
review-panel-hits = Hits got / due
review-panel-damage = Damage rolled
review-panel-damage-tip = Whole rolls, even past a target's health or on a friend, and no pushes or poison. The result's table counts health instead.
review-panel-attacks = { $count ->
    [one] { $count } attack
   *[other] { $count } attacks
}
review-panel-luck-tip = What they did, and what their forecasts added up to
forecast-too-far = Too far: a click does nothing. As far as the white line goes:
forecast-damage-or-critical = damage; critical { $critical }
forecast-harms-allies = This harms your own side: { $units }
forecast-hold = Hold { $key } for more.
battle-out-of-reach = That is out of reach this turn. To go part of the way, choose a hex inside the white outline.
harm-question = Friendly fire?
harm-aim-again = Aim again
harm-anyway = Do it anyway
recap-title = While you waited
recap-hurt = { $unit } lost { $amount }, and has { $health }
recap-healed = { $unit } regained { $amount }, and has { $health }
recap-status = { $unit } is { $status }
recap-appeared = { $unit } appeared
recap-fell = { $unit } fell
recap-left = { $unit } left the field
recap-hidden = { $unit } went out of sight
recap-marked = { $unit } marked hexes for its { $ability }
recap-marked-unseen = Something out of sight marked hexes for its { $ability }
recap-battered = The { $terrain } lost { $amount }, and has { $health }
recap-ground = { $count ->
    [one] The { $was } became { $terrain }
   *[other] { $count } hexes of { $was } became { $terrain }
}
recap-fire = { $count ->
    [one] Fire took hold on { $count } hex
   *[other] Fire took hold on { $count } hexes
}
recap-more = And { $count } more, in the log
result-show-table = Everyone's figures
result-hide-table = Hide the figures
result-deed-healed = Healed { $healed }
result-deed-taken = Took { $taken } damage
result-deed-dealt = { $kills ->
    [0] Dealt { $dealt }
   *[other] Felled { $kills }, dealt { $dealt }
}
battle-log-open = The whole log
battle-log-close = Close the log
board-side-goal = Side goal
battle-prompt-pad = { $confirm } acts on the cursor's hex · { $panels } goes to the buttons
board-haze = { $haze }, until round { $round }
legend-reach = In reach this turn
legend-danger = Could die there; larger is likelier ({ $key })
legend-cover = In cover: harder to hit
legend-blocked = Out of sight: no shot
legend-threat = Arrow: an attack that may come
legend-higher = Higher than this unit, one for each level
legend-zone = An objective's zone
legend-watched = Under an enemy's overwatch
legend-telegraph = An attack will land here
legend-catching = About to catch fire
legend-fallen = Someone fell here
legend-threatened = { $unit } could attack here next
result-deed-unharmed = Came through unharmed
legend-no-danger = No hex in reach is deadly
legend-level = No higher ground nearby
legend-ally = An ally
legend-neutral = Neutral, until it is attacked
battle-enemies-to-come = { $count ->
    [one] { $count } enemy has yet to arrive
   *[other] { $count } enemies have yet to arrive
}
legend-guarded = Under a friend's overwatch
legend-zone-under = The zone is under { $units }
legend-shields = Seen from that side, in cover or not
recap-struck-by = Struck by { $units }
harm-odds = { $unit }: { $hit } to hit, for { $damage }; { $kill } to kill
legend-unsure = Grey: perhaps. Point at it to know more
lesson-by-keys = By keys: { $pan } and the other arrows pan, the six keys around { $home } pick a hex, and { $confirm } clicks.
lesson-by-pad = On a gamepad: the left stick points, { $confirm } clicks, and the right stick moves the camera.
