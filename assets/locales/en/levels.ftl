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
level-dormant-and-due = a unit is either dormant or "arrives" in a round, and cannot be both
level-shared-name = { $count } units are named "{ $name }", and this must mean one
level-none-chosen = { $what ->
    [unit] no unit is chosen
    [faction] no faction is chosen
    [zone] no zone is chosen
    [flag] the flag has no name
    [counter] the counter has no name
    [objective] no objective is chosen
    [terrain] no terrain is chosen
   *[ability] no ability is chosen
}
level-unit-and-faction = give either a "unit" or a "faction", and not both
level-no-subject = no unit sets this trigger off, so it has no Subject
level-bad-number = this is { $number }, but must be from { $least } to { $most }
level-trigger-team = team { $team } has no units that can win or lose
level-trigger-too-late = the battle is decided by the time that this trigger fires
level-ground-void = a trigger cannot take a hex off the board
level-too-much-ground = the triggers change or reveal more hexes than the limit of { $limit }
level-speech-empty = nothing is said
level-speech-long = this speech has { $length } characters, and the limit is { $limit }
level-hex-off-board = { $at } is off the board
level-deployment-shared = { $unit } and { $other } both start in the deployment zone, and are on different teams
level-zone-empty = the zone has no hexes
level-zone-off-board = the zone's hex { $at } is off the board

## Warnings

level-unit-unreachable = { $unit } at { $at } cannot be reached by any unit of team { $team }
level-unit-under-fire = { $unit } at { $at } starts under fire from { $enemy } at { $from }
level-lesson-empty = this lesson says nothing
level-lesson-no-unit = this lesson is never shown, as no unit is named { $name }
level-unit-late = { $unit } arrives after the round limit of { $limit }
level-lesson-no-ability = this lesson is never shown, as no unit has the ability { $ability }
level-lesson-late = this lesson is never shown, as it waits past the round limit of { $limit }
level-lesson-off-board = this lesson points at a hex that is not on the board
level-zone-unreachable = the objective's zone cannot be reached by team { $team }
level-objective-late = this objective outlasts the round limit of { $limit }
level-objective-hurried = this objective takes more rounds than it is given
level-objective-never-added = this objective is dormant, and no trigger adds it
level-unit-never-arrives = { $unit } at { $at } is dormant, and no trigger brings it in
level-all-dormant = the battle ends as it starts, since dormant units do not count and fewer than two teams have others
level-trigger-late = this trigger waits past the round limit of { $limit }
level-flag-set-too-late = only this trigger sets the flag "{ $flag }", so it can never fire
level-flag-both-ways = the flag "{ $flag }" must be both set and not set, so this trigger can never fire
level-trigger-idle = this trigger does nothing
level-reveal-without-fog = there is nothing to reveal, as the level has no fog
level-nobody-to-arrive = this brings nobody in, as only a dormant unit or a reinforcement can arrive
