### Model-translated from the English.

saves-title = Сохранённые бои
saves-none = Пока пусто. Каждый бой сохраняется сюда по ходу игры.
saves-replay = Повтор
saves-date-format = %d.%m.%Y, %H:%M
saves-details = { $whereabouts } · { $date }
saves-details-finished = { $whereabouts } · { $date } · { $outcome }
saves-rename = Переименовать сохранение
saves-delete = Удалить сохранение?
saves-cannot-load = Не удалось загрузить бой
saves-left-alone = Файл оставлен как есть.
saves-autosave = Автосохранение
saves-finished = Оконченный бой
saves-quick = Быстрое сохранение
saves-quick-written = Быстрое сохранение записано
saves-no-quick = быстрого сохранения ещё нет
saves-not-in-play-test = быстрое сохранение — для настоящих боёв, а не для тестов
saves-saved-as = Сохранено как «{ $name }»
