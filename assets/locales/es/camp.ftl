### Model-translated from the English.

camp-squad = Escuadra
camp-road = Camino
camp-onward = ¿Adónde vamos?
camp-perk-waits = Elige el talento de { $member }
camp-choose-perk = Nuevo nivel. Elige un talento, para siempre:
camp-learn = Aprender { $perk }
camp-experience-tip = Cada victoria en la que participa un miembro da { $battle }, y cada objetivo secundario cumplido en ella, { $side }. Las bajas no dan nada. Cada nivel trae un talento y { $health } de vida.
camp-going = { $count ->
    [one] Va { $count }
   *[other] Van { $count }
}
camp-going-hint = Están delante de la hoguera.
camp-bench = Quedarse y enviar a { $other }
camp-field = Ir en lugar de { $other }
camp-must-go = Va a la próxima batalla
camp-weapon = Arma
camp-item = Objeto
camp-weapon-of = Un arma para { $member }
camp-item-of = Un objeto para { $member }
camp-empty-hand = { $spare ->
    [0] Nada
   *[other] { $spare } para elegir
}
camp-in-stash = En la reserva
camp-carried-by = En manos de { $member }
camp-no-kit = La escuadra no tiene más. Se consiguen con victorias y objetivos secundarios.
camp-stow = Guardar { $item }
camp-hand-out = Repartir pertrechos
camp-hand-out-tip = Da cada arma y objeto sobrante a alguien que vaya, pueda usarlo y no lleve ninguno.
camp-rating = La IA aún está jugando esta batalla
camp-scouting = los exploradores aún no han vuelto
camp-chance-legend = Cada porcentaje indica cuántas veces gana allí la IA con los que van.
camp-change-party = Cambiar
camp-march = En marcha: { $name }
camp-dismiss-debrief = Acampar
camp-begin = Al campamento
camp-expedition-prologue = Te esperan { $battles } batallas, cada una más dura que la anterior, y un jefe al final. Antes de cada una eliges entre caminos que difieren en región, misión, enemigo y recompensa: los más duros pagan mejor. Una sola derrota pone fin a la expedición.
camp-falls-kill = { $fatal ->
    [1] El miembro que cae en una victoria muere. El que huye se salva, pero no gana nada.
    [2] El miembro que cae queda herido y se pierde la siguiente batalla. La segunda caída lo mata. El que huye se salva, pero no gana nada.
   *[other] El miembro que cae queda herido y se pierde la siguiente batalla. La caída número { $fatal } lo mata. El que huye se salva, pero no gana nada.
}
camp-falls-wound = El miembro que cae queda herido y se pierde la siguiente batalla. Nadie muere.
camp-saves-itself = El juego se guarda tras cada orden y cada elección. Sal cuando quieras.
camp-not-saved = La aventura continúa, y se guardará en cuanto vuelva a ser posible.
camp-won = { $title }: victoria
camp-lost = La expedición ha terminado
camp-look-round = Ver el campamento
camp-finish = Acabar
camp-menu = Campamento
camp-keys = Las flechas y Tab recorren los botones. { $previous } y { $next } recorren los miembros o las ofertas, y { $page } alterna entre la escuadra y el camino.
camp-seed = Semilla { $seed }
camp-leave = Guardar y salir
camp-back-to-editor = Volver al editor
keys-camp-step = Campamento: miembro u oferta anterior, y siguiente
keys-camp-page = Campamento: la escuadra o el camino
pause-to-camp = Al campamento
pause-concede = Rendirse
concede-question = ¿Rendirse en esta batalla?
concede-campaign = La escuadra vuelve al campamento tal como estaba antes de partir, y puede intentarlo de nuevo.
concede-expedition = Cuenta como derrota y pone fin a la expedición.
result-to-camp = Adelante
saves-not-in-run = las campañas y las expediciones se guardan solas, y no admiten otros guardados
