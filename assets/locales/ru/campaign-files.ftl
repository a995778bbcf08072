### Model-translated from the English.

level-is-campaign = это кампания, а не уровень; запустите её командой `sightline campaign FILE`
campaign-not-a-campaign = это не кампания
campaign-untitled = Кампания без названия
campaign-same-name = два бойца носят имя { $name }
campaign-text-long = в тексте { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}, а допустимо не больше { $limit }
campaign-not-an-item = `{ $id }` — это талант, его изучают; наградой может быть только предмет
campaign-leads-nowhere = этот путь никуда не ведёт: { $unknown }
campaign-same-next = `{ $next }` встречается в списке дважды
campaign-loop = получается петля: `{ $battle }` ведёт к `{ $next }`, а оттуда путь идёт обратно
campaign-dead-end = `{ $battle }` никуда не ведёт; укажите, что идёт дальше (`next`) или что история здесь кончается (`ends: true`)
campaign-ends-and-goes-on = `{ $battle }` завершает историю и при этом имеет `next`
campaign-unreachable = к `{ $battle }` не ведёт ни один бой; добавьте такой переход (`next`)
campaign-bad-level = уровень `{ $file }` нельзя использовать: { $cause }
campaign-absolute-path = укажите путь к уровню от папки кампании, чтобы он открывался на любом компьютере
campaign-no-person = в `{ $file }` ни одной фракцией не управляет игрок, поэтому у отряда нет стороны
campaign-no-places = в `{ $file }` никто не пойдёт; поставьте бойцов игрока в зону расстановки или задайте `places`
campaign-small-zone = зона расстановки в `{ $file }` слишком мала: мест в ней { $room }, а нужно { $places }
campaign-guest-is-member = { $name } к этому времени уже в отряде, но в `{ $file }` останется боец с тем же именем; поставьте его в зону расстановки и не упоминайте в задачах либо переименуйте
campaign-no-side-goal = в `{ $file }` нет доп. задач для отряда, поэтому эти награды получить нельзя
