### Model-translated from the English.

run-expedition = Экспедиция { $seed }
run-in-camp = В лагере перед боем { $number } из { $length }
run-in-battle = Бой { $number } из { $length }: { $name }, { $round ->
    [0] расстановка
   *[other] раунд { $round }
}
run-won = Победа за { $battles ->
    [one] { $battles } бой
    [few] { $battles } боя
   *[many] { $battles } боёв
}
run-lost = Поражение в бою { $number } из { $length }
run-difficulty = Противник: «{ $skill }», здоровье его бойцов — { $health }%
run-no-deaths = без смертей
run-steady = Ровная удача
member-rank = Уровень { $level }, { $kind }
member-experience = Опыт: { $experience } из { $needed }
member-top-level = Высший уровень
member-wounded = Ранение: пропускает следующий бой
member-at-risk = Шрам: если падёт снова, погибнет
member-career = { $battles ->
    [0] Боёв пока не было
    [one] { $battles } бой, убито: { $kills }, урон: { $dealt }
    [few] { $battles } боя, убито: { $kills }, урон: { $dealt }
   *[many] { $battles } боёв, убито: { $kills }, урон: { $dealt }
}
member-healed = Вылечено здоровья: { $healed }
member-fell-in = Ранение в бою «{ $battle }»
member-died-in = Гибель в бою «{ $battle }»
reward-recruit = Новобранец: { $kind }
reward-named-recruit = { $name }, { $kind }
reward-recruit-meaning = Вступает в отряд с его уровнем
reward-experience = +{ $gained } к опыту
reward-experience-meaning = Всем бойцам, даже тем, кто не сражался
reward-rest = Спокойный отдых
reward-rest-meaning = Заживают все раны и шрамы: павший в следующий раз не погибнет
reward-item-for = Классы: { $kinds }
offer-enemy = { $round ->
    [0] { $name }, здоровье { $health }
   *[other] { $name }, здоровье { $health }, прибудет в раунде { $round }
}
offer-unknown-enemy = { $round ->
    [0] Боец пока неизвестного класса
   *[other] Боец пока неизвестного класса, прибудет в раунде { $round }
}
offer-fogged = Враг скрыт туманом
camp-run-over = поход окончен
camp-in-battle = это можно сделать только в лагере
camp-no-such-member = бойца { $number } в отряде нет
camp-dead = { $member } среди погибших
camp-wounded = { $member } пропускает этот бой из-за ранения
camp-nobody-spare = больше идти некому
camp-no-perk-due = { $member } сейчас не может выбрать талант
camp-perk-not-offered = { $member } может выбрать одно из: { $perks }
camp-perk-first = { $member } сначала выбирает талант
camp-no-such-item = у отряда нет `{ $item }`
camp-carries-already = { $member } уже носит эту вещь ({ $item })
camp-not-for-kind = эта вещь ({ $item }) не для класса «{ $kind }»
camp-nothing-to-stow = { $member } ничего там не носит
camp-no-such-offer = { $count ->
    [1] путь только один: `march 1`
   *[other] пути пронумерованы от 1 до { $count }
}
camp-unplayable = с этим отрядом этот бой провести нельзя: { $cause }
debrief-victory = { $name }: победа
debrief-defeat = { $name }: поражение
debrief-given-up = Вы сдали бой.
debrief-try-again = Отряд снова в лагере, таким же, каким из него вышел. Измените что хотите и попробуйте ещё раз.
debrief-expedition-over = Экспедиция кончается с первым поражением.
debrief-deeds = убито { $kills } · нанесено { $dealt } · получено { $taken }
debrief-deeds-with-healing = убито { $kills } · нанесено { $dealt } · получено { $taken } · вылечено { $healed }
debrief-struck-hardest = Тяжёлая рука
debrief-healed-most = Опора отряда
debrief-felled-most = Гроза врагов
debrief-bore-most = Живой щит
debrief-fled = Побег: без награды
debrief-fell = Вне строя
debrief-wounded = Ранение: пропускает следующий бой
debrief-died = Гибель
debrief-experience = +{ $gained } к опыту
debrief-volunteer = { $name } вступает в отряд добровольцем. { $rank }
debrief-levelled = Новый уровень
expedition-no-battle = с этими модами бой не создать
expedition-captain = { $set ->
    [0] Хаск Рыжий
    [1] Одноглазый
    [2] Старый Хрящ
    [3] Мордаунт
    [4] Длиннозуб
   *[5] Староста
}
expedition-lookout = { $set ->
    [0] Прищур
    [1] Свистун
    [2] Востроух
    [3] Ябеда
    [4] Глазок
   *[5] Сорока
}
expedition-traveller = { $set ->
    [0] Брат Ансельм
    [1] Вдова Марш
    [2] Доктор Квинс
    [3] Сестра Эбба
    [4] Старый Товит
   *[5] Тётушка Кислица
}
expedition-blurb = { $mission ->
    [slay] { $band }. Убейте вожака, и остальные разбегутся.
    [escort] { $band }. Враги держат дорогу, а путнику нужно живым дойти до её конца.
    [rescue] { $band }. Путника застигли на открытом месте, и кольцо сжимается.
    [hold] { $band }. Кто держит середину дороги, тот держит весь край.
    [survive] { $band }. Враги идут волна за волной. Выстойте, пока они не выдохнутся.
    [boss] { $band }. В конце дороги ждёт { $boss }.
   *[rout] { $band }. Враги перекрыли дорогу и живыми с неё не уйдут.
}
expedition-name = { $first ->
    [0] Вороний
    [1] Вдовий
    [2] Жестяной
    [3] Чёрный
    [4] Гулкий
    [5] Гадючий
    [6] Висельный
    [7] Паломничий
    [8] Свистящий
    [9] Долгий
    [10] Сиротский
    [11] Королевский
    [12] Кривой
    [13] Фонарный
    [14] Заячий
   *[15] Пастуший
} { $land ->
    [forest] { $second ->
        [0] лес
        [1] бурелом
       *[2] бор
    }
    [marsh] { $second ->
        [0] торфяник
        [1] омут
       *[2] ольшаник
    }
    [desert] { $second ->
        [0] бархан
        [1] солончак
       *[2] колодец
    }
    [highlands] { $second ->
        [0] перевал
        [1] кряж
       *[2] утёс
    }
    [ashlands] { $second ->
        [0] горельник
        [1] кратер
       *[2] пустырь
    }
   *[valley] { $second ->
        [0] брод
        [1] дол
       *[2] мост
    }
}
odds-chance = Компьютер выигрывает { $chance }
odds-method = Компьютер сыграл этот бой { $played ->
    [one] { $played } раз
    [few] { $played } раза
   *[many] { $played } раз
} на уровне «Средне» этим составом, с его талантами и снаряжением. Побед: { $won }. Истинная доля побед, скорее всего, между { $low } и { $high }.
odds-against-normal = Его противник играл на уровне «Средне». Ваш играет на уровне «Трудно», так что ждите худшего.
runs-expeditions = Экспедиции
runs-stage = Бой { $number }
runs-title = { $title }, начиная с сида { $seed }
runs-headline = Компьютер выиграл { $won } из { $games ->
    [one] { $games } похода
    [few] { $games } походов
   *[many] { $games } походов
} ({ $rate }).
runs-column-played = Сыграно
runs-column-won = Побед
runs-column-draws = Ничьих
runs-column-rounds = Раунды
runs-column-level = Уровень
runs-column-side-goal = Доп. задача
runs-column-falls = Пало
runs-column-deaths = Погибло
runs-legend = Уровень — средний у тех, кто шёл в бой. Доп. задача, павшие и погибшие — в расчёте на победу.
