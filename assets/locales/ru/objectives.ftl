### Model-translated from the English.

objective-slay = убить врага ({ $unit })
objective-protect = уберечь союзника ({ $unit })
objective-bring = довести союзника ({ $unit }) до зоны
objective-reach = дойти до зоны
objective-hold = удерживать зону { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
objective-survive = продержаться { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
objective-by-round = { $goal } до конца раунда { $round }
objective-through-round = { $goal } по раунд { $round } включительно
objective-and = и { $goal }
objective-or = или { $goal }
objective-both = { $first } и { $second }
objective-side = доп. задача: { $goal }
objective-as-side-goal = { $goal } — доп. задача
objective-side-met = Доп. задача выполнена: { $goal }
objective-side-missed = Доп. задача провалена: { $goal }
objective-own = { $goal } · { $progress }
objective-of-others = { $team }: { $goal } · { $progress }
objective-rout = Разбить всех врагов · осталось { $enemies }
objective-or-rout = Или разбить всех врагов · осталось { $enemies }
objective-met = выполнено
objective-failed = провалено
objective-progress-health = здоровье { $left }/{ $full }
objective-progress-rounds = { $done }/{ $needed }
objective-progress-distance = ещё { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
objective-progress-not-arrived = ещё не на поле
objective-progress-nobody-left = идти некому
outcome-rout = Сторона «{ $team }» побеждает: врагов не осталось
outcome-objective = Сторона «{ $team }» побеждает: ей удалось { $goal }
outcome-fallen = Сторона «{ $team }» побеждает: { $unit } погибает
outcome-story = Сторона «{ $team }» побеждает
outcome-tie = Ничья: единоличного победителя нет
outcome-round-limit = Ничья: исчерпан лимит в { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
objective-defeat-all = разбить всех врагов
objective-of-rival = Сторона «{ $team }» победит, если сумеет { $goal }
