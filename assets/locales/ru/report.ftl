### Model-translated from the English.

report-no-thread = не удалось запустить поток для боёв: { $reason }
report-heading = { $level }: { $setting }
report-setting = { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
} начиная с сида { $seed }, режим «{ $turns }»; { $skills }
report-faction-skill = { $faction } — { $skill }
report-allies = { $first } + { $second }
report-draws = Ничьи
report-unit-of-kind = { $kind } на { $at }
report-unit-of-table = Боец из таблицы { $table } на { $at }
report-interval = от { $low } до { $high }
report-length = В среднем бой длится { $mean } раунда, а девять из десяти — от { $short } до { $long }.
report-nobody-moved = Никто не сделал ни хода.
report-always-first = Сторона «{ $team }» во всех боях ходила первой, так что цена первого хода входит в её долю побед.
report-first-move = Цена первого хода — { $points } п. п. (от { $low } до { $high }): с ним сторона «{ $team }» выигрывает { $first }, а без него — { $later }.
report-column-winner = Победитель
report-column-battles = Бои
report-column-rate = Доля
report-column-interval = Интервал 95%
report-column-unit = Боец
report-column-faction = Фракция
report-column-kind = Класс
report-column-survives = Выживает
report-column-deals = Наносит
report-column-takes = Получает
report-column-heals = Лечит
report-column-kills = Убивает
report-column-how = Как
report-column-side-goal = Доп. задача
report-column-met = Успех
report-column-trigger = Триггер
report-column-fires = Доля боёв
report-column-times = Раз за бой
ending-rout = Врагов не осталось
ending-tie = Нет единоличного победителя
ending-round-limit = Время вышло
ending-objective = Задача: { $goal }
ending-ward = Врагу не удалось { $goal }
ending-trigger = Триггер: { $trigger }
report-page-title = { $level }: отчёт о балансе
report-section-remarks = Что бросается в глаза
report-section-wins = Кто побеждает
report-section-why = Чем кончаются бои и что в них происходит
report-section-lengths = Сколько длятся
report-section-units = Бойцы
report-section-kinds = Классы
report-means = Средние значения за бой, в котором боец выходит на поле.
report-map-walked = Где бойцы ходят
report-map-fought = Где сражаются
report-map-died = Где гибнут
report-map-legend = Чем ярче гекс, тем он оживлённее. Точки — начальные позиции.
report-chart-wins = Доли побед
report-chart-lengths = Длительность боёв
report-chart-last-round = Последний раунд
report-chart-round = Раунд { $round }: { $games }
remark-favoured = У стороны «{ $team }» перевес: она выигрывает { $wins } боёв.
remark-heavily-favoured = У стороны «{ $team }» большой перевес: она выигрывает { $wins } боёв.
remark-outmatched = Сторона «{ $team }» слабее: она выигрывает { $wins } боёв.
remark-even = Силы сторон равны.
remark-unclear = При таком числе боёв явного перевеса ни у кого не видно.
remark-out-of-time = В { $share } боёв время выходит: после раунда { $limit } победителя нет.
remark-first-move-helps = Первый ход помогает: с ним сторона «{ $team }» выигрывает { $first }, а без него — { $later }.
remark-first-move-hurts = Первый ход вредит: с ним сторона «{ $team }» выигрывает { $first }, а без него — { $later }.
remark-rarely-arrives = { $times ->
    [0] { $unit } ни на что не влияет: не успевает прибыть ни в одном бою.
   *[other] { $unit } почти ни на что не влияет: успевает прибыть в { $share } боёв.
}
remark-rarely-fights = { $times ->
    [0] { $unit } ни на что не влияет: не вступает в схватку ни в одном бою.
   *[other] { $unit } почти ни на что не влияет: вступает в схватку в { $share } боёв.
}
remark-rarely-acts = { $times ->
    [0] { $unit } ни на что не влияет: не успевает атаковать или помочь ни в одном бою.
   *[other] { $unit } почти ни на что не влияет: успевает атаковать или помочь в { $share } боёв.
}
remark-more-units = То же верно ещё для { $others ->
    [one] { $others } бойца
    [few] { $others } бойцов
   *[many] { $others } бойцов
}.
remark-ground-changes = В { $share } боёв что-нибудь сгорает, рушится или возводится.
remark-structure-falls = Постройки типа «{ $terrain }» рушатся в { $share } боёв, чаще всего — на { $at }.
remark-structure-stands = Постройки типа «{ $terrain }» не рушатся никогда.
remark-unused-ground = На { $share } открытой местности никто ни разу не ступает. Самый большой такой участок — { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
} вокруг { $at }.
remark-trigger-stopped = В { $share } боёв триггер «{ $trigger }» срабатывает без конца, и его приходится останавливать.
remark-trigger-idle = { $others ->
    [0] Триггер «{ $trigger }» ни разу не сработал.
    [1] Триггер «{ $trigger }» ни разу не сработал, как и ещё один.
   *[other] Триггер «{ $trigger }» ни разу не сработал, как и ещё { $others }.
}
