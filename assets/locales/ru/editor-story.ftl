### Model-translated from the English.

zone-add = Новая зона
zone-name-these = Назвать и перерисовать эти гексы
zone-repaint = Перерисовать зону
zone-remove = Удалить зону
zone-deployment = Расстановка
zone-deployment-tip = Перед боем игрок может переставить бойцов, которые начинают в этой зоне
zone-for-deployment = { $zone } (расстановка)
pick-unit = Щёлкните по бойцу на поле или выберите:
pick-zone = Щёлкните по зоне или нарисуйте новую в другом месте поля.
pick-hex = Щёлкните по гексу на поле.
pick-no-unit = На { $at } никого нет
pick-no-objectives = Сначала добавьте задачу на вкладке «Задачи».
slot-goal = { $number }. { $goal }
form-add-trigger = Добавить триггер
form-triggers-hint = Одновременные триггеры срабатывают в этом порядке.
form-test-round = Начать тест с раунда
form-test-round-tip = До этого за все стороны играет компьютер
form-trigger-number = Триггер { $number }
form-remove-trigger = Удалить триггер
form-move-up = Поднять выше
form-fires = Запуск
form-once = Один раз
form-repeats = Каждый раз
form-when = Когда
form-only-if = Если
form-then = Тогда
form-change-event = Сменить
form-add-clause = + Ещё
form-remove-clause = Удалить строку
sort-start = Начало
sort-round = Раунд
sort-enters = Входит в зону
sort-dies = Гибнет
sort-attacked = Атакован
sort-health-below = Здоровье ниже порога
sort-sighted = Замечен
sort-end = Конец
sort-won = Победа команды
sort-flag = Флаг поднят
sort-not-flag = Флаг не поднят
sort-counter = Счётчик
sort-alive = Боец жив
sort-dead = Боец мёртв
sort-units = Число бойцов
sort-met = Задача выполнена
sorts-scene = Сцена
sort-say = Реплика
sort-camera = Навести камеру
sort-ground = Изменить местность
sort-reveal = Открыть зону
sorts-units = Бойцы
sort-arrive = Ввести одного
sort-arrive-in = Ввести всех в зоне
sort-remove = Убрать
sort-move = Сдвинуть
sort-stat = Изменить параметр
sort-grant = Дать умение
sort-revoke = Отнять умение
sort-stance = Сменить тактику
sort-join = Сменить сторону
sorts-goals = Исход
sort-add-objective = Добавить задачу
sort-drop-objective = Снять задачу
sort-win = Победа
sort-lose = Поражение
sorts-memory = Память
sort-set = Поднять флаг
sort-clear = Снять флаг
sort-count = Увеличить счётчик
sort-set-counter = Задать счётчик
form-add-lesson = Добавить урок
form-lessons-hint = Урок — это подсказка, которая видна, пока игрок не сделает нужное. Уроки идут в этом порядке, каждый — когда станет выполним.
form-lesson-entry = Ждёт, когда игрок: { $until }
form-lesson-number = Урок { $number }
form-remove-lesson = Удалить урок
form-lesson-text = Текст. Слово в фигурных скобках, например { "{undo}" }, заменяется клавишей.
form-lesson-unit = В ход бойца
form-lesson-hex = Флажок на
form-lesson-round = С раунда
form-lesson-until = Ждёт, когда игрок
until-read = Нажмёт «Далее»
until-camera = Сдвинет камеру
until-move = Пойдёт
until-undo = Отменит
until-aim = Прицелится
until-forecast = Укажет на цель
until-attack = Атакует
until-strike = Ударит вблизи
until-move-after-acting = Пойдёт после действия
until-any-ability = Применит любое умение
until-use = Применит умение
until-end-turn = Завершит ход
until-batter = Атакует постройку
until-hide = Спрячется
until-ambush = Ударит исподтишка
until-dodge = Уйдёт с отмеченного гекса
tiles-title = Что это за тайлы?
tiles-hint = В карте это не указано. Выберите строку или щёлкните по гексу и назначьте местность слева.
tiles-unknown = ?
tiles-hexes = { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
}
tiles-which = Тайл { $tile } — это
tiles-choose = Выберите строку, чтобы сменить местность.
tiles-left = { $left ->
    [0] Всем тайлам назначена местность.
    [one] { $left } тайл пока без местности и станет травой.
    [few] { $left } тайла пока без местности и станут травой.
   *[many] { $left } тайлов пока без местности и станут травой.
}
tiles-done = Готово
until-danger = Покажет угрозу
until-climb = Поднимется
until-reaction = Укажет на реакцию
