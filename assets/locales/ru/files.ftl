### Model-translated from the English.

file-is-folder = не читается: это папка, а не файл
file-is-zip = это zip-архив: распакуйте его и откройте содержимое
file-unreadable = не читается: { $reason }
file-empty = файл пуст
file-newer = это файл версии { $version }, из более новой Sightline; эта читает версию { $newest }
encoding-guessed = файл не в UTF-8, предполагаемая кодировка — { $encoding }; сохраните его в UTF-8, чтобы буквы точно читались верно
encoding-stray-byte = здесь байт, недопустимый в кодировке файла (UTF-8); он прочитан как �
encoding-damaged = это недопустимый текст в кодировке файла ({ $encoding })
limit-file-size = превышает предел в { $limit } МиБ
limit-nesting = превышен предел вложенности скобок: { $limit }
limit-values = превышен предел числа значений: { $limit }
limit-list = в "{ $name }" превышен предел числа записей: { $limit }
limit-root-list = в списке превышен предел числа записей: { $limit }
limit-problems = и это не всё: проверка останавливается после { $limit ->
    [one] { $limit } проблемы
    [few] { $limit } проблем
   *[many] { $limit } проблем
}
syntax-expected-value = ожидалось значение
syntax-expected-comma = перед этим ожидалась запятая или, если это значение поля, двоеточие
syntax-expected-end = здесь ожидался конец файла
syntax-stray-colon = найдено ":", а оно ставится только после имени поля, записанного без кавычек в круглых скобках
syntax-never-closed = эта скобка "{ $bracket }" не закрыта; не обрезан ли файл?
syntax-wrong-closer = найдена "{ $found }", но скобка "{ $bracket }" ещё не закрыта
syntax-closes-nothing = эта скобка "{ $found }" ничего не закрывает
syntax-braces = поля пишутся в круглых скобках, а не в { "{ }" }
syntax-open-comment = этот комментарий не закрыт
syntax-open-text = у этого текста нет закрывающей кавычки
syntax-curly-quote = { $found } — типографская кавычка; нужна прямая "
syntax-curly-closing-quote = этот текст кончается типографской кавычкой; нужна прямая "
syntax-markdown-fence = эта строка — ограничитель кода Markdown; удалите её и парную ей в другом конце файла
syntax-hash-comment = комментарий начинается с //, а не с #
syntax-leading-text = ожидалась открывающая скобка файла; удалите текст или ограничитель Markdown перед ней либо начните эти строки с //
syntax-invisible = в этом слове есть невидимый символ { $code } вроде пробела нулевой ширины; наберите слово заново
syntax-control-character = здесь управляющий символ { $code } — с таких начинаются, например, цветовые коды терминала; удалите его
syntax-space-in-number = число пишется без пробелов, а между двумя числами ставится запятая
value-expected = { $wanted ->
    [integer] ожидалось целое число
    [float] ожидалось конечное число
    [boolean] ожидалось true или false
    [list] ожидался список в квадратных скобках
   *[text] ожидался текст в двойных кавычках
}, а здесь { $shape ->
    [text] текст в кавычках
    [list] список
    [group] значения в круглых скобках
   *[word] "{ $word }"
}
value-expected-other = ожидалось: { $wanted }
value-zone = имя зоны в двойных кавычках или список гексов в квадратных скобках
value-actor = имя бойца в двойных кавычках или Subject
value-expected-one = ожидалось одно из значений { $known }, а здесь список
value-expected-fields = ожидались именованные поля в круглых скобках, например ({ $example }: ..)
value-tuple-length = в круглых скобках ожидалось ровно { $length ->
    [one] { $length } безымянное значение
    [few] { $length } безымянных значения
   *[many] { $length } безымянных значений
}
value-missing-field = здесь не хватает поля "{ $field }"
value-field-twice = поле "{ $field }" задано дважды
value-takes-none = "{ $variant }" пишется без скобок
value-takes-one = "{ $variant }" принимает одно значение, например { $variant }(3)
value-too-small = число { $number } вне диапазона: оно слишком мало
value-too-large = число { $number } вне диапазона: оно слишком велико
value-out-of-range = { $what }: указано { $value }, а допустимо от { $least } до { $most }
value-decimal-comma = в { $found } десятичная запятая; числа пишутся с точкой: { $meant }
value-thousands-comma = в { $found } разряды разделены запятой; напишите { $meant }
value-single-quotes = в одинарных кавычках пишется один символ, а текст — в двойных
value-bad-text = этот текст не читается ({ $reason }); обратная косая черта пишется как \\
unknown-name = { $what ->
    [field] неизвестное поле "{ $name }"
    [value] неизвестное значение "{ $name }"
    [terrain] неизвестная местность "{ $name }"
    [weapon] неизвестное оружие "{ $name }"
    [status] неизвестный эффект "{ $name }"
    [ability] неизвестное умение "{ $name }"
    [kind] неизвестный класс "{ $name }"
    [table] неизвестная таблица "{ $name }"
    [perk] неизвестный талант или предмет "{ $name }"
    [battle] неизвестный бой "{ $name }"
    [faction] неизвестная фракция "{ $name }"
    [unit] неизвестное имя бойца "{ $name }"
    [zone] неизвестная зона "{ $name }"
    [objective] неизвестная задача "{ $name }"
    [flag] неизвестный флаг "{ $name }", который не поднимает ни один триггер
    [counter] неизвестный счётчик "{ $name }", который не ведёт ни один триггер
    [level] нет ни файла, ни встроенного уровня "{ $name }"
    [skill] неизвестная сила ИИ "{ $name }"
    [order] неизвестный приказ "{ $name }"
    [clip] неизвестная анимация "{ $name }"
   *[other] неизвестное имя "{ $name }" ({ $what })
}
unknown-nearest = { $unknown }: может быть, "{ $nearest }"?
unknown-listed = { $unknown }: допустимы { $listed }
unknown-none = { $unknown }: таких нет вообще
unknown-invisible = { $unknown }: здесь или в месте определения в имени есть невидимый символ { $code }; наберите его заново
write-failed = не удалось записать { $path }: { $reason }
write-is-folder = это папка
write-not-ordinary = это не обычный файл
write-read-only = файл доступен только для чтения
write-kept = в { $from } был файл другого типа; он сохранён как { $to }
delete-failed = не удалось удалить { $path }: { $reason }
stored-set-aside = Файл отложен как { $path }; действуют значения по умолчанию.
stored-not-set-aside = Отложить файл не удалось ({ $reason }). Действуют значения по умолчанию.
stored-left-alone = Файл оставлен как есть. Действуют значения по умолчанию, а изменения сохранятся только до выхода из игры.
stored-newer = файл создан более новой Sightline и оставлен как есть
