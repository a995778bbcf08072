### Model-translated from the English.

camp-squad = Der Trupp
camp-road = Der Weg
camp-onward = Wohin jetzt?
camp-perk-waits = Talent für { $member } wählen
camp-choose-perk = Eine neue Stufe. Wähle ein Talent, für immer:
camp-learn = { $perk } lernen
camp-experience-tip = Jeder Sieg, an dem ein Mitglied teilnimmt, bringt { $battle }, jedes dabei erfüllte Nebenziel { $side }. Erlegte Feinde bringen nichts. Eine Stufe gibt ein Talent und { $health } LP.
camp-going = { $count ->
    [one] 1 geht mit
   *[other] { $count } gehen mit
}
camp-going-hint = Sie stehen vor dem Feuer.
camp-bench = Im Lager bleiben, { $other } schicken
camp-field = Statt { $other } mitgehen
camp-must-go = Geht ins nächste Gefecht
camp-weapon = Waffe
camp-item = Gegenstand
camp-weapon-of = Eine Waffe für { $member }
camp-item-of = Ein Gegenstand für { $member }
camp-empty-hand = { $spare ->
    [0] Leer
   *[other] { $spare } zur Auswahl
}
camp-in-stash = Im Vorrat
camp-carried-by = Bei { $member }
camp-no-kit = Mehr hat der Trupp nicht. Siege und Nebenziele bringen Nachschub.
camp-stow = { $item } ablegen
camp-hand-out = Vorrat verteilen
camp-hand-out-tip = Gibt alle übrigen Waffen und Gegenstände an Mitglieder, die mitgehen, sie nutzen können und noch nichts haben.
camp-rating = Der Computer spielt dieses Gefecht noch durch
camp-scouting = die Späher sind noch nicht zurück
camp-chance-legend = Die Prozentzahl zeigt, wie oft der Computer dort mit denen gewinnt, die mitgehen.
camp-change-party = Ändern
camp-march = Abmarsch: { $name }
camp-dismiss-debrief = Ins Lager
camp-begin = Zum Lager
camp-expedition-prologue = Vor dir liegen { $battles } Gefechte, jedes härter als das vorige, und am Ende wartet ein Boss. Vor jedem wählst du zwischen Wegen, die sich in Land, Aufgabe, Feind und Belohnung unterscheiden: Die härteren bringen mehr ein. Eine Niederlage beendet die Expedition.
camp-falls-kill = { $fatal ->
    [1] Wer bei einem Sieg fällt, stirbt. Wer flieht, ist in Sicherheit und geht leer aus.
    [2] Wer fällt, ist verwundet und setzt das nächste Gefecht aus. Wer zum zweiten Mal fällt, stirbt. Wer flieht, ist in Sicherheit und geht leer aus.
   *[other] Wer fällt, ist verwundet und setzt das nächste Gefecht aus. Wer zum { $fatal }. Mal fällt, stirbt. Wer flieht, ist in Sicherheit und geht leer aus.
}
camp-falls-wound = Wer fällt, ist verwundet und setzt das nächste Gefecht aus. Niemand stirbt.
camp-saves-itself = Das Spiel speichert nach jedem Befehl und jeder Wahl. Du kannst jederzeit aufhören.
camp-not-saved = Der Durchlauf geht weiter und wird gespeichert, sobald das wieder möglich ist.
camp-won = { $title }: gewonnen
camp-lost = Die Expedition ist vorbei
camp-look-round = Im Lager umsehen
camp-finish = Beenden
camp-menu = Im Lager
camp-keys = Pfeiltasten und Tab wechseln zwischen den Schaltflächen. { $previous } und { $next } blättern durch Mitglieder oder Angebote, und { $page } wechselt zwischen Trupp und Weg.
camp-seed = Seed { $seed }
camp-leave = Speichern und gehen
camp-back-to-editor = Zurück zum Editor
keys-camp-step = Im Lager: voriges und nächstes Mitglied oder Angebot
keys-camp-page = Im Lager: Trupp oder Weg

pause-to-camp = Zurück ins Lager
pause-concede = Aufgeben
concede-question = Dieses Gefecht aufgeben?
concede-campaign = Der Trupp kehrt so ins Lager zurück, wie er vor dem Abmarsch war, und kann es erneut versuchen.
concede-expedition = Das gilt als Niederlage und beendet die Expedition.
result-to-camp = Weiter
saves-not-in-run = Kampagnen und Expeditionen speichern sich selbst und haben keine weiteren Spielstände
