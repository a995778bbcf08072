### Model-translated from the English.

objective-slay = matar a { $unit }
objective-protect = mantener a { $unit } con vida
objective-bring = llevar a { $unit } a la zona
objective-reach = llegar a la zona
objective-hold = { $rounds ->
    [one] controlar la zona { $rounds } ronda
   *[other] controlar la zona { $rounds } rondas
}
objective-survive = { $rounds ->
    [one] resistir { $rounds } ronda
   *[other] resistir { $rounds } rondas
}
objective-by-round = { $goal } antes de acabar la ronda { $round }
objective-through-round = { $goal } hasta acabar la ronda { $round }
objective-and = y { $goal }
objective-or = o { $goal }
objective-both = { $first } y { $second }
objective-side = secundario: { $goal }
objective-as-side-goal = { $goal } (objetivo secundario)
objective-side-met = Secundario cumplido: { $goal }
objective-side-missed = Secundario fallido: { $goal }
objective-own = { $goal } · { $progress }
objective-of-others = { $team }: { $goal } · { $progress }
objective-rout = { $enemies ->
    [one] Derrotar a todo enemigo · queda { $enemies }
   *[other] Derrotar a todo enemigo · quedan { $enemies }
}
objective-or-rout = { $enemies ->
    [one] O derrotar a todo enemigo · queda { $enemies }
   *[other] O derrotar a todo enemigo · quedan { $enemies }
}
objective-met = hecho
objective-failed = fallido
objective-progress-health = { $left }/{ $full } de vida
objective-progress-rounds = { $done }/{ $needed }
objective-progress-distance = { $hexes ->
    [one] a { $hexes } casilla
   *[other] a { $hexes } casillas
}
objective-progress-not-arrived = aún no ha llegado
objective-progress-nobody-left = no queda quien vaya
outcome-rout = Gana { $team }: no quedan enemigos
outcome-objective = Gana { $team }: ha logrado { $goal }
outcome-fallen = Gana { $team }: { $unit } ha caído
outcome-story = Gana { $team }
outcome-tie = Empate: ningún equipo ganó en solitario
outcome-round-limit = { $rounds ->
    [one] Empate: se alcanzó el límite de { $rounds } ronda
   *[other] Empate: se alcanzó el límite de { $rounds } rondas
}
objective-defeat-all = derrotar a todo enemigo
objective-of-rival = { $team } gana si logra { $goal }
