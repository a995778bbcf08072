### Model-translated from the English.

level-not-found = dieses Level gibt es nicht
level-is-save = ist ein gespeichertes Gefecht, kein Level: "play" und "replay" öffnen es
level-is-map = ist eine Karte aus einem anderen Spiel: Wandle sie mit "sightline import" um oder öffne sie im Editor
level-has-no-name = die Datei hat keinen Namen, der sich ändern ließe
level-not-renamed = { $path } ließ sich nicht umbenennen: { $reason }

grid-empty = "terrain" hat keine Felder
grid-row-too-long = diese Zeile hat { $width } Felder, die Grenze liegt bei { $limit }
grid-uneven-row = Zeile { $row } von "{ $field }" hat { $width ->
    [one] 1 Feld
   *[other] { $width } Felder
}, das Spielfeld ist aber { $columns } breit
grid-uneven-heights = "heights" hat { $heights ->
    [one] 1 Zeile
   *[other] { $heights } Zeilen
}, "terrain" aber { $terrain }
grid-unknown-glyph = unbekanntes Geländezeichen "{ $glyph }": Erwartet wird eines von { $known }
grid-bad-height = "{ $glyph }" ist keine Höhe: Erwartet wird eine Ziffer von 0 bis 9

level-unit-of-kind = Einheit „{ $kind }“
level-unit-unnamed = Einheit ohne Namen
level-unit-needs-kind = eine Einheit braucht entweder "kind" oder eine "table", aus der ihr Typ gezogen wird
level-wait-round = die abzuwartende Runde ist { $round }, erlaubt ist { $least } bis { $most }
level-unit-shares = { $unit } teilt sich { $at } mit { $other }
level-unit-off-board = { $unit } auf { $at } steht außerhalb des Spielfelds, das { $columns } breit und { $rows } hoch ist
level-unit-cannot-stand = { $unit } kann auf { $at } ({ $terrain }) nicht stehen
level-drawn-unit-cannot-stand = der aus "{ $table }" gezogene Typ „{ $kind }“ kann auf { $at } ({ $terrain }) nicht stehen
level-no-factions = das Level ist unfertig: Es hat weder Fraktionen noch Einheiten
level-no-units = das Level ist unfertig: Es hat keine Einheiten
level-one-team = ein Gefecht braucht Einheiten in mindestens zwei Teams, neutrale nicht mitgezählt
level-objective-team = dieses Ziel gilt für Team { $team }, das keine Einheiten hat, die siegen können
level-dormant-and-due = eine Einheit ist entweder ruhend oder erscheint in einer Runde ("arrives"), nicht beides
level-shared-name = { $count } Einheiten heißen "{ $name }", hier muss aber genau eine gemeint sein
level-none-chosen = { $what ->
    [unit] es ist keine Einheit gewählt
    [faction] es ist keine Fraktion gewählt
    [zone] es ist keine Zone gewählt
    [flag] der Merker hat keinen Namen
    [counter] der Zähler hat keinen Namen
    [objective] es ist kein Ziel gewählt
    [terrain] es ist kein Gelände gewählt
   *[ability] es ist keine Fähigkeit gewählt
}
level-unit-and-faction = gib entweder "unit" oder "faction" an, nicht beides
level-no-subject = keine Einheit löst diesen Auslöser aus, also hat er kein Subject
level-bad-number = der Wert ist { $number }, erlaubt ist { $least } bis { $most }
level-trigger-team = Team { $team } hat keine Einheiten, die siegen oder verlieren können
level-trigger-too-late = das Gefecht ist schon entschieden, wenn dieser Auslöser greift
level-ground-void = ein Auslöser kann kein Feld vom Spielfeld nehmen
level-too-much-ground = die Auslöser ändern oder enthüllen mehr Felder als die Grenze von { $limit }
level-speech-empty = es wird nichts gesagt
level-speech-long = dieser Text hat { $length } Zeichen, die Grenze liegt bei { $limit }
level-hex-off-board = { $at } liegt außerhalb des Spielfelds
level-deployment-shared = { $unit } und { $other } beginnen beide in der Aufstellungszone, gehören aber zu verschiedenen Teams
level-zone-empty = die Zone hat keine Felder
level-zone-off-board = das Zonenfeld { $at } liegt außerhalb des Spielfelds

level-unit-unreachable = { $unit } auf { $at } ist für keine Einheit von Team { $team } erreichbar
level-unit-under-fire = { $unit } auf { $at } beginnt unter Beschuss durch { $enemy } auf { $from }
level-lesson-empty = diese Lektion hat keinen Text
level-lesson-no-unit = diese Lektion erscheint nie, da keine Einheit { $name } heißt
level-unit-late = { $unit } erscheint erst nach dem Rundenlimit von { $limit }
level-lesson-no-ability = diese Lektion erscheint nie, da keine Einheit die Fähigkeit { $ability } hat
level-lesson-late = diese Lektion erscheint nie, da sie über das Rundenlimit von { $limit } hinaus wartet
level-lesson-off-board = diese Lektion zeigt auf ein Feld außerhalb des Spielfelds
level-zone-unreachable = die Zone des Ziels ist für Team { $team } nicht erreichbar
level-objective-late = dieses Ziel dauert länger als das Rundenlimit von { $limit }
level-objective-hurried = dieses Ziel braucht mehr Runden, als seine Frist erlaubt
level-objective-never-added = dieses Ziel ruht, und kein Auslöser fügt es hinzu
level-unit-never-arrives = { $unit } auf { $at } ruht und wird von keinem Auslöser geholt
level-all-dormant = das Gefecht endet gleich zu Beginn, da ruhende Einheiten nicht zählen und weniger als zwei Teams andere haben
level-trigger-late = dieser Auslöser wartet über das Rundenlimit von { $limit } hinaus
level-flag-set-too-late = nur dieser Auslöser setzt den Merker "{ $flag }", also kann er nie greifen
level-flag-both-ways = der Merker "{ $flag }" muss zugleich gesetzt und nicht gesetzt sein, also kann dieser Auslöser nie greifen
level-trigger-idle = dieser Auslöser tut nichts
level-reveal-without-fog = es gibt nichts aufzudecken, da das Level keinen Nebel hat
level-nobody-to-arrive = das holt niemanden, da nur ruhende Einheiten und Verstärkungen erscheinen können
