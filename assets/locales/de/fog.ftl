### Model-translated from the English.

fog-out-of-sight = Außer Sicht deines Teams
fog-last-seen-here = { $unit } wurde zuletzt hier gesehen, in Runde { $round }
fog-vision = { $hexes ->
    [one] Sieht { $hexes } Feld weit
   *[other] Sieht { $hexes } Felder weit
}
fact-anonymous-telegraph = { $medium ->
    [board] Etwas außer Sicht hat dieses Feld für „{ $ability }“ markiert; das zählt bei der Gefahr nicht mit
   *[text] Etwas außer Sicht hat { $hexes } für „{ $ability }“ markiert; das zählt bei der Gefahr nicht mit
}
exposure-hidden-from-known = Vor allen bekannten Feinden verborgen
exposure-seen-by-known = Für alle bekannten Feinde sichtbar
summary-last-seen = Zuletzt gesehen in Runde { $round }
callout-sighted = Gesichtet
summary-hidden = Außer Sicht
terminal-last-seen = { $mark } { $unit }, { $title }, zuletzt gesehen auf { $at } in Runde { $round }
terminal-in-sight = In Sicht, mit { $mark } für jedes Feld außer Sicht:

fog-danger = Zählt nur bekannte Feinde.
danger-out-of-known-reach = Kein bekannter Feind kann die Einheit dort vor ihrem nächsten Zug töten
objective-rout-under-fog = Alle Feinde besiegen · { $enemies } bekannt
objective-or-rout-under-fog = Oder alle Feinde besiegen · { $enemies } bekannt
objective-progress-hidden = außer Sicht

log-sighted = { $medium ->
    [board] { $team } sichtet { $unit }
   *[text] { $team } sichtet { $unit } auf { $at }
}
log-lost-from-sight = { $medium ->
    [board] { $team } verliert { $unit } aus den Augen
   *[text] { $team } verliert { $unit } bei { $at } aus den Augen
}
log-anonymous-hit = Etwas außer Sicht trifft { $target }: { $damage } Schaden
log-anonymous-touch = Etwas außer Sicht trifft { $target }
log-anonymous-miss = Etwas außer Sicht verfehlt { $target }
log-anonymous-telegraph = { $medium ->
    [board] Etwas außer Sicht markiert Felder für „{ $ability }“
   *[text] Etwas außer Sicht markiert { $hexes } für „{ $ability }“
}
log-anonymous-landed = { $medium ->
    [board] „{ $ability }“ schlägt aus dem Verborgenen ein
   *[text] „{ $ability }“ schlägt aus dem Verborgenen auf { $at } ein
}
log-anonymous-spoiled = { $medium ->
    [board] „{ $ability }“ aus dem Verborgenen wird nicht einschlagen
   *[text] „{ $ability }“ aus dem Verborgenen wird nicht auf { $at } einschlagen
}
harm-out-of-sight = Zusammenstoß mit jemandem außer Sicht
working-out-of-sight = jemand außer Sicht

curtain-title = Gib die Tastatur an { $team } weiter
curtain-advice = Der nächste Bildschirm zeigt, was nur { $team } wissen darf. Alle anderen sehen bitte weg.
curtain-lift = Vorhang auf
terminal-curtain-due = Dein Zug ist vorbei. Drücke Enter, um den Vorhang zu schließen.
terminal-curtain = Der Vorhang fällt. Gib die Tastatur an { $team } weiter; Enter hebt ihn wieder.

fog-name = Nebel
fog-off = Aus
fog-on = An
fog-off-meaning = Alle Einheiten sind immer sichtbar.
fog-on-meaning = Jedes Team weiß nur von den Einheiten, die es sieht.

fog-no-replay = Ein Gefecht im Nebel lässt sich erst abspielen, wenn es vorbei ist.
fog-no-review = ein Gefecht im Nebel lässt sich erst analysieren, wenn es vorbei ist
invalid-no-fog = es gibt keinen Nebel, der { $unit } vor diesem Team verbirgt
invalid-only-told = es wird immer nur mitgeteilt und geschieht nie
