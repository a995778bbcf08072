### Model-translated from the English.

team-by-number = Команда { $team }
team-of-factions = Команда { $team } ({ $factions })
obstacle-terrain = { $terrain }
obstacle-high-ground = возвышенность
name-too-long = в этом имени { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}, а предел — { $limit }
label-skill-easy = Легко
label-skill-normal = Средне
label-skill-hard = Трудно
label-stat-health = здоровье
label-stat-speed = скорость
label-stat-movement = движение
label-stat-accuracy = точность
label-stat-attack = атака
label-stat-defense = защита
label-stat-evasion = уклонение
label-stance-advance = Натиск
label-stance-hold = Пост
label-stance-guard = Охрана
label-stance-wait = Засада
label-stance-advance-meaning = { $name } (движется свободно)
label-stance-hold-meaning = { $name } (не сходит со своего гекса)
label-stance-guard-meaning = { $medium ->
    [board] { $hexes ->
        [one] { $name } (не отходит от исходного места дальше чем на { $hexes } гекс)
        [few] { $name } (не отходит от исходного места дальше чем на { $hexes } гекса)
       *[many] { $name } (не отходит от исходного места дальше чем на { $hexes } гексов)
    }
   *[text] { $name } (не отходит от { $post } дальше чем на { $hexes ->
        [one] { $hexes } гекс
        [few] { $hexes } гекса
       *[many] { $hexes } гексов
    })
}
label-stance-wait-meaning = { $name } (стоит до раунда { $round } или пока не атакуют)
label-layout-odd-rows = Нечёт. строки
label-layout-even-rows = Чёт. строки
label-layout-odd-columns = Нечёт. столбцы
label-layout-even-columns = Чёт. столбцы
label-turns-initiative = Инициатива
label-turns-teams = Команды
number-percent = { $number }%
number-under-one-percent = <1%
number-over-99-percent = >99%
list-separator = { ", " }
sentence-separator = { ". " }
haze-smoke = дым
haze-fire = огонь
language-name = Русский
number-decimal-mark = { "," }
language-bad-code = язык задаётся кодом из двух или трёх букв, например "ru"
label-stat-short = { $stat ->
    [health] здор.
    [speed] скор.
    [movement] движ.
    [accuracy] точн.
    [attack] атака
    [defense] защита
   *[evasion] уклон.
}
label-skill-in-sentence = { $skill ->
    [easy] легко
    [normal] средне
   *[hard] трудно
}
