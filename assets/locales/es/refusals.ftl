### Model-translated from the English.

refusal-not-a-position = una posición se escribe columna,fila; por ejemplo, 3,1
refusal-battle-over = la batalla ha terminado
refusal-off-board = no hay casilla en { $at }
refusal-impassable = la unidad no puede estar en { $at }
refusal-occupied = la casilla { $at } está ocupada
refusal-already-there = la unidad ya está ahí
refusal-cannot-move = la unidad ya no tiene adónde moverse este turno
refusal-no-route = ninguna ruta lleva a { $to }
refusal-too-far = esa ruta cuesta { $cost }, y la unidad tiene { $points } de movimiento
refusal-already-acted = la unidad ya ha gastado su acción
refusal-no-target = no hay nadie en { $at }
refusal-target-is-ally = esa unidad es aliada
refusal-out-of-range = { $distance ->
    [one] eso está a { $distance } casilla, y el alcance es { $range }
   *[other] eso está a { $distance } casillas, y el alcance es { $range }
}
refusal-too-steep = el cuerpo a cuerpo no llega a más de un nivel arriba o abajo
refusal-sight-blocked = algo bloquea el disparo en { $by }
refusal-no-such-ability = la unidad no tiene esa habilidad
refusal-cooling-down = { $turns ->
    [one] esa habilidad estará lista en { $turns } turno
   *[other] esa habilidad estará lista en { $turns } turnos
}
refusal-nobody-affected = allí no afectaría a nadie
refusal-needs-ranged-weapon = hace falta empuñar un arma a distancia
refusal-no-such-weapon = la unidad no lleva esa arma
refusal-already-equipped = ya empuña esa arma
refusal-already-swapped = la unidad ya ha cambiado de arma este turno
refusal-cannot-flee = una unidad nombrada en un objetivo no puede huir
refusal-no-such-unit = no hay ninguna unidad { $unit } en el campo
refusal-not-your-unit = esa unidad es de otra facción
refusal-needs-teams = en este nivel las unidades actúan por velocidad, así que no se pueden seleccionar
refusal-needs-initiative = en este nivel los turnos van por facciones, así que ninguna unidad puede aplazar el suyo
refusal-turn-begun = una unidad solo puede aplazar su turno antes de hacer nada más
refusal-already-delayed = la unidad ya ha aplazado su turno esta ronda
refusal-not-later = una unidad solo puede aplazar su turno hasta después de otra que aún no haya actuado esta ronda
refusal-no-room = no se puede levantar nada en { $at }: hace falta terreno despejado y seco, sin unidad, fuego ni zona
refusal-nothing-to-undo = nada que deshacer: las órdenes solo se anulan hasta el inicio del turno, la última tirada o, con niebla, la última habilidad o avistamiento
refusal-impassable-named = { $unit } no puede estar en { $at } ({ $terrain })
refusal-occupied-named = { $unit } está en { $at }
refusal-already-there-named = { $unit } ya está ahí
refusal-cannot-move-named = { $unit } ya no tiene adónde moverse este turno
refusal-too-far-named = esa ruta cuesta { $cost }, y { $unit } tiene { $points } de movimiento
refusal-already-acted-named = { $unit } ya ha gastado su acción
refusal-sight-blocked-named = un obstáculo ({ $obstacle }) bloquea el disparo en { $by }
refusal-off-board-on-board = allí no hay casilla
refusal-impassable-on-board = { $unit } no puede estar allí ({ $terrain })
refusal-occupied-on-board = esa casilla está ocupada
refusal-no-route-on-board = ninguna ruta lleva allí
refusal-no-target-on-board = allí no hay nadie
refusal-sight-blocked-on-board = un obstáculo ({ $obstacle }) bloquea el disparo
refusal-no-room-on-board = allí no se puede levantar nada: hace falta terreno despejado y seco, sin unidad, fuego ni zona
refusal-no-such-ability-named = { $count ->
    [0] { $unit } no tiene esa habilidad (habilidades: ninguna)
   *[other] { $unit } no tiene esa habilidad (habilidades: { $ids })
}
refusal-no-such-weapon-named = { $unit } no lleva esa arma (armas: { $ids })
refusal-already-swapped-named = { $unit } ya ha cambiado de arma este turno
refusal-already-delayed-named = { $unit } ya ha aplazado su turno esta ronda
