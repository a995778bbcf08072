### Model-translated from the English.

level-not-found = такого уровня нет
level-is-save = это сохранённый бой, а не уровень: его открывают "play" и "replay"
level-is-map = это карта из другой игры: преобразуйте её через "sightline import" или откройте в редакторе
level-has-no-name = в файле нет названия, которое можно изменить
level-not-renamed = не удалось переименовать { $path }: { $reason }
grid-empty = в "terrain" нет гексов
grid-row-too-long = в этой строке { $width ->
    [one] { $width } гекс
    [few] { $width } гекса
   *[many] { $width } гексов
}, а предел — { $limit }
grid-uneven-row = в строке { $row } поля "{ $field }" — { $width ->
    [one] { $width } гекс
    [few] { $width } гекса
   *[many] { $width } гексов
}, а ширина карты — { $columns }
grid-uneven-heights = в "heights" { $heights ->
    [one] { $heights } строка
    [few] { $heights } строки
   *[many] { $heights } строк
}, а в "terrain" — { $terrain }
grid-unknown-glyph = неизвестный знак местности "{ $glyph }": допустимы { $known }
grid-bad-height = "{ $glyph }" — не высота: нужна цифра от 0 до 9
level-unit-of-kind = { $kind }
level-unit-unnamed = боец
level-unit-needs-kind = бойцу нужен либо класс ("kind"), либо таблица ("table"), из которой его вытянуть
level-wait-round = раунд ожидания — { $round }, а допустимо от { $least } до { $most }
level-unit-shares = { $unit } и { $other } стоят на одном гексе { $at }
level-unit-off-board = { $unit } на { $at } стоит за краем поля шириной { $columns } и высотой { $rows }
level-unit-cannot-stand = { $unit } не может стоять на { $at } ({ $terrain })
level-drawn-unit-cannot-stand = { $kind } из таблицы "{ $table }" не может стоять на { $at } ({ $terrain })
level-no-factions = уровень не закончен: в нём нет ни фракций, ни бойцов
level-no-units = уровень не закончен: в нём нет бойцов
level-one-team = для боя нужны бойцы хотя бы двух команд, не считая нейтралов
level-objective-team = это задача команды { $team }, а у неё нет бойцов, способных победить
level-dormant-and-due = боец либо ждёт в резерве ("dormant"), либо прибывает в заданном раунде ("arrives"), но не то и другое сразу
level-shared-name = имя "{ $name }" { $count ->
    [one] носит
    [few] носят
   *[many] носят
} { $count ->
    [one] { $count } боец
    [few] { $count } бойца
   *[many] { $count } бойцов
}, а здесь оно должно указывать на одного
level-none-chosen = { $what ->
    [unit] боец не выбран
    [faction] фракция не выбрана
    [zone] зона не выбрана
    [flag] у флага нет имени
    [counter] у счётчика нет имени
    [objective] задача не выбрана
    [terrain] местность не выбрана
   *[ability] умение не выбрано
}
level-unit-and-faction = укажите либо "unit", либо "faction", но не оба поля
level-no-subject = этот триггер запускает не боец, поэтому у него нет Subject
level-bad-number = здесь { $number }, а допустимо от { $least } до { $most }
level-trigger-team = у команды { $team } нет бойцов, способных победить или проиграть
level-trigger-too-late = когда сработает этот триггер, исход боя уже будет решён
level-ground-void = триггер не может убрать гекс с поля
level-too-much-ground = триггеры меняют или открывают слишком много гексов: предел — { $limit }
level-speech-empty = реплика пуста
level-speech-long = в этой реплике { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}, а предел — { $limit }
level-hex-off-board = { $at } — за краем поля
level-deployment-shared = { $unit } и { $other } начинают в зоне расстановки, хотя они из разных команд
level-zone-empty = в зоне нет гексов
level-zone-off-board = гекс зоны { $at } — за краем поля
level-unit-unreachable = { $unit } на { $at } вне досягаемости для всех бойцов команды { $team }
level-unit-under-fire = { $unit } на { $at } начинает под огнём: с { $from } стреляет { $enemy }
level-lesson-empty = в этом уроке нет текста
level-lesson-no-unit = этот урок не будет показан: нет бойца по имени { $name }
level-unit-late = { $unit } прибывает позже лимита раундов ({ $limit })
level-lesson-no-ability = этот урок не будет показан: ни у кого нет умения «{ $ability }»
level-lesson-late = этот урок не будет показан: он ждёт дольше лимита раундов ({ $limit })
level-lesson-off-board = этот урок указывает на гекс за краем поля
level-zone-unreachable = команда { $team } не может добраться до зоны задачи
level-objective-late = эта задача длится дольше лимита раундов ({ $limit })
level-objective-hurried = на эту задачу нужно больше раундов, чем отведено
level-objective-never-added = эта задача ждёт триггера, но ни один её не добавляет
level-unit-never-arrives = { $unit } на { $at } ждёт в резерве, но ни один триггер не вводит этого бойца
level-all-dormant = бой кончится, едва начавшись: резерв не считается, а другие бойцы есть меньше чем у двух команд
level-trigger-late = этот триггер ждёт дольше лимита раундов ({ $limit })
level-flag-set-too-late = флаг "{ $flag }" поднимает только сам этот триггер, поэтому он никогда не сработает
level-flag-both-ways = флаг "{ $flag }" должен быть сразу и поднят, и не поднят, поэтому триггер никогда не сработает
level-trigger-idle = этот триггер ничего не делает
level-reveal-without-fog = открывать нечего: на уровне нет тумана
level-nobody-to-arrive = это никого не введёт: прибыть может только боец из резерва или подкрепление
