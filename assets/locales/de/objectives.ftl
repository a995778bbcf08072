### Model-translated from the English.

objective-slay = { $unit } töten
objective-protect = { $unit } am Leben halten
objective-bring = { $unit } in die Zone bringen
objective-reach = die Zone erreichen
objective-hold = { $rounds ->
    [one] die Zone { $rounds } Runde halten
   *[other] die Zone { $rounds } Runden halten
}
objective-survive = { $rounds ->
    [one] { $rounds } Runde überleben
   *[other] { $rounds } Runden überleben
}

objective-by-round = { $goal }, bevor Runde { $round } endet
objective-through-round = { $goal }, bis Runde { $round } endet
objective-and = und { $goal }
objective-or = oder { $goal }
objective-both = { $first }, und { $second }
objective-side = Nebenziel: { $goal }
objective-as-side-goal = { $goal } (Nebenziel)
objective-side-met = Nebenziel erfüllt: { $goal }
objective-side-missed = Nebenziel verfehlt: { $goal }

objective-own = { $goal } · { $progress }
objective-of-others = { $team }: { $goal } · { $progress }
objective-rout = Alle Feinde besiegen · noch { $enemies }
objective-or-rout = Oder alle Feinde besiegen · noch { $enemies }
objective-met = erfüllt
objective-failed = verfehlt
objective-progress-health = { $left }/{ $full } LP
objective-progress-rounds = { $done }/{ $needed }
objective-progress-distance = { $hexes ->
    [one] noch { $hexes } Feld
   *[other] noch { $hexes } Felder
}
objective-progress-not-arrived = noch nicht da
objective-progress-nobody-left = niemand mehr übrig

outcome-rout = Sieg für { $team }: Kein Feind ist übrig
outcome-objective = Sieg für { $team }: Ziel „{ $goal }“ erfüllt
outcome-fallen = Sieg für { $team }: { $unit } ist gefallen
outcome-story = Sieg für { $team }
outcome-tie = Remis: Kein Team hat allein gesiegt
outcome-round-limit = { $rounds ->
    [one] Remis: Das Limit von { $rounds } Runde ist erreicht
   *[other] Remis: Das Limit von { $rounds } Runden ist erreicht
}
objective-defeat-all = alle Feinde besiegen
objective-of-rival = Siegbedingung für { $team }: { $goal }
