### Model-translated from the English.

fact-impassable = Zu Fuß unpassierbar
fact-cost = Betreten kostet { $cost }
fact-obstacle = Ist { $height } hoch (Augenhöhe: { $eye })
fact-cover = Gibt Deckung
fact-rest = Heilt { $health } pro Zug, wenn man nicht angegriffen wird
fact-plunge = { $damage } Schaden, wenn hineingestoßen
fact-burns = Verbrennt zu { $remains }
fact-breaks = { $health ->
    [0] Wird durch Explosion oder Aufprall zu { $remains }
   *[other] Angreifbar: wird nach { $health } Schaden zu { $remains }
}

fact-battered = Noch { $left } von { $full } LP
fact-smoke = Rauch bis Beginn von Runde { $round }: blockiert die Sicht durch das Feld und gibt darin Deckung
fact-fire = Brennt bis Beginn von Runde { $round }: blockiert die Sicht, { $damage } Schaden beim Betreten und zu Zugbeginn
fact-catching = Fängt zu Beginn von Runde { $round } Feuer
fact-telegraph = { $medium ->
    [board] { $damage ->
        [0] { $unit } trifft dieses Feld zu Beginn des nächsten eigenen Zuges mit „{ $ability }“
       *[other] { $unit } trifft dieses Feld zu Beginn des nächsten eigenen Zuges mit „{ $ability }“ ({ $damage } Schaden minus Abwehr)
    }
   *[text] { $damage ->
        [0] { $unit } trifft zu Beginn des nächsten eigenen Zuges mit „{ $ability }“ auf { $hexes }
       *[other] { $unit } trifft zu Beginn des nächsten eigenen Zuges mit „{ $ability }“ ({ $damage } Schaden minus Abwehr) auf { $hexes }
    }
}
exposure-hidden = Vor allen Feinden verborgen
exposure-seen = Für alle Feinde sichtbar
exposure-seen-by = Sichtbar nur für { $units }
exposure-hidden-from = Vorerst nur vor { $units } verborgen

fact-ambush = Verursacht ungesehen { $damage } Schaden mehr
fact-fireproof = Brennender Boden verursacht keinen Schaden

fact-gait-corners = zieht nur über Ecken
fact-gait-both = zieht auch über Ecken
fact-flies = fliegt
fact-wades = watet: Wasser und Sumpf kosten 1
fact-climbs = klettert

fact-status = { $turns ->
    [0] { $status } bis zum nächsten Zug: { $effects }
    [one] { $status } für { $turns } Zug: { $effects }
   *[other] { $status } für { $turns } Züge: { $effects }
}
fact-status-change = { $by } { $stat }
fact-status-damage = { $damage } Schaden pro Zug
fact-status-overwatch = schießt auf den ersten Feind, der in Reichweite und Sicht tritt
fact-status-interrupts = vereitelt einen angekündigten Angriff
fact-winding-up = Bereitet „{ $ability }“ vor
fact-evading = Geduckt: +{ $bonus } Ausweichen
fact-fleeing = Flieht am Ende der Runde

fact-affects-foes = Feinde
fact-affects-friends = Freunde
fact-affects-everyone = Freund und Feind
fact-aim-own = { $area ->
    [0] Auf sich selbst
   *[other] Auf { $whom } im Umkreis { $area }
}
fact-aim-melee = { $area ->
    [0] Nahkampf, auf { $whom }
   *[other] Nahkampf, auf { $whom } im Umkreis { $area } um das Feld
}
fact-aim-sight = { $area ->
    [0] Reichweite { $range }, auf { $whom }
   *[other] Reichweite { $range }, auf { $whom } im Umkreis { $area } um das Feld
}
fact-aim-hex = { $range ->
    [0] { $area ->
        [0] Auf sich selbst
       *[other] Auf die Felder im Umkreis { $area }
    }
   *[other] { $area ->
        [0] Reichweite { $range }, auf ein Feld
       *[other] Reichweite { $range }, auf ein Feld und alle im Umkreis { $area }
    }
}
fact-damage = { $damage } Schaden
fact-heal = Heilt { $health }
fact-push = { $hexes ->
    [one] Stößt { $hexes } Feld weit
   *[other] Stößt { $hexes } Felder weit
}
fact-pull = { $hexes ->
    [one] Zieht { $hexes } Feld heran
   *[other] Zieht { $hexes } Felder heran
}
fact-swap = Beide tauschen die Plätze, ohne Reaktionen auszulösen
fact-leap = Springt dorthin, ohne Reaktionen auszulösen
fact-blast = { $damage ->
    [0] Sprengt Felsblöcke und Ähnliches
   *[other] Sprengt Felsblöcke und Ähnliches, { $damage } Schaden an Bauwerken
}
fact-raise = Errichtet auf freiem Boden: { $terrain }
fact-ignite = Entzündet Brennbares
fact-lays-smoke = { $rounds ->
    [one] Legt Rauch für den Rest der Runde
    [2] Legt Rauch für diese und die nächste Runde
   *[other] Legt Rauch für { $rounds } Runden, diese mitgezählt
}
fact-telegraphed = Beendet die Bewegung und schlägt zu Beginn des nächsten Zuges ein, außer die Einheit wird vorher gestoßen, benommen gemacht oder getötet
fact-can-miss = Mit Trefferwurf
fact-cannot-miss = Trifft immer
fact-cooldown = Alle { $turns } Züge einmal

fact-stat = { $stat } { $value }
fact-stat-changed = { $stat } { $value } ({ $base } { $change })
fact-damage-with-attack = { $damage } Schaden ({ $roll }, { $attack } Angriff)
fact-weapon = { $range ->
    [1] { $weapon }: { $damage }, Nahkampf
   *[other] { $weapon }: { $damage }, Reichweite { $range }
}
fact-scaled-by-aim = Trifft immer, der Schaden richtet sich nach der Trefferchance
fact-readiness = { $turns ->
    [0] { $ability } (bereit)
    [one] { $ability } (nächsten Zug bereit)
   *[other] { $ability } (in { $turns } Zügen bereit)
}
fact-ability = { $readiness }: { $facts }
