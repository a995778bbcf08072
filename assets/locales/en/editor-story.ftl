## Zones

zone-add = New zone
zone-name-these = Name and repaint these hexes
zone-repaint = Repaint this zone
zone-remove = Remove this zone
zone-deployment = Deployment
zone-deployment-tip = Before the battle, the player may rearrange the units that start in this zone
zone-for-deployment = { $zone } (deployment)

## Filling a slot

pick-unit = Click a unit on the board, or choose:
pick-zone = Click a zone, or drag elsewhere on the board to paint a new one.
pick-hex = Click a hex on the board.
pick-no-unit = There is no unit at { $at }
pick-no-objectives = Add an objective first, under Goals.
slot-goal = { $number }. { $goal }

## The form for triggers

form-add-trigger = Add a trigger
form-triggers-hint = Triggers that are set off together fire in this order.
form-test-round = Start a play-test in round
form-test-round-tip = The computer plays every side until then
form-trigger-number = Trigger { $number }
form-remove-trigger = Remove this trigger
form-move-up = Move it up
form-fires = Fires
form-once = Once
form-repeats = Every time
form-when = When
form-only-if = Only if
form-then = Then
form-change-event = Change
form-add-clause = + Add
form-remove-clause = Remove this line

## The sorts of events, conditions and actions

sort-start = The start
sort-round = A round
sort-enters = Enters a zone
sort-dies = Dies
sort-attacked = Is attacked
sort-health-below = Falls below some health
sort-sighted = Is sighted
sort-end = The end
sort-won = A team has won
sort-flag = A flag is set
sort-not-flag = A flag is not set
sort-counter = A counter
sort-alive = A unit is alive
sort-dead = A unit is dead
sort-units = A count of units
sort-met = An objective is met
sorts-scene = The scene
sort-say = Say
sort-camera = Point the camera
sort-ground = Change the ground
sort-reveal = Reveal a zone
sorts-units = Units
sort-arrive = Bring one in
sort-arrive-in = Bring in a zone's
sort-remove = Remove
sort-move = Move
sort-stat = Change a stat
sort-grant = Give an ability
sort-revoke = Take an ability
sort-stance = Change stance
sort-join = Change side
sorts-goals = Winning
sort-add-objective = Add an objective
sort-drop-objective = Drop an objective
sort-win = Win
sort-lose = Lose
sorts-memory = To remember
sort-set = Set a flag
sort-clear = Clear a flag
sort-count = Add to a counter
sort-set-counter = Set a counter

## The form for lessons

form-add-lesson = Add a lesson
form-lessons-hint = A lesson is a prompt that stays until the player does one thing. They are shown in this order, each once it is possible.
form-lesson-entry = Until the player: { $until }
form-lesson-number = Lesson { $number }
form-remove-lesson = Remove this lesson
form-lesson-text = It says. A word in braces, such as { "{undo}" }, becomes that key.
form-lesson-unit = On the turn of
form-lesson-hex = Points at
form-lesson-round = From round
form-lesson-until = Until the player
until-read = Presses Next
until-camera = Moves the camera
until-move = Moves
until-undo = Undoes
until-aim = Aims a shot
until-forecast = Points at a target
until-attack = Attacks
until-strike = Attacks in melee
until-move-after-acting = Moves after acting
until-any-ability = Uses any ability
until-use = Uses one ability
until-end-turn = Ends the turn
until-batter = Attacks a structure
until-hide = Hides
until-ambush = Attacks unseen
until-dodge = Leaves a marked hex

## The form for a Tiled map's tiles

tiles-title = What are these tiles?
tiles-hint = The map does not say. Choose a row, or click a hex, and give it a terrain on the left.
tiles-unknown = ?
tiles-hexes = { $hexes ->
    [one] { $hexes } hex
   *[other] { $hexes } hexes
}
tiles-which = Tile { $tile } is
tiles-choose = Choose a row to change its terrain.
tiles-left = { $left ->
    [0] Every tile has a terrain.
    [one] One tile has none yet, and will be grass.
   *[other] { $left } tiles have none yet, and will be grass.
}
tiles-done = Done
until-danger = Shows danger
until-climb = Climbs
until-reaction = Points at a reaction
