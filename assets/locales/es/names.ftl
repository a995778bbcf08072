### Model-translated from the English.

team-by-number = Equipo { $team }
team-of-factions = Equipo { $team } ({ $factions })
obstacle-terrain = { $terrain }
obstacle-high-ground = terreno elevado
name-too-long = este nombre tiene { $length } caracteres, y el límite es { $limit }
label-skill-easy = Fácil
label-skill-normal = Normal
label-skill-hard = Difícil
label-stat-health = vida
label-stat-speed = velocidad
label-stat-movement = movimiento
label-stat-accuracy = precisión
label-stat-attack = ataque
label-stat-defense = defensa
label-stat-evasion = evasión
label-stance-advance = Avance
label-stance-hold = Fija
label-stance-guard = Guardia
label-stance-wait = Espera
label-stance-advance-meaning = { $name } (se mueve libremente)
label-stance-hold-meaning = { $name } (nunca deja su casilla)
label-stance-guard-meaning = { $medium ->
    [board] { $hexes ->
        [one] { $name } (no se aleja más de { $hexes } casilla de donde empezó)
       *[other] { $name } (no se aleja más de { $hexes } casillas de donde empezó)
    }
   *[text] { $hexes ->
        [one] { $name } (no se aleja más de { $hexes } casilla de { $post })
       *[other] { $name } (no se aleja más de { $hexes } casillas de { $post })
    }
}
label-stance-wait-meaning = { $name } (no se mueve hasta la ronda { $round }, o hasta recibir un ataque)
label-layout-odd-rows = Filas impares
label-layout-even-rows = Filas pares
label-layout-odd-columns = Col. impares
label-layout-even-columns = Col. pares
label-turns-initiative = Iniciativa
label-turns-teams = Equipos
number-percent = { $number }%
number-under-one-percent = <1%
number-over-99-percent = >99%
list-separator = { ", " }
sentence-separator = { ". " }
haze-smoke = humo
haze-fire = fuego
language-name = Español
number-decimal-mark = { "," }
language-bad-code = un idioma se indica con un código de dos o tres letras, como "es"
label-stat-short = { $stat ->
    [health] vida
    [speed] veloc.
    [movement] mov.
    [accuracy] precis.
    [attack] ataque
    [defense] defensa
   *[evasion] evasión
}
label-skill-in-sentence = { $skill ->
    [easy] fácil
    [normal] normal
   *[hard] difícil
}
