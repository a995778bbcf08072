### Model-translated from the English.

perk-with-facts = { $perk }: { $facts }
perk-attacking = { $when ->
    [melee] { $by } { $stat } в ближнем бою
    [shot] { $by } { $stat } при стрельбе
    [reaction] { $by } { $stat } при реакциях и выстрелах из дозора
    [unseen] { $by } { $stat } при атаке исподтишка
    [height] { $by } { $stat } при атаке с высоты
    [flanking] { $by } { $stat }, когда берёт врага в клещи
    [cover] { $by } { $stat } против цели в укрытии
    [engaged] { $by } { $stat } при стрельбе, когда рядом враг
    [screened] { $by } { $stat } при стрельбе мимо другого бойца
   *[always] { $by } { $stat }
}
perk-defending = { $when ->
    [melee] { $by } { $stat } в ближнем бою
    [shot] { $by } { $stat } против выстрелов
    [reaction] { $by } { $stat } против реакций и выстрелов из дозора
    [height] { $by } { $stat } против атак с высоты
    [flanking] { $by } { $stat }, когда бойца берут в клещи
    [cover] { $by } { $stat } против выстрелов, пока боец в укрытии
    [engaged] { $by } { $stat } против стрелка, рядом с которым враг
    [screened] { $by } { $stat } против выстрелов мимо другого бойца
   *[always] { $by } { $stat }
}
perk-ignore = { $when ->
    [height] Высота не даёт врагам бонуса
    [flanking] Клещи не дают врагам бонуса
    [cover] Выстрелам не мешает укрытие
    [engaged] Враг рядом не мешает стрелять
    [screened] Выстрелам не мешают бойцы на линии огня
   *[unseen] Атака исподтишка не даёт врагам бонуса
}
perk-grant = Даёт умение «{ $ability }». { $facts }
perk-replace = Заменяет умение «{ $old }» умением «{ $ability }». { $facts }
perk-wield = { $range ->
    [1] { $damage }, ближний бой, заменяет первое оружие
   *[other] { $damage }, дальность { $range }, заменяет первое оружие
}
perk-vision = В тумане видит на { $hexes ->
    [one] { $hexes } гекс
    [few] { $hexes } гекса
   *[many] { $hexes } гексов
} дальше
perk-slippery = Отходит от врага, не получая удара
card-perks = Таланты и вещи
perk-redundant = { $unit } уже имеет то, что даёт «{ $perk }»
perk-no-room = «{ $perk }» даёт умение, а { $unit } уже имеет их предельное число: { $limit }
perk-lacks = «{ $perk }» улучшает умение «{ $ability }», а { $unit } им не владеет
