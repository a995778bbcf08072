### Model-translated from the English.

danger-at-most = не более { $chance }
danger-heading = Угроза на { $at }: шанс гибели { $chance }
danger-reaction = { $unit } реагирует на { $at }: { $odds }
danger-attack = { $unit } атакует с { $at }: { $odds }
danger-ability = { $unit } применяет умение «{ $ability }» с { $at }: { $odds }
danger-fire-on-the-way = Огонь по пути наносит { $damage } ед. урона
danger-fire-there = Огонь на месте нанесёт { $damage } ед. урона в начале следующего хода
danger-telegraph = Сюда ударит { $ability } ({ $unit }), урон { $damage }
danger-indirect = Дело в том, что враги могут сообща: расчистить путь, передвинуть друг друга или разрушить местность.
danger-statuses = Эффекты нанесут { $damage } ед. урона в начале следующего хода
danger-teamwork = Учтён такой вариант: { $steps }.
danger-step-separator = ;{ " " }
danger-step-attack = { $medium ->
    [board] { $unit } атакует
   *[text] { $unit } атакует с { $at }
}
danger-step-ability = { $medium ->
    [board] { $unit } применяет умение «{ $ability }»
   *[text] { $unit } применяет умение «{ $ability }» с { $at }
}
danger-step-ram = { $unit } толкает на него другого бойца ({ $other })
danger-step-swap = { $unit } и { $other } меняются местами
danger-step-clear = { $unit } расчищает путь атакой (цель — { $other })
danger-step-bless = { $unit } усиливает остальных
danger-step-veil = { $unit } скрывает от него остальных
danger-step-dig = { $unit } что-то ломает, поджигает или строит
danger-caveat = Если все враги нацелятся на этого бойца. Не учтено то, что он и его союзники успеют сделать раньше.
danger-caveat-triggers = Если все враги нацелятся на этого бойца. Не учтены триггеры уровня и то, что он и его союзники успеют сделать раньше.
danger-contested = Для каждого врага указан его лучший удар. В расчёте на один гекс встаёт только один из них.
danger-perilous = Учтено, что враг может погибнуть по пути от реакции.
danger-bound = Вариантов слишком много для полного расчёта. Врагам обеспечено не менее { $least }.
danger-marked-unseen = Кто-то невидимый отметил этот гекс для атаки неизвестной силы
danger-unknown = { $medium ->
    [board] { $units ->
        [1] Не учтено и ожидаемое неизвестное подкрепление.
       *[other] Не учтены и ожидаемые неизвестные подкрепления.
    }
   *[text] { $units ->
        [1] Не учтено и неизвестное подкрепление, которое ожидается на { $posts }.
       *[other] Не учтены и неизвестные подкрепления, которые ожидаются на { $posts }.
    }
}
danger-label-at-most = до
danger-there = Шанс там погибнуть: { $chance }
danger-out-of-reach = До следующего хода ни один враг не сможет убить там бойца
danger-who-reacts = { $unit } реагирует по пути
danger-who-uses = { $unit } ({ $ability })
danger-hit-for = { $hit }, урон { $damage }
danger-unlisted = и ещё { $unlisted }
danger-caveat-brief = Если нападут все враги. В строке: шанс попасть и урон с критами.
danger-between = от { $least } до { $most }
danger-unbounded = не просчитать
danger-teamwork-brief = С учётом их совместных действий.
