### Model-translated from the English.

editor-new = Новый
editor-open = Открыть
editor-save-as = Сохр. как
editor-export = Экспорт
editor-export-tip = Упаковывает уровень и нужные ему моды в один zip-архив
editor-undo = Отмена
editor-nothing-to-undo = отменять нечего
editor-redo = Вернуть
editor-nothing-to-redo = возвращать нечего
editor-no-file = Ещё не сохранён в файл
editor-unsaved = ● изменён
editor-play-test = { $round ->
    [1] Тест
   *[other] Тест с раунда { $round }
}
editor-play-test-tip = Запускает уровень как есть, даже несохранённый
editor-leave = Выйти
editor-point-at-hex = Наведите на гекс
editor-hex = { $at } · { $terrain } · высота { $height }
editor-view-sight = Обзор
editor-view-sight-tip = С гекса зонда: светлое — на виду, полосатое — в укрытии, тёмное — не видно
editor-view-reach = Охват
editor-view-reach-tip = Куда выбранный класс дойдёт за ход с гекса зонда
editor-view-colliders = Коллайдеры
editor-view-colliders-tip = Фигуры, которые задерживают лучи
editor-view-heights = Высоты
editor-view-heights-tip = Чем светлее, тем выше. На каждом поднятом гексе указана высота.
editor-view-from-above = Сверху
editor-view-from-above-tip = Включает и выключает вид строго сверху
editor-tab-level = Карта
editor-tab-sides = Стороны
editor-tab-units = Бойцы
editor-tab-goals = Задачи
editor-tab-triggers = Триггеры
editor-tab-lessons = Уроки
editor-tab-tables = Таблицы
editor-tab-balance = Баланс
tool-brush = Кисть
tool-brush-hint = Ведите мышью, чтобы рисовать выбранной местностью.
tool-line = Линия
tool-line-hint = Протяните от одного конца до другого.
tool-fill = Заливка
tool-fill-hint = Закрашивает все смежные гексы одной местности.
tool-eyedropper = Пипетка
tool-eyedropper-hint = Берёт местность и высоту гекса.
tool-raise = Выше
tool-raise-hint = Ведите мышью, чтобы поднять землю на ярус.
tool-lower = Ниже
tool-lower-hint = Ведите мышью, чтобы опустить землю на ярус.
tool-level = Ровно
tool-level-hint = Ведите мышью, чтобы выровнять землю по одной высоте.
tool-select = Выбор
tool-select-hint = Ведите мышью, чтобы выделить; с Shift — добавить. Выделенное можно перетащить.
tool-unit = Боец
tool-unit-hint = Щелчок — поставить или осмотреть, перетаскивание — сдвинуть, правая кнопка — удалить.
tool-zone = Зона
tool-zone-hint = Ведите мышью, чтобы рисовать выбранную зону. Начните внутри неё, чтобы стирать.
tool-probe = Зонд
tool-probe-hint = Щёлкните по гексу, чтобы увидеть обзор и охват. Они видны и при рисовании; { $back } убирает их.
tool-paste = Вставка
tool-paste-hint = Щёлкните, чтобы положить копию. { $back } убирает её.
tool-size = Размер
tool-symmetry = Симметрия
tool-symmetry-mirror = Лево–право
tool-symmetry-flip = Верх–низ
tool-symmetry-half-turn = На 180°
tool-height = Высота
tool-sight-range = Радиус обзора
tool-reach-of = Чей охват
tool-void = Гекса нет
tool-faction = Фракция
editor-copy = Копия
editor-cut = Вырезать
editor-paste = Вставить
editor-duplicate = Дублировать
editor-turn = Поворот
editor-mirror = Отразить
editor-clear = Стереть
editor-copied = { $hexes ->
    [one] Скопирован
    [few] Скопировано
   *[many] Скопировано
} { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
editor-nothing-copied = Пока ничего не скопировано
editor-nothing-selected = Сначала выделите гексы
editor-no-units-chosen = Сначала выберите бойца или выделите нескольких
editor-fast-forward = Компьютер доигрывает до раунда { $round }…
editor-over-before = Бой кончается до раунда { $round }, даже если никто ничего не делает
editor-reloaded = Файл изменился на диске и загружен заново
editor-changed-on-disk = Файл изменился на диске, но не загружен заново: здесь есть несохранённые изменения.
editor-not-reloaded = Файл изменился на диске, но не открывается, поэтому показана старая копия: { $reason }
editor-unplayable = Играть пока нельзя: { $reason }
editor-mend-errors = Сначала исправьте ошибки из списка
editor-no-recovery = Не удалось записать копию для восстановления: { $reason }
edit-name-taken = имя { $name } уже носит другой боец
edit-name-needed = этот боец упомянут в задаче, триггере или уроке, поэтому ему нужно имя
edit-no-room-for-copy = для копии нет свободного гекса
edit-built-in-table = `{ $id }` — встроенная таблица
edit-no-room-for-twin = его двойнику негде встать
edit-selection-changed = выделение изменилось с тех пор, как его взяли
edit-selection-off-board = часть выделения окажется за краем поля
edit-list-full = { $list ->
    [factions] фракций на уровне может быть не больше { $limit }
    [units] бойцов на уровне может быть не больше { $limit }
    [tables] таблиц на уровне может быть не больше { $limit }
    [zones] зон на уровне может быть не больше { $limit }
    [triggers] триггеров на уровне может быть не больше { $limit }
    [lessons] уроков на уровне может быть не больше { $limit }
   *[objectives] задач на уровне может быть не больше { $limit }
}
edit-zones-full = гексов в зонах уровня может быть не больше { $limit }
edit-zone-hexes = { $hexes ->
    [1] один гекс зоны
    [one] { $hexes } гекс зон
    [few] { $hexes } гекса зон
   *[many] { $hexes } гексов зон
}
editor-cut-off = Вместе с краем удалено: { $removed }. Отмена вернёт всё на место.
edit-board-size = сторона поля — от 1 до { $limit ->
    [one] { $limit } гекса
    [few] { $limit } гексов
   *[many] { $limit } гексов
}
editor-hint-paint = Выберите местность слева и рисуйте ею на поле. Чтобы осмотреться, тяните правой кнопкой.
editor-hint-units = { $raise } поднимает холмы. Когда местность готова, нажмите { $unit } и щёлкайте по гексам, расставляя бойцов игрока.
editor-hint-enemy = Теперь выберите другую фракцию — слева, под бойцами — и расставьте врагов.
editor-hint-test = { $play_test } запускает уровень как есть. По { $balance } компьютер сыграет его 1000 раз и скажет, честен ли он.
editor-hide-hints = Скрыть советы
editor-note-breaks = { $health ->
    [0] После взрыва — { $remains }
   *[other] Прочность { $health }, затем { $remains }
}
editor-note-burns = После пожара — { $remains }
editor-note-table = из таблицы { $table }
editor-note-dormant = в резерве
editor-note-arrives = раунд { $round }
form-name = Название
form-briefing = Сводка
form-turns = Ходы
form-turns-initiative = По скорости
form-turns-teams = По сторонам
form-round-limit = Лимит раундов
form-size = Размер
form-size-tip = Столбцы и строки. Поле растёт и сжимается справа и снизу.
form-edges = Добавить или убрать
form-edge-left = Слева
form-edge-right = Справа
form-edge-top = Сверху
form-edge-bottom = Снизу
form-layout = Сдвинуты
form-obstacle-scale = Размер преград
form-obstacle-scale-tip = Какую часть гекса занимает коллайдер. Чем меньше, тем больше выстрелов проходит впритирку.
form-mods = Включены моды: { $mods }. В файл записываются те, что нужны уровню.
form-faction-name-tip = Что увидят игроки, например «Гвардия: лучник». Если не указать, берётся идентификатор выше.
form-add-faction = Добавить фракцию
form-allies = Фракции одной команды — союзники.
form-promote = Ходить раньше
form-promote-tip = Когда ходят по сторонам, они ходят в этом порядке
form-first-already = она и так первая
form-remove-faction = Удалить фракцию и её бойцов
form-team-and-colour = Команда, цвет
form-colour = Цвет
form-colour-tip = Например, #A869D9
form-colour-code = Код
form-colour-usual = По стороне
form-red = Красн.
form-green = Зелён.
form-blue = Синий
form-control = Управляет
form-control-person = Игрок
form-control-computer = Компьютер
form-control-neutral = Нейтралы
form-skill = Сила ИИ
form-units-hint = Инструментом «Боец» щёлкните по полю, чтобы поставить или осмотреть бойца. Отметьте нескольких или выделите их гексы, чтобы изменить всех сразу.
form-unit-entry = { $unit }, { $faction }, на { $at }
form-entry-at-start = с начала боя
form-entry-arrives = прибудет в раунде { $round }
form-entry-dormant = в резерве
form-select-unit = Выделить
form-group = { $units ->
    [one] Выбран
    [few] Выбрано
   *[many] Выбрано
} { $units ->
    [one] { $units } боец
    [few] { $units } бойца
   *[many] { $units } бойцов
}
form-remove-units = Удалить этих бойцов
form-unit-of-kind = Боец: { $kind }
form-unit-of-table = Боец
form-all-units = ‹ Все
form-remove-unit = Удалить бойца
form-name-and-hex = Имя, гекс
form-faction = Фракция
form-arrives = Прибытие
form-arrives-at-start = Сразу
form-arrives-later = Позже
form-arrives-by-trigger = По триггеру
form-arrival-round = В раунде
form-stance = Тактика, когда управляет компьютер
form-guard-radius = Радиус
form-wait-round = До раунда
form-kind = Класс
form-table = Или случайный из таблицы
form-overrides = Свои значения. В пустых полях действуют значения класса.
form-usual-stat = { $kind }: { $value }
form-weapons = Оружие
form-abilities = Умения
form-add-objective = Добавить задачу
form-rout = Команда побеждает и тогда, когда врагов не осталось.
form-objective-team = Кому
form-copy-objective-tip = Добавляет такую же задачу вместе с зоной, чтобы дать её другой команде
form-remove-objective = Удалить задачу
form-goal-slay = Убить
form-goal-protect = Уберечь
form-goal-reach = Дойти
form-goal-hold = Держать
form-goal-survive = Выжить
form-goal-unit = Боец
form-goal-rounds = Раунды
form-goal-zone = Зона
form-by-round = Срок, раунд
form-by-round-tip = Последний раунд, в котором задача засчитывается. Если не указать, срока нет.
form-optional = Доп. задача
form-optional-tip = Видна и отмечается, но не приносит ни победы, ни поражения
form-goal-dormant = По триггеру
form-goal-dormant-tip = Не действует и не видна, пока её не добавит триггер
form-and = Вместе с верхней
form-and-tip = Команда должна выполнить и эту задачу, и свою задачу выше. Иначе для победы хватит любой.
form-add-table = Добавить таблицу
form-tables-hint = Класс бойца можно не задавать, а вытянуть из таблицы. Указанный дважды выпадает вдвое чаще.
form-remove-table = Удалить таблицу
editor-problem-of-trigger = Триггер { $number }: { $message }
editor-no-problems = Проблем нет. Уровень готов к игре.
editor-problems = { $errors ->
    [one] { $errors } ошибка
    [few] { $errors } ошибки
   *[many] { $errors } ошибок
}, { $warnings ->
    [one] { $warnings } замечание
    [few] { $warnings } замечания
   *[many] { $warnings } замечаний
}
balance-start = Сыграть { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
}
balance-purpose = Компьютер играет за все фракции, чтобы выяснить, честна ли карта и что на ней остаётся без дела. Правку можно не прерывать.
balance-stale = Устарело: уровень изменился. Сыграйте снова, чтобы сравнить.
balance-played = { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
}, в среднем по { $rounds } раунда
balance-share = Доля боёв
balance-share-tip = Диапазон — доверительный интервал 95%.
balance-earlier = было { $share }
balance-watch = Посмотреть один из этих боёв
balance-none-to-watch = таких боёв не было
balance-heat = Тепловая карта: чем крупнее и ярче, тем чаще
balance-heat-walked = Ходили
balance-heat-fought = Бились
balance-heat-died = Гибли
balance-side-goals = Выполнение доп. задач
balance-triggers = Бои, где срабатывает триггер
balance-firings = { $share }, { $mean } за бой
balance-survival = Бои, где боец выживает
balance-never-arrives = не прибывает
tuning-wanted = Нужная доля побед игрока, %
tuning-find = Найти
tuning-tip = Пробует врагов разной силы; за все стороны играет компьютер
tuning-running = Идут бои…
tuning-health = Здоровье врагов { $health }%
tuning-health-and-attack = Здоровье врагов { $health }%, атака { $attack }
tuning-answer = { $strength }: сторона «{ $team }» выигрывает { $share } ({ $range }) новых боёв.
tuning-far = Ближе подобрать не удалось. Исход на этом уровне решает что-то другое.
tuning-apply = Применить эту силу
tuning-unchanged = у врагов уже такая сила
tuning-stale = уровень с тех пор изменился
tuning-applied = Враги получили новые параметры. Отмена вернёт прежние.
new-level-title = Новый уровень
new-level-columns = Столбцы
new-level-rows = Строки
new-level-ground = Поле
new-level-blank = Пустое
new-level-generated = Случайное
new-level-symmetric = Случайное, симметричное
new-level-seed = Сид
new-level-bad-columns = введите число столбцов от { $least } до { $greatest }
new-level-bad-rows = введите число строк от { $least } до { $greatest }
new-level-bad-seed = сид должен быть целым числом
new-level-open = Открыть, импорт…
new-level-create = Создать
editor-save-first = Сначала сохранить?
editor-has-changes = В «{ $level }» есть несохранённые изменения.
editor-discard = Не сохранять
editor-replace-question = Заменить файл?
editor-file-exists = Файл с таким именем уже есть.
editor-file-changed = Возможно, файл изменился на диске с тех пор, как был открыт.
editor-replace = Заменить
editor-backup = Его содержимое вместе с комментариями будет заменено и останется только в файле .bak рядом.
editor-choose-file = Сохранить как…
editor-save-elsewhere = Сохранить в другое место…
editor-saved = Сохранено в { $path }
editor-not-saved = Уровень не сохранён
editor-still-open = Ваша работа по-прежнему открыта.
editor-exported = Уровень готов к отправке
editor-exported-contents = { $mods ->
    [0] В архиве уровень, моды ему не нужны. Другу останется распаковать архив и открыть уровень.
    [one] В архиве уровень и { $mods } мод. Другу останется распаковать архив и открыть уровень.
    [few] В архиве уровень и { $mods } мода. Другу останется распаковать архив и открыть уровень.
   *[many] В архиве уровень и { $mods } модов. Другу останется распаковать архив и открыть уровень.
}
editor-not-exported = Уровень не экспортирован
editor-partly-imported = Карта импортирована не полностью
editor-import-loss = { $loss }.
browser-open = Открыть уровень либо карту Wesnoth или Tiled
browser-save = Сохранить уровень как
browser-places = Места
browser-home = Домашняя
browser-working-folder = Рабочая папка
browser-recent = Недавние
browser-built-in = Копия встроенного уровня
browser-empty = Здесь нет уровней
browser-unreadable = Не удалось прочитать папку: { $reason }
browser-unlisted = И ещё { $count }; чтобы найти их, введите имя
browser-path = Имя файла или любой путь
mood-land = Пейзаж
mood-time = Время
mood-weather = Погода
mood-land-automatic = Как на поле
mood-valley = Долина
mood-forest = Лес
mood-marsh = Топи
mood-desert = Пустыня
mood-highlands = Нагорье
mood-ashlands = Пепелище
mood-coast = Берег
mood-dawn = Заря
mood-day = День
mood-dusk = Закат
mood-night = Ночь
mood-clear = Ясно
mood-mist = Дымка
mood-rain = Дождь
mood-snow = Снег
mood-embers = Искры
level-untitled = Без названия
