## Mistakes in the rules files, and in the parts of a level that are like them

rules-file-missing = is missing
rules-control-characters = control characters are not allowed here
rules-empty-id = the id is empty
rules-repeated-id = the id `{ $id }` is used twice
rules-too-many-entries = with the other rules, this is past the limit of { $limit } entries
rules-long-loadout = { $count } are listed, and the limit is { $limit }
rules-listed-twice =
    { $sort ->
        [ability] the ability `{ $id }` is listed twice
       *[weapon] the weapon `{ $id }` is listed twice
    }
rules-no-weapon = a unit needs at least one weapon
rules-empty-table = the table `{ $id }` is empty; list at least one kind
rules-no-terrain = there must be at least one terrain
rules-bad-glyph = a glyph must be a visible character other than " and \
rules-glyph-taken = the glyph `{ $glyph }` already stands for { $terrain }
rules-enterable-void = nothing can enter a void, so it has no `cost` and is not `wet`
rules-repeated-effect = only `Status` can be listed more than once
rules-push-with-area = a push, a pull or a swap needs a single target, so `area` must be 0
rules-harmful-healing = an ability that heals cannot also damage, push, miss or affect only `Foes`
rules-two-shifts = only one of `Push`, `Pull` and `Swap` can be listed
rules-bad-telegraph = a telegraphed ability cannot miss, and has only effects on the ground and a fixed `Damage`, such as `Damage(8, 8)`
rules-bad-leap = `Leap` goes alone, with a range of `Sight`, no `area` and no `can_miss`
rules-bad-dash = `Dash` needs the range `Own`, and cannot go with an attack or with `Break`
rules-bad-swap = `Swap` needs another unit, so its range cannot be `Own`
rules-bad-groundwork = an ability that changes the ground cannot also miss, push, pull or swap
rules-bad-raise = `Raise` needs a hex other than the user's own, and cannot go with `Break`
rules-becomes-void = `{ $id }` is a void, and no hex can become one
rules-burns-for-ever = fire would never go out here: { $chain }
rules-health-without-remains = a terrain with `health` needs a `breaks_to`
rules-breaks-to-itself = a terrain cannot break into itself

## Numbers out of range

rules-entries-range = the number of entries is { $value }, but must be from { $least } to { $most }
rules-effects-range = the number of effects is { $value }, but must be from { $least } to { $most }
rules-turns-range = the number of turns is { $value }, but must be from { $least } to { $most }
rules-push-range = the push is { $value }, but must be from { $least } to { $most }
rules-pull-range = the pull is { $value }, but must be from { $least } to { $most }
rules-blast-range = the damage to structures is { $value }, but must be from { $least } to { $most }
rules-rounds-range = the number of rounds is { $value }, but must be from { $least } to { $most }
rules-dash-range = the movement gained is { $value }, but must be from { $least } to { $most }
rules-least-range =
    { $amount ->
        [healing] the least healing is { $value }, but must be from { $least } to { $most }
        [bonus] the least bonus is { $value }, but must be from { $least } to { $most }
       *[damage] the least damage is { $value }, but must be from { $least } to { $most }
    }
rules-greatest-range =
    { $amount ->
        [healing] the greatest healing is { $value }, but must be from { $least } to { $most }
        [bonus] the greatest bonus is { $value }, but must be from { $least } to { $most }
       *[damage] the greatest damage is { $value }, but must be from { $least } to { $most }
    }
rules-span-reversed =
    { $amount ->
        [healing] the least healing, { $least }, is above the greatest, { $greatest }
        [bonus] the least bonus, { $least }, is above the greatest, { $greatest }
       *[damage] the least damage, { $least }, is above the greatest, { $greatest }
    }

## Perks, squads and expeditions

rules-perk-effects-range = a perk has from { $least } to { $most } effects, and this one has { $value }
rules-perk-bonus-range = the bonus is { $value }, but must be from { $least } to { $most }
rules-perk-stat = only `Accuracy`, `Attack`, `Evasion` and `Defense` can depend on a circumstance; use `Bonus` for the others
rules-perk-position = where the two stand can change the roll, but not the damage; use `Accuracy` or `Evasion`
rules-perk-unseen = a target has no bonus against an unseen attacker; use `Ignore(Unseen)`
rules-perk-ignore = only `Unseen`, `HighGround`, `Flanking`, `Cover`, `Engaged` and `Screened` can be ignored
rules-perk-ordinary = that is the ordinary way to move, so the perk would do nothing
rules-levels-rise = each level must take more experience than the one before, and the first more than 0
rules-no-kinds = list at least one kind
rules-empty-name = the name is empty
rules-list-length = `{ $name }` has { $length } { $length ->
        [one] entry
       *[other] entries
    }, but must have from { $least } to { $most }
