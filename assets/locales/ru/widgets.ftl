### Model-translated from the English.

button-close = Закрыть
button-cancel = Отмена
button-delete = Удалить
button-back = Назад
button-save = Сохранить
button-rename = Переименовать
button-keys = Клавиши
switch-off = Выкл.
switch-on = Вкл.
dialog-needs-name = нужно название
dialog-gone-for-good = «{ $name }» исчезнет навсегда.
dialog-failed = Не получилось
widget-disabled = Сейчас нельзя: { $reason }
widget-with-key = { $label } ({ $key })
widget-number-range = введите число от { $least } до { $greatest }
widget-times = { $factor }×
widget-separator = { " · " }
window-title = Sightline
window-closed-by-error = окно закрылось из-за ошибки
window-no-display = нет дисплея, на котором можно открыть окно
window-no-adapter = видеоадаптер не найден
window-display-failed = не удалось открыть дисплей
window-crashed = Sightline аварийно завершилась. Сохранён краткий отчёт: { $path }
window-cannot-open = Sightline не может открыть окно: { $reason }. Нужен видеодрайвер с поддержкой Vulkan, DirectX 12 или Metal.
