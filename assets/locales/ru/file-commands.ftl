### Model-translated from the English.

check-ok = { $name }: в порядке
check-playable = { $name }: играть можно, { $warnings ->
    [one] { $warnings } замечание
    [few] { $warnings } замечания
   *[many] { $warnings } замечаний
}
check-playable-many = { $name }: играть можно, замечаний больше { $limit }
check-failed = { $files ->
    [one] { $files } файл непригоден
    [few] { $files } файла непригодны
   *[many] { $files } файлов непригодны
} для игры
create-bad-size = укажите размер вида 16x12, где каждая сторона от { $least } до предела в { $most }
create-bad-tile = укажите id тайла и местность, например isle:3=forest
create-exists = { $path } уже существует; чтобы заменить, добавьте --force
create-generated = Уровень «{ $name }» записан в { $path } (сид { $seed })
create-imported = Уровень «{ $name }» записан в { $path } ({ $columns } × { $rows }, { $sides ->
    [one] { $sides } сторона
    [few] { $sides } стороны
   *[many] { $sides } сторон
})
create-exported = «{ $name }» и { $mods ->
    [one] { $mods } мод
    [few] { $mods } мода
   *[many] { $mods } модов
} упакованы в { $path }
create-rules-exist = { $path } уже существует; укажите новую папку
create-rules-written = Встроенные правила записаны в { $folder }. Измените что хотите, удалите нетронутые записи и файлы и играйте с --mod { $folder }
sim-progress = Сыграно боёв: { $played } из { $games }, осталось { $time }
sim-report-unwritable = не удалось записать отчёт в { $path }: { $reason }
sim-report-is-level = это сам файл уровня
picture-drawn = Уровень «{ $name }» нарисован в { $path }.
picture-bad-size = укажите ширину и высоту в пикселях как WxH, каждую от { $least } до { $most }
picture-not-png = { $path } не оканчивается на `.png`, а другие форматы не поддерживаются
picture-failed = видеоадаптер не вернул изображение
