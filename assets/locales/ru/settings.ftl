### Model-translated from the English.

settings-title = Настройки
settings-done = Готово
settings-general = Общие
settings-quality = Качество
settings-quality-tip = Среднее сглаживает края, добавляет дымку и отсветы огня. Высокое — ещё и тени от солнца.
settings-quality-low = Низкое
settings-quality-medium = Среднее
settings-quality-high = Высокое
settings-quality-automatic = Авто ({ $quality })
settings-full-screen = Полный экран
settings-interface-size = Размер интерфейса
settings-animation-speed = Скорость анимации
settings-effects-volume = Громкость звуков
settings-music-volume = Громкость музыки
settings-reduced-motion = Меньше движения
settings-reduced-motion-tip = Камера переключается сразу и не трясётся, нет дождя и снега, ничто не мигает, не искрит и не рябит.
settings-colour-blind = Для дальтоников
settings-colour-blind-tip = Одевает фракции в цвета, различимые без красного и зелёного.
settings-reset-keys = Сбросить клавиши
settings-new-key = Нажмите новую клавишу
settings-new-key-explanation = Если клавиша занята, её действие получит прежнюю. { $back } — оставить как есть.
settings-key-refused = Эту клавишу назначить нельзя
settings-file-problem = С одним из ваших файлов проблема
settings-not-stored = Изменение действует до выхода из игры.
settings-progress-not-stored = Ваш прогресс сохранится только до выхода из игры.
