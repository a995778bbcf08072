### Model-translated from the English.

save-whereabouts = { $level } · ronda { $round }
save-not-a-save = no es una batalla guardada
save-bad-time = se esperaba una fecha y hora como "2026-03-01T18:30:00Z"
save-roster-length = { $stored ->
    [one] la lista tiene { $stored } unidad, y el nivel, { $placed }
   *[other] la lista tiene { $stored } unidades, y el nivel, { $placed }
}
save-roster-kind = el nivel no permite que esta unidad sea de la clase "{ $kind }"
save-no-events = estos eventos no pueden ser los de una orden completa: no tiene ninguno
save-bad-event = este evento no se puede aplicar: { $reason }
save-bad-order = estos eventos no pueden ser los de una orden completa: { $reason }
save-not-written = no se pudo guardar la batalla en { $path }: { $reason }
save-too-large = superaría el límite de { $limit } MiB
invalid-unknown = { $what ->
    [team] ese equipo no existe
    [faction] esa facción no existe
    [weapon] esa arma no existe
    [own-weapon] la unidad no tiene esa arma
    [ability] esa habilidad no existe
    [status] ese estado no existe
    [perk] ese talento no existe
    [terrain] ese terreno no existe
    [trigger] ese activador no existe
   *[objective] ese objetivo no existe
}
invalid-number = { $what ->
    [movement] el movimiento
    [bonus] el bono
    [healing] la curación
    [height] la altura
    [rounds] el número de rondas
    [counter] el contador
    [roll] la tirada
    [stat] un atributo
    [modifiers] la suma de los modificadores
    [damage-roll] una tirada de daño
    [least-damage] el daño mínimo
    [greatest-damage] el daño máximo
   *[damage] el daño
} es { $value }, pero debe estar entre { $least } y { $most }
invalid-over = la batalla ya ha terminado
invalid-round = la ronda { $round } no puede seguir a la ronda { $last }
invalid-no-turn = no es el turno de nadie
invalid-own-team = una facción no puede volverse contra su propio equipo
invalid-no-unit = no hay ninguna unidad { $number }
invalid-not-due = no está previsto que llegue { $unit }
invalid-absent = { $unit } no está en el campo
invalid-elsewhere = { $unit } no está en { $at }
invalid-gone = { $unit } ya no está
invalid-alive = { $unit } aún tiene vida
invalid-undead = { $unit } no tiene vida, y no ha muerto
invalid-stranded = { $unit } no podría estar ahí
invalid-off-board = { $at } está fuera del tablero
invalid-occupied = { $at } no está libre
invalid-second-telegraph = { $unit } ya tiene un ataque marcado
invalid-unburnable = en { $at } no hay nada que pueda arder
invalid-no-structure = en { $at } no hay nada que tenga vida
invalid-no-slot = { $unit } ya tiene esa habilidad, o no tiene sitio para ella
save-is-run = esto es una campaña o expedición guardada; continúala con `sightline campaign FILE`
run-not-a-run = esto no es una campaña ni una expedición guardada
run-level-count = contiene { $levels } { $levels ->
    [one] nivel
   *[other] niveles
} para { $battles } { $battles ->
    [one] batalla
   *[other] batallas
}
run-too-few = en la escuadra no hay bastantes en condiciones de librar la próxima batalla
run-bad-lineup = la formación debe incluir a cada miembro una vez
run-bad-path = las batallas anteriores no llevan a esta
run-bad-offer = el campamento no tiene esa oferta
run-other-party = las primeras unidades de la batalla no son los miembros que marcharon a ella
run-wrong-slot = `{ $id }` no va aquí: talentos, armas y objetos tienen cada uno su sitio
