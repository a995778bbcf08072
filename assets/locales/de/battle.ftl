### Model-translated from the English.

battle-round = Runde { $round }
battle-round-limit = von { $limit } · { $level }
battle-more-objectives = Mehr im Auftrag
battle-replay = Replay
battle-back-to-editor = Zurück zum Editor
battle-danger = Gefahr
battle-danger-tip = Das Todesrisiko auf jedem erreichbaren Feld. Ein grüner Punkt heißt: keines.
battle-exposure = Feindsicht
battle-exposure-tip = Was der Feind sieht und was nicht. Beginne einen Zug, wo ein Ziel dich nicht sieht, um es mit dem Ungesehen-Bonus anzugreifen.
battle-undo = Rückg.
battle-undo-tip = Macht den letzten Befehl rückgängig
battle-not-your-turn = du bist nicht am Zug
battle-menu = Menü

battle-prompt-acting = { $unit } handelt · Klick überspringt
battle-prompt-destination = Wähle ein Zielfeld · Umschalt+Klick setzt Wegpunkt · { $back } bricht ab
battle-prompt-place = Wähle in der Zugfolge oder auf dem Spielfeld, nach wem du handelst
battle-prompt-own = Klick aufs Spielfeld oder { $confirm } bestätigt · { $back } bricht ab
battle-prompt-melee = Wähle ein angrenzendes Ziel · { $next } fürs nächste · { $back } bricht ab
battle-prompt-sight = Wähle ein Ziel · hell ist frei, gestreift Deckung, dunkel verdeckt
exposure-legend = Violett sieht kein Feind · ein Punkt je Feind, der ein Feld sieht · zeige auf einen für nur seine Sicht
exposure-legend-known = Violett sieht kein bekannter Feind · ein Punkt je Feind, der ein Feld sieht · zeige auf einen für nur seine Sicht
exposure-legend-of = Violett ist für { $unit } nicht zu sehen

battle-move = Gehen
battle-move-tip = Noch { $points } Bewegung, vor oder nach der Aktion
battle-melee = Nah
battle-ranged = Fern
battle-swap-tip = Nimmt die Waffe zuerst zur Hand
battle-equip-tip = Nimmt die Waffe zur Hand. Kostenlos, einmal pro Zug
battle-evade = Ducken
battle-evade-tip = Kostet die Aktion: +{ $evasion } Ausweichen bis zum nächsten Zug
battle-delay = Warten
battle-delay-tip = Rückt in der Zugfolge dauerhaft nach hinten
battle-flee = Flucht
battle-flee-tip = Kostet die Aktion: bis Rundenende hier bleiben, dann das Schlachtfeld lebend verlassen
battle-end-turn = Zugende
battle-end-turn-tip = Fragt nach, wenn eine Einheit noch nicht gehandelt hat

battle-computers-turn = der Computer ist am Zug
battle-no-melee-weapon = { $unit } hat keine Nahkampfwaffe
battle-no-ranged-weapon = { $unit } hat keine Fernkampfwaffe
battle-no-other-weapon = { $unit } hat keine andere Waffe
battle-no-ability = { $unit } hat keine Fähigkeit Nr. { $number }
battle-not-one-step = { $unit } kommt nicht mit einem Schritt dorthin

card-health-meaning = Lebenspunkte (LP). Bei 0 stirbt die Einheit
card-speed-meaning = Bei Initiative handeln schnellere Einheiten zuerst
card-movement-meaning = Punkte für Schritte in jedem Zug
card-accuracy-meaning = Wird zu ihren Trefferwürfen addiert
card-attack-meaning = Wird zu ihrem Schaden addiert
card-defense-meaning = Wird von erlittenem Schaden abgezogen
card-evasion-meaning = Wird von Trefferwürfen gegen sie abgezogen
card-move = Bew.
card-action = Aktion
card-in-sight = Für { $unit } frei sichtbar
card-in-cover = In Deckung gegen { $unit }
card-out-of-sight = Für { $unit } außer Sicht
card-in-zone = In einer Zielzone
card-hex = { $at } · Höhe { $height }

summary-on-field = { $health }/{ $full } LP
summary-coming = Erscheint in Runde { $round } beim hervorgehobenen Feld
summary-dead = Tot
summary-gone = Hat das Schlachtfeld verlassen
summary-speed = { $title }, Tempo { $speed }

tracker-more = { $count } mehr
tracker-round = R{ $round }
tracker-round-tip = Runde { $round } beginnt
tracker-act-after = Klicke, um nach dieser Einheit zu handeln

battle-log-newer = ▼ { $count } neuer
battle-aimed = { $source } → { $target }
roll-evade = Ducken
roll-evade-rolled = { $bonus } gewürfelt, aus { $range }
roll-evade-steady = Stetes Glück gibt den Mittelwert von { $range }: { $bonus }
roll-healing = Heilung
roll-healing-rolled = { $roll } gewürfelt
roll-healing-steady = Stetes Glück gibt den Mittelwert
roll-healing-restored = { $amount } geheilt, nie über die vollen LP hinaus

forecast-select = { $unit } auswählen
forecast-delay = Nach { $unit } handeln
forecast-stay = Hier bleiben
forecast-move = Klicke, um hierher zu gehen
forecast-cost = { $steps ->
    [0] Kostet { $cost } von { $points } Bewegung
    [one] Kostet { $cost } von { $points } Bewegung
   *[other] Kostet { $sum } = { $cost } von { $points } Bewegung
}
forecast-further = Der restliche Weg kostet { $cost } mehr
forecast-out-of-reach = { $unit } ist in diesem Zug nicht angreifbar
forecast-approach = Nach Anmarsch für { $cost } Bewegung
forecast-provokes = { $unit } ist neutral und wird sich gegen dich wenden
forecast-option = { $weapon } gegen { $target }
forecast-still-unseen = Für den Bonus „ungesehen“ zählt, wo dieser Zug begann
forecast-to-hit = Treffer
forecast-damage = Schaden
forecast-to-kill = tödlich
forecast-area = { $units ->
    [one] { $ability } → { $units } Einheit
   *[other] { $ability } → { $units } Einheiten
}
forecast-against = Gegen { $unit }:

board-zone = Zone
board-acted = fertig
board-whole-cost = { $cost } gesamt
board-blocked = Verdeckt durch { $obstacle }
board-telegraph = { $ability } { $damage }
callout-unseen = Ungesehen!
callout-spoiled = { $ability } vereitelt
callout-dash = +{ $points } Bewegung
callout-miss = Verfehlt
callout-critical = −{ $damage } kritisch!
callout-evading = +{ $bonus } Ausweichen
callout-delays = Wartet
callout-fleeing = Flieht

lesson-number = Lektion { $number } von { $total }
lesson-here = Hier
lesson-next = Weiter
lesson-skip = Auslassen
lesson-skip-all = Tutorial beenden

briefing-conditions = { $rounds ->
    [one] Remis nach { $rounds } Runde · Seed { $seed }
   *[other] Remis nach { $rounds } Runden · Seed { $seed }
}
briefing-conditions-steady = { $rounds ->
    [one] Remis nach { $rounds } Runde · Seed { $seed } · Stetes Glück
   *[other] Remis nach { $rounds } Runden · Seed { $seed } · Stetes Glück
}
briefing-mods = Mods: { $mods }
briefing-begin = Ins Gefecht

end-turn-question = Zug beenden?
end-turn-idle = { $count ->
    [one] { $units } hat noch nicht gehandelt.
   *[other] { $units } haben noch nicht gehandelt.
}
end-turn-many-idle = { $units } und weitere haben noch nicht gehandelt.
end-turn-keep-playing = Weiterspielen

pause-title = Pause
pause-resume = Weiter
pause-save = Speichern…
pause-save-title = Gefecht speichern
pause-save-name = { $level }, Runde { $round }
pause-load = Laden…
pause-quick-save = Schnellspeichern
pause-quick-load = Schnellladen
pause-briefing = Auftrag
pause-settings = Optionen
pause-restart = Level neu starten
pause-leave = Zum Hauptmenü
pause-leave-tip = Das Gefecht wird nach jedem Befehl gespeichert
pause-leave-tip-continue = Mit „Fortsetzen“ im Hauptmenü geht es weiter.

result-victory = Sieg
result-defeat = Niederlage
result-draw = Remis
result-winner = Sieg für { $team }
result-summary = { $outcome } (Runde { $round }).
result-kills = Erlegt
result-dealt = Schaden
result-taken = Erlitten
result-healed = Geheilt
result-fate = Los
result-survived = { $health } LP
result-fell = gefallen
result-left = fort
result-see-board = Zum Spielfeld
result-replay = Replay
result-retry = Erneut
result-editor = Editor
result-menu = Menü
result-review = Analyse
result-review-tip = Was Glück war und was Entscheidung
result-next-level = Nächstes Level

replay-start = Zum Anfang
replay-back = Einen Befehl zurück
replay-play = Start
replay-pause = Pause
replay-play-tip = Abspielen oder anhalten
replay-forward = Einen Befehl vor
replay-end = Zum Ende
replay-point = Befehl { $point } von { $end }
replay-slower = Langsamer
replay-faster = Schneller
replay-review = Analyse
replay-review-tip = Trennt Glück von Entscheidungen
replay-result = Ergebnis zeigen
replay-take-over = Übernehmen
replay-take-over-tip = Von hier aus weiterspielen
replay-take-over-note = Als neues Gefecht. Diese Aufzeichnung bleibt erhalten.
replay-is-over = das Gefecht ist vorbei; geh zu einem früheren Befehl zurück

review-panel-chances = Siegchance
review-panel-playouts = { $count ->
    [one] { $count } Simulation
   *[other] { $count } Simulationen
}
review-panel-playouts-so-far = { $count ->
    [one] bisher { $count } Simulation
   *[other] bisher { $count } Simulationen
}
review-panel-method = So wird das berechnet
review-panel-method-chances = Der Computer spielt das Gefecht ab jedem Befehl zu Ende, auf „Normal“ und mit gelegentlichen Patzern. Dies sind also seine Chancen an deiner Stelle.
review-panel-method-decisions = Als Entscheidung zählt die Änderung, bevor die Würfel fallen, gemittelt über alle möglichen Würfe. Der Rest sind die Würfel.
review-panel-last-order = Letzter Befehl: { $swing }
review-panel-turning-points = Wendepunkte
review-panel-scale = in Punkten der Chance für { $team }
review-panel-searching = Suche läuft…
review-panel-turning-point = Runde { $round }. { $order }
review-panel-seek = Springt direkt vor diesen Befehl
review-panel-seek-tip = Geh einen Schritt vor, um ihn zu sehen, oder übernimm und versuch etwas anderes.
review-panel-hits = Treffer Ist / Soll
review-panel-damage = Schadenswürfe
review-panel-damage-tip = Ganze Würfe, auch über die LP des Ziels hinaus oder gegen Freunde, ohne Stöße und Gift. Die Ergebnistabelle zählt stattdessen LP.
review-panel-attacks = { $count ->
    [one] { $count } Angriff
   *[other] { $count } Angriffe
}
review-panel-luck-tip = Was sie bewirkt haben und was ihre Prognosen zusammen ergaben
forecast-too-far = Zu weit: Ein Klick tut nichts. Am Ende der weißen Linie:
forecast-damage-or-critical = Schaden; kritisch { $critical }
forecast-harms-allies = Das trifft deine eigene Seite: { $units }
forecast-hold = { $key } halten für mehr.
battle-out-of-reach = Das ist in diesem Zug nicht erreichbar. Für einen Teil des Weges wähle ein Feld innerhalb der weißen Umrandung.
harm-question = Eigene Seite treffen?
harm-aim-again = Neu zielen
harm-anyway = Trotzdem
recap-title = Inzwischen
recap-hurt = { $unit } verlor { $amount } und hat noch { $health }
recap-healed = { $unit } heilte { $amount } und hat nun { $health }
recap-status = { $unit } ist { $status }
recap-appeared = { $unit } erschien
recap-fell = { $unit } fiel
recap-left = { $unit } verließ das Schlachtfeld
recap-hidden = { $unit } geriet außer Sicht
recap-marked = { $unit } markierte Felder für „{ $ability }“
recap-marked-unseen = Etwas außer Sicht markierte Felder für „{ $ability }“
recap-battered = { $terrain } verlor { $amount } und hat noch { $health }
recap-ground = { $count ->
    [one] Aus { $was } wurde { $terrain }
   *[other] Auf { $count } Feldern wurde aus { $was } { $terrain }
}
recap-fire = { $count ->
    [one] Feuer brach auf { $count } Feld aus
   *[other] Feuer brach auf { $count } Feldern aus
}
recap-more = Und { $count } mehr, im Protokoll
result-show-table = Alle Zahlen
result-hide-table = Zahlen verbergen
result-deed-healed = { $healed } geheilt
result-deed-taken = { $taken } Schaden erlitten
result-deed-dealt = { $kills ->
    [0] { $dealt } Schaden
   *[other] { $kills } erlegt, { $dealt } Schaden
}
battle-log-open = Ganzes Protokoll
battle-log-close = Protokoll schließen
board-side-goal = Nebenziel
battle-prompt-pad = { $confirm } wählt das Feld am Cursor · { $panels } führt zu den Schaltflächen
board-haze = { $haze }, bis Runde { $round }
legend-reach = In diesem Zug erreichbar
legend-danger = Dort droht der Tod; je größer, desto eher ({ $key })
legend-cover = In Deckung: schwerer zu treffen
legend-blocked = Außer Sicht: kein Schuss
legend-threat = Pfeil: möglicher Angriff
legend-higher = Höher als diese Einheit, eins je Stufe
legend-zone = Zone eines Ziels
legend-watched = Vom Feind belauert
legend-telegraph = Hier schlägt ein Angriff ein
legend-catching = Fängt gleich Feuer
legend-fallen = Hier ist jemand gefallen
legend-threatened = Hier kann { $unit } bald angreifen
result-deed-unharmed = Blieb unverletzt
legend-no-danger = Kein erreichbares Feld ist tödlich
legend-level = Nichts Höheres in der Nähe
legend-ally = Verbündet
legend-neutral = Neutral, bis man angreift
battle-enemies-to-come = { $count ->
    [one] { $count } Feind kommt noch
   *[other] { $count } Feinde kommen noch
}
legend-guarded = Von Freunden belauert
legend-zone-under = In der Zone: { $units }
legend-shields = Von dort gesehen, gedeckt oder nicht
recap-struck-by = Getroffen von { $units }
harm-odds = { $unit }: { $hit } Treffer für { $damage }; { $kill } tödlich
legend-unsure = Grau: vielleicht. Zeige darauf für mehr
lesson-by-keys = Mit Tasten: { $pan } und die anderen Pfeile verschieben, die sechs Tasten um { $home } wählen ein Feld, { $confirm } klickt.
lesson-by-pad = Am Gamepad: Der linke Stick zeigt, { $confirm } klickt, der rechte Stick bewegt die Kamera.
