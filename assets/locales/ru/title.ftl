### Model-translated from the English.

title-rename-level = Переименовать уровень
title-delete-level = Удалить?
title-cannot-open = Не удалось открыть уровень
title-recover = Найдена несохранённая работа
title-recover-question = Редактор закрылся, когда в «{ $level }» были несохранённые изменения.
title-recover-discard = Отбросить
title-recover-later = Позже
title-recover-accept = Восстановить
title-choice-not-stored = Выбор действует только до выхода из игры
title-choice-not-stored-reason = Сохранить его не удалось: { $reason }
title-motto = Тактика на гексах, где объяснено каждое число
title-continue = Продолжить
title-next-battle = Следующий бой
title-learn = Начните отсюда: здесь учат играть
title-campaign = Кампания
title-expedition = Экспедиция
title-continue-run = { $title } · { $whereabouts }
title-levels = Выбрать уровень
title-saves = Сохранения и повторы
title-editor = Редактор уровней
title-mods = Моды
title-settings = Настройки
title-quit = Выход
levels-title = Уровни
levels-lessons = Уроки
levels-lessons-about = Каждый — задачка на несколько минут, которая учит одному правилу.
levels-from-mods = Из модов
levels-own = Мои уровни
levels-none-own = Здесь появятся уровни, сохранённые в редакторе.
levels-new = Новый уровень
levels-open = Открыть или импортировать…
levels-numbered = { $number }. { $name }
levels-next = Далее
levels-won = Пройден
levels-facts-teams = { $columns } × { $rows } · { $units ->
    [one] { $units } боец
    [few] { $units } бойца
   *[many] { $units } бойцов
} · ходы по сторонам
levels-facts-initiative = { $columns } × { $rows } · { $units ->
    [one] { $units } боец
    [few] { $units } бойца
   *[many] { $units } бойцов
} · ходы по скорости
levels-edit = Править
levels-edit-copy = Править копию
setup-person = Игрок
setup-neutral = Нейтралы: дерутся, только если напасть
setup-luck = Удача
setup-dice = Кубики
setup-dice-meaning = Сложность на них не влияет.
setup-steady = Ровная удача
setup-steady-meaning = Каждая атака попадает и наносит ожидаемый урон.
setup-seed = Сид
setup-seed-meaning = Тот же сид и те же приказы дают тот же бой.
setup-bad-seed = сид должен быть целым числом
setup-begin = Начать
title-mods-given = Вкл. через --mod
title-mods-none = Модов пока нет. Мод — это папка, которая добавляет или меняет местность, бойцов, оружие, умения, модели, звуки или уровни.
title-mods-folder = Кладите моды в { $folder }. Уровень, в котором указан мод, получит его, даже если тот выключен.
title-mods-reload = Обновить
runs-begin-campaign = Начать новую кампанию
runs-begin-expedition = В путь
runs-about-expeditions = { $battles ->
    [one] { $battles } случайный бой
    [few] { $battles } случайных боя
   *[many] { $battles } случайных боёв
} одним отрядом, до первого поражения. Для каждого пути видно, как часто компьютер побеждает там именно с вашим отрядом.
runs-campaign-length = { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
}
runs-make-campaign = Создать кампанию
runs-difficulty = Сложность
runs-difficulty-meaning = Противник играет на уровне «{ $skill }», здоровье его бойцов — { $health }%. Кубики всегда честные.
runs-deaths = Смерти
runs-deaths-on = Павший боец получает ранение, а павший снова — погибает.
runs-daily = Сид дня
runs-seed-meaning = Тот же сид и те же решения дают тот же поход.
runs-under-way = Начатые
runs-none = Пока нет. Походы сохраняются сами, и их может быть несколько.
runs-past = Оконченные
runs-dead = погибших: { $dead }
crash-title = В прошлый раз Sightline аварийно завершилась
crash-report = Сохранён краткий отчёт; он никуда не отправлен. Приложите его, если будете сообщать об ошибке.
crash-saved = Ваша игра сохранена: { $place }
