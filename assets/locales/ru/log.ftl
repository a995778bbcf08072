### Model-translated from the English.

log-round = Раунд { $round }
log-arrived = { $medium ->
    [board] { $unit } прибывает
   *[text] { $unit } прибывает на { $at }
}
log-faction-turn = Ход: { $faction }
log-unit-turn = Ходит { $unit }
log-delayed = { $unit } ждёт: сначала ходит { $after }
log-moved = { $medium ->
    [board] { $unit } перемещается
   *[text] { $unit } идёт на { $to }
}
log-equipped = { $unit } меняет оружие: { $weapon }
log-evaded = { $unit } уворачивается: { $roll }
log-used = { $medium ->
    [board] { $unit } применяет умение «{ $ability }»
   *[text] { $range ->
        [0] { $unit } применяет умение «{ $ability }»
       *[other] { $unit } применяет умение «{ $ability }» на { $at }
    }
}
log-pushed = { $medium ->
    [board] { $unit } отлетает назад
   *[text] { $unit } отлетает на { $to }
}
log-pulled = { $medium ->
    [board] { $unit } притягивается ближе
   *[text] { $unit } притягивается на { $to }
}
log-leapt = { $medium ->
    [board] { $unit } прыгает
   *[text] { $unit } прыгает на { $to }
}
log-scrambled = { $medium ->
    [board] { $unit } падает, но выбирается
   *[text] { $unit } падает и выбирается на { $to }
}
log-swapped = { $unit } и { $other } меняются местами
log-dashed = { $unit } получает +{ $points } к движению
log-telegraphed = { $medium ->
    [board] { $unit } отмечает гексы для своего следующего хода
   *[text] { $unit } отмечает { $hexes } для своего следующего хода
}
log-telegraph-landed = { $medium ->
    [board] { $unit }: умение «{ $ability }» наносит удар
   *[text] { $unit }: умение «{ $ability }» бьёт по { $at }
}
log-telegraph-spoiled = { $unit }: умение «{ $ability }» сорвано
log-hurt = { $unit } получает { $damage } ед. урона от { $source }
log-rested = { $unit } отдыхает: +{ $amount } к здоровью
log-healed = { $unit } получает +{ $amount } к здоровью
log-status-gained = { $turns ->
    [0] { $unit }: { $status } до следующего хода
    [one] { $unit }: { $status } на { $turns } ход
    [few] { $unit }: { $status } на { $turns } хода
   *[many] { $unit }: { $status } на { $turns } ходов
}
log-status-ended = { $unit } теряет эффект «{ $status }»
log-provoked = Фракция «{ $faction }» выступает против стороны «{ $team }»
log-fleeing = { $unit } сбежит в конце раунда
log-left = { $unit } покидает поле
log-died = { $unit } погибает
log-zone-held = { $rounds ->
    [0] Сторона «{ $team }» теряет зону
    [one] Сторона «{ $team }» держит зону { $rounds } раунд
    [few] Сторона «{ $team }» держит зону { $rounds } раунда
   *[many] Сторона «{ $team }» держит зону { $rounds } раундов
}
log-ground = { $medium ->
    [board] Гекс меняется: { $was } → { $terrain }
   *[text] На { $at } теперь { $terrain }
}
log-structure-struck = { $medium ->
    [board] { $unit } → { $terrain }: урон { $damage }
   *[text] { $unit } → { $terrain } на { $at }: урон { $damage }
}
log-structure-hit = { $medium ->
    [board] Постройка ({ $terrain }) получает { $damage } ед. урона
   *[text] Постройка на { $at } ({ $terrain }) получает { $damage } ед. урона
}
log-smoked = { $medium ->
    [board] Дым висит до начала раунда { $round }
   *[text] Дым окутывает { $hexes } до начала раунда { $round }
}
log-smoke-cleared = { $medium ->
    [board] Дым рассеивается
   *[text] Дым на { $hexes } рассеивается
}
log-ignited = { $medium ->
    [board] Вспыхивает огонь
   *[text] Огонь охватывает { $hexes }
}
log-beaten = Сторона «{ $team }» разбита
log-hit = { $manner ->
    [overwatch] { $attacker } → { $target }: попадание из дозора, { $roll }
    [reaction] { $attacker } → { $target }: попадание реакцией, { $roll }
   *[action] { $attacker } → { $target }: попадание, { $roll }
}
log-critical-hit = { $manner ->
    [overwatch] { $attacker } → { $target }: крит из дозора, { $roll }
    [reaction] { $attacker } → { $target }: крит реакцией, { $roll }
   *[action] { $attacker } → { $target }: крит, { $roll }
}
log-miss = { $manner ->
    [overwatch] { $attacker } → { $target }: промах из дозора, { $roll }
    [reaction] { $attacker } → { $target }: промах при реакции, { $roll }
   *[action] { $attacker } → { $target }: промах, { $roll }
}
log-touched = { $attacker } → { $target }: попадание
log-roll-d20 = { $damage ->
    [0] выпало { $roll }
   *[other] { $medium ->
        [board] урон { $damage } (d20: { $roll })
       *[text] выпало { $roll }, урон { $damage }
    }
}
log-roll-damage = урон { $damage }
log-roll-evasion = +{ $bonus } к уклонению
harm-status = эффекта «{ $status }»
harm-slam = { $medium ->
    [board] удара о преграду ({ $obstacle })
   *[text] удара о преграду ({ $obstacle } на { $at })
}
harm-collision = столкновения ({ $unit })
harm-plunge = { $medium ->
    [board] погружения ({ $terrain })
   *[text] погружения ({ $terrain } на { $at })
}
harm-fall = падения на { $levels ->
    [one] { $levels } ярус
    [few] { $levels } яруса
   *[many] { $levels } ярусов
}
harm-fire = огня
harm-drowning = того, что некуда выбраться
order-select = выбрать бойца ({ $unit })
order-move = перейти на { $to }
order-attack = атаковать цель ({ $target })
order-use = применить умение «{ $ability }» (цель — { $target })
order-equip = взять оружие «{ $weapon }»
order-evade = уйти в уворот
order-flee = сбежать
order-delay = подождать, пока ходит { $unit }
order-end = завершить ход
order-structure = { $terrain } на { $at }
order-unknown-unit = боец
order-then = { $first }, затем { $next }
order-move-drawn = пройти по стрелкам
order-use-here = применить умение «{ $ability }»
order-use-drawn = применить умение «{ $ability }» на обведённый гекс
order-batter-drawn = атаковать обведённый гекс ({ $terrain })
order-with-unit = сначала ходит { $unit }: { $plan }
order-by-unit = { $unit }: { $order }
