## The names of keys

key-with-control = Ctrl+{ $key }
key-with-alt = Alt+{ $key }
key-with-shift = Shift+{ $key }
key-escape = Esc
key-space = Space
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-up = Up
key-down = Down
key-left = Left
key-right = Right

## Why a key cannot be bound

keys-clash = { $key } would then clash with “{ $meaning }”.
keys-quits = { $key } quits programs on macOS, so nothing is bound to it.
keys-needed-for-typing = “{ $meaning }” works while typing, so it needs Ctrl, Alt or a function key.

## What keys do everywhere

keys-focus = Choose a button
keys-back = Back out
keys-help = This list

## On any board

keys-pan = Pan (or drag with the middle button)
keys-orbit = Orbit (or drag with the right button)
keys-zoom = Zoom (or the wheel)
keys-frame = Frame the board
keys-grid = Show or hide the grid

## In a battle

keymap-battle = Battle keys
keys-move = Choose a destination
keys-attack = Choose a melee or a ranged target
keys-abilities = Abilities
keys-equip = Change weapons
keys-stances = Evade, delay, flee
keys-end = End the turn
keys-undo = Undo
keys-next-unit = Next unit, when factions take turns
keys-step-cursor = Step the cursor
keys-step-unit = Step the unit
keys-corner-cursor = Step the cursor across a corner
keys-corner-unit = Step the unit across a corner
keys-jump = Cursor to the unit, or the next target
keys-confirm = Click the cursor's hex
keys-waypoint = Add a waypoint (or Shift+click)
keys-danger = Show danger over the whole reach
keys-hint = A hint
keys-exposure = Show where the enemy can see
keys-log = Scroll the log
keys-tracker = Scroll the turn order
keys-briefing = Show the briefing
keys-quick = Quick save, quick load
keys-end-play-test = Back to the editor, in a play-test

## In a replay

keymap-replay = Replay keys
keys-replay-play = Play or pause
keys-replay-step = One order back, or on
keys-replay-ends = To the start, or the end
keys-replay-speed = Slower, faster
keys-review = Show or hide the review
keys-take-over = Take over from here

## In the editor

keymap-editor = Editor keys
keys-paint-tools = Brush, line, fill, eyedropper
keys-ground-tools = Raise, lower, level
keys-other-tools = Select, unit, zone, probe
keys-brush-size = Brush size
keys-symmetry = Next symmetry
keys-clipboard = Copy, cut, paste
keys-reorient = Turn or mirror the selection or the copy
keys-delete = Clear the selection, or delete the unit
keys-history = Undo, redo
keys-views = Sight, reach, colliders, from above
keys-open = New, open
keys-save = Save, save as
keys-export = Export with its mods
keys-balance = Start or cancel the balance report
keys-play-test = Play-test
keys-leave = Leave the editor
keys-duplicate = Duplicate the chosen units
keys-heights = Show heights
keys-whole-log = Open or close the whole log
keys-hold-forecast = Hold for more detail, and to point at the forecast
keys-scroll = Scroll a dialog
keys-panels = Go to the buttons round the board, or back
keys-use-tool = Use the tool at the cursor; take hold or let go
pad-left-stick = Left stick
pad-right-stick = RS { $way }
