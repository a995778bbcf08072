## The bar on top

editor-new = New
editor-open = Open
editor-save-as = Save as
editor-export = Export
editor-export-tip = Packs the level and the mods that it needs into one zip file
editor-undo = Undo
editor-nothing-to-undo = there is nothing to undo
editor-redo = Redo
editor-nothing-to-redo = there is nothing to redo
editor-no-file = Not saved to a file yet
editor-unsaved = ● unsaved
editor-play-test = { $round ->
    [1] Play-test
   *[other] Play-test from round { $round }
}
editor-play-test-tip = Plays the level as it stands, saved or not
editor-leave = Leave

## The bar below

editor-point-at-hex = Point at a hex
editor-hex = { $at } · { $terrain } · height { $height }
editor-view-sight = Sight
editor-view-sight-tip = From the probe's hex: bright is clear, striped is cover, dark is blocked
editor-view-reach = Reach
editor-view-reach-tip = One turn's move from the probe's hex, for the chosen kind
editor-view-colliders = Colliders
editor-view-colliders-tip = The shapes that stop rays
editor-view-heights = Heights
editor-view-heights-tip = Lighter is higher. Each raised hex has its number.
editor-view-from-above = From above
editor-view-from-above-tip = Looks straight down, and back again

## The inspector's tabs

editor-tab-level = Level
editor-tab-sides = Sides
editor-tab-units = Units
editor-tab-goals = Goals
editor-tab-triggers = Triggers
editor-tab-lessons = Lessons
editor-tab-tables = Tables
editor-tab-balance = Balance

## The tools

tool-brush = Brush
tool-brush-hint = Drag to paint the chosen terrain.
tool-line = Line
tool-line-hint = Drag from one end to the other.
tool-fill = Fill
tool-fill-hint = Paints every joined hex of one terrain.
tool-eyedropper = Eyedropper
tool-eyedropper-hint = Takes up a hex's terrain and height.
tool-raise = Raise
tool-raise-hint = Drag to lift the ground one level.
tool-lower = Lower
tool-lower-hint = Drag to sink the ground one level.
tool-level = Level
tool-level-hint = Drag to set the ground to one height.
tool-select = Select
tool-select-hint = Drag to select, with Shift to add. Drag the selection to move it.
tool-unit = Unit
tool-unit-hint = Click to place or inspect, drag to move, right-click to delete.
tool-zone = Zone
tool-zone-hint = Drag to paint the chosen zone. Start inside it to erase.
tool-probe = Probe
tool-probe-hint = Click a hex to see its sight and reach. They stay while you paint; { $back } clears them.
tool-paste = Paste
tool-paste-hint = Click to lay the copy down. { $back } puts it away.

## Their options

tool-size = Size
tool-symmetry = Symmetry
tool-symmetry-mirror = Left–right
tool-symmetry-flip = Top–bottom
tool-symmetry-half-turn = Half turn
tool-height = Height
tool-sight-range = Sight range
tool-reach-of = Reach of
tool-void = No hex at all
tool-faction = Faction
editor-copy = Copy
editor-cut = Cut
editor-paste = Paste
editor-duplicate = Duplicate
editor-turn = Turn
editor-mirror = Mirror
editor-clear = Clear

## What came of a command

editor-copied = { $hexes ->
    [one] Copied { $hexes } hex
   *[other] Copied { $hexes } hexes
}
editor-nothing-copied = Nothing has been copied yet
editor-nothing-selected = Select some hexes first
editor-no-units-chosen = Inspect a unit, or select some, first
editor-fast-forward = The computer is playing up to round { $round }…
editor-over-before = The battle is over before round { $round }, even if nobody does anything
editor-reloaded = The file has changed on disk, and has been loaded again
editor-changed-on-disk = The file has changed on disk. It was not loaded again, as there are unsaved changes here.
editor-not-reloaded = The file has changed on disk, but cannot be opened, so this is the old copy: { $reason }
editor-unplayable = It cannot be played yet: { $reason }
editor-mend-errors = Mend the errors in the list first
editor-no-recovery = No recovery copy could be kept: { $reason }

## Why an edit was refused

edit-name-taken = another unit is named { $name }
edit-name-needed = an objective, a trigger or a lesson names this unit, so it needs a name
edit-no-room-for-copy = there is no free hex for a copy
edit-built-in-table = `{ $id }` is a built-in table
edit-no-room-for-twin = its twin would have nowhere to stand
edit-selection-changed = the selection has changed since it was picked up
edit-selection-off-board = that would move part of the selection off the board
edit-list-full = { $list ->
    [factions] a level holds at most { $limit } factions
    [units] a level holds at most { $limit } units
    [tables] a level holds at most { $limit } tables
    [zones] a level holds at most { $limit } zones
    [triggers] a level holds at most { $limit } triggers
    [lessons] a level holds at most { $limit } lessons
   *[objectives] a level holds at most { $limit } objectives
}
edit-zones-full = a level's zones hold at most { $limit } hexes
edit-zone-hexes = { $hexes ->
    [one] one hex of a zone
   *[other] { $hexes } hexes of zones
}
editor-cut-off = Removed with that edge: { $removed }. Undo puts it all back.
edit-board-size = a board is from 1 to { $limit } hexes each way

## Hints for a first level

editor-hint-paint = Pick a terrain on the left, and drag on the board to paint it. Drag with the right button to look round.
editor-hint-units = { $raise } raises hills. When the land looks right, press { $unit } and click hexes to place the player's units.
editor-hint-enemy = Now choose the other faction, under the units on the left, and place the enemy.
editor-hint-test = { $play_test } plays the level as it stands. { $balance } has the computer play it 1,000 times, and tells you whether it is fair.
editor-hide-hints = Hide hints

## Notes over a unit

editor-note-breaks = { $health ->
    [0] A blast leaves { $remains }
   *[other] { $health } health, then { $remains }
}
editor-note-burns = Burns to { $remains }
editor-note-table = one of the { $table }
editor-note-dormant = dormant
editor-note-arrives = round { $round }

## The form for the level

form-name = Name
form-briefing = Briefing
form-turns = Turns
form-turns-initiative = Units, by speed
form-turns-teams = Whole sides
form-round-limit = Round limit
form-size = Size
form-size-tip = Columns and rows. The board grows or shrinks at the right and the bottom.
form-edges = Add or remove at the
form-edge-left = Left
form-edge-right = Right
form-edge-top = Top
form-edge-bottom = Bottom
form-layout = Staggered
form-obstacle-scale = Obstacle scale
form-obstacle-scale-tip = How much of its hex a collider fills. Smaller lets more grazing shots by.
form-mods = Mods in force: { $mods }. The file names those that the level uses.

## The form for factions

form-faction-name-tip = What players read, as in “Royal archer”. Leave it empty to go by the id above.
form-add-faction = Add a faction
form-allies = Factions on one team are allies.
form-promote = Act earlier
form-promote-tip = When whole sides take turns, they go in this order
form-first-already = it is first already
form-remove-faction = Remove this faction and its units
form-team-and-colour = Team, colour
form-colour = Colour
form-colour-tip = Such as #A869D9
form-colour-code = Code
form-colour-usual = By allegiance
form-red = Red
form-green = Green
form-blue = Blue
form-control = Played by
form-control-person = Person
form-control-computer = Computer
form-control-neutral = Neutral
form-skill = Skill

## The list of units, and the form for one

form-units-hint = With the Unit tool, click the board to place a unit or to inspect one. Tick several, or select their hexes, to change them together.
form-unit-entry = { $unit }, { $faction } at { $at }
form-entry-at-start = from the start
form-entry-arrives = arrives in round { $round }
form-entry-dormant = dormant
form-select-unit = Select it
form-group = { $units ->
    [one] { $units } selected unit
   *[other] { $units } selected units
}
form-remove-units = Remove these units
form-unit-of-kind = The { $kind }
form-unit-of-table = The unit
form-all-units = ‹ All
form-remove-unit = Remove this unit
form-name-and-hex = Name, hex
form-faction = Faction
form-arrives = Arrives
form-arrives-at-start = At once
form-arrives-later = Later
form-arrives-by-trigger = By trigger
form-arrival-round = In round
form-stance = Stance, when the computer plays it
form-guard-radius = Radius
form-wait-round = Until round
form-kind = Kind
form-table = Or drawn at random from
form-overrides = Overrides. An empty one keeps the kind's own.
form-usual-stat = { $kind }: { $value }
form-weapons = Weapons
form-abilities = Abilities

## The forms for objectives and tables

form-add-objective = Add an objective
form-rout = A team also wins when no enemy is left.
form-objective-team = For
form-copy-objective-tip = Adds the same objective again, zone and all, to give to another team
form-remove-objective = Remove this objective
form-goal-slay = Slay
form-goal-protect = Protect
form-goal-reach = Reach
form-goal-hold = Hold
form-goal-survive = Survive
form-goal-unit = Unit
form-goal-rounds = Rounds
form-goal-zone = Zone
form-by-round = By round
form-by-round-tip = The last round in which it counts. Leave it empty for no limit.
form-optional = Side goal
form-optional-tip = It is shown and ticked off, but neither wins the battle nor loses it
form-goal-dormant = By trigger
form-goal-dormant-tip = It does not count, and is not shown, until a trigger adds it
form-and = And the one above
form-and-tip = The team must meet this as well as its objective above. Otherwise either one wins.
form-add-table = Add a table
form-tables-hint = A unit can be drawn from a table in place of having a kind. A kind that is listed twice comes twice as often.
form-remove-table = Remove this table

## The list of problems

editor-problem-of-trigger = Trigger { $number }: { $message }
editor-no-problems = No problems. The level is ready to play.
editor-problems = { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}

## The balance report

balance-start = { $battles ->
    [one] Play { $battles } battle
   *[other] Play { $battles } battles
}
balance-purpose = The computer plays every faction, to tell you whether the map is fair and what goes unused. You can go on editing meanwhile.
balance-stale = Stale: the level has changed since. Play again to compare.
balance-played = { $battles ->
    [one] { $battles } battle, of { $rounds } rounds on average
   *[other] { $battles } battles, of { $rounds } rounds on average
}
balance-share = Share of battles
balance-share-tip = The range is a 95% confidence interval.
balance-earlier = was { $share }
balance-watch = Watch one of these battles
balance-none-to-watch = there has been none
balance-heat = Heat map: larger and brighter is more
balance-heat-walked = Walked
balance-heat-fought = Fought
balance-heat-died = Died
balance-side-goals = Side goals met
balance-triggers = Battles in which a trigger fires
balance-firings = { $share }, { $mean } a battle
balance-survival = Battles that a unit survives
balance-never-arrives = never arrives

## Finding the enemies' strength

tuning-wanted = The player's side should win, in %
tuning-find = Find
tuning-tip = Tries the enemies at several strengths, with the computer playing every side
tuning-running = Playing…
tuning-health = Enemy health at { $health }%
tuning-health-and-attack = Enemy health at { $health }%, and attack { $attack }
tuning-answer = { $strength }: { $team } wins { $share } ({ $range }) of fresh battles.
tuning-far = No strength came nearer. Something else decides this level.
tuning-apply = Apply this strength
tuning-unchanged = the level is at this strength already
tuning-stale = the level has changed since
tuning-applied = The enemies have their new stats. Undo puts the old ones back.

## A new level

new-level-title = A new level
new-level-columns = Columns
new-level-rows = Rows
new-level-ground = Ground
new-level-blank = Blank
new-level-generated = Generated
new-level-symmetric = Generated, symmetric
new-level-seed = Seed
new-level-bad-columns = for columns, enter a number from { $least } to { $greatest }
new-level-bad-rows = for rows, enter a number from { $least } to { $greatest }
new-level-bad-seed = for the seed, enter a whole number
new-level-open = Open or import…
new-level-create = Create

## The questions that guard unsaved work

editor-save-first = Save first?
editor-has-changes = { $level } has changes that are not saved.
editor-discard = Discard changes
editor-replace-question = Replace the file?
editor-file-exists = A file of that name exists already.
editor-file-changed = The file may have changed on disk since it was opened here.
editor-replace = Replace
editor-backup = Its contents and any comments inside it are replaced, and kept only in a .bak file beside it.
editor-choose-file = Save as…
editor-save-elsewhere = Save somewhere else…

## Opening, saving and exporting

editor-saved = Saved to { $path }
editor-not-saved = The level was not saved
editor-still-open = Your work is still open.
editor-exported = The level is ready to send
editor-exported-contents = { $mods ->
    [0] It holds the level, which needs no mod. Your friend unpacks it and opens the level inside.
    [one] It holds the level and { $mods } mod. Your friend unpacks it and opens the level inside.
   *[other] It holds the level and { $mods } mods. Your friend unpacks it and opens the level inside.
}
editor-not-exported = The level was not exported
editor-partly-imported = The map was imported, but not all of it
editor-import-loss = { $loss }.

## The file browser

browser-open = Open a level, or a Wesnoth or Tiled map
browser-save = Save the level as
browser-places = Places
browser-home = Home
browser-working-folder = Working folder
browser-recent = Recent
browser-built-in = A copy of a built-in level
browser-empty = No levels here
browser-unreadable = This folder cannot be read: { $reason }
browser-unlisted = { $count } more; type a name to reach them
browser-path = File name, or any path

mood-land = Beyond
mood-time = Time
mood-weather = Weather
mood-land-automatic = Like the board
mood-valley = Valley
mood-forest = Forest
mood-marsh = Marsh
mood-desert = Desert
mood-highlands = Highlands
mood-ashlands = Ashlands
mood-coast = Coast
mood-dawn = Dawn
mood-day = Day
mood-dusk = Dusk
mood-night = Night
mood-clear = Clear
mood-mist = Mist
mood-rain = Rain
mood-snow = Snow
mood-embers = Embers
level-untitled = Untitled
