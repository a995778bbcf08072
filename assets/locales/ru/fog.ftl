### Model-translated from the English.

fog-out-of-sight = Вне обзора вашей команды
fog-last-seen-here = { $unit }: последний раз на виду здесь, в раунде { $round }
fog-vision = Видит на { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
fact-anonymous-telegraph = { $medium ->
    [board] Кто-то невидимый отметил этот гекс для умения «{ $ability }»; в угрозе это не учтено
   *[text] Кто-то невидимый отметил { $hexes } для умения «{ $ability }»; в угрозе это не учтено
}
exposure-hidden-from-known = Скрыт от всех известных врагов
exposure-seen-by-known = Виден всем известным врагам
summary-last-seen = Последний раз видели в раунде { $round }
callout-sighted = Замечен
summary-hidden = Вне обзора
terminal-last-seen = { $mark } { $unit }, { $title }, последний раз видели на { $at } в раунде { $round }
terminal-in-sight = Обзор (невидимые гексы отмечены знаком { $mark }):
fog-danger = Учтены только известные враги.
danger-out-of-known-reach = До следующего хода ни один известный враг не сможет убить там бойца
objective-rout-under-fog = Разбить всех врагов · известно: { $enemies }
objective-or-rout-under-fog = Или разбить всех врагов · известно: { $enemies }
objective-progress-hidden = вне обзора
log-sighted = { $medium ->
    [board] { $unit } попадает в поле зрения стороны «{ $team }»
   *[text] { $unit } на { $at } попадает в поле зрения стороны «{ $team }»
}
log-lost-from-sight = { $medium ->
    [board] { $unit } пропадает из поля зрения стороны «{ $team }»
   *[text] { $unit } на { $at } пропадает из поля зрения стороны «{ $team }»
}
log-anonymous-hit = Кто-то невидимый → { $target }: попадание, урон { $damage }
log-anonymous-touch = Кто-то невидимый → { $target }: попадание
log-anonymous-miss = Кто-то невидимый → { $target }: промах
log-anonymous-telegraph = { $medium ->
    [board] Кто-то невидимый отмечает гексы для умения «{ $ability }»
   *[text] Кто-то невидимый отмечает { $hexes } для умения «{ $ability }»
}
log-anonymous-landed = { $medium ->
    [board] Умение невидимого бойца ({ $ability }) наносит удар
   *[text] Умение невидимого бойца ({ $ability }) бьёт по { $at }
}
log-anonymous-spoiled = { $medium ->
    [board] Умение невидимого бойца ({ $ability }) не сработает
   *[text] Умение невидимого бойца ({ $ability }) не ударит по { $at }
}
harm-out-of-sight = столкновения с кем-то невидимым
working-out-of-sight = кто-то невидимый
curtain-title = Передайте клавиатуру стороне «{ $team }»
curtain-advice = На следующем экране то, что можно знать только стороне «{ $team }». Остальным лучше отвернуться.
curtain-lift = Поднять занавес
terminal-curtain-due = Ваш ход окончен. Нажмите Enter, чтобы опустить занавес.
terminal-curtain = Занавес опущен. Передайте клавиатуру стороне «{ $team }»: она поднимет его, нажав Enter.
fog-name = Туман
fog-off = Выкл.
fog-on = Вкл.
fog-off-meaning = Все бойцы всегда видны.
fog-on-meaning = Каждая команда знает только о тех бойцах, которых видит.
fog-no-replay = Повтор боя в тумане доступен после его окончания.
fog-no-review = разбор боя в тумане доступен после его окончания
invalid-no-fog = тумана нет, и { $unit } не может скрыться от этой команды
invalid-only-told = о таком событии только сообщают, само оно не происходит
