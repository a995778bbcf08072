## The balance report

report-no-thread = no thread could be started to play it: { $reason }
report-heading = { $level }: { $setting }
report-setting = { $battles ->
    [one] { $battles } battle from seed { $seed }, under { $turns }; { $skills }
   *[other] { $battles } battles from seed { $seed }, under { $turns }; { $skills }
}
report-faction-skill = { $faction } { $skill }
report-allies = { $first } + { $second }
report-draws = Draws
report-unit-of-kind = { $kind } at { $at }
report-unit-of-table = One of the { $table } at { $at }
report-interval = { $low } to { $high }
report-length = A battle lasts { $mean } rounds on average, and nine in ten last { $short } to { $long }.
report-nobody-moved = Nobody had a turn.
report-always-first = { $team } moved first in every battle, so the worth of that is part of its win rate.
report-first-move = Moving first is worth { $points } points ({ $low } to { $high }): { $team } wins { $first } when it does, and { $later } when it does not.

## Its tables

report-column-winner = Winner
report-column-battles = Battles
report-column-rate = Rate
report-column-interval = 95% interval
report-column-unit = Unit
report-column-faction = Faction
report-column-kind = Kind
report-column-survives = Survives
report-column-deals = Deals
report-column-takes = Takes
report-column-heals = Heals
report-column-kills = Kills
report-column-how = How
report-column-side-goal = Side goal
report-column-met = Met
report-column-trigger = Trigger
report-column-fires = Fires in
report-column-times = Times a battle

## How battles ended

ending-rout = No enemy was left
ending-tie = No team won alone
ending-round-limit = Time ran out
ending-objective = Objective: { $goal }
ending-ward = The enemy failed to { $goal }
ending-trigger = Trigger: { $trigger }

## Its page

report-page-title = { $level }: balance report
report-section-remarks = What stands out
report-section-wins = Who wins
report-section-why = How they end, and what happens on the way
report-section-lengths = How long
report-section-units = Units
report-section-kinds = Kinds
report-means = Means for a battle in which the unit takes the field.
report-map-walked = Where units walk
report-map-fought = Where they fight
report-map-died = Where they die
report-map-legend = Brighter hexes are busier. Dots show where units start.
report-chart-wins = Win rates
report-chart-lengths = Length of battles
report-chart-last-round = Last round
report-chart-round = Round { $round }: { $games }

## What stands out

remark-favoured = { $team } is favoured: it wins { $wins } of the battles.
remark-heavily-favoured = { $team } is heavily favoured: it wins { $wins } of the battles.
remark-outmatched = { $team } is outmatched: it wins { $wins } of the battles.
remark-even = The sides are evenly matched.
remark-unclear = No side is clearly favoured in this many battles.
remark-out-of-time = Time runs out in { $share } of the battles, with no winner after round { $limit }.
remark-first-move-helps = Moving first helps: { $team } wins { $first } when it does, and { $later } when it does not.
remark-first-move-hurts = Moving first hurts: { $team } wins { $first } when it does, and { $later } when it does not.
remark-rarely-arrives = { $times ->
    [0] { $unit } never matters: it arrives in time in none of the battles.
   *[other] { $unit } hardly matters: it arrives in time in { $share } of the battles.
}
remark-rarely-fights = { $times ->
    [0] { $unit } never matters: it joins the fight in none of the battles.
   *[other] { $unit } hardly matters: it joins the fight in { $share } of the battles.
}
remark-rarely-acts = { $times ->
    [0] { $unit } never matters: it gets to attack or help in none of the battles.
   *[other] { $unit } hardly matters: it gets to attack or help in { $share } of the battles.
}
remark-more-units = { $others ->
    [one] The same goes for { $others } more unit.
   *[other] The same goes for { $others } more units.
}
remark-ground-changes = Ground is burnt, broken or raised in { $share } of the battles.
remark-structure-falls = Some { $terrain } falls in { $share } of the battles, most often the one at { $at }.
remark-structure-stands = No { $terrain } ever falls.
remark-unused-ground = { $hexes ->
    [one] No unit ever sets foot on { $share } of the open ground. The largest unused stretch is { $hexes } hex round { $at }.
   *[other] No unit ever sets foot on { $share } of the open ground. The largest unused stretch is { $hexes } hexes round { $at }.
}
remark-trigger-stopped = The trigger “{ $trigger }” is set off without end, and has to be stopped, in { $share } of the battles.
remark-trigger-idle = { $others ->
    [0] The trigger “{ $trigger }” never fired.
    [one] The trigger “{ $trigger }” never fired, and nor did one other.
   *[other] The trigger “{ $trigger }” never fired, and nor did { $others } others.
}
