### Model-translated from the English.

import-no-hexes = на карте нет гексов
import-too-large = размер карты в гексах — { $columns } × { $rows }, а предел — { $limit } × { $limit }
import-too-many-starts = стартовых позиций на карте — { $starts }, а фракций может быть не больше { $limit }
import-too-few-starts = { $starts ->
    [0] на карте нет стартовых позиций, поэтому уровень не закончен: расставьте войска в редакторе
   *[other] на карте только одна стартовая позиция, поэтому уровень не закончен: расставьте войска в редакторе
}
import-too-little-ground = на карте слишком мало проходимой земли, чтобы у каждой стороны был боец
import-in-file = в { $file }: { $message }
import-start-moved = сторона { $side } начинает на { $start } ({ $terrain }), где её войско стоять не может, поэтому старт перенесён на { $moved }
import-no-such-file = такого файла нет
import-unreadable = не читается: { $cause }
import-not-a-file = это не обычный файл, а карта не может ссылаться на папку, устройство или канал
import-empty-file = файл пуст
import-file-too-large = превышает предел в { $limit } МиБ
wesnoth-not-a-map = это не карта Wesnoth: та состоит из строк с кодами местности через запятую
wesnoth-ragged-row = в этой строке { $cells ->
    [one] { $cells } ячейка
    [few] { $cells } ячейки
   *[many] { $cells } ячеек
}, а в первой — { $width }
wesnoth-empty-cell = в этой ячейке нет кода местности
wesnoth-bad-border = `border_size` должно быть небольшим целым числом
wesnoth-too-many-rows = на карте превышен предел числа строк: { $limit }
wesnoth-second-start = у стороны { $side } есть второй старт на { $at }; он пропущен
wesnoth-start-in-border = старт стороны { $side } находится в рамке карты; он пропущен
wesnoth-unknown-codes = { $count ->
    [one] { $count } неизвестный код местности
    [few] { $count } неизвестных кода местности
   *[many] { $count } неизвестных кодов местности
} на { $hexes ->
    [one] { $hexes } гексе
    [few] { $hexes } гексах
   *[many] { $hexes } гексах
}; подобрана ближайшая местность: { $codes }
wesnoth-place-names = пропущено: { $count ->
    [one] { $count } название места
    [few] { $count } названия мест
   *[many] { $count } названий мест
}
wesnoth-only-the-map = из сценария взята только карта, без сторон, надписей, предметов и событий
wesnoth-other-maps = пропущено: ещё { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
} из тех, что есть или упомянуты в файле
wesnoth-no-map = в этом файле Wesnoth нет ни `map_data`, ни `map_file`; импортируйте сам файл .map
wesnoth-generated-map = карту этого сценария Wesnoth создаёт при запуске, поэтому импортировать нечего
wesnoth-macro = `{ $key }` здесь создаётся макросом, а макросы не раскрываются; импортируйте сам файл .map
wesnoth-unclosed-quote = у `{ $key }` нет закрывающей кавычки; не обрезан ли файл?
wesnoth-map-not-found = карта `{ $reference }` не найдена; держите сценарий в папке его дополнения или кампании либо положите карту рядом
wesnoth-map-found-elsewhere = `{ $reference }` не существует, поэтому взят файл { $path }
wesnoth-reference-loop = эта ссылка ведёт по кругу и не приводит к карте
wesnoth-too-many-references = на пути к карте превышен предел числа ссылок: { $limit }
tiled-wrong-type = { $wanted ->
    [tileset] это не набор тайлов Tiled: внутри `{ $found }`
   *[map] это не карта Tiled: внутри `{ $found }`
}
tiled-bad-contents = { $wanted ->
    [tileset] Tiled записывает наборы тайлов иначе: { $cause }
   *[map] Tiled записывает карты иначе: { $cause }
}
tiled-bad-json = это неполный или некорректный JSON: { $cause }
tiled-bad-xml = это неполный или некорректный XML: { $cause }
tiled-xml-too-deep = превышен предел вложенности элементов: { $limit }
tiled-xml-too-many-nodes = превышен предел числа узлов XML: { $limit }
tiled-missing = здесь не хватает `{ $name }`
tiled-field-missing = не хватает `{ $name }`
tiled-not-a-number = `{ $name }` — не целое число из допустимого диапазона
tiled-not-hexagonal = эта карта не гексагональная: её ориентация — `{ $orientation }`
tiled-bad-stagger = `staggeraxis` должно быть x или y, а `staggerindex` — odd или even
tiled-in-layer = в слое `{ $layer }`: { $reason }
tiled-layers-too-large = после распаковки слои превышают предел в { $limit } МиБ
tiled-bad-id = `{ $text }` — не id тайла
tiled-unknown-encoding = неизвестная кодировка `{ $encoding }`: допустимы csv и base64
tiled-unknown-compression = неизвестное сжатие `{ $compression }`: допустимы zlib, gzip и zstd
tiled-bad-base64 = данные слоя не в base64: { $cause }
tiled-damaged-data = данные слоя ({ $compression }) повреждены: { $cause }
tiled-half-a-tile = данные слоя обрываются посреди тайла
tiled-too-few-tiles = в данных слоя { $held ->
    [one] { $held } тайл
    [few] { $held } тайла
   *[many] { $held } тайлов
}, а по его размеру нужно { $count }
tiled-too-many-tiles = в данных слоя больше тайлов, чем допускает его размер: { $count }
tiled-too-many-tilesets = на карте превышен предел числа наборов тайлов: { $limit }
tiled-tileset-left-out = набор тайлов пропущен: { $file }: { $cause }
tiled-bad-terrain = тайл { $id } из набора `{ $tileset }`: { $cause }
tiled-bad-height = тайл { $id } из набора `{ $tileset }`: его `height` — не целое число от 0 до { $limit }, поэтому взят 0
tiled-bad-start = тайл { $id } из набора `{ $tileset }`: его `start` — не номер стороны
tiled-more-faults = неверные значения есть ещё у { $count ->
    [one] { $count } свойства
    [few] { $count } свойств
   *[many] { $count } свойств
} тайлов
tiled-unknown-tiles = в наборе `{ $tileset }` тайлы с неизвестной местностью стали травой: { $ids }; задайте каждому свойство `terrain` или импортируйте с --tile "{ $tileset }:ID=TERRAIN"
tiled-tiles-of-no-tileset = тайлы вне наборов стали травой: { $ids }; импортируйте с --tile ID=TERRAIN
tiled-tile-not-shown = в --tile указан тайл { $tile }, которого на карте нет
tiled-hidden-layers = пропущено: { $count ->
    [one] { $count } скрытый слой
    [few] { $count } скрытых слоя
   *[many] { $count } скрытых слоёв
}
tiled-objects = пропущено: { $count ->
    [one] { $count } объект
    [few] { $count } объекта
   *[many] { $count } объектов
}
tiled-repeated-starts = пропущено: { $count ->
    [one] { $count } повторный старт
    [few] { $count } повторных старта
   *[many] { $count } повторных стартов
}
