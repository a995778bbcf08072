### Model-translated from the English.

battle-round = Ronda { $round }
battle-round-limit = de { $limit } · { $level }
battle-more-objectives = Más en la misión
battle-replay = Repetición
battle-back-to-editor = Volver al editor
battle-danger = Peligro
battle-danger-tip = La probabilidad de morir en cada casilla al alcance. Un punto verde indica que no hay ninguna.
battle-exposure = Vista enemiga
battle-exposure-tip = Lo que el enemigo ve y lo que no. Empieza el turno donde un blanco no te vea para atacarlo con el bono de sorpresa.
battle-undo = Deshacer
battle-undo-tip = Anula la última orden
battle-not-your-turn = no es tu turno
battle-menu = Menú
battle-prompt-acting = Actúa { $unit } · clic para omitir
battle-prompt-destination = Elige un destino · Mayús+clic añade un punto de paso · { $back } cancela
battle-prompt-place = Elige tras quién actuar, en el orden de turnos o en el tablero
battle-prompt-own = Haz clic en el tablero o pulsa { $confirm } para confirmar · { $back } cancela
battle-prompt-melee = Elige un blanco adyacente · { $next } pasa al siguiente · { $back } cancela
battle-prompt-sight = Elige un blanco · claro: a la vista, rayado: cobertura, oscuro: tapado
exposure-legend = En violeta, lo que ningún enemigo ve · un punto por cada uno que ve la casilla · señala uno para ver solo su vista
exposure-legend-known = En violeta, lo que ningún enemigo conocido ve · un punto por cada uno que ve la casilla · señala uno para ver solo su vista
exposure-legend-of = En violeta, lo que { $unit } no ve
battle-move = Mover
battle-move-tip = Movimiento restante: { $points }, antes o después de la acción
battle-melee = Golpe
battle-ranged = Disparo
battle-swap-tip = Antes empuña el arma
battle-equip-tip = Empuña el arma. Gratis, una vez por turno
battle-evade = Evadir
battle-evade-tip = Gasta la acción: +{ $evasion } de evasión hasta el próximo turno
battle-delay = Aplazar
battle-delay-tip = Pasa a un puesto posterior del orden, y lo conserva
battle-flee = Huir
battle-flee-tip = Gasta la acción: sigue aquí hasta que acabe la ronda, y luego deja el campo con vida
battle-end-turn = Fin de turno
battle-end-turn-tip = Pregunta antes si alguna unidad no ha actuado
battle-computers-turn = es el turno de la IA
battle-no-melee-weapon = { $unit } no tiene arma cuerpo a cuerpo
battle-no-ranged-weapon = { $unit } no tiene arma a distancia
battle-no-other-weapon = { $unit } no tiene otra arma
battle-no-ability = { $unit } no tiene habilidad número { $number }
battle-not-one-step = { $unit } no llega allí en un paso
card-health-meaning = La unidad muere al llegar a 0
card-speed-meaning = Con Iniciativa, las unidades más veloces actúan antes
card-movement-meaning = Puntos para gastar en pasos cada turno
card-accuracy-meaning = Se suma a sus tiradas de ataque
card-attack-meaning = Se suma al daño que causa
card-defense-meaning = Se resta del daño que recibe
card-evasion-meaning = Se resta de las tiradas de ataque en su contra
card-move = Mov.
card-action = Acción
card-in-sight = A plena vista de { $unit }
card-in-cover = A cubierto de { $unit }
card-out-of-sight = Fuera de la vista de { $unit }
card-in-zone = En la zona de un objetivo
card-hex = { $at } · altura { $height }
summary-on-field = { $health }/{ $full } de vida
summary-coming = Llega en la ronda { $round }, cerca de la casilla iluminada
summary-dead = Ha muerto
summary-gone = Ha dejado el campo
summary-speed = { $title }, velocidad { $speed }
tracker-more = { $count } más
tracker-round = R{ $round }
tracker-round-tip = Empieza la ronda { $round }
tracker-act-after = Haz clic para actuar tras esta unidad
battle-log-newer = ▼ { $count } más
battle-aimed = { $source } → { $target }
roll-evade = Evadir
roll-evade-rolled = Tirada de { $bonus }, en un rango de { $range }
roll-evade-steady = La suerte fija da la media, { $bonus }, en un rango de { $range }
roll-healing = Curación
roll-healing-rolled = Tirada de { $roll }
roll-healing-steady = La suerte fija da la media
roll-healing-restored = Recupera { $amount }, sin pasar de la vida máxima
forecast-select = Seleccionar a { $unit }
forecast-delay = Actuar tras { $unit }
forecast-stay = Quedarse aquí
forecast-move = Haz clic para venir aquí
forecast-cost = { $steps ->
    [0] Cuesta { $cost } de { $points } de movimiento
    [one] Cuesta { $cost } de { $points } de movimiento
   *[other] Cuesta { $sum } = { $cost } de { $points } de movimiento
}
forecast-further = El resto del camino cuesta { $cost } más
forecast-out-of-reach = Este turno no se puede atacar a { $unit }
forecast-approach = Tras acercarse, por { $cost } de movimiento
forecast-provokes = { $unit } es neutral, y se volverá contra ti
forecast-option = { $weapon } contra { $target }
forecast-still-unseen = La sorpresa depende de dónde empezó este turno
forecast-to-hit = acierto
forecast-damage = daño
forecast-to-kill = letal
forecast-area = { $units ->
    [one] { $ability } → { $units } unidad
   *[other] { $ability } → { $units } unidades
}
forecast-against = Contra { $unit }:
board-zone = Zona
board-acted = actuó
board-whole-cost = { $cost } en total
board-blocked = Obstáculo: { $obstacle }
board-telegraph = { $ability } { $damage }
callout-unseen = ¡Sorpresa!
callout-spoiled = Se frustra: { $ability }
callout-dash = +{ $points } de movimiento
callout-miss = Fallo
callout-critical = −{ $damage } ¡crítico!
callout-evading = +{ $bonus } de evasión
callout-delays = Aplaza
callout-fleeing = Huye
lesson-number = Lección { $number } de { $total }
lesson-here = Aquí
lesson-next = Seguir
lesson-skip = Omitir esta
lesson-skip-all = Omitir el tutorial
briefing-conditions = { $rounds ->
    [one] Empate tras { $rounds } ronda · semilla { $seed }
   *[other] Empate tras { $rounds } rondas · semilla { $seed }
}
briefing-conditions-steady = { $rounds ->
    [one] Empate tras { $rounds } ronda · semilla { $seed } · Suerte fija
   *[other] Empate tras { $rounds } rondas · semilla { $seed } · Suerte fija
}
briefing-mods = Mods: { $mods }
briefing-begin = A luchar
end-turn-question = ¿Terminar el turno?
end-turn-idle = { $count ->
    [one] { $units } no ha actuado.
   *[other] Aún no han actuado: { $units }.
}
end-turn-many-idle = { $units } y otras unidades no han actuado.
end-turn-keep-playing = Seguir jugando
pause-title = En pausa
pause-resume = Seguir
pause-save = Guardar…
pause-save-title = Guardar la batalla
pause-save-name = { $level }, ronda { $round }
pause-load = Cargar…
pause-quick-save = Guardado rápido
pause-quick-load = Carga rápida
pause-briefing = Misión
pause-settings = Ajustes
pause-restart = Reiniciar el nivel
pause-leave = Salir al menú
pause-leave-tip = La batalla se guarda tras cada orden
pause-leave-tip-continue = Con Continuar, en la pantalla de título, la retomas.
result-victory = Victoria
result-defeat = Derrota
result-draw = Empate
result-winner = Gana { $team }
result-summary = { $outcome }, en la ronda { $round }.
result-kills = Bajas
result-dealt = Causado
result-taken = Sufrido
result-healed = Curado
result-fate = Final
result-survived = { $health } de vida
result-fell = cayó
result-left = se fue
result-see-board = Ver el tablero
result-replay = Repetición
result-retry = Reintentar
result-editor = Editor
result-menu = Menú
result-review = Análisis
result-review-tip = Qué fue suerte y qué fue decisión
result-next-level = Próximo nivel
replay-start = Al principio
replay-back = Una orden atrás
replay-play = Ver
replay-pause = Pausa
replay-play-tip = Reproducir o pausar
replay-forward = Una orden adelante
replay-end = Al final
replay-point = Orden { $point } de { $end }
replay-slower = Más lento
replay-faster = Más rápido
replay-review = Análisis
replay-review-tip = Distingue la suerte de las decisiones
replay-result = Ver el resultado
replay-take-over = Tomar mando
replay-take-over-tip = Sigue jugando desde aquí
replay-take-over-note = Como batalla nueva. Esta grabación queda intacta.
replay-is-over = la batalla ha terminado; vuelve a una orden anterior
review-panel-chances = Prob. de ganar
review-panel-playouts = { $count ->
    [one] { $count } simulación
   *[other] { $count } simulaciones
}
review-panel-playouts-so-far = { $count ->
    [one] { $count } simulación por ahora
   *[other] { $count } simulaciones por ahora
}
review-panel-method = Cómo se calcula
review-panel-method-chances = La IA juega la batalla hasta el final desde cada orden, en Normal y con algún descuido. Son, pues, sus probabilidades en tu lugar.
review-panel-method-decisions = La decisión es el cambio antes de que caigan los dados, promediando todo lo que podrían sacar. El resto son los dados.
review-panel-last-order = Última orden: { $swing }
review-panel-turning-points = Momentos clave
review-panel-scale = en puntos de probabilidad de { $team }
review-panel-searching = Buscándolos…
review-panel-turning-point = Ronda { $round }. { $order }
review-panel-seek = Va justo antes de esta orden
review-panel-seek-tip = Avanza para verla, o toma el mando y prueba otra cosa.
review-panel-hits = Aciertos / prev.
review-panel-damage = Daño en dados
review-panel-damage-tip = Tiradas completas, aunque superen la vida del blanco o den a un aliado, sin empujones ni veneno. La tabla del resultado cuenta, en cambio, la vida perdida.
review-panel-attacks = { $count ->
    [one] { $count } ataque
   *[other] { $count } ataques
}
review-panel-luck-tip = Lo que lograron y lo que sumaban sus pronósticos
forecast-too-far = Demasiado lejos: un clic no hace nada. Al final de la línea blanca:
forecast-damage-or-critical = daño; crítico { $critical }
forecast-harms-allies = Esto daña a tu propio bando: { $units }
forecast-hold = Mantén { $key } para ver más.
battle-out-of-reach = Este turno no llegas hasta ahí. Para hacer parte del camino, elige una casilla dentro del contorno blanco.
harm-question = ¿Fuego amigo?
harm-aim-again = Reapuntar
harm-anyway = Hacerlo igual
recap-title = Mientras esperabas
recap-hurt = { $unit } perdió { $amount } y tiene { $health }
recap-healed = { $unit } recuperó { $amount } y tiene { $health }
recap-status = { $unit }: { $status }
recap-appeared = { $unit } apareció
recap-fell = { $unit } cayó
recap-left = { $unit } dejó el campo
recap-hidden = { $unit } se perdió de vista
recap-marked = { $unit } marcó casillas para un ataque ({ $ability })
recap-marked-unseen = Algo fuera de la vista marcó casillas para un ataque ({ $ability })
recap-battered = Una estructura ({ $terrain }) perdió { $amount } y tiene { $health }
recap-ground = { $count ->
    [one] Una casilla pasó de { $was } a { $terrain }
   *[other] { $count } casillas pasaron de { $was } a { $terrain }
}
recap-fire = { $count ->
    [one] El fuego prendió en { $count } casilla
   *[other] El fuego prendió en { $count } casillas
}
recap-more = Y { $count } más, en el registro
result-show-table = Cifras de todos
result-hide-table = Ocultar las cifras
result-deed-healed = Curó { $healed }
result-deed-taken = Sufrió { $taken } de daño
result-deed-dealt = { $kills ->
    [0] { $dealt } de daño
    [one] { $kills } baja, { $dealt } de daño
   *[other] { $kills } bajas, { $dealt } de daño
}
battle-log-open = Todo el registro
battle-log-close = Cerrar registro
board-side-goal = Secundario
battle-prompt-pad = { $confirm } actúa en la casilla del cursor · { $panels } va a los botones
board-haze = { $haze }, hasta la ronda { $round }
legend-reach = Al alcance este turno
legend-danger = Ahí podría morir; más si es mayor ({ $key })
legend-cover = A cubierto: cuesta más acertar
legend-blocked = Fuera de vista: sin tiro
legend-threat = Flecha: un posible ataque
legend-higher = Más alto que esta unidad, uno por nivel
legend-zone = Zona de un objetivo
legend-watched = Vigilada por un enemigo
legend-telegraph = Aquí caerá un ataque
legend-catching = A punto de arder
legend-fallen = Aquí cayó alguien
legend-threatened = { $unit } podría atacar aquí
result-deed-unharmed = Salió sin un rasguño
legend-no-danger = Ninguna casilla al alcance es mortal
legend-level = Nada más alto cerca
legend-ally = Aliado
legend-neutral = Neutral, si no se le ataca
battle-enemies-to-come = { $count ->
    [one] Falta { $count } enemigo por llegar
   *[other] Faltan { $count } enemigos por llegar
}
legend-guarded = Vigilada por un aliado
legend-zone-under = En la zona: { $units }
legend-shields = Visible por ese lado, a cubierto o no
recap-struck-by = Golpes de { $units }
harm-odds = { $unit }: { $hit } de acertar, daño { $damage }; { $kill } de matar
legend-unsure = Gris: quizá. Señálala para saber más
lesson-by-keys = Con teclas: { $pan } y las demás flechas desplazan, las seis teclas en torno a { $home } eligen casilla y { $confirm } hace clic.
lesson-by-pad = Con mando: la palanca izquierda señala, { $confirm } hace clic y la derecha mueve la cámara.
