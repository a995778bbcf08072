### Model-translated from the English.

fact-impassable = Intransitable a pie
fact-cost = Entrar cuesta { $cost }
fact-obstacle = Mide { $height } de alto (los ojos están a { $eye })
fact-cover = Da cobertura a su ocupante
fact-rest = Cura { $health } por turno a quien no recibe ataques
fact-plunge = { $damage } de daño al caer de un empujón
fact-burns = Al arder deja { $remains }
fact-breaks = { $health ->
    [0] Una explosión o un choque deja { $remains }
   *[other] Se puede atacar: con { $health } de daño se convierte en { $remains }
}
fact-battered = Vida restante: { $left } de { $full }
fact-smoke = Humo hasta que empiece la ronda { $round }: no deja ver a través de la casilla, y da cobertura en ella
fact-fire = En llamas hasta que empiece la ronda { $round }: tapa la vista, y causa { $damage } al entrar y al empezar un turno
fact-catching = Prende al empezar la ronda { $round }
fact-telegraph = { $medium ->
    [board] { $damage ->
        [0] El ataque de { $unit } ({ $ability }) cae aquí al empezar su próximo turno
       *[other] El ataque de { $unit } ({ $ability }) cae aquí al empezar su próximo turno y causa { $damage } menos la defensa
    }
   *[text] { $damage ->
        [0] El ataque de { $unit } ({ $ability }) cae al empezar su próximo turno, en { $hexes }
       *[other] El ataque de { $unit } ({ $ability }) cae al empezar su próximo turno y causa { $damage } menos la defensa, en { $hexes }
    }
}
exposure-hidden = Ningún enemigo la ve
exposure-seen = Todos los enemigos la ven
exposure-seen-by = Solo a la vista de { $units }
exposure-hidden-from = Por ahora, solo fuera de la vista de { $units }
fact-ambush = Causa { $damage } más si ataca por sorpresa
fact-fireproof = El terreno en llamas no le hace daño
fact-gait-corners = solo avanza en diagonal
fact-gait-both = también avanza en diagonal
fact-flies = vuela
fact-wades = vadea: toda agua o pantano cuesta 1
fact-climbs = trepa
fact-status = { $turns ->
    [0] { $status } hasta su próximo turno: { $effects }
    [one] { $status } durante { $turns } turno: { $effects }
   *[other] { $status } durante { $turns } turnos: { $effects }
}
fact-status-change = { $by } de { $stat }
fact-status-damage = { $damage } de daño por turno
fact-status-overwatch = dispara al primer enemigo que se ponga a tiro y a la vista
fact-status-interrupts = frustra un ataque anunciado
fact-winding-up = Preparando { $ability }
fact-evading = Evadiendo: +{ $bonus } de evasión
fact-fleeing = Huirá al acabar la ronda
fact-affects-foes = enemigos
fact-affects-friends = aliados
fact-affects-everyone = aliados y enemigos
fact-aim-own = { $area ->
    [0] Sobre la propia unidad
   *[other] Sobre { $whom } en un radio de { $area }
}
fact-aim-melee = { $area ->
    [0] Cuerpo a cuerpo, sobre { $whom }
   *[other] Cuerpo a cuerpo, sobre { $whom } en un radio de { $area } desde la casilla
}
fact-aim-sight = { $area ->
    [0] Alcance { $range }, sobre { $whom }
   *[other] Alcance { $range }, sobre { $whom } en un radio de { $area } desde la casilla
}
fact-aim-hex = { $range ->
    [0] { $area ->
        [0] Sobre la propia unidad
       *[other] Sobre las casillas en un radio de { $area }
    }
   *[other] { $area ->
        [0] Alcance { $range }, sobre una casilla
       *[other] Alcance { $range }, sobre una casilla y un radio de { $area }
    }
}
fact-damage = { $damage } de daño
fact-heal = Cura { $health }
fact-push = { $hexes ->
    [one] Empuja { $hexes } casilla
   *[other] Empuja { $hexes } casillas
}
fact-pull = { $hexes ->
    [one] Atrae { $hexes } casilla
   *[other] Atrae { $hexes } casillas
}
fact-swap = Ambas unidades cambian de sitio, sin provocar reacciones
fact-leap = Salta hasta allí, sin provocar reacciones
fact-blast = { $damage ->
    [0] Rompe peñascos y similares
   *[other] Rompe peñascos y similares, y causa { $damage } a las estructuras
}
fact-raise = Convierte terreno despejado en { $terrain }
fact-ignite = Prende lo que puede arder
fact-lays-smoke = { $rounds ->
    [one] Crea humo para el resto de la ronda
    [2] Crea humo para esta ronda y la siguiente
   *[other] Crea humo para { $rounds } rondas, contando esta
}
fact-telegraphed = Agota su movimiento y cae al empezar su próximo turno, salvo que antes empujen, aturdan o maten a la unidad
fact-can-miss = Tira para acertar
fact-cannot-miss = No puede fallar
fact-cooldown = { $turns ->
    [one] Una vez cada turno
   *[other] Una vez cada { $turns } turnos
}
fact-stat = { $stat } { $value }
fact-stat-changed = { $stat } { $value } ({ $base } { $change })
fact-damage-with-attack = { $damage } de daño ({ $roll }, { $attack } de ataque)
fact-weapon = { $range ->
    [1] { $weapon }: { $damage }, cuerpo a cuerpo
   *[other] { $weapon }: { $damage }, alcance { $range }
}
fact-scaled-by-aim = Siempre acierta, con un daño proporcional a la puntería
fact-readiness = { $turns ->
    [0] { $ability } (disponible)
    [one] { $ability } (disponible el próximo turno)
   *[other] { $ability } (disponible en { $turns } turnos)
}
fact-ability = { $readiness }: { $facts }
