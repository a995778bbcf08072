### Model-translated from the English.

saves-title = Spielstände
saves-none = Noch nichts. Jedes Gefecht wird hier gespeichert, während du spielst.
saves-replay = Replay
saves-date-format = %d.%m.%Y, %H:%M
saves-details = { $whereabouts } · { $date }
saves-details-finished = { $whereabouts } · { $date } · { $outcome }
saves-rename = Spielstand umbenennen
saves-delete = Spielstand löschen?
saves-cannot-load = Das Gefecht lässt sich nicht laden
saves-left-alone = Die Datei bleibt, wie sie ist.

saves-autosave = Automatisch
saves-finished = Beendetes Gefecht
saves-quick = Schnellspeicher
saves-quick-written = Schnellgespeichert
saves-no-quick = es gibt noch keinen Schnellspeicherstand
saves-not-in-play-test = Schnellspeichern ist für echte Gefechte, nicht für Testspiele
saves-saved-as = Gespeichert als „{ $name }“
