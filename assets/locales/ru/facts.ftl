### Model-translated from the English.

fact-impassable = Пешком не пройти
fact-cost = Цена шага: { $cost }
fact-obstacle = Высота { $height } (уровень глаз — { $eye })
fact-cover = Даёт укрытие
fact-rest = Лечит на { $health } за ход, если бойца не атаковали
fact-plunge = Урон { $damage }, если сюда столкнут
fact-burns = После пожара — { $remains }
fact-breaks = { $health ->
    [0] После взрыва или удара телом — { $remains }
   *[other] Можно атаковать: прочность { $health }, затем — { $remains }
}
fact-battered = Прочность: { $left } из { $full }
fact-smoke = Дым до начала раунда { $round }: закрывает обзор сквозь гекс и даёт в нём укрытие
fact-fire = Горит до начала раунда { $round }: закрывает обзор и наносит { $damage } ед. урона при входе и в начале хода
fact-catching = Загорится в начале раунда { $round }
fact-telegraph = { $medium ->
    [board] { $damage ->
        [0] { $unit } в начале следующего хода ударит сюда умением «{ $ability }»
       *[other] { $unit } в начале следующего хода ударит сюда умением «{ $ability }» (урон { $damage } минус защита)
    }
   *[text] { $damage ->
        [0] { $unit } в начале следующего хода применит умение «{ $ability }» на { $hexes }
       *[other] { $unit } в начале следующего хода применит умение «{ $ability }» (урон { $damage } минус защита) на { $hexes }
    }
}
exposure-hidden = Скрыт от всех врагов
exposure-seen = Виден всем врагам
exposure-seen-by = Видят только: { $units }
exposure-hidden-from = Пока скрыто только от: { $units }
fact-ambush = Исподтишка наносит на { $damage } больше урона
fact-fireproof = Не получает урона от горящей земли
fact-gait-corners = ходит только через углы
fact-gait-both = ходит и через углы
fact-flies = летает
fact-wades = плавает: любая вода и болото стоят 1
fact-climbs = лазает
fact-status = { $turns ->
    [0] { $status } до следующего хода: { $effects }
    [one] { $status } на { $turns } ход: { $effects }
    [few] { $status } на { $turns } хода: { $effects }
   *[many] { $status } на { $turns } ходов: { $effects }
}
fact-status-change = { $by } { $stat }
fact-status-damage = урон { $damage } за ход
fact-status-overwatch = стреляет в первого врага, который покажется на расстоянии выстрела
fact-status-interrupts = срывает объявленную атаку
fact-winding-up = Готовит умение «{ $ability }»
fact-evading = Уворот: +{ $bonus } к уклонению
fact-fleeing = Сбежит в конце раунда
fact-affects-foes = на врагов
fact-affects-friends = на своих
fact-affects-everyone = на своих и чужих
fact-aim-own = { $area ->
    [0] На себя
   *[other] Действует { $whom } в радиусе { $area }
}
fact-aim-melee = { $area ->
    [0] Вплотную, { $whom }
   *[other] Вплотную, { $whom } в радиусе { $area } от гекса
}
fact-aim-sight = { $area ->
    [0] Дальность { $range }, { $whom }
   *[other] Дальность { $range }, { $whom } в радиусе { $area } от гекса
}
fact-aim-hex = { $range ->
    [0] { $area ->
        [0] На себя
       *[other] На гексы в радиусе { $area }
    }
   *[other] { $area ->
        [0] Дальность { $range }, на гекс
       *[other] Дальность { $range }, на гекс и в радиусе { $area } от него
    }
}
fact-damage = { $damage } ед. урона
fact-heal = Лечит на { $health }
fact-push = Толкает на { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
fact-pull = Притягивает на { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
fact-swap = Двое меняются местами, не вызывая реакций
fact-leap = Прыгает туда, не вызывая реакций
fact-blast = { $damage ->
    [0] Разбивает валуны и им подобное
   *[other] Разбивает валуны и им подобное, наносит постройкам { $damage } ед. урона
}
fact-raise = Возводит на открытом месте: { $terrain }
fact-ignite = Поджигает всё, что горит
fact-lays-smoke = { $rounds ->
    [1] Ставит дым до конца раунда
    [2] Ставит дым на этот раунд и следующий
    [one] Ставит дым на { $rounds } раунд, считая этот
    [few] Ставит дым на { $rounds } раунда, считая этот
   *[many] Ставит дым на { $rounds } раундов, считая этот
}
fact-telegraphed = Завершает движение и срабатывает в начале следующего хода, если бойца раньше не толкнут, не оглушат и не убьют
fact-can-miss = Бросок на попадание
fact-cannot-miss = Без промаха
fact-cooldown = Раз в { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}
fact-stat = { $stat } { $value }
fact-stat-changed = { $stat } { $value } ({ $base } { $change })
fact-damage-with-attack = { $damage } ед. урона ({ $roll }, атака { $attack })
fact-weapon = { $range ->
    [1] { $weapon }: { $damage }, ближний бой
   *[other] { $weapon }: { $damage }, дальность { $range }
}
fact-scaled-by-aim = Всегда попадает, а урон зависит от точности
fact-readiness = { $turns ->
    [0] { $ability } (готово)
    [1] { $ability } (со следующего хода)
    [one] { $ability } (через { $turns } ход)
    [few] { $ability } (через { $turns } хода)
   *[many] { $ability } (через { $turns } ходов)
}
fact-ability = { $readiness }: { $facts }
