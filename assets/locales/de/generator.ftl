### Model-translated from the English.

generate-failed = Das Level lässt sich nicht erzeugen
generate-no-ground = mit diesen Mods lässt sich kein Level generieren: Keines ihrer Gelände ist begehbar
generate-no-meeting = mit diesen Mods lässt sich kein Level generieren: Ihre Einheitentypen können einander nicht erreichen
generate-unplayable = dieser Seed ergibt mit diesen Mods kein spielbares Level, ein anderer vielleicht schon: { $cause }

generate-name =
    { $first ->
        [0] Erlen
        [1] Reiher
        [2] Otter
        [3] Brombeer
        [4] Falken
        [5] Dornen
        [6] Weiden
       *[7] Dachs
    }{ $second ->
        [0] furt
        [1] tal
        [2] bach
        [3] grund
        [4] brück
       *[5] wiesen
    }

new-level-land = Land
land-name = { $land ->
    [forest] Wald
    [marsh] Moor
    [desert] Wüste
    [highlands] Hochland
    [ashlands] Aschland
   *[valley] Tal
}
