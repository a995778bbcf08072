### Model-translated from the English.

working-odds = { $hit } Treffer, { $kill } tödlich, { $damage } Schaden
working-odds-usual = { $hit } Treffer, { $kill } tödlich, { $damage } Schaden (kritisch { $critical })
working-odds-without-damage = { $hit } Treffer, { $kill } tödlich

working-term = { $value } { $reason }
working-accuracy = Präzision
working-evasion = Ausweichen des Ziels
working-attack = Angriff
working-defense = Abwehr des Ziels
working-high-ground = Höhenvorteil
working-flanking = Flankieren mit { $ally }
working-cover = { $medium ->
    [board] Deckung ({ $terrain })
   *[text] Deckung ({ $terrain } auf { $at })
}
working-cover-of-high-ground = { $medium ->
    [board] Deckung (Anhöhe)
   *[text] Deckung (Anhöhe auf { $at })
}
working-engaged = { $enemy } steht daneben
working-screened = { $unit } steht im Weg
working-evading = Ziel duckt sich
working-unseen = zu Zugbeginn vom Ziel ungesehen
working-perk = { $perk } ({ $unit })
working-status = { $unit } ist { $status }

working-needs = Braucht { $needed }+ auf dem W20 (für { $goal })
working-needs-anything = Braucht { $needed }+ auf dem W20 (eine 1 verfehlt immer)
working-needs-twenty = Braucht { $needed }+ auf dem W20 (eine 20 trifft immer)
working-fixed = Verursacht { $damage } Schaden, ohne Wurf
working-rolls = Würfelt { $damage } Schaden
working-rolls-with-critical = Würfelt { $damage } Schaden, bei einer 20 zweimal

working-steady-lands = Trifft immer (Stetes Glück)
working-steady-share = Trifft immer, mit { $share } Stärke ({ $base }%, dazu 5% je Punkt, von 5% bis 95%)
working-steady-mean = { $damage } Schaden ergibt mit Modifikatoren im Schnitt { $mean }
working-steady-mean-at-least-one = { $damage } Schaden ergibt mit Modifikatoren im Schnitt { $mean } (nie unter 1)
working-steady-rounded = Stetes Glück verursacht das gerundet: { $dealt }
working-steady-sum = { $share } von { $mean } plus { $criticals } für kritische Treffer macht { $total }: { $dealt } Schaden
working-steady-sum-at-least-one = { $share } von { $mean } plus { $criticals } für kritische Treffer macht { $total }: { $dealt } Schaden (nie unter 1)

working-d20-shown = Der W20 zeigte { $roll }, nötig war { $needed }
working-two-rolls = { $first } und { $second }
working-damage-shown = Schadenswurf { $rolls }, { $bonus } macht { $damage }
working-damage-shown-at-least-one = Schadenswurf { $rolls }, { $bonus } macht { $damage } (nie unter 1)

effect-chance = { $effect } ({ $chance })
effect-heal = Heilt { $health }
effect-push = { $medium ->
    [board] Wird zurückgestoßen
   *[text] Wird nach { $to } gestoßen
}
effect-edge = Der Spielfeldrand stoppt den Stoß
effect-harm = { $damage } durch { $source }
effect-bystander = { $unit } erleidet ebenfalls { $damage } Schaden
effect-bystander-dies = { $unit } erleidet ebenfalls { $damage } Schaden und stirbt
effect-provocation = Die neutrale Fraktion { $faction } wird sich gegen dich wenden
effect-pull = { $medium ->
    [board] Wird herangezogen
   *[text] Wird nach { $to } gezogen
}
effect-swap = { $medium ->
    [board] Tauscht den Platz
   *[text] Tauscht den Platz, nach { $to }
}
effect-scramble = { $medium ->
    [board] Der Boden gibt nach, und die Einheit rettet sich auf ein anderes Feld
   *[text] Der Boden gibt nach, und die Einheit rettet sich nach { $to }
}
effect-spoils = Vereitelt „{ $ability }“

effect-structure = { $medium ->
    [board] { $terrain } verliert { $damage } von { $health } LP
   *[text] { $terrain } auf { $at } verliert { $damage } von { $health } LP
}
effect-break = { $medium ->
    [board] { $terrain } wird zu { $remains }
   *[text] { $terrain } auf { $at } wird zu { $remains }
}
effect-ignite = { $medium ->
    [board] { $count ->
        [one] Setzt { $count } Feld in Brand
       *[other] Setzt { $count } Felder in Brand
    }
   *[text] Setzt { $hexes } in Brand
}
effect-smoke = { $medium ->
    [board] { $count ->
        [one] Rauch auf { $count } Feld, bis Beginn von Runde { $round }
       *[other] Rauch auf { $count } Feldern, bis Beginn von Runde { $round }
    }
   *[text] Rauch auf { $hexes }, bis Beginn von Runde { $round }
}
effect-leap = { $medium ->
    [board] Springt dorthin, ohne Reaktionen auszulösen
   *[text] Springt nach { $at }, ohne Reaktionen auszulösen
}
effect-dash = Erhält { $points } Bewegung
effect-user-burns = Der Anwender erleidet { $damage } Schaden durch Feuer
effect-telegraph = { $medium ->
    [board] { $damage ->
        [0] Trifft die markierten Felder zu Beginn des nächsten Zuges des Angreifers
       *[other] Trifft die markierten Felder zu Beginn des nächsten Zuges des Angreifers ({ $damage } Schaden minus Abwehr)
    }
   *[text] Schlägt zu Beginn des nächsten Zuges ein und trifft jeden, der dann auf { $hexes } steht
}
effect-blow-working = Trifft immer: { $mean }, der Mittelwert von { $roll }, und { $attack } Angriff
effect-nothing = Trifft niemanden und ändert nichts
working-poor-evasion = Ziel weicht schlecht aus
working-poor-defense = schwache Abwehr des Ziels
