### Model-translated from the English.

danger-at-most = hasta { $chance }
danger-heading = Peligro en { $at }: { $chance } de morir
danger-reaction = { $unit } reacciona en { $at }: { $odds }
danger-attack = { $unit } ataca desde { $at }: { $odds }
danger-ability = { $unit } usa { $ability } desde { $at }: { $odds }
danger-fire-on-the-way = El fuego del camino causa { $damage }
danger-fire-there = El fuego de allí causa { $damage } al empezar su próximo turno
danger-telegraph = Allí cae el ataque de { $unit } ({ $ability }), que causa { $damage }
danger-indirect = Viene de lo que los enemigos pueden hacer juntos: abrirse paso, moverse unos a otros o romper el terreno.
danger-statuses = Sus estados causan { $damage } al empezar su próximo turno
danger-teamwork = Tiene en cuenta esto: { $steps }.
danger-step-separator = ;{ " " }
danger-step-attack = { $medium ->
    [board] { $unit } ataca
   *[text] { $unit } ataca desde { $at }
}
danger-step-ability = { $medium ->
    [board] { $unit } usa { $ability }
   *[text] { $unit } usa { $ability } desde { $at }
}
danger-step-ram = { $unit } empuja a { $other } contra la unidad
danger-step-swap = { $unit } cambia de sitio con { $other }
danger-step-clear = { $unit } ataca a { $other } para abrir paso
danger-step-bless = { $unit } fortalece a los demás
danger-step-veil = { $unit } oculta a los demás
danger-step-dig = { $unit } rompe, incendia o levanta algo
danger-caveat = Si todos los enemigos van a matar a la unidad. No cuenta lo que ella y sus aliados hagan antes.
danger-caveat-triggers = Si todos los enemigos van a matar a la unidad. No cuenta lo que ella y sus aliados hagan antes, ni los activadores del nivel.
danger-contested = Cada enemigo figura con su mejor golpe. La cifra solo admite uno por casilla.
danger-perilous = La cifra cuenta con que una reacción puede matar a un enemigo por el camino.
danger-bound = Hay demasiado para calcularlo todo. Los enemigos tienen asegurado un { $least }.
danger-marked-unseen = Alguien fuera de la vista ha marcado esta casilla para un ataque de fuerza desconocida
danger-unknown = { $medium ->
    [board] { $units ->
        [one] Tampoco cuenta el refuerzo desconocido que está por llegar.
       *[other] Tampoco cuenta los refuerzos desconocidos que están por llegar.
    }
   *[text] { $units ->
        [one] Tampoco cuenta el refuerzo desconocido que llegará a { $posts }.
       *[other] Tampoco cuenta los refuerzos desconocidos que llegarán a { $posts }.
    }
}
danger-label-at-most = hasta
danger-there = Prob. de morir allí: { $chance }
danger-out-of-reach = Allí ningún enemigo puede matar a la unidad antes de su próximo turno
danger-who-reacts = { $unit } reacciona al paso
danger-who-uses = { $unit }, con { $ability }
danger-hit-for = { $hit }, daño { $damage }
danger-unlisted = y { $unlisted } más
danger-caveat-brief = Si todos van a por ella. Cada línea: acierto y daño con críticos.
danger-between = del { $least } al { $most }
danger-unbounded = imposible de saber
danger-teamwork-brief = Cuenta con que actúen en equipo.
