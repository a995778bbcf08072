### Model-translated from the English.

refusal-not-a-position = eine Position wird als Spalte,Zeile geschrieben, etwa 3,1

refusal-battle-over = das Gefecht ist vorbei
refusal-off-board = bei { $at } gibt es kein Feld
refusal-impassable = die Einheit kann auf { $at } nicht stehen
refusal-occupied = { $at } ist besetzt
refusal-already-there = die Einheit ist schon dort
refusal-cannot-move = die Einheit kann in diesem Zug nirgends mehr hin
refusal-no-route = kein Weg führt nach { $to }
refusal-too-far = dieser Weg kostet { $cost }, und die Einheit hat noch { $points } Bewegung
refusal-already-acted = die Einheit hat ihre Aktion schon verbraucht
refusal-no-target = auf { $at } steht niemand
refusal-target-is-ally = diese Einheit ist verbündet
refusal-out-of-range = { $distance ->
    [one] das ist { $distance } Feld entfernt, und die Reichweite beträgt { $range }
   *[other] das ist { $distance } Felder entfernt, und die Reichweite beträgt { $range }
}
refusal-too-steep = Nahkampf reicht nur eine Höhenstufe nach oben oder unten
refusal-sight-blocked = etwas auf { $by } blockiert den Schuss
refusal-no-such-ability = die Einheit hat diese Fähigkeit nicht
refusal-cooling-down = { $turns ->
    [one] diese Fähigkeit ist in { $turns } Zug wieder bereit
   *[other] diese Fähigkeit ist in { $turns } Zügen wieder bereit
}
refusal-nobody-affected = dort wäre niemand betroffen
refusal-needs-ranged-weapon = dafür muss eine Fernkampfwaffe zur Hand sein
refusal-no-such-weapon = die Einheit trägt diese Waffe nicht
refusal-already-equipped = diese Waffe ist schon zur Hand
refusal-already-swapped = die Einheit hat in diesem Zug schon die Waffe gewechselt
refusal-cannot-flee = eine Einheit, die in einem Ziel genannt wird, kann nicht fliehen
refusal-no-such-unit = auf dem Schlachtfeld gibt es keine Einheit { $unit }
refusal-not-your-unit = diese Einheit gehört zu einer anderen Fraktion
refusal-needs-teams = in diesem Level handeln Einheiten nach Tempo, daher lässt sich keine auswählen
refusal-needs-initiative = in diesem Level ziehen ganze Fraktionen, daher kann keine Einheit warten
refusal-turn-begun = eine Einheit kann nur warten, bevor sie etwas anderes tut
refusal-already-delayed = die Einheit hat in dieser Runde schon gewartet
refusal-not-later = eine Einheit kann nur auf eine warten, die in dieser Runde noch nicht gehandelt hat
refusal-no-room = auf { $at } lässt sich nichts errichten: Dafür braucht es freien, trockenen Boden ohne Einheit, Feuer oder Zone
refusal-nothing-to-undo = nichts rückgängig zu machen: Es geht nur zurück bis zum Zugbeginn, zum letzten Wurf oder im Nebel zur letzten Fähigkeit oder Sichtung

refusal-impassable-named = { $unit } kann auf { $at } ({ $terrain }) nicht stehen
refusal-occupied-named = { $unit } steht auf { $at }
refusal-already-there-named = { $unit } ist schon dort
refusal-cannot-move-named = { $unit } kann in diesem Zug nirgends mehr hin
refusal-too-far-named = dieser Weg kostet { $cost }, und { $unit } hat noch { $points } Bewegung
refusal-already-acted-named = { $unit } hat die Aktion schon verbraucht
refusal-sight-blocked-named = { $obstacle } auf { $by } blockiert den Schuss
refusal-off-board-on-board = dort gibt es kein Feld
refusal-impassable-on-board = { $unit } kann dort nicht stehen ({ $terrain })
refusal-occupied-on-board = das Feld ist besetzt
refusal-no-route-on-board = dorthin führt kein Weg
refusal-no-target-on-board = dort steht niemand
refusal-sight-blocked-on-board = { $obstacle } blockiert den Schuss
refusal-no-room-on-board = dort lässt sich nichts errichten: Dafür braucht es freien, trockenen Boden ohne Einheit, Feuer oder Zone
refusal-no-such-ability-named = { $count ->
    [0] { $unit } hat diese Fähigkeit nicht (Fähigkeiten: keine)
   *[other] { $unit } hat diese Fähigkeit nicht (Fähigkeiten: { $ids })
}
refusal-no-such-weapon-named = { $unit } trägt diese Waffe nicht (Waffen: { $ids })
refusal-already-swapped-named = { $unit } hat in diesem Zug schon die Waffe gewechselt
refusal-already-delayed-named = { $unit } hat in dieser Runde schon gewartet
