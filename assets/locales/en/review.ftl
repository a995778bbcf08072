## The review of a battle

review-working = Playing the battle out from every order
review-chances = Chances to win, from { $playouts } playouts each, with 95% intervals
review-round = Round { $round }: { $chances }
review-team-chance = { $team } { $chance } ({ $low } to { $high })

review-turning-points = Turning points, in points of { $team }'s chance, with 99.9% intervals
review-no-turning-point = No single order stands out from the noise.
review-turning-point = Order { $number }, round { $round }. { $order }: { $swing }
# The plan is a run of orders, or else the next message.
review-hard-would = Hard would { $plan }
review-same-order = do the same

review-swing = decision { $decision }, dice { $dice }
review-swing-without-dice = decision { $decision }, no dice
review-no-swing = no change beyond the noise
review-points = { $points } ±{ $margin }
review-within-noise = within the noise

review-luck = Luck
review-team-luck = { $team }: { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
} in { $attacks ->
    [one] { $attacks } attack
   *[other] { $attacks } attacks
} ({ $expected_hits } expected), { $damage } damage rolled ({ $expected_damage } expected)
