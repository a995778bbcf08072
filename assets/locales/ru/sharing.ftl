### Model-translated from the English.

export-with-errors = Уровень экспортирован с ошибками
export-unplayable = В нём есть ошибки, и, пока они не исправлены, играть нельзя.
unpack-damaged = это не читается как zip-архив: { $cause }
unpack-false-size = этот zip-архив повреждён: размер `{ $name }` не совпадает с заявленным
unpack-no-level = этот zip-архив — не экспортированный уровень: в нём должна быть одна папка с одним файлом .ron в корне
unpack-leads-out = `{ $name }` в этом zip-архиве ведёт за пределы его папки
unpack-too-many-files = в этом zip-архиве превышен предел числа файлов: { $limit }
unpack-too-large = после распаковки этот zip-архив превышает предел в { $limit } МиБ
