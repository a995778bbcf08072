### Model-translated from the English.

report-no-thread = zum Spielen ließ sich kein Thread starten: { $reason }
report-heading = { $level }: { $setting }
report-setting = { $battles ->
    [one] { $battles } Gefecht ab Seed { $seed }, Modus { $turns }; { $skills }
   *[other] { $battles } Gefechte ab Seed { $seed }, Modus { $turns }; { $skills }
}
report-faction-skill = { $faction } { $skill }
report-allies = { $first } + { $second }
report-draws = Remis
report-unit-of-kind = { $kind } auf { $at }
report-unit-of-table = Einheit aus „{ $table }“ auf { $at }
report-interval = { $low } bis { $high }
report-length = Ein Gefecht dauert im Schnitt { $mean } Runden, neun von zehn dauern { $short } bis { $long }.
report-nobody-moved = Niemand kam zum Zug.
report-always-first = { $team } zog in jedem Gefecht zuerst; was das wert ist, steckt also in der Siegquote.
report-first-move = Der erste Zug ist { $points } Punkte wert ({ $low } bis { $high }): { $team } gewinnt mit ihm { $first }, ohne ihn { $later }.

report-column-winner = Sieger
report-column-battles = Gefechte
report-column-rate = Quote
report-column-interval = 95%-Intervall
report-column-unit = Einheit
report-column-faction = Fraktion
report-column-kind = Typ
report-column-survives = Überlebt
report-column-deals = Schaden
report-column-takes = Erlitten
report-column-heals = Heilt
report-column-kills = Erlegt
report-column-how = Wie
report-column-side-goal = Nebenziel
report-column-met = Erfüllt
report-column-trigger = Auslöser
report-column-fires = Greift in
report-column-times = Mal pro Gefecht

ending-rout = Kein Feind war übrig
ending-tie = Kein Team siegte allein
ending-round-limit = Die Zeit lief ab
ending-objective = Ziel: { $goal }
ending-ward = Der Feind verfehlte sein Ziel: { $goal }
ending-trigger = Auslöser: { $trigger }

report-page-title = { $level }: Balance-Bericht
report-section-remarks = Was auffällt
report-section-wins = Wer gewinnt
report-section-why = Wie sie enden und was unterwegs geschieht
report-section-lengths = Wie lange
report-section-units = Einheiten
report-section-kinds = Typen
report-means = Mittelwerte für ein Gefecht, in dem die Einheit antritt.
report-map-walked = Wo Einheiten gehen
report-map-fought = Wo sie kämpfen
report-map-died = Wo sie sterben
report-map-legend = Auf helleren Feldern ist mehr los. Punkte zeigen, wo Einheiten beginnen.
report-chart-wins = Siegquoten
report-chart-lengths = Dauer der Gefechte
report-chart-last-round = Letzte Runde
report-chart-round = Runde { $round }: { $games }

remark-favoured = { $team } ist im Vorteil und gewinnt { $wins } der Gefechte.
remark-heavily-favoured = { $team } ist klar im Vorteil und gewinnt { $wins } der Gefechte.
remark-outmatched = { $team } ist unterlegen und gewinnt { $wins } der Gefechte.
remark-even = Die Seiten sind einander ebenbürtig.
remark-unclear = Bei dieser Zahl von Gefechten ist keine Seite eindeutig im Vorteil.
remark-out-of-time = In { $share } der Gefechte läuft die Zeit ab, ohne Sieger nach Runde { $limit }.
remark-first-move-helps = Der erste Zug hilft: { $team } gewinnt mit ihm { $first }, ohne ihn { $later }.
remark-first-move-hurts = Der erste Zug schadet: { $team } gewinnt mit ihm { $first }, ohne ihn { $later }.
remark-rarely-arrives = { $times ->
    [0] { $unit } spielt nie eine Rolle: Die Einheit erscheint in keinem Gefecht rechtzeitig.
   *[other] { $unit } spielt kaum eine Rolle: Die Einheit erscheint in { $share } der Gefechte rechtzeitig.
}
remark-rarely-fights = { $times ->
    [0] { $unit } spielt nie eine Rolle: Die Einheit kämpft in keinem Gefecht mit.
   *[other] { $unit } spielt kaum eine Rolle: Die Einheit kämpft in { $share } der Gefechte mit.
}
remark-rarely-acts = { $times ->
    [0] { $unit } spielt nie eine Rolle: Die Einheit kommt in keinem Gefecht zum Angreifen oder Helfen.
   *[other] { $unit } spielt kaum eine Rolle: Die Einheit kommt in { $share } der Gefechte zum Angreifen oder Helfen.
}
remark-more-units = { $others ->
    [one] Dasselbe gilt für { $others } weitere Einheit.
   *[other] Dasselbe gilt für { $others } weitere Einheiten.
}
remark-ground-changes = In { $share } der Gefechte wird Gelände verbrannt, zerstört oder errichtet.
remark-structure-falls = Ein Bauwerk der Art „{ $terrain }“ fällt in { $share } der Gefechte, am häufigsten das auf { $at }.
remark-structure-stands = Kein Bauwerk der Art „{ $terrain }“ fällt je.
remark-unused-ground = { $hexes ->
    [one] Auf { $share } des freien Bodens setzt nie eine Einheit den Fuß. Das größte ungenutzte Stück umfasst { $hexes } Feld um { $at }.
   *[other] Auf { $share } des freien Bodens setzt nie eine Einheit den Fuß. Das größte ungenutzte Stück umfasst { $hexes } Felder um { $at }.
}
remark-trigger-stopped = Der Auslöser „{ $trigger }“ greift in { $share } der Gefechte endlos und muss gestoppt werden.
remark-trigger-idle = { $others ->
    [0] Der Auslöser „{ $trigger }“ hat nie gegriffen.
    [one] Der Auslöser „{ $trigger }“ hat nie gegriffen, ein weiterer auch nicht.
   *[other] Der Auslöser „{ $trigger }“ hat nie gegriffen, { $others } weitere auch nicht.
}
