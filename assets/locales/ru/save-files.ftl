### Model-translated from the English.

save-whereabouts = { $level } · раунд { $round }
save-not-a-save = это не сохранённый бой
save-bad-time = ожидалось время вида "2026-03-01T18:30:00Z"
save-roster-length = в списке { $stored ->
    [one] { $stored } боец
    [few] { $stored } бойца
   *[many] { $stored } бойцов
}, а на уровне — { $placed }
save-roster-kind = на этом уровне боец не может иметь класс "{ $kind }"
save-no-events = эти события не могут составлять приказ: их нет вовсе
save-bad-event = это событие неприменимо: { $reason }
save-bad-order = эти события не могут составлять приказ: { $reason }
save-not-written = не удалось сохранить бой в { $path }: { $reason }
save-too-large = файл превысил бы предел в { $limit } МиБ
invalid-unknown = { $what ->
    [team] такой команды нет
    [faction] такой фракции нет
    [weapon] такого оружия нет
    [own-weapon] у бойца нет такого оружия
    [ability] такого умения нет
    [status] такого эффекта нет
    [perk] такого таланта нет
    [terrain] такой местности нет
    [trigger] такого триггера нет
   *[objective] такой задачи нет
}
invalid-number = { $what ->
    [movement] движение
    [bonus] бонус
    [healing] лечение
    [height] высота
    [rounds] число раундов
    [counter] счётчик
    [roll] бросок
    [stat] параметр
    [modifiers] сумма модификаторов
    [damage-roll] бросок урона
    [least-damage] наименьший урон
    [greatest-damage] наибольший урон
   *[damage] урон
} — { $value }, а допустимо от { $least } до { $most }
invalid-over = бой уже окончен
invalid-round = раунд { $round } не может идти за раундом { $last }
invalid-no-turn = сейчас ничей ход
invalid-own-team = фракция не может выступить против своей команды
invalid-no-unit = бойца { $number } нет
invalid-not-due = { $unit } не ожидается на поле
invalid-absent = { $unit } не на поле
invalid-elsewhere = { $unit } не на { $at }
invalid-gone = { $unit } уже вне боя
invalid-alive = { $unit } ещё имеет здоровье
invalid-undead = { $unit } не имеет здоровья, но не погибает
invalid-stranded = { $unit } не может там стоять
invalid-off-board = { $at } — за краем поля
invalid-occupied = гекс { $at } занят
invalid-second-telegraph = { $unit } уже готовит объявленную атаку
invalid-unburnable = на { $at } нечему гореть
invalid-no-structure = на { $at } нет ничего, что имело бы прочность
invalid-no-slot = { $unit } уже имеет это умение или не имеет места для него
save-is-run = это сохранённая кампания или экспедиция; продолжите её командой `sightline campaign FILE`
run-not-a-run = это не сохранённая кампания или экспедиция
run-level-count = в файле { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
   *[many] { $levels } уровней
} на { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
}
run-too-few = в отряде слишком мало годных для следующего боя
run-bad-lineup = в составе каждый боец должен быть указан ровно один раз
run-bad-path = предыдущие бои не ведут к этому
run-bad-offer = из лагеря нет такого пути
run-other-party = первые бойцы в этом бою — не те, кто на него выступил
run-wrong-slot = `{ $id }` здесь не на месте: у таланта, оружия и предмета места разные
