## Why no level can be made under the mods in force

generate-failed = The level cannot be made
generate-no-ground = no level can be generated with these mods: none of their terrains can be walked on
generate-no-meeting = no level can be generated with these mods: their kinds of unit cannot move so as to meet
generate-unplayable = this seed gives no playable level with these mods, though another may: { $cause }

## A generated level's name

generate-name =
    { $first ->
        [0] Alder
        [1] Heron
        [2] Otter
        [3] Bramble
        [4] Kestrel
        [5] Thorn
        [6] Willow
       *[7] Badger
    } { $second ->
        [0] Crossing
        [1] Vale
        [2] Water
        [3] Reach
        [4] Bridge
       *[5] Meadows
    }

new-level-land = Land
land-name =
    { $land ->
        [forest] Forest
        [marsh] Marsh
        [desert] Desert
        [highlands] Highlands
        [ashlands] Ashlands
       *[valley] Valley
    }
