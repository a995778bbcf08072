### Model-translated from the English.

mod-unreadable = этот мод не читается: { $cause }
mod-not-a-mod = это не мод: мод — это папка, где есть mod.ron, файл правил вроде kinds.ron либо папка уровней, моделей или звуков
mod-same-id = имеет тот же id, `{ $id }`, что и { $other }; задайте одному из них другой `id` в mod.ron
mod-gone = этот мод включён, но в папке модов его нет
mod-needed = этому уровню нужен мод `{ $id }`, а его нет: укажите его папку через --mod или положите его в свою папку модов
mod-file-fault = { $file } { $reason }
mod-file-too-large = превышает предел в { $limit } МиБ
mod-file-unreadable = не читается: { $cause }
mod-not-a-file = является папкой, устройством или каналом, а не обычным файлом
mod-link-leads-out = является ссылкой, ведущей за пределы папки мода
mod-path-leads-out = путь `{ $path }` не должен выходить из папки мода: напишите, например, "models/hero.glb"
mod-folder-case = его папка должна называться `{ $folder }`, строчными буквами
mod-picture-unreadable = это не читается как изображение PNG
mod-sound-unreadable = это не читается как звук Ogg Vorbis или WAV
mod-sound-compressed = этот звук WAV сжат (например, µ-law или ADPCM) и не воспроизводится; сохраните его как PCM
mod-sound-not-vorbis = этот звук Ogg не в формате Vorbis и не воспроизводится; сохраните его как Ogg Vorbis
mod-stand-in = `{ $kind }` получает фигурку-заглушку: { $reason }
mod-model-missing = модели { $file } нет ни в одном моде
mod-model-needs = для { $file } нужен файл { $path }, а его нет
mod-model-damaged = { $name } — повреждённая модель glTF: { $cause }
mod-model-no-scene = { $name } — повреждённая модель glTF: в ней нет сцены
mod-model-bad-data = { $name } — повреждённая модель glTF: часть данных отсутствует или испорчена
mod-model-extension = { $name } требует расширения { $extension }, которое игра не поддерживает; экспортируйте модель без него
mod-model-fans = в { $name } есть веера треугольников или замкнутые линии, которые игра не рисует; экспортируйте модель треугольниками
mod-model-too-deep = узлы { $name } образуют петлю или превышают предел вложенности: { $limit }
mod-model-bad-picture = изображение { $index } в { $name } не читается как PNG или JPEG
