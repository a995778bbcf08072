### Model-translated from the English.

log-round = Runde { $round }
log-arrived = { $medium ->
    [board] { $unit } erscheint
   *[text] { $unit } erscheint auf { $at }
}
log-faction-turn = Am Zug: { $faction }
log-unit-turn = { $unit } ist am Zug
log-delayed = { $unit } lässt { $after } den Vortritt
log-moved = { $medium ->
    [board] { $unit } bewegt sich
   *[text] { $unit } zieht nach { $to }
}
log-equipped = { $unit } wechselt die Waffe: { $weapon }
log-evaded = { $unit } duckt sich: { $roll }
log-used = { $medium ->
    [board] { $unit } nutzt { $ability }
   *[text] { $range ->
        [0] { $unit } nutzt { $ability }
       *[other] { $unit } nutzt { $ability } auf { $at }
    }
}
log-pushed = { $medium ->
    [board] { $unit } wird zurückgestoßen
   *[text] { $unit } wird nach { $to } gestoßen
}
log-pulled = { $medium ->
    [board] { $unit } wird herangezogen
   *[text] { $unit } wird nach { $to } gezogen
}
log-leapt = { $medium ->
    [board] { $unit } springt
   *[text] { $unit } springt nach { $to }
}
log-scrambled = { $medium ->
    [board] { $unit } stürzt und rettet sich auf ein anderes Feld
   *[text] { $unit } stürzt und rettet sich nach { $to }
}
log-swapped = { $unit } und { $other } tauschen die Plätze
log-dashed = { $unit } erhält { $points } Bewegung
log-telegraphed = { $medium ->
    [board] { $unit } markiert Felder für den nächsten Zug
   *[text] { $unit } markiert { $hexes } für den nächsten Zug
}
log-telegraph-landed = { $medium ->
    [board] { $unit }: „{ $ability }“ schlägt ein
   *[text] { $unit }: „{ $ability }“ schlägt auf { $at } ein
}
log-telegraph-spoiled = { $unit }: „{ $ability }“ ist vereitelt
log-hurt = { $unit } erleidet { $damage } Schaden durch { $source }
log-rested = { $unit } rastet und erhält { $amount } LP zurück
log-healed = { $unit } erhält { $amount } LP zurück
log-status-gained = { $turns ->
    [0] { $unit } ist bis zum nächsten Zug { $status }
    [one] { $unit } ist { $turns } Zug lang { $status }
   *[other] { $unit } ist { $turns } Züge lang { $status }
}
log-status-ended = { $unit } ist nicht mehr { $status }
log-provoked = { $faction } wendet sich gegen { $team }
log-fleeing = { $unit } flieht am Ende der Runde
log-left = { $unit } verlässt das Schlachtfeld
log-died = { $unit } stirbt
log-zone-held = { $rounds ->
    [0] { $team }: Zone verloren
    [one] { $team }: Zone seit { $rounds } Runde gehalten
   *[other] { $team }: Zone seit { $rounds } Runden gehalten
}
log-ground = { $medium ->
    [board] Aus { $was } wird { $terrain }
   *[text] Der Boden auf { $at } wird zu { $terrain }
}
log-structure-struck = { $medium ->
    [board] { $unit } trifft { $terrain }: { $damage } Schaden
   *[text] { $unit } trifft { $terrain } auf { $at }: { $damage } Schaden
}
log-structure-hit = { $medium ->
    [board] { $terrain } erleidet { $damage } Schaden
   *[text] { $terrain } auf { $at } erleidet { $damage } Schaden
}
log-smoked = { $medium ->
    [board] Rauch bleibt bis Beginn von Runde { $round } liegen
   *[text] Rauch liegt bis Beginn von Runde { $round } auf { $hexes }
}
log-smoke-cleared = { $medium ->
    [board] Der Rauch verzieht sich
   *[text] Der Rauch auf { $hexes } verzieht sich
}
log-ignited = { $medium ->
    [board] Feuer bricht aus
   *[text] Feuer bricht auf { $hexes } aus
}
log-beaten = Geschlagen: { $team }

log-hit = { $manner ->
    [overwatch] { $attacker } trifft { $target } aus der Lauer: { $roll }
    [reaction] { $attacker } trifft { $target } als Reaktion: { $roll }
   *[action] { $attacker } trifft { $target }: { $roll }
}
log-critical-hit = { $manner ->
    [overwatch] { $attacker } trifft { $target } aus der Lauer kritisch: { $roll }
    [reaction] { $attacker } trifft { $target } als Reaktion kritisch: { $roll }
   *[action] { $attacker } trifft { $target } kritisch: { $roll }
}
log-miss = { $manner ->
    [overwatch] { $attacker } verfehlt { $target } aus der Lauer: { $roll }
    [reaction] { $attacker } verfehlt { $target } als Reaktion: { $roll }
   *[action] { $attacker } verfehlt { $target }: { $roll }
}
log-touched = { $attacker } trifft { $target }

log-roll-d20 = { $damage ->
    [0] Wurf { $roll }
   *[other] { $medium ->
        [board] { $damage } Schaden (W20: { $roll })
       *[text] Wurf { $roll }, { $damage } Schaden
    }
}
log-roll-damage = { $damage } Schaden
log-roll-evasion = +{ $bonus } Ausweichen

harm-status = den Zustand „{ $status }“
harm-slam = { $medium ->
    [board] Aufprall ({ $obstacle })
   *[text] Aufprall bei { $at } ({ $obstacle })
}
harm-collision = Zusammenstoß mit { $unit }
harm-plunge = { $medium ->
    [board] Sturz ({ $terrain })
   *[text] Sturz bei { $at } ({ $terrain })
}
harm-fall = Sturz über { $levels } Höhenstufen
harm-fire = Feuer
harm-drowning = Sturz ohne rettenden Halt

order-select = zu { $unit } wechseln
order-move = nach { $to } ziehen
order-attack = { $target } angreifen
order-use = { $ability } auf { $target } anwenden
order-equip = { $weapon } zur Hand nehmen
order-evade = sich ducken
order-flee = fliehen
order-delay = auf { $unit } warten
order-end = den Zug beenden
order-structure = { $terrain } bei { $at }
order-unknown-unit = Unbekannt
order-then = { $first }, dann { $next }
order-move-drawn = den Pfeilen folgen
order-use-here = { $ability } einsetzen
order-use-drawn = { $ability } auf das umkreiste Feld anwenden
order-batter-drawn = das umkreiste Feld ({ $terrain }) angreifen
order-with-unit = mit { $unit } beginnen: { $plan }
order-by-unit = { $unit }: { $order }
