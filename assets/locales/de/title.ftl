### Model-translated from the English.

title-rename-level = Level umbenennen
title-delete-level = Löschen?
title-cannot-open = Das Level lässt sich nicht öffnen
title-recover = Ungespeicherte Arbeit gefunden
title-recover-question = Der Editor wurde geschlossen, während „{ $level }“ ungespeicherte Änderungen hatte.
title-recover-discard = Verwerfen
title-recover-later = Später
title-recover-accept = Zurückholen
title-choice-not-stored = Die Auswahl gilt nur, bis das Spiel beendet wird
title-choice-not-stored-reason = Sie ließ sich nicht speichern: { $reason }

title-motto = Hex-Taktik, die jede Zahl erklärt
title-continue = Fortsetzen
title-next-battle = Nächstes Gefecht
title-learn = Beginne hier: So lernst du das Spiel
title-campaign = Kampagne
title-expedition = Expedition
title-continue-run = { $title } · { $whereabouts }
title-levels = Level wählen
title-saves = Spielstände, Replays
title-editor = Level-Editor
title-mods = Mods
title-settings = Optionen
title-quit = Beenden

levels-title = Level
levels-lessons = Lektionen
levels-lessons-about = Jede ist ein Rätsel von wenigen Minuten, das eine Regel erklärt.
levels-from-mods = Aus Mods
levels-own = Meine Level
levels-none-own = Hier erscheinen Level, die du im Editor speicherst.
levels-new = Neues Level
levels-open = Datei öffnen, importieren…
levels-numbered = { $number }. { $name }
levels-next = Weiter
levels-won = Sieg
levels-facts-teams = { $units ->
    [one] { $columns } × { $rows } · { $units } Einheit · Seiten im Wechsel
   *[other] { $columns } × { $rows } · { $units } Einheiten · Seiten im Wechsel
}
levels-facts-initiative = { $units ->
    [one] { $columns } × { $rows } · { $units } Einheit · Zugfolge nach Tempo
   *[other] { $columns } × { $rows } · { $units } Einheiten · Zugfolge nach Tempo
}
levels-edit = Ändern
levels-edit-copy = Kopie ändern

setup-person = Mensch
setup-neutral = Neutral: kämpft nur, wenn angegriffen
setup-luck = Glück
setup-dice = Würfel
setup-dice-meaning = Keine Spielstärke zinkt sie.
setup-steady = Stetes Glück
setup-steady-meaning = Jeder Angriff trifft mit seinem erwarteten Schaden.
setup-seed = Seed
setup-seed-meaning = Gleicher Seed und gleiche Befehle ergeben dasselbe Gefecht.
setup-bad-seed = der Seed muss eine ganze Zahl sein
setup-begin = Start

title-mods-given = An, per --mod
title-mods-none = Noch keine Mods. Eine Mod ist ein Ordner, der Gelände, Einheiten, Waffen, Fähigkeiten, Modelle, Klänge oder Level hinzufügt oder ändert.
title-mods-folder = Lege Mods in { $folder } ab. Ein Level, das eine davon nennt, erhält sie auch, wenn sie aus ist.
title-mods-reload = Neu suchen

runs-begin-campaign = Neue Kampagne beginnen
runs-begin-expedition = Aufbruch
runs-about-expeditions = { $battles } generierte Gefechte mit einem Trupp, verloren mit der ersten Niederlage. Jedes Angebot zeigt, wie oft der Computer es mit genau deinem Trupp gewinnt.
runs-campaign-length = { $battles ->
    [one] 1 Gefecht
   *[other] { $battles } Gefechte
}
runs-make-campaign = Kampagne erstellen
runs-difficulty = Schwierigkeit
runs-difficulty-meaning = Der Gegner spielt auf „{ $skill }“, und seine Einheiten haben { $health }% LP. Die Würfel bleiben immer unangetastet.
runs-deaths = Tode
runs-deaths-on = Wer fällt, ist verwundet, und wer erneut fällt, stirbt.
runs-daily = Seed des Tages
runs-seed-meaning = Gleicher Seed und gleiche Entscheidungen ergeben denselben Durchlauf.
runs-under-way = Laufend
runs-none = Noch keine. Jede speichert sich selbst, und du kannst mehrere haben.
runs-past = Vergangene
runs-dead = { $dead } tot
crash-title = Sightline ist beim letzten Mal abgestürzt
crash-report = Es gibt einen kurzen Bericht, der nirgendwohin gesendet wurde. Bitte lege ihn bei, wenn du den Fehler meldest.
crash-saved = Dein Spiel ist gespeichert: { $place }
