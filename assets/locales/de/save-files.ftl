### Model-translated from the English.

save-whereabouts = { $level } · Runde { $round }
save-not-a-save = ist kein gespeichertes Gefecht
save-bad-time = erwartet wird eine Zeit wie "2026-03-01T18:30:00Z"
save-roster-length = die Einheitenliste hat { $stored ->
    [one] 1 Einheit
   *[other] { $stored } Einheiten
}, das Level aber { $placed }
save-roster-kind = das Level erlaubt dieser Einheit nicht den Typ "{ $kind }"
save-no-events = diese Ereignisse können kein ganzer Befehl sein: Er hat keine Ereignisse
save-bad-event = dieses Ereignis ist nicht anwendbar: { $reason }
save-bad-order = diese Ereignisse können kein ganzer Befehl sein: { $reason }
save-not-written = das Gefecht ließ sich nicht unter { $path } speichern: { $reason }
save-too-large = es würde die Grenze von { $limit } MiB überschreiten

invalid-unknown = { $what ->
    [team] dieses Team gibt es nicht
    [faction] diese Fraktion gibt es nicht
    [weapon] diese Waffe gibt es nicht
    [own-weapon] diese Waffe hat die Einheit nicht
    [ability] diese Fähigkeit gibt es nicht
    [status] diesen Zustand gibt es nicht
    [perk] dieses Talent gibt es nicht
    [terrain] dieses Gelände gibt es nicht
    [trigger] diesen Auslöser gibt es nicht
   *[objective] dieses Ziel gibt es nicht
}
invalid-number = { $what ->
    [movement] die Bewegung ist { $value }
    [bonus] der Bonus ist { $value }
    [healing] die Heilung ist { $value }
    [height] die Höhe ist { $value }
    [rounds] die Zahl der Runden ist { $value }
    [counter] der Zähler ist { $value }
    [roll] der Wurf ist { $value }
    [stat] ein Wert ist { $value }
    [modifiers] die Summe der Modifikatoren ist { $value }
    [damage-roll] ein Schadenswurf ist { $value }
    [least-damage] der Mindestschaden ist { $value }
    [greatest-damage] der Höchstschaden ist { $value }
   *[damage] der Schaden ist { $value }
}, erlaubt ist { $least } bis { $most }
invalid-over = das Gefecht ist schon vorbei
invalid-round = Runde { $round } kann nicht auf Runde { $last } folgen
invalid-no-turn = niemand ist am Zug
invalid-own-team = eine Fraktion kann sich nicht gegen ihr eigenes Team wenden
invalid-no-unit = es gibt keine Einheit { $number }
invalid-not-due = { $unit } wird nicht erwartet
invalid-absent = { $unit } ist nicht auf dem Schlachtfeld
invalid-elsewhere = { $unit } steht nicht auf { $at }
invalid-gone = { $unit } ist schon fort
invalid-alive = { $unit } hat noch LP
invalid-undead = { $unit } hat keine LP und ist nicht gestorben
invalid-stranded = { $unit } könnte dort nicht stehen
invalid-off-board = { $at } liegt außerhalb des Spielfelds
invalid-occupied = { $at } ist nicht frei
invalid-second-telegraph = { $unit } hat schon einen Angriff angekündigt
invalid-unburnable = auf { $at } kann nichts brennen
invalid-no-structure = auf { $at } hat nichts LP
invalid-no-slot = { $unit } hat diese Fähigkeit schon oder keinen Platz dafür

save-is-run = dies ist eine gespeicherte Kampagne oder Expedition; setze sie mit `sightline campaign FILE` fort
run-not-a-run = dies ist keine gespeicherte Kampagne oder Expedition
run-level-count = die Zahl der Level ({ $levels }) passt nicht zur Zahl der Gefechte ({ $battles })
run-too-few = zu wenige im Trupp sind für das nächste Gefecht einsatzfähig
run-bad-lineup = die Reihenfolge muss jedes Mitglied genau einmal enthalten
run-bad-path = die vorherigen Gefechte führen nicht zu diesem
run-bad-offer = dieses Angebot gibt es im Lager nicht
run-other-party = die ersten Einheiten des Gefechts sind nicht die Mitglieder, die dorthin marschiert sind
run-wrong-slot = `{ $id }` gehört nicht hierher: Talent, Waffe und Gegenstand haben je ihren eigenen Platz
