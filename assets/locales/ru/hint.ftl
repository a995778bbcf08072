### Model-translated from the English.

hint-only-from-there = { $medium ->
    [board] Без этого перемещения следующее действие невозможно
   *[text] Это возможно с { $to }, но не с { $from }
}
hint-odds-from-here = { $medium ->
    [board] Без перемещения атака была бы такой: { $odds }
   *[text] С { $from } атака была бы такой: { $odds }
}
hint-zone-distance = { $after ->
    [0] Путь кончается в зоне, а сейчас расстояние до неё — { $before }
    [one] До зоны останется { $after } гекс, а не { $before }
    [few] До зоны останется { $after } гекса, а не { $before }
   *[many] До зоны останется { $after } гексов, а не { $before }
}
hint-enemy-distance = До ближайшего врага будет { $after ->
    [one] { $after } гекс
    [few] { $after } гекса
   *[many] { $after } гексов
}, а не { $before }
hint-cover = { $medium ->
    [board] Там есть укрытие ({ $terrain })
   *[text] На { $to } есть укрытие ({ $terrain })
}
hint-higher = { $medium ->
    [board] Там выше, чем здесь
   *[text] { $to } выше, чем { $from }
}
hint-danger = { $medium ->
    [board] Угроза на месте: шанс гибели { $chance }
   *[text] Угроза на { $at }: шанс гибели { $chance }
}
hint-danger-compared = { $medium ->
    [board] Угроза после перемещения: шанс гибели { $there }, а без него — { $here }
   *[text] Угроза на { $to }: шанс гибели { $there }, тогда как на { $from } — { $here }
}
hint-on-target = { $target }: { $effect }
hint-evade = Уворот добавит { $bonus } к уклонению до следующего хода бойца
hint-health-left = Осталось здоровья: { $health }
hint-delay = { $unit } ещё ждёт своего хода и будет ходить раньше
hint-has-acted = { $unit }: действие уже потрачено
hint-no-target = { $unit } никого не может атаковать со своего места
hint-stance = Компьютер следует тактике бойца: { $stance }
hint-unused-units = Учтите: ещё { $units ->
    [one] { $units } боец ничего не сделал
    [few] { $units } бойца ничего не сделали
   *[many] { $units } бойцов ничего не сделали
} в этот ход
hint-sentence = { $plan }. { $reason }.
hint-sentence-risky = { $plan }. { $reason }. Это риск: если остаться там, при лучшей игре врага шанс гибели — { $chance }.
hint-sentence-idle = { $plan }. Стоящих атак сейчас нет, а шанс там погибнуть — { $chance }.
hint-sure-win = Это победа уже в этот ход, что бы ни выпало на кубиках
hint-aim-hunt = Главная цель в этом бою — { $unit }
hint-aim-reach = Чтобы победить, нужно дойти до зоны
hint-aim-keep = Враг победит, дойдя до зоны, но не сможет, пока она занята
hint-aim-hold = Исход боя зависит от того, кто удержит зону
hint-aim-escort = { $unit } ждёт, когда расчистят путь
hint-aim-regroup = Пока не подойдут свои, шансы невелики
hint-aim-defend = Врагу придётся идти к вам самому
hint-aim-shelter = Достаточно того, что { $unit } останется в живых
hint-title = Совет
hint-tip = Показывает, что сделал бы компьютер на уровне «Трудно», и объясняет почему. Он знает лишь то, что знаете вы.
hint-thinking = Думаю…
