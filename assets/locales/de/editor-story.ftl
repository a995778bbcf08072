### Model-translated from the English.

zone-add = Neue Zone
zone-name-these = Diese Felder benennen und neu malen
zone-repaint = Diese Zone neu malen
zone-remove = Diese Zone entfernen
zone-deployment = Aufstellung
zone-deployment-tip = Vor dem Gefecht darf der Spieler die Einheiten umstellen, die in dieser Zone beginnen
zone-for-deployment = { $zone } (Aufstellung)

pick-unit = Klicke auf eine Einheit auf dem Spielfeld oder wähle:
pick-zone = Klicke auf eine Zone oder ziehe anderswo über das Spielfeld, um eine neue zu malen.
pick-hex = Klicke auf ein Feld.
pick-no-unit = Auf { $at } steht keine Einheit
pick-no-objectives = Füge zuerst unter „Ziele“ ein Ziel hinzu.
slot-goal = { $number }. { $goal }

form-add-trigger = Neuer Auslöser
form-triggers-hint = Gleichzeitig ausgelöste Auslöser greifen in dieser Reihenfolge.
form-test-round = Testspiel starten in Runde
form-test-round-tip = Bis dahin spielt der Computer alle Seiten
form-trigger-number = Auslöser { $number }
form-remove-trigger = Diesen Auslöser entfernen
form-move-up = Nach oben
form-fires = Greift
form-once = Einmal
form-repeats = Jedes Mal
form-when = Wenn
form-only-if = Sofern
form-then = Dann
form-change-event = Ändern
form-add-clause = + Neu
form-remove-clause = Diese Zeile entfernen

sort-start = Der Beginn
sort-round = Eine Runde
sort-enters = Betritt eine Zone
sort-dies = Stirbt
sort-attacked = Wird angegriffen
sort-health-below = Fällt unter LP-Grenze
sort-sighted = Wird gesichtet
sort-end = Das Ende
sort-won = Team hat gesiegt
sort-flag = Merker gesetzt
sort-not-flag = Merker nicht gesetzt
sort-counter = Ein Zähler
sort-alive = Einheit lebt
sort-dead = Einheit ist tot
sort-units = Zahl der Einheiten
sort-met = Ziel ist erfüllt
sorts-scene = Die Szene
sort-say = Sagen
sort-camera = Kamera ausrichten
sort-ground = Gelände ändern
sort-reveal = Zone aufdecken
sorts-units = Einheiten
sort-arrive = Eine holen
sort-arrive-in = Alle einer Zone holen
sort-remove = Entfernen
sort-move = Versetzen
sort-stat = Wert ändern
sort-grant = Fähigkeit geben
sort-revoke = Fähigkeit nehmen
sort-stance = Haltung ändern
sort-join = Seite wechseln
sorts-goals = Sieg
sort-add-objective = Ziel hinzufügen
sort-drop-objective = Ziel streichen
sort-win = Siegen
sort-lose = Verlieren
sorts-memory = Zum Merken
sort-set = Merker setzen
sort-clear = Merker löschen
sort-count = Zähler erhöhen
sort-set-counter = Zähler setzen

form-add-lesson = Neue Lektion
form-lessons-hint = Eine Lektion ist ein Hinweis, der bleibt, bis der Spieler etwas Bestimmtes tut. Sie erscheinen in dieser Reihenfolge, jede, sobald sie möglich ist.
form-lesson-entry = Bis der Spieler: { $until }
form-lesson-number = Lektion { $number }
form-remove-lesson = Diese Lektion entfernen
form-lesson-text = Text. Ein Wort in geschweiften Klammern, etwa { "{undo}" }, wird zur jeweiligen Taste.
form-lesson-unit = Im Zug von
form-lesson-hex = Zeigt auf
form-lesson-round = Ab Runde
form-lesson-until = Bis der Spieler
until-read = „Weiter“ drückt
until-camera = Die Kamera bewegt
until-move = Zieht
until-undo = Zurücknimmt
until-aim = Zielt
until-forecast = Auf ein Ziel zeigt
until-attack = Angreift
until-strike = Im Nahkampf angreift
until-move-after-acting = Nach der Aktion zieht
until-any-ability = Irgendeine Fähigkeit nutzt
until-use = Diese Fähigkeit nutzt
until-end-turn = Den Zug beendet
until-batter = Ein Bauwerk angreift
until-hide = Sich versteckt
until-ambush = Ungesehen angreift
until-dodge = Markiertes Feld verlässt

tiles-title = Was sind diese Kacheln?
tiles-hint = Die Karte sagt es nicht. Wähle eine Zeile oder klicke auf ein Feld, und weise links ein Gelände zu.
tiles-unknown = ?
tiles-hexes = { $hexes ->
    [one] { $hexes } Feld
   *[other] { $hexes } Felder
}
tiles-which = Kachel { $tile } ist
tiles-choose = Wähle eine Zeile, um ihr Gelände zu ändern.
tiles-left = { $left ->
    [0] Jede Kachel hat ein Gelände.
    [one] Eine Kachel hat noch keines und wird zu Gras.
   *[other] { $left } Kacheln haben noch keines und werden zu Gras.
}
tiles-done = Fertig
until-danger = Gefahr anzeigt
until-climb = Aufsteigt
until-reaction = Auf eine Reaktion zeigt
