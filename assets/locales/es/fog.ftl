### Model-translated from the English.

fog-out-of-sight = Fuera de la vista de tu equipo
fog-last-seen-here = Aquí se vio a { $unit } por última vez, en la ronda { $round }
fog-vision = { $hexes ->
    [one] Ve a { $hexes } casilla
   *[other] Ve a { $hexes } casillas
}
fact-anonymous-telegraph = { $medium ->
    [board] Algo fuera de la vista ha marcado esta casilla para un ataque ({ $ability }), que el peligro no cuenta
   *[text] Algo fuera de la vista ha marcado { $hexes } para un ataque ({ $ability }), que el peligro no cuenta
}
exposure-hidden-from-known = Ningún enemigo conocido la ve
exposure-seen-by-known = Todos los enemigos conocidos la ven
summary-last-seen = Última posición conocida: en la ronda { $round }
callout-sighted = A la vista
summary-hidden = Fuera de la vista
terminal-last-seen = { $mark } { $unit }, { $title }, última posición conocida: { $at }, en la ronda { $round }
terminal-in-sight = A la vista, con { $mark } en cada casilla que no lo está:
fog-danger = Solo cuenta a los enemigos conocidos.
danger-out-of-known-reach = Allí ningún enemigo conocido puede matar a la unidad antes de su próximo turno
objective-rout-under-fog = { $enemies ->
    [one] Derrotar a todo enemigo · { $enemies } conocido
   *[other] Derrotar a todo enemigo · { $enemies } conocidos
}
objective-or-rout-under-fog = { $enemies ->
    [one] O derrotar a todo enemigo · { $enemies } conocido
   *[other] O derrotar a todo enemigo · { $enemies } conocidos
}
objective-progress-hidden = fuera de la vista
log-sighted = { $medium ->
    [board] { $team } avista a { $unit }
   *[text] { $team } avista a { $unit } en { $at }
}
log-lost-from-sight = { $medium ->
    [board] { $team } pierde de vista a { $unit }
   *[text] { $team } pierde de vista a { $unit } en { $at }
}
log-anonymous-hit = Algo fuera de la vista alcanza a { $target } y causa { $damage }
log-anonymous-touch = Algo fuera de la vista alcanza a { $target }
log-anonymous-miss = Algo fuera de la vista falla contra { $target }
log-anonymous-telegraph = { $medium ->
    [board] Algo fuera de la vista marca casillas para un ataque ({ $ability })
   *[text] Algo fuera de la vista marca { $hexes } para un ataque ({ $ability })
}
log-anonymous-landed = { $medium ->
    [board] Cae el ataque de origen oculto ({ $ability })
   *[text] El ataque de origen oculto ({ $ability }) cae en { $at }
}
log-anonymous-spoiled = { $medium ->
    [board] El ataque de origen oculto ({ $ability }) ya no caerá
   *[text] El ataque de origen oculto ({ $ability }) ya no caerá en { $at }
}
harm-out-of-sight = chocar con alguien fuera de la vista
working-out-of-sight = alguien fuera de la vista
curtain-title = Pasa el teclado a { $team }
curtain-advice = La próxima pantalla muestra lo que solo { $team } puede saber. Los demás, que no miren.
curtain-lift = Subir el telón
terminal-curtain-due = Tu turno ha terminado. Pulsa Intro para bajar el telón.
terminal-curtain = Cae el telón. Pasa el teclado a { $team }, que pulsará Intro para subirlo.
fog-name = Niebla
fog-off = No
fog-on = Sí
fog-off-meaning = Todas las unidades se ven siempre.
fog-on-meaning = Cada equipo solo sabe de las unidades que puede ver.
fog-no-replay = La repetición de una batalla con niebla se puede ver cuando termina.
fog-no-review = una batalla con niebla se puede analizar cuando termina
invalid-no-fog = no hay niebla que oculte a { $unit } de ese equipo
invalid-only-told = es algo que solo se cuenta, y nunca ocurre
