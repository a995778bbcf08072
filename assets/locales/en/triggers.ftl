## A whole trigger. $when, $conditions and $actions are made of the clauses below.

trigger-plain = { $repeats ->
    [always] Whenever { $when }: { $actions }.
   *[once] When { $when }: { $actions }.
}
trigger-conditional = { $repeats ->
    [always] Whenever { $when }, if { $conditions }: { $actions }.
   *[once] When { $when }, if { $conditions }: { $actions }.
}
trigger-unnamed = { $number }. When { $when }
trigger-and = { " " }and{ " " }
trigger-next = ;{ " " }
trigger-nothing = nothing happens

## Events. In the editor, each argument is a button or a field.

when-start = the battle starts
when-round = round { $round } begins
when-enters = { $unit } enters { $zone }
when-dies = { $unit } dies
when-attacked = { $unit } is attacked
when-health-below = { $unit } falls below { $percent }% health
when-sighted = { $unit } is sighted by { $by }
when-end = the battle ends
when-won = { $team } has won

## Conditions

if-flag = the flag { $flag } is set
if-not-flag = the flag { $flag } is not set
if-counter = the counter { $counter } is { $comparison }
if-alive = { $unit } is alive on the field
if-dead = { $unit } is dead
if-units = the units of { $faction } number { $comparison }
if-met = { $objective } is met

## Actions

then-say = { $unit } says { $text }
then-set = set the flag { $flag }
then-clear = clear the flag { $flag }
then-count = add { $number } to the counter { $counter }
then-set-counter = set the counter { $counter } to { $number }
then-arrive = { $unit } arrives
then-arrive-in = the dormant units in { $zone } arrive
then-remove = { $unit } leaves the field
then-move = { $unit } goes to { $at }
then-stat = add { $number } to the { $stat } of { $unit }
then-grant = { $unit } gains { $ability }
then-revoke = { $unit } loses { $ability }
then-stance = the stance of { $unit } becomes { $stance }
then-join = { $unit } joins { $faction }
then-ground = { $zone } becomes { $terrain } with height { $height }
then-add-objective = add the objective { $objective }
then-drop-objective = drop the objective { $objective }
then-reveal = the fog lifts from { $zone } for { $team }
then-camera = the camera turns to { $at }
then-win = { $team } wins
then-lose = { $team } loses

## What stands in a slot

slot-empty = …
slot-narrator = the narrator
slot-subject = that unit
slot-any-unit = any unit
slot-any-of = any unit of { $faction }
slot-any-enemy = any other side
slot-every-team = everyone
slot-no-hex = no hex
slot-same-height = unchanged
slot-hexes = { $hexes ->
    [one] the hex { $at }
   *[other] { $hexes } hexes from { $at }
}
slot-quoted = “{ $text }”
slot-guard = Guard within { $hexes }
slot-wait = Wait until round { $round }
slot-at-least = at least { $number }
slot-at-most = at most { $number }
slot-exactly = exactly { $number }

## What the player is told

log-said = { $unit }: “{ $text }”
log-narrated = “{ $text }”
log-voice = A voice: “{ $text }”
log-halted = { $unit } stops short
log-sent = { $medium ->
    [board] { $unit } goes elsewhere
   *[text] { $unit } goes to { $to }
}
log-called = { $unit } will arrive when there is room
log-triggers-stopped = The level's triggers set each other off { $limit } times in a row, so trigger { $number } was stopped for good
log-stat-changed = { $unit }'s { $stat } goes from { $from } to { $to }
log-ability-gained = { $unit } gains { $ability }
log-ability-lost = { $unit } loses { $ability }
log-stance-changed = { $unit } takes the stance { $stance }
log-joined = { $unit } joins { $faction }
log-revealed = { $medium ->
    [board] Some of the fog lifts for { $team }
   *[text] { $hexes ->
        [one] The fog lifts from { $at } for { $team }
       *[other] The fog lifts from { $hexes } hexes near { $at } for { $team }
    }
}
log-camera = { $medium ->
    [board] All eyes turn to one place
   *[text] All eyes turn to { $at }
}
log-objective = { $status ->
    [open] New for { $team }: { $goal }
    [met] Done by { $team }: { $goal }
    [failed] Failed by { $team }: { $goal }
   *[dropped] No longer asked of { $team }: { $goal }
}

## In the window

speech-title = Speech
speech-voice = A voice
speech-next = Continue
speech-skip = Skip
speech-skip-tip = Passes over the rest of this scene. The log keeps it.
callout-stat = { $change } { $stat }
callout-joins = Joins { $faction }
summary-dormant = Not on the field
play-test-triggers = Triggers fired: { $count }
play-test-fired = Round { $round } · { $title }

## Deployment

deploy-not-movable = unit { $number } is not one of yours in the deployment zone
deploy-outside = { $at } is outside the deployment zone
deploy-taken = { $unit } stands at { $at }, and cannot be moved
deploy-first = the battle has not begun: "deploy" your units, and then "begin"
deploy-pick-first = click one of your units in the zone first
deploy-too-late = the battle has begun
deploy-choices = Deploy { $units } on { $hexes }, with "deploy ID C,R". Then "begin".
deploy-ready = Deploying
deploy-prompt = Deploy: click one of your units, and then a hex of the blue zone. { $next } takes up the next.
deploy-prompt-held = Click a hex of the zone for { $unit }. A unit that is there changes places with it.
deploy-begin = Begin the battle
terminal-help-deploy = before the battle, put a unit on a hex of the deployment zone
terminal-help-begin = end the deployment
deploy-no-saving = a battle can be saved once it has begun
