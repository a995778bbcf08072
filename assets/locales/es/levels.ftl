### Model-translated from the English.

level-not-found = ese nivel no existe
level-is-save = es una batalla guardada, no un nivel: se abre con "play" y "replay"
level-is-map = es un mapa de otro juego: conviértelo con "sightline import", o ábrelo en el editor
level-has-no-name = el archivo no tiene nombre que cambiar
level-not-renamed = no se pudo renombrar { $path }: { $reason }
grid-empty = "terrain" no tiene casillas
grid-row-too-long = esta fila tiene { $width } casillas, y el límite es { $limit }
grid-uneven-row = { $width ->
    [one] la fila { $row } de "{ $field }" tiene { $width } casilla, pero el tablero mide { $columns } de ancho
   *[other] la fila { $row } de "{ $field }" tiene { $width } casillas, pero el tablero mide { $columns } de ancho
}
grid-uneven-heights = { $heights ->
    [one] "heights" tiene { $heights } fila, pero "terrain" tiene { $terrain }
   *[other] "heights" tiene { $heights } filas, pero "terrain" tiene { $terrain }
}
grid-unknown-glyph = símbolo de terreno desconocido "{ $glyph }": las opciones son { $known }
grid-bad-height = "{ $glyph }" no es una altura: se esperaba un dígito de 0 a 9
level-unit-of-kind = la unidad «{ $kind }»
level-unit-unnamed = la unidad
level-unit-needs-kind = una unidad necesita un "kind", o una "table" de la que sacarlo
level-wait-round = la ronda a la que esperar es { $round }, pero debe estar entre { $least } y { $most }
level-unit-shares = { $unit } comparte { $at } con { $other }
level-unit-off-board = { $unit }, en { $at }, está fuera del tablero, que mide { $columns } de ancho y { $rows } de alto
level-unit-cannot-stand = { $unit } no puede estar en { $at } ({ $terrain })
level-drawn-unit-cannot-stand = una unidad «{ $kind }» sacada de "{ $table }" no puede estar en { $at } ({ $terrain })
level-no-factions = el nivel está incompleto: no tiene facciones ni unidades
level-no-units = el nivel está incompleto: no tiene unidades
level-one-team = una batalla necesita unidades en al menos dos equipos, sin contar a los neutrales
level-objective-team = este objetivo es para el equipo { $team }, que no tiene unidades que puedan ganar
level-dormant-and-due = una unidad es latente o llega en una ronda ("arrives"), pero no ambas cosas
level-shared-name = hay { $count } unidades llamadas "{ $name }", y esto debe referirse a una sola
level-none-chosen = { $what ->
    [unit] no se ha elegido ninguna unidad
    [faction] no se ha elegido ninguna facción
    [zone] no se ha elegido ninguna zona
    [flag] el indicador no tiene nombre
    [counter] el contador no tiene nombre
    [objective] no se ha elegido ningún objetivo
    [terrain] no se ha elegido ningún terreno
   *[ability] no se ha elegido ninguna habilidad
}
level-unit-and-faction = indica "unit" o "faction", pero no ambos
level-no-subject = ninguna unidad hace saltar este activador, así que no tiene Subject
level-bad-number = esto es { $number }, pero debe estar entre { $least } y { $most }
level-trigger-team = el equipo { $team } no tiene unidades que puedan ganar o perder
level-trigger-too-late = cuando salta este activador, la batalla ya está decidida
level-ground-void = un activador no puede quitar una casilla del tablero
level-too-much-ground = los activadores cambian o revelan más casillas que el límite de { $limit }
level-speech-empty = no se dice nada
level-speech-long = este diálogo tiene { $length } caracteres, y el límite es { $limit }
level-hex-off-board = { $at } está fuera del tablero
level-deployment-shared = en la zona de despliegue empiezan unidades de equipos distintos: { $unit }, { $other }
level-zone-empty = la zona no tiene casillas
level-zone-off-board = la casilla { $at } de la zona está fuera del tablero
level-unit-unreachable = ninguna unidad del equipo { $team } puede llegar hasta { $unit }, en { $at }
level-unit-under-fire = { $unit }, en { $at }, empieza a tiro de { $enemy }, en { $from }
level-lesson-empty = esta lección no dice nada
level-lesson-no-unit = esta lección no se muestra nunca, pues ninguna unidad se llama { $name }
level-unit-late = { $unit } llega después del límite de rondas ({ $limit })
level-lesson-no-ability = esta lección no se muestra nunca, pues ninguna unidad tiene la habilidad { $ability }
level-lesson-late = esta lección no se muestra nunca, pues espera hasta pasado el límite de rondas ({ $limit })
level-lesson-off-board = esta lección señala una casilla que no está en el tablero
level-zone-unreachable = el equipo { $team } no puede llegar a la zona del objetivo
level-objective-late = este objetivo dura más que el límite de rondas ({ $limit })
level-objective-hurried = este objetivo necesita más rondas de las que se le dan
level-objective-never-added = este objetivo es latente, y ningún activador lo añade
level-unit-never-arrives = { $unit }, en { $at }, es latente, y ningún activador provoca su llegada
level-all-dormant = la batalla acaba nada más empezar, pues las unidades latentes no cuentan y menos de dos equipos tienen otras
level-trigger-late = este activador espera hasta pasado el límite de rondas ({ $limit })
level-flag-set-too-late = solo este activador pone el indicador "{ $flag }", así que nunca podrá saltar
level-flag-both-ways = el indicador "{ $flag }" debe estar activo e inactivo a la vez, así que este activador nunca podrá saltar
level-trigger-idle = este activador no hace nada
level-reveal-without-fog = no hay nada que revelar, pues el nivel no tiene niebla
level-nobody-to-arrive = esto no trae a nadie, pues solo pueden llegar unidades latentes o refuerzos
