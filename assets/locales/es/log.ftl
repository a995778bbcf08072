### Model-translated from the English.

log-round = Ronda { $round }
log-arrived = { $medium ->
    [board] { $unit } llega
   *[text] { $unit } llega a { $at }
}
log-faction-turn = Turno de { $faction }
log-unit-turn = Turno de { $unit }
log-delayed = { $unit } aplaza su turno hasta después de { $after }
log-moved = { $medium ->
    [board] { $unit } se mueve
   *[text] { $unit } se mueve a { $to }
}
log-equipped = { $unit } cambia de arma: { $weapon }
log-evaded = { $unit } evade: { $roll }
log-used = { $medium ->
    [board] { $unit } usa { $ability }
   *[text] { $range ->
        [0] { $unit } usa { $ability }
       *[other] { $unit } usa { $ability } en { $at }
    }
}
log-pushed = { $medium ->
    [board] { $unit } recibe un empujón
   *[text] { $unit } recibe un empujón hasta { $to }
}
log-pulled = { $medium ->
    [board] { $unit } recibe un tirón
   *[text] { $unit } recibe un tirón hasta { $to }
}
log-leapt = { $medium ->
    [board] { $unit } salta
   *[text] { $unit } salta a { $to }
}
log-scrambled = { $medium ->
    [board] { $unit } cae y sale a rastras
   *[text] { $unit } cae y se arrastra hasta { $to }
}
log-swapped = { $unit } cambia de sitio con { $other }
log-dashed = { $unit } gana { $points } de movimiento
log-telegraphed = { $medium ->
    [board] { $unit } marca casillas para su próximo turno
   *[text] { $unit } marca { $hexes } para su próximo turno
}
log-telegraph-landed = { $medium ->
    [board] Cae el ataque de { $unit } ({ $ability })
   *[text] El ataque de { $unit } ({ $ability }) cae en { $at }
}
log-telegraph-spoiled = El ataque de { $unit } ({ $ability }) se frustra
log-hurt = { $unit } sufre { $damage } de daño por { $source }
log-rested = { $unit } descansa y recupera { $amount }
log-healed = { $unit } recupera { $amount }
log-status-gained = { $turns ->
    [0] { $unit }: { $status } hasta su próximo turno
    [one] { $unit }: { $status } durante { $turns } turno
   *[other] { $unit }: { $status } durante { $turns } turnos
}
log-status-ended = { $unit } pierde el estado de { $status }
log-provoked = { $faction } se vuelve contra { $team }
log-fleeing = { $unit } huirá al acabar la ronda
log-left = { $unit } deja el campo
log-died = { $unit } muere
log-zone-held = { $rounds ->
    [0] { $team } ha perdido el control de la zona
    [one] { $team } lleva { $rounds } ronda controlando la zona
   *[other] { $team } lleva { $rounds } rondas controlando la zona
}
log-ground = { $medium ->
    [board] El terreno pasa de { $was } a { $terrain }
   *[text] El terreno de { $at } se convierte en { $terrain }
}
log-structure-struck = { $medium ->
    [board] { $unit } golpea una estructura ({ $terrain }) y causa { $damage }
   *[text] { $unit } golpea la estructura de { $at } ({ $terrain }) y causa { $damage }
}
log-structure-hit = { $medium ->
    [board] Una estructura ({ $terrain }) sufre { $damage } de daño
   *[text] La estructura de { $at } ({ $terrain }) sufre { $damage } de daño
}
log-smoked = { $medium ->
    [board] Hay humo hasta que empiece la ronda { $round }
   *[text] El humo cubre { $hexes } hasta que empiece la ronda { $round }
}
log-smoke-cleared = { $medium ->
    [board] El humo se disipa
   *[text] El humo se disipa en { $hexes }
}
log-ignited = { $medium ->
    [board] El fuego prende
   *[text] El fuego prende en { $hexes }
}
log-beaten = Derrota de { $team }
log-hit = { $manner ->
    [overwatch] { $attacker }, en vigilancia, alcanza a { $target }: { $roll }
    [reaction] { $attacker } reacciona y alcanza a { $target }: { $roll }
   *[action] { $attacker } alcanza a { $target }: { $roll }
}
log-critical-hit = { $manner ->
    [overwatch] { $attacker }, en vigilancia, asesta un crítico a { $target }: { $roll }
    [reaction] { $attacker } reacciona y asesta un crítico a { $target }: { $roll }
   *[action] { $attacker } asesta un crítico a { $target }: { $roll }
}
log-miss = { $manner ->
    [overwatch] { $attacker }, en vigilancia, falla contra { $target }: { $roll }
    [reaction] { $attacker } reacciona y falla contra { $target }: { $roll }
   *[action] { $attacker } falla contra { $target }: { $roll }
}
log-touched = { $attacker } alcanza a { $target }
log-roll-d20 = { $damage ->
    [0] saca { $roll }
   *[other] { $medium ->
        [board] { $damage } de daño (d20: { $roll })
       *[text] saca { $roll }, { $damage } de daño
    }
}
log-roll-damage = { $damage } de daño
log-roll-evasion = +{ $bonus } de evasión
harm-status = { $status }
harm-slam = { $medium ->
    [board] un choque ({ $obstacle })
   *[text] un choque en { $at } ({ $obstacle })
}
harm-collision = chocar con { $unit }
harm-plunge = { $medium ->
    [board] hundirse ({ $terrain })
   *[text] hundirse en { $at } ({ $terrain })
}
harm-fall = una caída de { $levels } niveles
harm-fire = fuego
harm-drowning = no tener dónde hacer pie
order-select = pasar a { $unit }
order-move = ir a { $to }
order-attack = atacar a { $target }
order-use = usar { $ability } sobre { $target }
order-equip = cambiar de arma ({ $weapon })
order-evade = evadir
order-flee = huir
order-delay = esperar a { $unit }
order-end = terminar el turno
order-structure = la casilla { $at } ({ $terrain })
order-unknown-unit = una unidad
order-then = { $first }, luego { $next }
order-move-drawn = seguir las flechas
order-use-here = usar { $ability }
order-use-drawn = usar { $ability } en la casilla del aro
order-batter-drawn = atacar la estructura del aro ({ $terrain })
order-with-unit = empezar con { $unit }: { $plan }
order-by-unit = { $unit }: { $order }
