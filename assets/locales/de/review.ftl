### Model-translated from the English.

review-working = Das Gefecht wird ab jedem Befehl zu Ende gespielt
review-chances = Siegchancen aus je { $playouts } Simulationen, mit 95%-Intervallen
review-round = Runde { $round }: { $chances }
review-team-chance = { $team } { $chance } ({ $low } bis { $high })

review-turning-points = Wendepunkte, in Punkten der Chance für { $team }, mit 99,9%-Intervallen
review-no-turning-point = Kein einzelner Befehl hebt sich vom Rauschen ab.
review-turning-point = Befehl { $number }, Runde { $round }. { $order }: { $swing }
review-hard-would = „Schwer“ würde { $plan }
review-same-order = dasselbe tun

review-swing = Entscheidung { $decision }, Würfel { $dice }
review-swing-without-dice = Entscheidung { $decision }, keine Würfel
review-no-swing = keine Änderung über das Rauschen hinaus
review-points = { $points } ±{ $margin }
review-within-noise = im Rauschen

review-luck = Glück
review-team-luck = { $team }: { $hits } Treffer bei { $attacks ->
    [one] { $attacks } Angriff
   *[other] { $attacks } Angriffen
} ({ $expected_hits } erwartet), { $damage } Schaden gewürfelt ({ $expected_damage } erwartet)
