### Model-translated from the English.

hint-only-from-there = { $medium ->
    [board] La acción siguiente requiere este movimiento
   *[text] Eso es posible desde { $to }, y no desde { $from }
}
hint-odds-from-here = { $medium ->
    [board] Sin moverse, el ataque sería: { $odds }
   *[text] Desde { $from } el ataque sería: { $odds }
}
hint-zone-distance = { $after ->
    [0] El movimiento acaba en la zona, que ahora está a { $before }
    [one] La zona queda entonces a { $after } casilla, y no a { $before }
   *[other] La zona queda entonces a { $after } casillas, y no a { $before }
}
hint-enemy-distance = { $after ->
    [one] El enemigo más cercano queda entonces a { $after } casilla, y no a { $before }
   *[other] El enemigo más cercano queda entonces a { $after } casillas, y no a { $before }
}
hint-cover = { $medium ->
    [board] Allí hay cobertura ({ $terrain })
   *[text] La casilla { $to } ({ $terrain }) da cobertura
}
hint-higher = { $medium ->
    [board] Allí el terreno es más alto
   *[text] { $to } está a más altura que { $from }
}
hint-danger = { $medium ->
    [board] Peligro donde está: { $chance } de morir
   *[text] Peligro en { $at }: { $chance } de morir
}
hint-danger-compared = { $medium ->
    [board] Peligro tras moverse: { $there } de morir, frente a { $here } sin moverse
   *[text] Peligro en { $to }: { $there } de morir, frente a { $here } en { $from }
}
hint-on-target = { $target }: { $effect }
hint-evade = Evadir suma { $bonus } a la evasión hasta el próximo turno de la unidad
hint-health-left = { $health ->
    [one] Le queda { $health } de vida
   *[other] Le quedan { $health } de vida
}
hint-delay = { $unit } aún no ha actuado, y así tendrá que ir antes
hint-has-acted = { $unit } ya ha gastado su acción
hint-no-target = { $unit } no puede atacar a nadie desde donde está
hint-stance = La IA respeta la postura de la unidad: { $stance }
hint-unused-units = { $units ->
    [one] Ojo: hay { $units } unidad más que aún no ha hecho nada este turno
   *[other] Ojo: hay { $units } unidades más que aún no han hecho nada este turno
}
hint-sentence = { $plan }. { $reason }.
hint-sentence-risky = { $plan }. { $reason }. Es arriesgado: si se queda allí y el enemigo juega lo mejor posible, la unidad tiene esta probabilidad de morir: { $chance }.
hint-sentence-idle = { $plan }. Ahora no hay ataque que valga la pena. Probabilidad de morir allí: { $chance }.
hint-sure-win = Esto da la victoria en este turno, salga lo que salga en los dados
hint-aim-hunt = La batalla depende de { $unit }
hint-aim-reach = Se gana llegando a la zona
hint-aim-keep = El enemigo gana si llega a la zona, y no puede mientras esté ocupada
hint-aim-hold = La batalla depende de quién controle la zona
hint-aim-escort = { $unit } necesita el camino despejado
hint-aim-regroup = Hay pocas opciones hasta que lleguen los aliados
hint-aim-defend = El enemigo tiene que venir a ti
hint-aim-shelter = { $unit } solo tiene que seguir con vida
hint-title = Pista
hint-tip = Dibuja lo que haría la IA en Difícil, y explica por qué. Solo sabe lo mismo que tú.
hint-thinking = Pensando…
