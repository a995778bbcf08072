### Model-translated from the English.

rules-file-missing = fehlt
rules-control-characters = Steuerzeichen sind hier nicht erlaubt
rules-empty-id = die ID ist leer
rules-repeated-id = die ID `{ $id }` wird doppelt verwendet
rules-too-many-entries = zusammen mit den anderen Regeln überschreitet dies die Grenze von { $limit } Einträgen
rules-long-loadout = { $count } sind aufgeführt, die Grenze liegt bei { $limit }
rules-listed-twice = { $sort ->
    [ability] die Fähigkeit `{ $id }` ist doppelt aufgeführt
   *[weapon] die Waffe `{ $id }` ist doppelt aufgeführt
}
rules-no-weapon = eine Einheit braucht mindestens eine Waffe
rules-empty-table = die Tabelle `{ $id }` ist leer; führe mindestens einen Typ auf
rules-no-terrain = es muss mindestens ein Gelände geben
rules-bad-glyph = ein Geländezeichen muss ein sichtbares Zeichen außer " und \ sein
rules-glyph-taken = das Zeichen `{ $glyph }` steht schon für { $terrain }
rules-enterable-void = nichts kann eine Leere betreten, also hat sie kein `cost` und ist nicht `wet`
rules-repeated-effect = nur `Status` darf mehrfach aufgeführt werden
rules-push-with-area = Stoßen, Ziehen und Tauschen brauchen ein einzelnes Ziel, also muss `area` 0 sein
rules-harmful-healing = eine heilende Fähigkeit kann nicht zugleich schaden, stoßen, verfehlen oder nur auf `Foes` wirken
rules-two-shifts = von `Push`, `Pull` und `Swap` darf nur eines aufgeführt werden
rules-bad-telegraph = eine angekündigte Fähigkeit kann nicht verfehlen und hat nur Effekte aufs Gelände und festen `Damage`, etwa `Damage(8, 8)`
rules-bad-leap = `Leap` steht allein, mit der Reichweite `Sight`, ohne `area` und ohne `can_miss`
rules-bad-dash = `Dash` braucht die Reichweite `Own` und verträgt sich weder mit einem Angriff noch mit `Break`
rules-bad-swap = `Swap` braucht eine andere Einheit, also kann die Reichweite nicht `Own` sein
rules-bad-groundwork = eine Fähigkeit, die das Gelände ändert, kann nicht zugleich verfehlen, stoßen, ziehen oder tauschen
rules-bad-raise = `Raise` braucht ein anderes Feld als das eigene und verträgt sich nicht mit `Break`
rules-becomes-void = `{ $id }` ist eine Leere, und kein Feld kann dazu werden
rules-burns-for-ever = hier würde das Feuer nie erlöschen: { $chain }
rules-health-without-remains = ein Gelände mit `health` braucht ein `breaks_to`
rules-breaks-to-itself = ein Gelände kann nicht zu sich selbst zerfallen

rules-entries-range = die Zahl der Einträge ist { $value }, erlaubt ist { $least } bis { $most }
rules-effects-range = die Zahl der Effekte ist { $value }, erlaubt ist { $least } bis { $most }
rules-turns-range = die Zahl der Züge ist { $value }, erlaubt ist { $least } bis { $most }
rules-push-range = die Stoßweite ist { $value }, erlaubt ist { $least } bis { $most }
rules-pull-range = die Ziehweite ist { $value }, erlaubt ist { $least } bis { $most }
rules-blast-range = der Schaden an Bauwerken ist { $value }, erlaubt ist { $least } bis { $most }
rules-rounds-range = die Zahl der Runden ist { $value }, erlaubt ist { $least } bis { $most }
rules-dash-range = die gewonnene Bewegung ist { $value }, erlaubt ist { $least } bis { $most }
rules-least-range = { $amount ->
    [healing] die Mindestheilung ist { $value }, erlaubt ist { $least } bis { $most }
    [bonus] der Mindestbonus ist { $value }, erlaubt ist { $least } bis { $most }
   *[damage] der Mindestschaden ist { $value }, erlaubt ist { $least } bis { $most }
}
rules-greatest-range = { $amount ->
    [healing] die Höchstheilung ist { $value }, erlaubt ist { $least } bis { $most }
    [bonus] der Höchstbonus ist { $value }, erlaubt ist { $least } bis { $most }
   *[damage] der Höchstschaden ist { $value }, erlaubt ist { $least } bis { $most }
}
rules-span-reversed = { $amount ->
    [healing] die Mindestheilung, { $least }, liegt über der Höchstheilung, { $greatest }
    [bonus] der Mindestbonus, { $least }, liegt über dem Höchstbonus, { $greatest }
   *[damage] der Mindestschaden, { $least }, liegt über dem Höchstschaden, { $greatest }
}

rules-perk-effects-range = ein Talent hat { $least } bis { $most } Effekte, dieses hat { $value }
rules-perk-bonus-range = der Bonus ist { $value }, erlaubt ist { $least } bis { $most }
rules-perk-stat = nur `Accuracy`, `Attack`, `Evasion` und `Defense` können von Umständen abhängen; verwende für die anderen `Bonus`
rules-perk-position = die Stellung der beiden kann den Wurf ändern, aber nicht den Schaden; verwende `Accuracy` oder `Evasion`
rules-perk-unseen = ein Ziel hat keinen Bonus gegen ungesehene Angreifer; verwende `Ignore(Unseen)`
rules-perk-ignore = nur `Unseen`, `HighGround`, `Flanking`, `Cover`, `Engaged` und `Screened` lassen sich ignorieren
rules-perk-ordinary = das ist die gewöhnliche Fortbewegung, das Talent wäre also wirkungslos
rules-levels-rise = jede Stufe muss mehr Erfahrung verlangen als die vorige, und die erste mehr als 0
rules-no-kinds = führe mindestens einen Typ auf
rules-empty-name = der Name ist leer
rules-list-length = `{ $name }` hat { $length } { $length ->
    [one] Eintrag
   *[other] Einträge
}, erlaubt sind { $least } bis { $most }
