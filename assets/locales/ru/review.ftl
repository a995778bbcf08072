### Model-translated from the English.

review-working = Бой доигрывается после каждого приказа
review-chances = Шансы на победу, по { $playouts ->
    [one] { $playouts } прогону
    [few] { $playouts } прогонам
   *[many] { $playouts } прогонам
} каждый, с интервалами 95%
review-round = Раунд { $round }: { $chances }
review-team-chance = { $team } { $chance } (от { $low } до { $high })
review-turning-points = Переломы боя, в пунктах шанса стороны «{ $team }», с интервалами 99,9%
review-no-turning-point = Ни один приказ не выделяется на фоне шума.
review-turning-point = Приказ { $number }, раунд { $round }. { $order }: { $swing }
review-hard-would = Выбор компьютера на уровне «Трудно»: { $plan }
review-same-order = то же самое
review-swing = решение { $decision }, кубики { $dice }
review-swing-without-dice = решение { $decision }, без кубиков
review-no-swing = изменений сверх шума нет
review-points = { $points } ±{ $margin }
review-within-noise = в пределах шума
review-luck = Удача
review-team-luck = { $team }: { $hits ->
    [one] { $hits } попадание
    [few] { $hits } попадания
   *[many] { $hits } попаданий
} за { $attacks ->
    [one] { $attacks } атаку
    [few] { $attacks } атаки
   *[many] { $attacks } атак
} (ожидалось { $expected_hits }), выпало урона: { $damage } (ожидалось { $expected_damage })
