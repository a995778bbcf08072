### Model-translated from the English.

report-no-thread = no se pudo iniciar ningún hilo para jugarlo: { $reason }
report-heading = { $level }: { $setting }
report-setting = { $battles ->
    [one] { $battles } batalla desde la semilla { $seed }, por { $turns }; { $skills }
   *[other] { $battles } batallas desde la semilla { $seed }, por { $turns }; { $skills }
}
report-faction-skill = { $faction } en { $skill }
report-allies = { $first } + { $second }
report-draws = Empates
report-unit-of-kind = { $kind } en { $at }
report-unit-of-table = Unidad de la tabla { $table } en { $at }
report-interval = { $low } a { $high }
report-length = Una batalla dura { $mean } rondas de media, y nueve de cada diez duran de { $short } a { $long }.
report-nobody-moved = Nadie tuvo turno.
report-always-first = { $team } movió primero en todas las batallas, así que esa ventaja va incluida en su tasa de victorias.
report-first-move = Mover primero vale { $points } puntos ({ $low } a { $high }): { $team } gana el { $first } cuando lo hace, y el { $later } cuando no.
report-column-winner = Ganador
report-column-battles = Batallas
report-column-rate = Tasa
report-column-interval = Intervalo 95%
report-column-unit = Unidad
report-column-faction = Facción
report-column-kind = Clase
report-column-survives = Sobrevive
report-column-deals = Causa
report-column-takes = Sufre
report-column-heals = Cura
report-column-kills = Mata
report-column-how = Cómo
report-column-side-goal = Secundario
report-column-met = Cumplido
report-column-trigger = Activador
report-column-fires = Salta en
report-column-times = Veces por batalla
ending-rout = No quedaron enemigos
ending-tie = Nadie ganó en solitario
ending-round-limit = Se acabó el tiempo
ending-objective = Objetivo: { $goal }
ending-ward = El enemigo no logró { $goal }
ending-trigger = Activador: { $trigger }
report-page-title = { $level }: informe de balance
report-section-remarks = Lo más destacado
report-section-wins = Quién gana
report-section-why = Cómo acaban y qué pasa por el camino
report-section-lengths = Cuánto duran
report-section-units = Unidades
report-section-kinds = Clases
report-means = Medias por batalla en la que la unidad sale al campo.
report-map-walked = Por dónde andan
report-map-fought = Dónde luchan
report-map-died = Dónde mueren
report-map-legend = Las casillas más claras tienen más actividad. Los puntos marcan dónde empiezan las unidades.
report-chart-wins = Tasa de victorias
report-chart-lengths = Duración de las batallas
report-chart-last-round = Última ronda
report-chart-round = Ronda { $round }: { $games }
remark-favoured = { $team } tiene ventaja: gana el { $wins } de las batallas.
remark-heavily-favoured = { $team } tiene mucha ventaja: gana el { $wins } de las batallas.
remark-outmatched = { $team } está en desventaja: gana el { $wins } de las batallas.
remark-even = Los bandos están igualados.
remark-unclear = Con este número de batallas, ningún bando tiene una ventaja clara.
remark-out-of-time = El tiempo se acaba en el { $share } de las batallas, sin ganador tras la ronda { $limit }.
remark-first-move-helps = Mover primero ayuda: { $team } gana el { $first } cuando lo hace, y el { $later } cuando no.
remark-first-move-hurts = Mover primero perjudica: { $team } gana el { $first } cuando lo hace, y el { $later } cuando no.
remark-rarely-arrives = { $times ->
    [0] { $unit } nunca influye: no llega a tiempo en ninguna batalla.
   *[other] { $unit } apenas influye: llega a tiempo en el { $share } de las batallas.
}
remark-rarely-fights = { $times ->
    [0] { $unit } nunca influye: no entra en combate en ninguna batalla.
   *[other] { $unit } apenas influye: entra en combate en el { $share } de las batallas.
}
remark-rarely-acts = { $times ->
    [0] { $unit } nunca influye: no llega a atacar ni a ayudar en ninguna batalla.
   *[other] { $unit } apenas influye: llega a atacar o a ayudar en el { $share } de las batallas.
}
remark-more-units = { $others ->
    [one] Lo mismo vale para { $others } unidad más.
   *[other] Lo mismo vale para { $others } unidades más.
}
remark-ground-changes = Se quema, rompe o levanta terreno en el { $share } de las batallas.
remark-structure-falls = Alguna estructura de tipo «{ $terrain }» cae en el { $share } de las batallas, sobre todo la de { $at }.
remark-structure-stands = Nunca cae ninguna estructura de tipo «{ $terrain }».
remark-unused-ground = { $hexes ->
    [one] Ninguna unidad pisa nunca el { $share } del terreno transitable. El mayor tramo sin usar es de { $hexes } casilla en torno a { $at }.
   *[other] Ninguna unidad pisa nunca el { $share } del terreno transitable. El mayor tramo sin usar es de { $hexes } casillas en torno a { $at }.
}
remark-trigger-stopped = El activador «{ $trigger }» salta sin parar, y hay que detenerlo, en el { $share } de las batallas.
remark-trigger-idle = { $others ->
    [0] El activador «{ $trigger }» no saltó nunca.
    [one] El activador «{ $trigger }» no saltó nunca, ni tampoco otro más.
   *[other] El activador «{ $trigger }» no saltó nunca, ni tampoco otros { $others }.
}
