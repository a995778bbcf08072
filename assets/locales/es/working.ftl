### Model-translated from the English.

working-odds = { $hit } acierto, { $kill } letal, { $damage } de daño
working-odds-usual = { $hit } acierto, { $kill } letal, { $damage } de daño (crítico { $critical })
working-odds-without-damage = { $hit } acierto, { $kill } letal
working-term = { $value } { $reason }
working-accuracy = precisión
working-evasion = evasión del blanco
working-attack = ataque
working-defense = defensa del blanco
working-high-ground = terreno elevado
working-flanking = flanqueo con { $ally }
working-cover = { $medium ->
    [board] cobertura ({ $terrain })
   *[text] cobertura ({ $terrain } en { $at })
}
working-cover-of-high-ground = { $medium ->
    [board] cobertura (terreno elevado)
   *[text] cobertura (terreno elevado en { $at })
}
working-engaged = { $enemy } está al lado
working-screened = { $unit } está en medio
working-evading = el blanco está evadiendo
working-unseen = sorpresa: el blanco no lo veía al empezar el turno
working-perk = { $perk } ({ $unit })
working-status = { $status } ({ $unit })
working-needs = Necesita { $needed }+ en un d20 (para llegar a { $goal })
working-needs-anything = Necesita { $needed }+ en un d20 (un 1 siempre falla)
working-needs-twenty = Necesita { $needed }+ en un d20 (un 20 siempre acierta)
working-fixed = Causa { $damage } de daño, sin tirada
working-rolls = Tira { $damage } de daño
working-rolls-with-critical = Tira { $damage } de daño, dos veces con un 20
working-steady-lands = Con suerte fija, siempre acierta
working-steady-share = Siempre acierta, al { $share } de fuerza ({ $base }%, y 5% por punto, entre 5% y 95%)
working-steady-mean = { $damage } de daño da una media de { $mean } con sus modificadores
working-steady-mean-at-least-one = { $damage } de daño da una media de { $mean } con sus modificadores (nunca menos de 1)
working-steady-rounded = La suerte fija causa eso, redondeado: { $dealt }
working-steady-sum = El { $share } de { $mean }, más { $criticals } por críticos, da { $total }: causa { $dealt }
working-steady-sum-at-least-one = El { $share } de { $mean }, más { $criticals } por críticos, da { $total }: causa { $dealt } (nunca menos de 1)
working-d20-shown = El d20 sacó un { $roll }, y hacía falta un { $needed }
working-two-rolls = { $first } y { $second }
working-damage-shown = Tirada de daño: { $rolls }; con { $bonus } da { $damage }
working-damage-shown-at-least-one = Tirada de daño: { $rolls }; con { $bonus } da { $damage } (nunca menos de 1)
effect-chance = { $effect } ({ $chance })
effect-heal = Cura { $health }
effect-push = { $medium ->
    [board] Recibe un empujón
   *[text] Empujón hasta { $to }
}
effect-edge = El borde del tablero frena el empujón
effect-harm = { $damage } por { $source }
effect-bystander = { $unit } también sufre { $damage }
effect-bystander-dies = { $unit } también sufre { $damage }, y muere
effect-provocation = { $faction } (neutral) se volverá contra ti
effect-pull = { $medium ->
    [board] Recibe un tirón
   *[text] Tirón hasta { $to }
}
effect-swap = { $medium ->
    [board] Cambia de sitio
   *[text] Cambia de sitio, a { $to }
}
effect-scramble = { $medium ->
    [board] El suelo cede, y la unidad sale a rastras
   *[text] El suelo cede, y la unidad se arrastra hasta { $to }
}
effect-spoils = Frustra su ataque ({ $ability })
effect-structure = { $medium ->
    [board] La estructura ({ $terrain }) pierde { $damage } de su vida ({ $health })
   *[text] La estructura de { $at } ({ $terrain }) pierde { $damage } de su vida ({ $health })
}
effect-break = { $medium ->
    [board] Una casilla pasa de { $terrain } a { $remains }
   *[text] La casilla { $at } pasa de { $terrain } a { $remains }
}
effect-ignite = { $medium ->
    [board] { $count ->
        [one] Prende fuego en { $count } casilla
       *[other] Prende fuego en { $count } casillas
    }
   *[text] Prende fuego en { $hexes }
}
effect-smoke = { $medium ->
    [board] { $count ->
        [one] Humo en { $count } casilla, hasta que empiece la ronda { $round }
       *[other] Humo en { $count } casillas, hasta que empiece la ronda { $round }
    }
   *[text] Humo en { $hexes }, hasta que empiece la ronda { $round }
}
effect-leap = { $medium ->
    [board] Salta allí, sin provocar reacciones
   *[text] Salta a { $at }, sin provocar reacciones
}
effect-dash = Gana { $points } de movimiento
effect-user-burns = Quien la usa sufre { $damage } por fuego
effect-telegraph = { $medium ->
    [board] { $damage ->
        [0] Cae en las casillas marcadas al empezar el próximo turno del atacante
       *[other] Cae en las casillas marcadas al empezar el próximo turno del atacante, y causa { $damage } menos la defensa
    }
   *[text] Cae al empezar su próximo turno, sobre quien esté entonces en { $hexes }
}
effect-blow-working = No puede fallar: { $mean }, la media de { $roll }, y { $attack } de ataque
effect-nothing = No afecta a nadie ni cambia nada
working-poor-evasion = mala evasión del blanco
working-poor-defense = mala defensa del blanco
