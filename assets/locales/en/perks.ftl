## What a perk or an item does. $when is the circumstance of the attack.

perk-with-facts = { $perk }: { $facts }
perk-attacking =
    { $when ->
        [melee] { $by } { $stat } in melee
        [shot] { $by } { $stat } for its shots
        [reaction] { $by } { $stat } for its reaction strikes and overwatch shots
        [unseen] { $by } { $stat } when it attacks unseen
        [height] { $by } { $stat } from higher ground
        [flanking] { $by } { $stat } when it flanks
        [cover] { $by } { $stat } against a target in cover
        [engaged] { $by } { $stat } when it shoots with an enemy beside it
        [screened] { $by } { $stat } when it shoots past another unit
       *[always] { $by } { $stat }
    }
perk-defending =
    { $when ->
        [melee] { $by } { $stat } in melee
        [shot] { $by } { $stat } against shots
        [reaction] { $by } { $stat } against reaction strikes and overwatch
        [height] { $by } { $stat } against attacks from higher ground
        [flanking] { $by } { $stat } when it is flanked
        [cover] { $by } { $stat } against shots while it has cover
        [engaged] { $by } { $stat } against a shooter that has an enemy beside it
        [screened] { $by } { $stat } against shots that pass another unit
       *[always] { $by } { $stat }
    }
perk-ignore =
    { $when ->
        [height] Higher ground gives no bonus against it
        [flanking] Flanking gives no bonus against it
        [cover] Its shots ignore cover
        [engaged] It shoots as well with an enemy beside it
        [screened] Its shots ignore screening
       *[unseen] Being unseen gives no bonus against it
    }
perk-grant = Gains { $ability }. { $facts }
perk-replace = { $old } becomes { $ability }. { $facts }
perk-wield =
    { $range ->
        [1] { $damage }, melee, in place of its first weapon
       *[other] { $damage }, range { $range }, in place of its first weapon
    }
perk-vision =
    Sees { $hexes ->
        [one] 1 hex
       *[other] { $hexes } hexes
    } further under fog
perk-slippery = Leaving an enemy's reach draws no strike
card-perks = Perks and kit

## Why a unit cannot take one

perk-redundant = { $unit } already has what { $perk } gives
perk-no-room = { $perk } gives an ability, and { $unit } already has the { $limit } that a unit can
perk-lacks = { $perk } improves { $ability }, which { $unit } lacks
