### Model-translated from the English.

rules-file-missing = отсутствует
rules-control-characters = управляющие символы здесь недопустимы
rules-empty-id = id пуст
rules-repeated-id = id `{ $id }` используется дважды
rules-too-many-entries = вместе с остальными правилами превышен предел числа записей: { $limit }
rules-long-loadout = перечислено { $count }, а предел — { $limit }
rules-listed-twice = { $sort ->
    [ability] умение `{ $id }` указано дважды
   *[weapon] оружие `{ $id }` указано дважды
}
rules-no-weapon = бойцу нужно хотя бы одно оружие
rules-empty-table = таблица `{ $id }` пуста; укажите хотя бы один класс
rules-no-terrain = нужен хотя бы один тип местности
rules-bad-glyph = знаком может быть любой видимый символ, кроме " и \
rules-glyph-taken = знак `{ $glyph }` уже занят: { $terrain }
rules-enterable-void = в пустоту нельзя войти, поэтому у неё не бывает `cost` и `wet`
rules-repeated-effect = больше одного раза можно указать только `Status`
rules-push-with-area = для толчка, притягивания или обмена местами нужна одна цель, поэтому `area` должно быть 0
rules-harmful-healing = лечащее умение не может ещё и наносить урон, толкать, промахиваться или действовать только на `Foes`
rules-two-shifts = из `Push`, `Pull` и `Swap` можно указать только одно
rules-bad-telegraph = объявленное умение не может промахнуться, и у него бывают только эффекты для местности и постоянный `Damage`, например `Damage(8, 8)`
rules-bad-leap = `Leap` указывается без других эффектов, с дальностью `Sight`, без `area` и без `can_miss`
rules-bad-dash = `Dash` требует дальности `Own` и не сочетается ни с атакой, ни с `Break`
rules-bad-swap = для `Swap` нужен другой боец, поэтому дальность не может быть `Own`
rules-bad-groundwork = умение, меняющее местность, не может ещё и промахиваться, толкать, притягивать или менять местами
rules-bad-raise = `Raise` требует гекса, где не стоит сам боец, и не сочетается с `Break`
rules-becomes-void = `{ $id }` — пустота, а гекс не может ею стать
rules-burns-for-ever = здесь огонь никогда не погаснет: { $chain }
rules-health-without-remains = местности с `health` нужно `breaks_to`
rules-breaks-to-itself = местность не может, разрушаясь, стать самой собой
rules-entries-range = число записей — { $value }, а допустимо от { $least } до { $most }
rules-effects-range = число эффектов — { $value }, а допустимо от { $least } до { $most }
rules-turns-range = число ходов — { $value }, а допустимо от { $least } до { $most }
rules-push-range = дальность толчка — { $value }, а допустимо от { $least } до { $most }
rules-pull-range = дальность притягивания — { $value }, а допустимо от { $least } до { $most }
rules-blast-range = урон постройкам — { $value }, а допустимо от { $least } до { $most }
rules-rounds-range = число раундов — { $value }, а допустимо от { $least } до { $most }
rules-dash-range = прибавка к движению — { $value }, а допустимо от { $least } до { $most }
rules-least-range = { $amount ->
    [healing] наименьшее лечение
    [bonus] наименьший бонус
   *[damage] наименьший урон
} — { $value }, а допустимо от { $least } до { $most }
rules-greatest-range = { $amount ->
    [healing] наибольшее лечение
    [bonus] наибольший бонус
   *[damage] наибольший урон
} — { $value }, а допустимо от { $least } до { $most }
rules-span-reversed = { $amount ->
    [healing] наименьшее лечение
    [bonus] наименьший бонус
   *[damage] наименьший урон
} ({ $least }) больше наибольшего ({ $greatest })
rules-perk-effects-range = эффектов у таланта может быть от { $least } до { $most }, а у этого их { $value }
rules-perk-bonus-range = бонус — { $value }, а допустимо от { $least } до { $most }
rules-perk-stat = от обстоятельств могут зависеть только `Accuracy`, `Attack`, `Evasion` и `Defense`; для остального есть `Bonus`
rules-perk-position = расположение бойцов может менять бросок, но не урон; используйте `Accuracy` или `Evasion`
rules-perk-unseen = у цели не бывает бонуса против атаки исподтишка; используйте `Ignore(Unseen)`
rules-perk-ignore = игнорировать можно только `Unseen`, `HighGround`, `Flanking`, `Cover`, `Engaged` и `Screened`
rules-perk-ordinary = это обычный способ передвижения, так что талант ничего не даст
rules-levels-rise = каждый уровень должен требовать больше опыта, чем предыдущий, а первый — больше 0
rules-no-kinds = укажите хотя бы один класс
rules-empty-name = имя пусто
rules-list-length = в `{ $name }` { $length ->
    [one] { $length } запись
    [few] { $length } записи
   *[many] { $length } записей
}, а допустимо от { $least } до { $most }
