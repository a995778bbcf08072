## Opening and renaming a level

level-not-found = there is no such level
level-is-save = is a saved battle, not a level: "play" and "replay" open it
level-is-map = is another game's map: convert it with "sightline import", or open it in the editor
level-has-no-name = the file has no name to change
level-not-renamed = { $path } could not be renamed: { $reason }

## The rows of a board

grid-empty = "terrain" has no hexes
grid-row-too-long = this row has { $width } hexes, and the limit is { $limit }
grid-uneven-row =
    row { $row } of "{ $field }" has { $width ->
        [one] 1 hex
       *[other] { $width } hexes
    }, but the board is { $columns } wide
grid-uneven-heights =
    "heights" has { $heights ->
        [one] 1 row
       *[other] { $heights } rows
    }, but "terrain" has { $terrain }
grid-unknown-glyph = unknown terrain glyph "{ $glyph }": expected one of { $known }
grid-bad-height = "{ $glyph }" is not a height: expected a digit from 0 to 9

## Errors. $unit, $other and $enemy are a unit's name, or one of the first two messages.

level-unit-of-kind = the { $kind }
level-unit-unnamed = the unit
level-unit-needs-kind = a unit needs either a "kind" or a "table" to draw one from
level-wait-round = the round to wait for is { $round }, but must be from { $least } to { $most }
level-unit-shares = { $unit } shares { $at } with { $other }
level-unit-off-board = { $unit } at { $at } is off the board, which is { $columns } wide and { $rows } high
level-unit-cannot-stand = { $unit } cannot stand on the { $terrain } at { $at }
level-drawn-unit-cannot-stand = a { $kind } drawn from "{ $table }" cannot stand on the { $terrain } at { $at }
level-no-factions = the level is unfinished: it has no factions and no units
level-no-units = the level is unfinished: it has no units
level-one-team = a battle needs units on at least two teams, neutrals not counted
level-objective-team = this objective is for team { $team }, which has no units that can win
level-objective-shared-name = { $count } units are named "{ $name }", and an objective must mean one
level-zone-empty = the objective's zone has no hexes
level-zone-off-board = the zone's hex { $at } is off the board

## Warnings

level-unit-unreachable = { $unit } at { $at } cannot be reached by any unit of team { $team }
level-unit-under-fire = { $unit } at { $at } starts under fire from { $enemy } at { $from }
level-lesson-no-unit = this lesson is never shown, as no unit is named { $name }
level-unit-late = { $unit } arrives after the round limit of { $limit }
level-lesson-no-ability = this lesson is never shown, as no unit has the ability { $ability }
level-lesson-late = this lesson is never shown, as it waits past the round limit of { $limit }
level-lesson-off-board = this lesson points at a hex that is not on the board
level-zone-unreachable = the objective's zone cannot be reached by team { $team }
level-objective-late = this objective outlasts the round limit of { $limit }
