## Commands

command-error = error: { $reason }
command-built-without-window = this build has no window
command-no-window = { $reason }; `play` and `replay` also work in the terminal, as in `sightline play ford --text`
command-save-takes-no-setup = a save has its own seed, luck and players, so it takes no --seed, --steady or --ai
command-replay-needs-seed = { $file } is a level, not a save; add --seed N to watch the computer play it
command-off-board = { $at } is off the board, which is { $columns } wide and { $rows } high

show-heading = { $name }: { $columns } × { $rows }, { $layout }, { $turns }
# The items of a unit's line.
show-drawn-unit = { $faction }, one of the { $table }
show-dormant = dormant at { $at }
show-zone = Zone { $id }: { $hexes }
show-trigger = Trigger { $number }. { $text }
show-stands = at { $at }
show-arrives = at { $at }, arrives in round { $round }

path-found = Cost { $cost }: { $hexes }
path-not-found = No route leads from { $from } to { $to }.

sight-from-void = { $from } is void: there is no hex to look from
sight-clear = Clear: { $hexes }
sight-cover = In cover: { $hexes }
sight-blocked = Blocked:
sight-blocked-by = { $at } by { $obstacle } at { $by }

## Maps

map-heights = Heights
map-legend = { $glyph } { $terrain }: { $facts }
map-smoke = { $glyph } Smoke until round { $round } begins: { $hexes }
map-fire = { $glyph } Fire until round { $round } begins: { $hexes }
map-catching = Catches fire as round { $round } begins: { $hexes }
map-no-hexes = none

## Text play

terminal-briefing = { $name } (seed { $seed })
terminal-welcome = Type `help` for the orders.
terminal-ready = > { $unit } at { $at }: { $points } movement, action ready
terminal-ready-after-action = > { $unit } at { $at }: { $points } movement, action taken
terminal-refused = Refused: { $reason }
terminal-undone = Undone
terminal-saved = Saved to { $path }
terminal-odds = { $target }: { $odds }
terminal-hint = The computer would { $plan }
terminal-hint-orders = To do that, type: { $orders }
terminal-options-move = Move: { $hexes }
terminal-options-attack = Attack: { $hexes }
terminal-options-structures = Attack a structure: { $hexes }
terminal-options-use = Use { $ability }: { $hexes }

terminal-round = Round { $round } of at most { $limit }
terminal-unit = { $name } (unit { $number })
terminal-unit-summary = { $mark } { $unit }, { $title }, at { $at }, height { $height }, { $health }/{ $full } health, { $weapon }
terminal-stance = Stance: { $stance }
terminal-watches = Watches { $hexes }
terminal-nowhere-hidden = No hex in reach is hidden from any enemy
terminal-coming = To come: { $unit }, { $title }, in round { $round }, near { $at }
terminal-zone = Zone for { $team }: { $zone }
terminal-hex = { $at }: { $terrain }, height { $height }
terminal-in-zone = In a zone for { $team }

## Lines that cannot be read

terminal-empty-line = the line is empty; `help` lists the orders
terminal-long-line = the line is longer than the limit of { $limit } bytes
terminal-usage = write that as `{ $form }`
terminal-usage-either = write that as `{ $form }` or `{ $other }`
terminal-no-home = no home folder is known, so write the path without `~`

## What each order does

terminal-help-move = walk the cheapest route, through any waypoints
terminal-help-attack = attack a unit, a gate or the like with the weapon in hand
terminal-help-use = use an ability on a hex, which may be the unit's own
terminal-help-equip = change weapons; free, once a turn
terminal-help-evade = raise evasion until the unit's next turn
terminal-help-flee = leave the field when the round ends
terminal-help-delay = act after that unit (Initiative)
terminal-help-select = give orders to another unit (Teams)
terminal-help-end = end the turn
terminal-help-undo = take back an order, as far as the last roll
terminal-help-odds = the forecast of an attack or an ability, with its working
terminal-help-odds-from = the same, as if the unit stood on another hex
terminal-help-danger = the reaction strikes on the way to a hex, and the chance of dying there
terminal-help-look = a hex, and the stats, stance, weapons and abilities of the unit there
terminal-help-board = the ground as it is now, and what its glyphs stand for
terminal-help-sight = what is seen from a hex, up to RANGE hexes away
terminal-help-hidden = the hexes in reach that enemies cannot see, and which enemies
terminal-help-hint = what the computer would do, and why
terminal-help-auto = let the computer play the rest of this turn
terminal-help-options = the moves, attacks and abilities that are legal now
terminal-help-state = the board, the units and the objectives
terminal-help-save = save the battle; `sightline play FILE` goes on with it
terminal-help-help = this list
terminal-help-quit = leave the game
terminal-help-notation = C,R is a hex as column,row, counted from 0 at the top left. ID is a unit's number.

## Campaigns and expeditions

command-run-takes-no-setup = a saved run has its own seed and options, so none can be given
command-run-skill = in a run, `--ai SKILL` is the squad's skill, and `--difficulty SKILL` the opponent's
command-run-no-report = `--report` is for a single level
command-options-need-run = `--difficulty`, `--no-deaths` and `--steady` are for `--campaign` and `--expedition`
terminal-help-squad = list the squad, with their perks, kit and deeds
terminal-help-camp = before the battle begins, go back to camp
terminal-help-concede = give the battle up
terminal-help-march = go to the battle of this number
terminal-help-perk = have a member learn one of the two perks on offer
terminal-help-field = have a member go, in place of the last in line
terminal-help-bench = have a member stay, so that the next in line goes
terminal-help-give = hand a member a weapon or an item, from the stash or from another
terminal-help-stow = put a member's weapon or item in the stash
terminal-help-suggested = make the suggested choice
terminal-help-offers = list where the squad can go, and how often the computer wins there
terminal-help-save-run = write the whole run to a file
terminal-camp-too-late = the battle has begun; `concede` gives it up
terminal-run = { $title } ({ $conditions }, seed { $seed })
terminal-run-over = The run is over. { $verdict }. `squad` and `save FILE` still work.
terminal-camp-ready = In camp. Your choice?
terminal-member = { $member }: { $rank }, { $health } health. { $progress }
terminal-dead-member = { $member }: { $rank }, dead
terminal-perk = { $text } (`{ $id }`)
terminal-stash = In the stash:
terminal-offer = { $number }. { $name }
terminal-enemies = Enemies: { $enemies }
terminal-reward = Reward: { $reward }
terminal-side-reward = For the side goal: { $reward }
terminal-party = Going: { $party }
terminal-rating = The computer wins { $won } of { $played } with this party.
terminal-perk-due = { $member } has a perk to choose. { $rank }.
terminal-perk-option = `{ $order }`: { $text }
terminal-suggested = Suggested: `{ $order }`
terminal-learned = { $member } learns { $perk }.
terminal-given = { $member } takes { $item }.
terminal-stowed = { $member } puts it in the stash.
terminal-marching = The squad marches to { $name }.
terminal-part = { $member }: { $facts }
terminal-member-name = { $name } (member { $number })
