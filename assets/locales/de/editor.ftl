### Model-translated from the English.

editor-new = Neu
editor-open = Öffnen
editor-save-as = Speichern als
editor-export = Export
editor-export-tip = Packt das Level und die nötigen Mods in eine ZIP-Datei
editor-undo = Rückg.
editor-nothing-to-undo = es gibt nichts rückgängig zu machen
editor-redo = Wdh.
editor-nothing-to-redo = es gibt nichts zu wiederholen
editor-no-file = Noch in keiner Datei gespeichert
editor-unsaved = ● geändert
editor-play-test = { $round ->
    [1] Testspiel
   *[other] Testspiel ab Runde { $round }
}
editor-play-test-tip = Spielt das Level, wie es gerade ist, ob gespeichert oder nicht
editor-leave = Beenden

editor-point-at-hex = Zeige auf ein Feld
editor-hex = { $at } · { $terrain } · Höhe { $height }
editor-view-sight = Sicht
editor-view-sight-tip = Vom Feld der Sonde aus: hell ist frei, gestreift Deckung, dunkel verdeckt
editor-view-reach = Radius
editor-view-reach-tip = Die Bewegung eines Zuges vom Feld der Sonde aus, für den gewählten Typ
editor-view-colliders = Hindernisse
editor-view-colliders-tip = Die Körper, die Sichtstrahlen aufhalten
editor-view-heights = Höhen
editor-view-heights-tip = Heller ist höher. Jedes erhöhte Feld zeigt seine Zahl.
editor-view-from-above = Von oben
editor-view-from-above-tip = Blickt senkrecht nach unten und wieder zurück

editor-tab-level = Level
editor-tab-sides = Seiten
editor-tab-units = Einh.
editor-tab-goals = Ziele
editor-tab-triggers = Auslöser
editor-tab-lessons = Lektionen
editor-tab-tables = Tabellen
editor-tab-balance = Balance

tool-brush = Pinsel
tool-brush-hint = Ziehe, um das gewählte Gelände zu malen.
tool-line = Linie
tool-line-hint = Ziehe von einem Ende zum anderen.
tool-fill = Füllen
tool-fill-hint = Malt alle zusammenhängenden Felder eines Geländes.
tool-eyedropper = Pipette
tool-eyedropper-hint = Übernimmt Gelände und Höhe eines Feldes.
tool-raise = Heben
tool-raise-hint = Ziehe, um den Boden eine Stufe anzuheben.
tool-lower = Senken
tool-lower-hint = Ziehe, um den Boden eine Stufe abzusenken.
tool-level = Ebnen
tool-level-hint = Ziehe, um den Boden auf eine Höhe zu bringen.
tool-select = Auswahl
tool-select-hint = Ziehe zum Auswählen, mit Umschalt zum Erweitern. Ziehe die Auswahl, um sie zu verschieben.
tool-unit = Einheit
tool-unit-hint = Klick setzt oder öffnet, Ziehen verschiebt, Rechtsklick löscht.
tool-zone = Zone
tool-zone-hint = Ziehe, um die gewählte Zone zu malen. Beginne darin, um zu radieren.
tool-probe = Sonde
tool-probe-hint = Klicke auf ein Feld, um Sicht und Radius zu sehen. Beides bleibt beim Malen stehen; { $back } blendet es aus.
tool-paste = Einfügen
tool-paste-hint = Klicke, um die Kopie abzulegen. { $back } legt sie weg.

tool-size = Größe
tool-symmetry = Symmetrie
tool-symmetry-mirror = Links–rechts
tool-symmetry-flip = Oben–unten
tool-symmetry-half-turn = Um 180°
tool-height = Höhe
tool-sight-range = Sichtweite
tool-reach-of = Radius für
tool-void = Gar kein Feld
tool-faction = Fraktion
editor-copy = Kopieren
editor-cut = Ausschn.
editor-paste = Einfügen
editor-duplicate = Duplizieren
editor-turn = Drehen
editor-mirror = Spiegeln
editor-clear = Leeren

editor-copied = { $hexes ->
    [one] { $hexes } Feld kopiert
   *[other] { $hexes } Felder kopiert
}
editor-nothing-copied = Es wurde noch nichts kopiert
editor-nothing-selected = Wähle zuerst Felder aus
editor-no-units-chosen = Öffne zuerst eine Einheit oder wähle welche aus
editor-fast-forward = Der Computer spielt bis Runde { $round }…
editor-over-before = Das Gefecht ist vor Runde { $round } vorbei, selbst wenn niemand etwas tut
editor-reloaded = Die Datei wurde extern geändert und neu geladen
editor-changed-on-disk = Die Datei wurde extern geändert. Sie wurde nicht neu geladen, da es hier ungespeicherte Änderungen gibt.
editor-not-reloaded = Die Datei wurde extern geändert, lässt sich aber nicht öffnen; dies ist also der alte Stand: { $reason }
editor-unplayable = Es ist noch nicht spielbar: { $reason }
editor-mend-errors = Behebe zuerst die Fehler in der Liste
editor-no-recovery = Es ließ sich keine Sicherungskopie anlegen: { $reason }

edit-name-taken = eine andere Einheit heißt schon { $name }
edit-name-needed = ein Ziel, ein Auslöser oder eine Lektion nennt diese Einheit, also braucht sie einen Namen
edit-no-room-for-copy = es gibt kein freies Feld für eine Kopie
edit-built-in-table = `{ $id }` ist eine mitgelieferte Tabelle
edit-no-room-for-twin = das Gegenstück hätte keinen Platz
edit-selection-changed = die Auswahl hat sich seit dem Aufnehmen geändert
edit-selection-off-board = das würde einen Teil der Auswahl vom Spielfeld schieben
edit-list-full = { $list ->
    [factions] ein Level fasst höchstens { $limit } Fraktionen
    [units] ein Level fasst höchstens { $limit } Einheiten
    [tables] ein Level fasst höchstens { $limit } Tabellen
    [zones] ein Level fasst höchstens { $limit } Zonen
    [triggers] ein Level fasst höchstens { $limit } Auslöser
    [lessons] ein Level fasst höchstens { $limit } Lektionen
   *[objectives] ein Level fasst höchstens { $limit } Ziele
}
edit-zones-full = die Zonen eines Levels fassen höchstens { $limit } Felder
edit-zone-hexes = { $hexes ->
    [one] ein Zonenfeld
   *[other] { $hexes } Zonenfelder
}
editor-cut-off = Mit diesem Rand entfernt: { $removed }. „Rückgängig“ holt alles zurück.
edit-board-size = ein Spielfeld misst in jeder Richtung 1 bis { $limit } Felder

editor-hint-paint = Wähle links ein Gelände und ziehe über das Spielfeld, um es zu malen. Ziehe mit der rechten Maustaste, um dich umzusehen.
editor-hint-units = { $raise } hebt Hügel an. Wenn die Landschaft stimmt, drücke { $unit } und klicke auf Felder, um die Einheiten des Spielers zu setzen.
editor-hint-enemy = Wähle nun links unter den Einheiten die andere Fraktion und setze den Feind.
editor-hint-test = { $play_test } spielt das Level, wie es gerade ist. { $balance } lässt es den Computer 1000-mal spielen und sagt dir, ob es fair ist.
editor-hide-hints = Tipps aus

editor-note-breaks = { $health ->
    [0] Nach Explosion: { $remains }
   *[other] { $health } LP, dann { $remains }
}
editor-note-burns = Verbrennt zu { $remains }
editor-note-table = zufällig aus „{ $table }“
editor-note-dormant = ruhend
editor-note-arrives = Runde { $round }

form-name = Name
form-briefing = Auftrag
form-turns = Züge
form-turns-initiative = Nach Tempo
form-turns-teams = Ganze Seiten
form-round-limit = Rundenlimit
form-size = Größe
form-size-tip = Spalten und Zeilen. Das Spielfeld wächst oder schrumpft rechts und unten.
form-edges = Am Rand anfügen, entfernen
form-edge-left = Links
form-edge-right = Rechts
form-edge-top = Oben
form-edge-bottom = Unten
form-layout = Versetzt
form-obstacle-scale = Hindernisgröße
form-obstacle-scale-tip = Wie viel seines Feldes ein Hindernis ausfüllt. Kleiner lässt mehr Schüsse knapp vorbei.
form-mods = Aktive Mods: { $mods }. Die Datei nennt die, die das Level verwendet.

form-faction-name-tip = Was die Spieler lesen, wie in „Bogenschütze (Krone)“. Bleibt es leer, gilt die ID darüber.
form-add-faction = Neue Fraktion
form-allies = Fraktionen im selben Team sind verbündet.
form-promote = Früher ziehen
form-promote-tip = Wenn ganze Seiten abwechselnd ziehen, gilt diese Reihenfolge
form-first-already = sie ist schon die erste
form-remove-faction = Diese Fraktion samt Einheiten entfernen
form-team-and-colour = Team, Farbe
form-colour = Farbe
form-colour-tip = Zum Beispiel #A869D9
form-colour-code = Code
form-colour-usual = Nach Seite
form-red = Rot
form-green = Grün
form-blue = Blau
form-control = Steuerung
form-control-person = Mensch
form-control-computer = Computer
form-control-neutral = Neutral
form-skill = Stärke

form-units-hint = Klicke mit dem Werkzeug „Einheit“ aufs Spielfeld, um eine Einheit zu setzen oder zu öffnen. Hake mehrere an oder wähle ihre Felder aus, um sie gemeinsam zu ändern.
form-unit-entry = { $unit }, { $faction }, auf { $at }
form-entry-at-start = von Beginn an
form-entry-arrives = erscheint in Runde { $round }
form-entry-dormant = ruhend
form-select-unit = Auswählen
form-group = { $units ->
    [one] { $units } Einheit ausgewählt
   *[other] { $units } Einheiten ausgewählt
}
form-remove-units = Diese Einheiten entfernen
form-unit-of-kind = { $kind }
form-unit-of-table = Die Einheit
form-all-units = ‹ Alle
form-remove-unit = Diese Einheit entfernen
form-name-and-hex = Name, Feld
form-faction = Fraktion
form-arrives = Erscheint
form-arrives-at-start = Sofort
form-arrives-later = Später
form-arrives-by-trigger = Per Auslöser
form-arrival-round = In Runde
form-stance = Haltung, wenn der Computer sie spielt
form-guard-radius = Radius
form-wait-round = Bis Runde
form-kind = Typ
form-table = Oder zufällig gezogen aus
form-overrides = Eigene Werte. Leer gilt der Wert des Typs.
form-usual-stat = { $kind }: { $value }
form-weapons = Waffen
form-abilities = Fähigkeiten

form-add-objective = Neues Ziel
form-rout = Ein Team siegt auch, wenn kein Feind mehr übrig ist.
form-objective-team = Für
form-copy-objective-tip = Fügt dasselbe Ziel samt Zone noch einmal hinzu, für ein anderes Team
form-remove-objective = Dieses Ziel entfernen
form-goal-slay = Töten
form-goal-protect = Schützen
form-goal-reach = Erreichen
form-goal-hold = Halten
form-goal-survive = Überleben
form-goal-unit = Einheit
form-goal-rounds = Runden
form-goal-zone = Zone
form-by-round = Bis Runde
form-by-round-tip = Die letzte Runde, in der es zählt. Leer heißt: ohne Frist.
form-optional = Nebenziel
form-optional-tip = Es wird angezeigt und abgehakt, entscheidet aber nicht über Sieg oder Niederlage
form-goal-dormant = Per Auslöser
form-goal-dormant-tip = Es zählt nicht und bleibt verborgen, bis ein Auslöser es hinzufügt
form-and = Und das darüber
form-and-tip = Das Team muss dies zusätzlich zu seinem Ziel darüber erfüllen. Sonst genügt eines von beiden.
form-add-table = Neue Tabelle
form-tables-hint = Eine Einheit kann aus einer Tabelle gezogen werden, statt einen festen Typ zu haben. Ein doppelt aufgeführter Typ kommt doppelt so oft.
form-remove-table = Diese Tabelle entfernen

editor-problem-of-trigger = Auslöser { $number }: { $message }
editor-no-problems = Keine Probleme. Das Level ist spielbereit.
editor-problems = { $errors } Fehler, { $warnings ->
    [one] { $warnings } Warnung
   *[other] { $warnings } Warnungen
}

balance-start = { $battles ->
    [one] { $battles } Gefecht spielen
   *[other] { $battles } Gefechte spielen
}
balance-purpose = Der Computer spielt alle Fraktionen und sagt dir, ob die Karte fair ist und was ungenutzt bleibt. Du kannst währenddessen weiterarbeiten.
balance-stale = Veraltet: Das Level wurde seither geändert. Spiele zum Vergleich erneut.
balance-played = { $battles ->
    [one] { $battles } Gefecht, im Schnitt { $rounds } Runden
   *[other] { $battles } Gefechte, im Schnitt { $rounds } Runden
}
balance-share = Anteil der Gefechte
balance-share-tip = Die Spanne ist ein 95%-Konfidenzintervall.
balance-earlier = war { $share }
balance-watch = Eines dieser Gefechte ansehen
balance-none-to-watch = es gab keines
balance-heat = Heatmap: größer und heller ist mehr
balance-heat-walked = Wege
balance-heat-fought = Kämpfe
balance-heat-died = Tode
balance-side-goals = Erfüllte Nebenziele
balance-triggers = Gefechte, in denen ein Auslöser greift
balance-firings = { $share }, { $mean } pro Gefecht
balance-survival = Gefechte, die eine Einheit überlebt
balance-never-arrives = erscheint nie

tuning-wanted = Siegquote der Spielerseite, in %
tuning-find = Suchen
tuning-tip = Probiert die Feinde in mehreren Stärken aus, wobei der Computer alle Seiten spielt
tuning-running = Läuft…
tuning-health = Feind-LP bei { $health }%
tuning-health-and-attack = Feind-LP bei { $health }%, Angriff { $attack }
tuning-answer = { $strength }: { $team } gewinnt { $share } ({ $range }) neuer Gefechte.
tuning-far = Keine Stärke kam näher heran. Dieses Level entscheidet sich an etwas anderem.
tuning-apply = Diese Stärke anwenden
tuning-unchanged = das Level hat diese Stärke bereits
tuning-stale = das Level wurde seither geändert
tuning-applied = Die Feinde haben ihre neuen Werte. „Rückgängig“ stellt die alten wieder her.

new-level-title = Neues Level
new-level-columns = Spalten
new-level-rows = Zeilen
new-level-ground = Gelände
new-level-blank = Leer
new-level-generated = Generiert
new-level-symmetric = Generiert, symmetrisch
new-level-seed = Seed
new-level-bad-columns = gib für die Spalten eine Zahl von { $least } bis { $greatest } ein
new-level-bad-rows = gib für die Zeilen eine Zahl von { $least } bis { $greatest } ein
new-level-bad-seed = gib für den Seed eine ganze Zahl ein
new-level-open = Öffnen/Importieren…
new-level-create = Anlegen

editor-save-first = Erst speichern?
editor-has-changes = „{ $level }“ hat ungespeicherte Änderungen.
editor-discard = Verwerfen
editor-replace-question = Datei ersetzen?
editor-file-exists = Eine Datei mit diesem Namen gibt es bereits.
editor-file-changed = Die Datei wurde womöglich extern geändert, seit sie hier geöffnet wurde.
editor-replace = Ersetzen
editor-backup = Ihr Inhalt und alle Kommentare darin werden ersetzt und bleiben nur in einer .bak-Datei daneben erhalten.
editor-choose-file = Speichern unter…
editor-save-elsewhere = Woanders speichern…

editor-saved = Gespeichert unter { $path }
editor-not-saved = Das Level wurde nicht gespeichert
editor-still-open = Deine Arbeit ist noch geöffnet.
editor-exported = Das Level ist versandfertig
editor-exported-contents = { $mods ->
    [0] Die Datei enthält das Level, das keine Mod braucht. Wer sie bekommt, entpackt sie und öffnet das Level darin.
    [one] Die Datei enthält das Level und { $mods } Mod. Wer sie bekommt, entpackt sie und öffnet das Level darin.
   *[other] Die Datei enthält das Level und { $mods } Mods. Wer sie bekommt, entpackt sie und öffnet das Level darin.
}
editor-not-exported = Das Level wurde nicht exportiert
editor-partly-imported = Die Karte wurde importiert, aber nicht vollständig
editor-import-loss = { $loss }.

browser-open = Level, Wesnoth- oder Tiled-Karte öffnen
browser-save = Level speichern unter
browser-places = Orte
browser-home = Eigener Ordner
browser-working-folder = Arbeitsordner
browser-recent = Zuletzt
browser-built-in = Kopie eines mitgelieferten Levels
browser-empty = Hier sind keine Level
browser-unreadable = Dieser Ordner lässt sich nicht lesen: { $reason }
browser-unlisted = { $count } mehr; gib einen Namen ein, um sie zu erreichen
browser-path = Dateiname oder Pfad

mood-land = Umland
mood-time = Zeit
mood-weather = Wetter
mood-land-automatic = Wie das Spielfeld
mood-valley = Tal
mood-forest = Wald
mood-marsh = Moor
mood-desert = Wüste
mood-highlands = Hochland
mood-ashlands = Aschland
mood-coast = Küste
mood-dawn = Morgen
mood-day = Tag
mood-dusk = Abend
mood-night = Nacht
mood-clear = Klar
mood-mist = Dunst
mood-rain = Regen
mood-snow = Schnee
mood-embers = Funken
level-untitled = Unbenannt
