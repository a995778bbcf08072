### Model-translated from the English.

trigger-plain = { $repeats ->
    [always] Immer wenn { $when }: { $actions }.
   *[once] Wenn { $when }: { $actions }.
}
trigger-conditional = { $repeats ->
    [always] Immer wenn { $when }, sofern { $conditions }: { $actions }.
   *[once] Wenn { $when }, sofern { $conditions }: { $actions }.
}
trigger-unnamed = { $number }. Wenn { $when }
trigger-and = { " " }und{ " " }
trigger-next = ;{ " " }
trigger-nothing = nichts geschieht

when-start = das Gefecht beginnt
when-round = Runde { $round } beginnt
when-enters = { $unit } { $zone } betritt
when-dies = { $unit } stirbt
when-attacked = { $unit } angegriffen wird
when-health-below = { $unit } unter { $percent }% LP fällt
when-sighted = { $unit } durch { $by } gesichtet wird
when-end = das Gefecht endet
when-won = { $team } gesiegt hat

if-flag = der Merker { $flag } gesetzt ist
if-not-flag = der Merker { $flag } nicht gesetzt ist
if-counter = der Zähler { $counter } { $comparison } ist
if-alive = { $unit } lebend auf dem Schlachtfeld ist
if-dead = { $unit } tot ist
if-units = die Einheitenzahl für { $faction } { $comparison } ist
if-met = das Ziel { $objective } erfüllt ist

then-say = { $unit } sagt { $text }
then-set = setze den Merker { $flag }
then-clear = lösche den Merker { $flag }
then-count = erhöhe den Zähler { $counter } um { $number }
then-set-counter = setze den Zähler { $counter } auf { $number }
then-arrive = { $unit } erscheint
then-arrive-in = hole die ruhenden Einheiten für { $zone }
then-remove = { $unit } verlässt das Schlachtfeld
then-move = versetze { $unit } auf { $at }
then-stat = ändere für { $unit } { $stat } um { $number }
then-grant = { $unit } erhält { $ability }
then-revoke = { $unit } verliert { $ability }
then-stance = { $unit } erhält die Haltung { $stance }
then-join = { $unit } wechselt zur Fraktion { $faction }
then-ground = setze { $zone } auf { $terrain }, Höhe { $height }
then-add-objective = füge das Ziel { $objective } hinzu
then-drop-objective = streiche das Ziel { $objective }
then-reveal = decke { $zone } für { $team } auf
then-camera = richte die Kamera auf { $at }
then-win = { $team } siegt
then-lose = { $team } verliert

slot-empty = …
slot-narrator = der Erzähler
slot-subject = jene Einheit
slot-any-unit = irgendeine Einheit
slot-any-of = irgendeine Einheit ({ $faction })
slot-any-enemy = irgendeine andere Seite
slot-every-team = jedes Team
slot-no-hex = kein Feld
slot-same-height = unverändert
slot-hexes = { $hexes ->
    [one] das Feld { $at }
   *[other] { $hexes } Felder ab { $at }
}
slot-quoted = „{ $text }“
slot-guard = Wachen im Umkreis { $hexes }
slot-wait = Abwarten bis Runde { $round }
slot-at-least = mindestens { $number }
slot-at-most = höchstens { $number }
slot-exactly = genau { $number }

log-said = { $unit }: „{ $text }“
log-narrated = „{ $text }“
log-voice = Eine Stimme: „{ $text }“
log-halted = { $unit } hält inne
log-sent = { $medium ->
    [board] { $unit } wechselt den Standort
   *[text] { $unit } geht nach { $to }
}
log-called = { $unit } erscheint, sobald Platz ist
log-triggers-stopped = Die Auslöser des Levels haben einander { $limit }-mal in Folge ausgelöst, daher wurde Auslöser { $number } endgültig gestoppt
log-stat-changed = { $unit }: { $stat } ändert sich von { $from } auf { $to }
log-ability-gained = { $unit } erhält „{ $ability }“
log-ability-lost = { $unit } verliert „{ $ability }“
log-stance-changed = { $unit } wechselt zur Haltung { $stance }
log-joined = { $unit } wechselt zur Fraktion { $faction }
log-revealed = { $medium ->
    [board] Für { $team } lichtet sich ein Teil des Nebels
   *[text] { $hexes ->
        [one] Für { $team } lichtet sich der Nebel auf { $at }
       *[other] Für { $team } lichtet sich der Nebel auf { $hexes } Feldern bei { $at }
    }
}
log-camera = { $medium ->
    [board] Alle Blicke richten sich auf einen Ort
   *[text] Alle Blicke richten sich auf { $at }
}
log-objective = { $status ->
    [open] Neu für { $team }: { $goal }
    [met] Erfüllt ({ $team }): { $goal }
    [failed] Verfehlt ({ $team }): { $goal }
   *[dropped] Entfällt für { $team }: { $goal }
}

speech-title = Dialog
speech-voice = Eine Stimme
speech-next = Weiter
speech-skip = Auslassen
speech-skip-tip = Überspringt den Rest dieser Szene. Sie bleibt im Protokoll.
callout-stat = { $change } { $stat }
callout-joins = Neue Seite: { $faction }
summary-dormant = Nicht auf dem Schlachtfeld
play-test-triggers = Ausgelöst: { $count }
play-test-fired = Runde { $round } · { $title }

deploy-not-movable = Einheit { $number } ist keine von deinen in der Aufstellungszone
deploy-outside = { $at } liegt außerhalb der Aufstellungszone
deploy-taken = { $unit } steht auf { $at } und lässt sich nicht versetzen
deploy-first = das Gefecht hat noch nicht begonnen: Stelle deine Einheiten mit "deploy" auf, dann "begin"
deploy-pick-first = klicke zuerst auf eine deiner Einheiten in der Zone
deploy-too-late = das Gefecht hat begonnen
deploy-choices = Stelle { $units } mit "deploy ID C,R" auf { $hexes } auf. Dann "begin".
deploy-ready = Aufstellung
deploy-prompt = Aufstellung: Klicke auf eine deiner Einheiten, dann auf ein Feld der blauen Zone. { $next } wählt die nächste.
deploy-prompt-held = Klicke auf ein Zonenfeld für { $unit }. Steht dort eine Einheit, tauschen beide die Plätze.
deploy-begin = Gefecht beginnen
terminal-help-deploy = vor dem Gefecht eine Einheit auf ein Feld der Aufstellungszone stellen
terminal-help-begin = die Aufstellung beenden
deploy-no-saving = ein Gefecht lässt sich erst speichern, wenn es begonnen hat
