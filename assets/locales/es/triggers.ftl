### Model-translated from the English.

trigger-plain = { $repeats ->
    [always] Cada vez que { $when }: { $actions }.
   *[once] Cuando { $when }: { $actions }.
}
trigger-conditional = { $repeats ->
    [always] Cada vez que { $when }, si { $conditions }: { $actions }.
   *[once] Cuando { $when }, si { $conditions }: { $actions }.
}
trigger-unnamed = { $number }. Cuando { $when }
trigger-and = { " " }y{ " " }
trigger-next = ;{ " " }
trigger-nothing = no pasa nada
when-start = empieza la batalla
when-round = empieza la ronda { $round }
when-enters = { $unit } entra en { $zone }
when-dies = { $unit } muere
when-attacked = { $unit } recibe un ataque
when-health-below = { $unit } baja del { $percent }% de vida
when-sighted = { $unit } queda a la vista de { $by }
when-end = termina la batalla
when-won = { $team } ha ganado
if-flag = el indicador { $flag } está activo
if-not-flag = el indicador { $flag } no está activo
if-counter = el contador { $counter } vale { $comparison }
if-alive = { $unit } sigue con vida en el campo
if-dead = { $unit } ha muerto
if-units = las unidades de { $faction } suman { $comparison }
if-met = se ha cumplido { $objective }
then-say = { $unit } dice { $text }
then-set = se pone el indicador { $flag }
then-clear = se quita el indicador { $flag }
then-count = se suma { $number } al contador { $counter }
then-set-counter = el contador { $counter } pasa a valer { $number }
then-arrive = llega { $unit }
then-arrive-in = llegan las unidades latentes de { $zone }
then-remove = { $unit } deja el campo
then-move = { $unit } va a { $at }
then-stat = se suma { $number } al valor de { $stat } de { $unit }
then-grant = { $unit } obtiene { $ability }
then-revoke = { $unit } pierde { $ability }
then-stance = la postura de { $unit } pasa a ser { $stance }
then-join = { $unit } se une a { $faction }
then-ground = el terreno de { $zone } pasa a ser { $terrain } con altura { $height }
then-add-objective = se añade el objetivo { $objective }
then-drop-objective = se retira el objetivo { $objective }
then-reveal = la niebla se levanta en { $zone } para { $team }
then-camera = la cámara apunta a { $at }
then-win = { $team } gana
then-lose = { $team } pierde
slot-empty = …
slot-narrator = el narrador
slot-subject = esa unidad
slot-any-unit = cualquier unidad
slot-any-of = cualquier unidad de { $faction }
slot-any-enemy = cualquier otro bando
slot-every-team = todos
slot-no-hex = ninguna casilla
slot-same-height = sin cambios
slot-hexes = { $hexes ->
    [one] la casilla { $at }
   *[other] { $hexes } casillas desde { $at }
}
slot-quoted = «{ $text }»
slot-guard = Guardia en radio { $hexes }
slot-wait = Espera hasta la ronda { $round }
slot-at-least = al menos { $number }
slot-at-most = como máximo { $number }
slot-exactly = exactamente { $number }
log-said = { $unit }: «{ $text }»
log-narrated = «{ $text }»
log-voice = Una voz: «{ $text }»
log-halted = { $unit } se detiene en seco
log-sent = { $medium ->
    [board] { $unit } va a otro lugar
   *[text] { $unit } va a { $to }
}
log-called = { $unit } llegará cuando haya sitio
log-triggers-stopped = Los activadores del nivel se hicieron saltar unos a otros { $limit } veces seguidas, así que el activador { $number } se detuvo para siempre
log-stat-changed = { $unit }: su { $stat } pasa de { $from } a { $to }
log-ability-gained = { $unit } obtiene { $ability }
log-ability-lost = { $unit } pierde { $ability }
log-stance-changed = { $unit } cambia de postura: { $stance }
log-joined = { $unit } se une a { $faction }
log-revealed = { $medium ->
    [board] Parte de la niebla se levanta para { $team }
   *[text] { $hexes ->
        [one] La niebla se levanta en { $at } para { $team }
       *[other] La niebla se levanta en { $hexes } casillas cerca de { $at } para { $team }
    }
}
log-camera = { $medium ->
    [board] Todas las miradas se dirigen al mismo punto
   *[text] Todas las miradas se vuelven hacia { $at }
}
log-objective = { $status ->
    [open] Nuevo objetivo de { $team }: { $goal }
    [met] Objetivo cumplido por { $team }: { $goal }
    [failed] Objetivo fallido de { $team }: { $goal }
   *[dropped] Objetivo retirado a { $team }: { $goal }
}
speech-title = Diálogo
speech-voice = Una voz
speech-next = Continuar
speech-skip = Omitir
speech-skip-tip = Se salta el resto de la escena. Queda en el registro.
callout-stat = { $change } de { $stat }
callout-joins = Se une a { $faction }
summary-dormant = No está en el campo
play-test-triggers = Activaciones: { $count }
play-test-fired = Ronda { $round } · { $title }
deploy-not-movable = la unidad { $number } no es una de las tuyas en la zona de despliegue
deploy-outside = { $at } está fuera de la zona de despliegue
deploy-taken = { $unit } está en { $at } y no se puede mover
deploy-first = la batalla no ha empezado: despliega tus unidades con "deploy" y luego escribe "begin"
deploy-pick-first = haz clic antes en una de tus unidades de la zona
deploy-too-late = la batalla ya ha empezado
deploy-choices = Despliega a { $units } en { $hexes } con "deploy ID C,R". Luego, "begin".
deploy-ready = Despliegue
deploy-prompt = Despliegue: haz clic en una de tus unidades y luego en una casilla de la zona azul. { $next } pasa a la siguiente.
deploy-prompt-held = Haz clic en una casilla de la zona para { $unit }. Si ya hay una unidad, cambian de sitio.
deploy-begin = Empezar la batalla
terminal-help-deploy = antes de la batalla, poner una unidad en una casilla de la zona de despliegue
terminal-help-begin = terminar el despliegue
deploy-no-saving = una batalla se puede guardar una vez empezada
