### Model-translated from the English.

working-odds = попасть { $hit }, убить { $kill }, урон { $damage }
working-odds-usual = попасть { $hit }, убить { $kill }, урон { $damage } (крит. { $critical })
working-odds-without-damage = попасть { $hit }, убить { $kill }
working-term = { $value } { $reason }
working-accuracy = точность
working-evasion = уклонение цели
working-attack = атака
working-defense = защита цели
working-high-ground = высота
working-flanking = клещи (помогает { $ally })
working-cover = { $medium ->
    [board] укрытие ({ $terrain })
   *[text] укрытие ({ $terrain } на { $at })
}
working-cover-of-high-ground = { $medium ->
    [board] укрытие (возвышенность)
   *[text] укрытие (возвышенность на { $at })
}
working-engaged = рядом { $enemy }
working-screened = цель заслоняет { $unit }
working-evading = цель уворачивается
working-unseen = исподтишка: цель не видела бойца в начале хода
working-perk = { $perk } ({ $unit })
working-status = { $status } ({ $unit })
working-needs = Нужно { $needed }+ на d20 (чтобы набрать { $goal })
working-needs-anything = Нужно { $needed }+ на d20 (1 — всегда промах)
working-needs-twenty = Нужно { $needed }+ на d20 (20 — всегда попадание)
working-fixed = Урон { $damage }, без броска
working-rolls = Бросок урона: { $damage }
working-rolls-with-critical = Бросок урона: { $damage }, при 20 — дважды
working-steady-lands = При ровной удаче всегда попадает
working-steady-share = Всегда попадает, с силой { $share } ({ $base }% и по 5% за пункт, от 5% до 95%)
working-steady-mean = Урон { $damage } с модификаторами даёт в среднем { $mean }
working-steady-mean-at-least-one = Урон { $damage } с модификаторами даёт в среднем { $mean } (не меньше 1)
working-steady-rounded = Ровная удача наносит его с округлением: { $dealt }
working-steady-sum = { $share } от { $mean } плюс { $criticals } за криты даёт { $total }: урон { $dealt }
working-steady-sum-at-least-one = { $share } от { $mean } плюс { $criticals } за криты даёт { $total }: урон { $dealt } (не меньше 1)
working-d20-shown = На d20 выпало { $roll }, а нужно было { $needed }
working-two-rolls = { $first } и { $second }
working-damage-shown = На урон выпало { $rolls }, с { $bonus } выходит { $damage }
working-damage-shown-at-least-one = На урон выпало { $rolls }, с { $bonus } выходит { $damage } (не меньше 1)
effect-chance = { $effect } ({ $chance })
effect-heal = Лечит на { $health }
effect-push = { $medium ->
    [board] Отлетает назад
   *[text] Отлетает на { $to }
}
effect-edge = Край поля останавливает толчок
effect-harm = { $damage } от { $source }
effect-bystander = { $unit } тоже получает { $damage } ед. урона
effect-bystander-dies = { $unit } тоже получает { $damage } ед. урона и погибает
effect-provocation = Нейтральная фракция «{ $faction }» выступит против вас
effect-pull = { $medium ->
    [board] Притягивается ближе
   *[text] Притягивается на { $to }
}
effect-swap = { $medium ->
    [board] Меняется местами с применившим умение
   *[text] Меняется местами и встаёт на { $to }
}
effect-scramble = { $medium ->
    [board] Теряет опору, но выбирается
   *[text] Теряет опору и выбирается на { $to }
}
effect-spoils = Срывает умение «{ $ability }»
effect-structure = { $medium ->
    [board] Постройка ({ $terrain }) теряет { $damage } из { $health } ед. прочности
   *[text] Постройка на { $at } ({ $terrain }) теряет { $damage } из { $health } ед. прочности
}
effect-break = { $medium ->
    [board] Гекс меняется: { $terrain } → { $remains }
   *[text] На { $at }: { $terrain } → { $remains }
}
effect-ignite = { $medium ->
    [board] { $count ->
        [one] Поджигает { $count } гекс
        [few] Поджигает { $count } гекса
       *[many] Поджигает { $count } гексов
    }
   *[text] Поджигает { $hexes }
}
effect-smoke = { $medium ->
    [board] { $count ->
        [one] Дым на { $count } гексе до начала раунда { $round }
       *[many] Дым на { $count } гексах до начала раунда { $round }
    }
   *[text] Дым на { $hexes } до начала раунда { $round }
}
effect-leap = { $medium ->
    [board] Прыгает туда, не вызывая реакций
   *[text] Прыгает на { $at }, не вызывая реакций
}
effect-dash = Получает +{ $points } к движению
effect-user-burns = Сам боец получает { $damage } ед. урона от огня
effect-telegraph = { $medium ->
    [board] { $damage ->
        [0] Ударит по отмеченным гексам в начале следующего хода атакующего
       *[other] Ударит по отмеченным гексам в начале следующего хода атакующего (урон { $damage } минус защита)
    }
   *[text] В начале следующего хода ударит по всем, кто окажется на { $hexes }
}
effect-blow-working = Без промаха: { $mean } (среднее от { $roll }) и атака { $attack }
effect-nothing = Никого не задевает и ничего не меняет
working-poor-evasion = плохое уклонение цели
working-poor-defense = слабая защита цели
