### Model-translated from the English.

refusal-not-a-position = позиция записывается как столбец,строка, например 3,1
refusal-battle-over = бой окончен
refusal-off-board = гекса { $at } не существует
refusal-impassable = боец не может стоять на { $at }
refusal-occupied = гекс { $at } занят
refusal-already-there = боец уже там
refusal-cannot-move = в этот ход бойцу больше некуда идти
refusal-no-route = до { $to } нет пути
refusal-too-far = этот путь стоит { $cost }, а очков движения у бойца { $points }
refusal-already-acted = боец уже потратил действие
refusal-no-target = на { $at } никого нет
refusal-target-is-ally = это союзник
refusal-out-of-range = до цели { $distance ->
    [one] { $distance } гекс
    [few] { $distance } гекса
   *[many] { $distance } гексов
}, а дальность — { $range }
refusal-too-steep = в ближнем бою не достать выше или ниже чем на один ярус
refusal-sight-blocked = выстрелу мешает что-то на { $by }
refusal-no-such-ability = у бойца нет такого умения
refusal-cooling-down = это умение будет готово через { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}
refusal-nobody-affected = там это ни на кого не подействует
refusal-needs-ranged-weapon = для этого нужно держать оружие дальнего боя
refusal-no-such-weapon = у бойца нет такого оружия
refusal-already-equipped = это оружие уже в руках
refusal-already-swapped = боец уже менял оружие в этот ход
refusal-cannot-flee = боец, упомянутый в задаче, не может сбежать
refusal-no-such-unit = на поле нет бойца { $unit }
refusal-not-your-unit = этот боец из другой фракции
refusal-needs-teams = на этом уровне бойцы ходят по скорости, и выбирать их нельзя
refusal-needs-initiative = на этом уровне ходят целые фракции, и откладывать ход нельзя
refusal-turn-begun = отложить ход можно, только пока боец ничего не сделал
refusal-already-delayed = боец уже откладывал ход в этом раунде
refusal-not-later = пропустить вперёд можно только того, кто ещё не ходил в этом раунде
refusal-no-room = на { $at } ничего не возвести: нужно открытое сухое место без бойцов, огня и зон
refusal-nothing-to-undo = отменять нечего: приказы отменяются только до начала хода или последнего броска, а в тумане — до последнего умения или обнаружения врага
refusal-impassable-named = { $unit } не может стоять на { $at } ({ $terrain })
refusal-occupied-named = на { $at } стоит { $unit }
refusal-already-there-named = { $unit } уже там
refusal-cannot-move-named = { $unit } в этот ход больше никуда не дойдёт
refusal-too-far-named = этот путь стоит { $cost }, а { $unit } имеет лишь { $points } очк. движения
refusal-already-acted-named = { $unit }: действие уже потрачено
refusal-sight-blocked-named = на { $by } помеха выстрелу: { $obstacle }
refusal-off-board-on-board = там нет гекса
refusal-impassable-on-board = { $unit } не может там стоять ({ $terrain })
refusal-occupied-on-board = этот гекс занят
refusal-no-route-on-board = туда нет пути
refusal-no-target-on-board = там никого нет
refusal-sight-blocked-on-board = помеха выстрелу: { $obstacle }
refusal-no-room-on-board = там ничего не возвести: нужно открытое сухое место без бойцов, огня и зон
refusal-no-such-ability-named = { $count ->
    [0] { $unit } не имеет такого умения (умений нет)
   *[other] { $unit } не имеет такого умения (есть: { $ids })
}
refusal-no-such-weapon-named = { $unit } не имеет такого оружия (есть: { $ids })
refusal-already-swapped-named = { $unit } не может снова сменить оружие в этот ход
refusal-already-delayed-named = { $unit } не может снова отложить ход в этом раунде
