### Model-translated from the English.

battle-round = Раунд { $round }
battle-round-limit = из { $limit } · { $level }
battle-more-objectives = Остальное — в сводке
battle-replay = Повтор
battle-back-to-editor = Назад в редактор
battle-danger = Угроза
battle-danger-tip = Шанс погибнуть на каждом доступном гексе. Зелёная точка — угрозы нет.
battle-exposure = Обзор врага
battle-exposure-tip = Что враг видит, а что нет. Начните ход там, где цель вас не видит, и получите бонус за удар исподтишка.
battle-undo = Отмена
battle-undo-tip = Отменяет последний приказ
battle-not-your-turn = сейчас не ваш ход
battle-menu = Меню
battle-prompt-acting = Ходит { $unit } · щёлкните, чтобы пропустить
battle-prompt-destination = Выберите, куда идти · Shift+щелчок — точка маршрута · { $back } — отмена
battle-prompt-place = Выберите в очереди или на поле, после кого ходить
battle-prompt-own = Для подтверждения щёлкните по полю или нажмите { $confirm } · { $back } — отмена
battle-prompt-melee = Выберите цель рядом · { $next } — следующая · { $back } — отмена
battle-prompt-sight = Выберите цель · светлое — на виду, полосатое — в укрытии, тёмное — не видно
exposure-legend = Фиолетовое скрыто от всех врагов · точка — за каждого, кто видит гекс · наведите на врага, чтобы увидеть его обзор
exposure-legend-known = Фиолетовое скрыто от известных врагов · точка — за каждого, кто видит гекс · наведите на врага, чтобы увидеть его обзор
exposure-legend-of = { $unit } не видит фиолетовых гексов
battle-move = Идти
battle-move-tip = Осталось очков движения: { $points }. Идти можно до действия и после
battle-melee = Удар
battle-ranged = Выстрел
battle-swap-tip = Сначала сменит оружие
battle-equip-tip = Взять в руки. Бесплатно, раз за ход
battle-evade = Уворот
battle-evade-tip = Тратит действие: +{ $evasion } к уклонению до следующего хода
battle-delay = Ждать
battle-delay-tip = Занять более позднее место в очереди и остаться на нём
battle-flee = Побег
battle-flee-tip = Тратит действие: простоять здесь до конца раунда и уйти с поля живым
battle-end-turn = Конец хода
battle-end-turn-tip = Переспросит, если кто-то ещё не действовал
battle-computers-turn = сейчас ход компьютера
battle-no-melee-weapon = { $unit } не имеет оружия ближнего боя
battle-no-ranged-weapon = { $unit } не имеет оружия дальнего боя
battle-no-other-weapon = { $unit } не имеет другого оружия
battle-no-ability = { $unit } не имеет умения номер { $number }
battle-not-one-step = { $unit } не дойдёт туда за один шаг
card-health-meaning = При 0 боец погибает
card-speed-meaning = В режиме «Инициатива» быстрые ходят раньше
card-movement-meaning = Очки, которые каждый ход тратятся на шаги
card-accuracy-meaning = Прибавляется к броскам атаки
card-attack-meaning = Прибавляется к наносимому урону
card-defense-meaning = Вычитается из получаемого урона
card-evasion-meaning = Вычитается из бросков атаки по бойцу
card-move = Шаги
card-action = Действие
card-in-sight = { $unit } видит без помех
card-in-cover = { $unit } видит, но мешает укрытие
card-out-of-sight = { $unit } не видит этот гекс
card-in-zone = В зоне задачи
card-hex = { $at } · высота { $height }
summary-on-field = Здоровье { $health }/{ $full }
summary-coming = Прибудет в раунде { $round }, возле подсвеченного гекса
summary-dead = Нет в живых
summary-gone = Уже не на поле
summary-speed = { $title }, скорость { $speed }
tracker-more = ещё { $count }
tracker-round = Р{ $round }
tracker-round-tip = Начало раунда { $round }
tracker-act-after = Щёлкните, чтобы ходить после этого бойца
battle-log-newer = ▼ новых: { $count }
battle-aimed = { $source } → { $target }
roll-evade = Уворот
roll-evade-rolled = Выпало { $bonus } из { $range }
roll-evade-steady = Ровная удача даёт среднее: { $bonus } из { $range }
roll-healing = Лечение
roll-healing-rolled = Выпало { $roll }
roll-healing-steady = Ровная удача даёт среднее
roll-healing-restored = Восстановлено: { $amount } (не выше полного здоровья)
forecast-select = Выбрать: { $unit }
forecast-delay = Пусть сначала ходит { $unit }
forecast-stay = Остаться здесь
forecast-move = Щёлкните, чтобы идти сюда
forecast-cost = { $steps ->
    [0] Очки движения: { $cost } из { $points }
    [1] Очки движения: { $cost } из { $points }
   *[other] Очки движения: { $sum } = { $cost } из { $points }
}
forecast-further = Остаток пути стоит ещё { $cost }
forecast-out-of-reach = { $unit } вне досягаемости в этот ход
forecast-approach = После подхода за { $cost } очк. движения
forecast-provokes = { $unit } держит нейтралитет, но станет вашим врагом
forecast-option = { $weapon } → { $target }
forecast-still-unseen = Для удара исподтишка важно, где начался этот ход
forecast-to-hit = попасть
forecast-damage = урон
forecast-to-kill = убить
forecast-area = { $ability } → { $units ->
    [one] { $units } боец
    [few] { $units } бойца
   *[many] { $units } бойцов
}
forecast-against = Цель — { $unit }:
board-zone = Зона
board-acted = готово
board-whole-cost = всего { $cost }
board-blocked = Помеха: { $obstacle }
board-telegraph = { $ability } { $damage }
callout-unseen = Исподтишка!
callout-spoiled = { $ability }: срыв
callout-dash = +{ $points } к движению
callout-miss = Промах
callout-critical = −{ $damage }, крит!
callout-evading = +{ $bonus } к уклонению
callout-delays = Ждёт
callout-fleeing = Убегает
lesson-number = Урок { $number } из { $total }
lesson-here = Сюда
lesson-next = Далее
lesson-skip = Пропустить
lesson-skip-all = Пропустить обучение
briefing-conditions = Ничья через { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} · сид { $seed }
briefing-conditions-steady = Ничья через { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} · сид { $seed } · ровная удача
briefing-mods = Моды: { $mods }
briefing-begin = В бой
end-turn-question = Завершить ход?
end-turn-idle = { $count ->
    [1] { $units } ещё может действовать.
   *[other] Ещё могут действовать: { $units }.
}
end-turn-many-idle = Ещё могут действовать: { $units } и другие.
end-turn-keep-playing = Играть дальше
pause-title = Пауза
pause-resume = Продолжить
pause-save = Сохранить…
pause-save-title = Сохранить бой
pause-save-name = { $level }, раунд { $round }
pause-load = Загрузить…
pause-quick-save = Быстр. сохр.
pause-quick-load = Быстр. загр.
pause-briefing = Сводка
pause-settings = Настройки
pause-restart = Начать заново
pause-leave = Выйти в меню
pause-leave-tip = Бой сохраняется после каждого приказа
pause-leave-tip-continue = Вернуться к нему можно кнопкой «Продолжить» в главном меню.
result-victory = Победа
result-defeat = Поражение
result-draw = Ничья
result-winner = Победа: { $team }
result-summary = { $outcome }. Раунд { $round }.
result-kills = Убито
result-dealt = Урон
result-taken = Раны
result-healed = Лечение
result-fate = Итог
result-survived = здоровье { $health }
result-fell = гибель
result-left = уход
result-see-board = Показать поле
result-replay = Повтор
result-retry = Заново
result-editor = Редактор
result-menu = Меню
result-review = Разбор
result-review-tip = Где была удача, а где решение
result-next-level = След. уровень
replay-start = В начало
replay-back = На приказ назад
replay-play = Пуск
replay-pause = Пауза
replay-play-tip = Пуск или пауза
replay-forward = На приказ вперёд
replay-end = В конец
replay-point = Приказ { $point } из { $end }
replay-slower = Медленнее
replay-faster = Быстрее
replay-review = Разбор
replay-review-tip = Отделяет удачу от решений
replay-result = Показать итог
replay-take-over = Вмешаться
replay-take-over-tip = Играть с этого места
replay-take-over-note = Это будет новый бой. Запись не изменится.
replay-is-over = бой окончен; вернитесь к более раннему приказу
review-panel-chances = Шанс на победу
review-panel-playouts = { $count ->
    [one] { $count } прогон
    [few] { $count } прогона
   *[many] { $count } прогонов
}
review-panel-playouts-so-far = пока { $count ->
    [one] { $count } прогон
    [few] { $count } прогона
   *[many] { $count } прогонов
}
review-panel-method = Как это считается
review-panel-method-chances = Компьютер доигрывает бой после каждого приказа на уровне «Средне», изредка ошибаясь. Так что это его шансы на вашем месте.
review-panel-method-decisions = Решение — это сдвиг шансов до броска, усреднённый по всем его исходам. Остальное — кубики.
review-panel-last-order = Последний приказ: { $swing }
review-panel-turning-points = Переломы боя
review-panel-scale = в пунктах шанса стороны «{ $team }»
review-panel-searching = Идёт поиск…
review-panel-turning-point = Раунд { $round }. { $order }
review-panel-seek = Перейти к моменту перед этим приказом
review-panel-seek-tip = Шагните вперёд, чтобы посмотреть, или вмешайтесь и сыграйте иначе.
review-panel-hits = Попадания / норма
review-panel-damage = Выпало урона
review-panel-damage-tip = Броски целиком, даже сверх здоровья цели или по своим, без толчков и яда. В итоговой таблице, напротив, считается здоровье.
review-panel-attacks = { $count ->
    [one] { $count } атака
    [few] { $count } атаки
   *[many] { $count } атак
}
review-panel-luck-tip = Что вышло на деле и что в сумме обещали прогнозы
forecast-too-far = Слишком далеко: щелчок ничего не даст. В конце белой линии:
forecast-damage-or-critical = урон; крит { $critical }
forecast-harms-allies = Пострадают свои: { $units }
forecast-hold = Удерживайте { $key }, чтобы узнать больше.
battle-out-of-reach = В этот ход туда не дойти. Чтобы пройти часть пути, выберите гекс внутри белого контура.
harm-question = Ударить по своим?
harm-aim-again = Другая цель
harm-anyway = Всё равно бить
recap-title = Пока вы ждали
recap-hurt = { $unit } теряет { $amount }, осталось { $health }
recap-healed = { $unit } восполняет { $amount }, теперь { $health }
recap-status = { $unit }: { $status }
recap-appeared = { $unit } появляется
recap-fell = { $unit } погибает
recap-left = { $unit } покидает поле
recap-hidden = { $unit } скрывается из виду
recap-marked = { $unit } отмечает гексы для умения «{ $ability }»
recap-marked-unseen = Кто-то невидимый отмечает гексы для умения «{ $ability }»
recap-battered = Постройка ({ $terrain }) теряет { $amount }, осталось { $health }
recap-ground = { $count ->
    [1] Гекс меняется: { $was } → { $terrain }
    [one] Меняется { $count } гекс: { $was } → { $terrain }
    [few] Меняются { $count } гекса: { $was } → { $terrain }
   *[many] Меняются { $count } гексов: { $was } → { $terrain }
}
recap-fire = { $count ->
    [one] Огонь охватывает { $count } гекс
    [few] Огонь охватывает { $count } гекса
   *[many] Огонь охватывает { $count } гексов
}
recap-more = И ещё { $count } — в журнале
result-show-table = Показать цифры
result-hide-table = Скрыть цифры
result-deed-healed = Вылечено: { $healed }
result-deed-taken = Получено урона: { $taken }
result-deed-dealt = { $kills ->
    [0] Урон: { $dealt }
   *[other] Убито: { $kills }, урон: { $dealt }
}
battle-log-open = Весь журнал
battle-log-close = Закрыть журнал
board-side-goal = Доп. задача
battle-prompt-pad = { $confirm } — действие на гексе под курсором · { $panels } — к кнопкам
board-haze = { $haze }, до раунда { $round }
legend-reach = Можно дойти за этот ход
legend-danger = Там могут убить: чем крупнее, тем вернее ({ $key })
legend-cover = В укрытии: труднее попасть
legend-blocked = Вне видимости: не выстрелить
legend-threat = Стрелка: возможная атака
legend-higher = Выше этого бойца, по знаку на уровень
legend-zone = Зона задачи
legend-watched = Под дозором врага
legend-telegraph = Сюда придётся удар
legend-catching = Скоро загорится
legend-fallen = Здесь кто-то пал
legend-threatened = { $unit } может атаковать здесь
result-deed-unharmed = Ни царапины
legend-no-danger = В пределах хода смерть не грозит
legend-level = Выше поблизости места нет
legend-ally = Союзник
legend-neutral = Нейтрален, пока не тронут
battle-enemies-to-come = { $count ->
    [one] Ещё { $count } враг на подходе
    [few] Ещё { $count } врага на подходе
   *[many] Ещё { $count } врагов на подходе
}
legend-guarded = Под дозором своих
legend-zone-under = В зоне стоят: { $units }
legend-shields = Оттуда видно: в укрытии или нет
recap-struck-by = Били: { $units }
harm-odds = { $unit }: попасть { $hit }, урон { $damage }; убить { $kill }
legend-unsure = Серый: возможно. Наведите, чтобы уточнить
lesson-by-keys = С клавиатуры: { $pan } и другие стрелки сдвигают вид, шесть клавиш вокруг { $home } наводят, { $confirm } — щелчок.
lesson-by-pad = На геймпаде: левый стик наводит, { $confirm } — щелчок, правый стик двигает камеру.
