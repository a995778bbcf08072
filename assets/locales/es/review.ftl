### Model-translated from the English.

review-working = Jugando la batalla hasta el final desde cada orden
review-chances = Probabilidades de ganar, con intervalos del 95% (simulaciones por cifra: { $playouts })
review-round = Ronda { $round }: { $chances }
review-team-chance = { $team } { $chance } ({ $low } a { $high })
review-turning-points = Momentos clave, en puntos de probabilidad de { $team }, con intervalos del 99.9%
review-no-turning-point = Ninguna orden destaca por sí sola sobre el ruido.
review-turning-point = Orden { $number }, ronda { $round }. { $order }: { $swing }
review-hard-would = En Difícil, la IA optaría por { $plan }
review-same-order = lo mismo
review-swing = decisión { $decision }, dados { $dice }
review-swing-without-dice = decisión { $decision }, sin dados
review-no-swing = sin más cambio que el ruido
review-points = { $points } ±{ $margin }
review-within-noise = dentro del ruido
review-luck = Suerte
review-team-luck = { $team }: { $hits } { $hits ->
    [one] acierto
   *[other] aciertos
} en { $attacks } { $attacks ->
    [one] ataque
   *[other] ataques
} (previsto: { $expected_hits }), { $damage } de daño en los dados (previsto: { $expected_damage })
