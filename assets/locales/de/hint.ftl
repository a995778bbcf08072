### Model-translated from the English.

hint-only-from-there = { $medium ->
    [board] Die folgende Aktion braucht diese Bewegung
   *[text] Das geht von { $to } aus, aber nicht von { $from }
}
hint-odds-from-here = { $medium ->
    [board] Ohne die Bewegung wäre der Angriff: { $odds }
   *[text] Von { $from } aus wäre der Angriff: { $odds }
}
hint-zone-distance = { $after ->
    [0] Der Weg endet in der Zone, deren Entfernung jetzt { $before } beträgt
    [one] Die Zone ist dann { $after } Feld entfernt statt { $before }
   *[other] Die Zone ist dann { $after } Felder entfernt statt { $before }
}
hint-enemy-distance = { $after ->
    [one] Der nächste Feind ist dann { $after } Feld entfernt statt { $before }
   *[other] Der nächste Feind ist dann { $after } Felder entfernt statt { $before }
}
hint-cover = { $medium ->
    [board] Dort gibt es Deckung ({ $terrain })
   *[text] { $to } ({ $terrain }) gibt Deckung
}
hint-higher = { $medium ->
    [board] Dort ist das Gelände höher
   *[text] { $to } liegt höher als { $from }
}
hint-danger = { $medium ->
    [board] Gefahr am jetzigen Platz: Todesrisiko { $chance }
   *[text] Gefahr auf { $at }: Todesrisiko { $chance }
}
hint-danger-compared = { $medium ->
    [board] Gefahr nach der Bewegung: Todesrisiko { $there }, gegenüber { $here } ohne sie
   *[text] Gefahr auf { $to }: Todesrisiko { $there }, gegenüber { $here } auf { $from }
}
hint-on-target = { $target }: { $effect }
hint-evade = Ducken erhöht Ausweichen bis zum nächsten Zug der Einheit um { $bonus }
hint-health-left = Noch { $health } LP übrig
hint-delay = { $unit } hat noch nicht gehandelt und muss dann zuerst ziehen
hint-has-acted = { $unit } hat die Aktion verbraucht
hint-no-target = { $unit } kann von hier aus niemanden angreifen
hint-stance = Der Computer bleibt bei der Haltung der Einheit: { $stance }
hint-unused-units = { $units ->
    [one] Beachte: { $units } weitere Einheit hat in diesem Zug noch nichts getan
   *[other] Beachte: { $units } weitere Einheiten haben in diesem Zug noch nichts getan
}

hint-sentence = { $plan }. { $reason }.
hint-sentence-risky = { $plan }. { $reason }. Es ist ein Wagnis: Bleibt die Einheit dort, beträgt ihr Todesrisiko bei bestem Spiel des Feindes { $chance }.
hint-sentence-idle = { $plan }. Kein Angriff lohnt sich gerade, und das Todesrisiko dort beträgt { $chance }.
hint-sure-win = Das führt noch in diesem Zug zum Sieg, wie auch immer die Würfel fallen
hint-aim-hunt = Im Gefecht dreht sich alles um { $unit }
hint-aim-reach = Der Weg zum Sieg führt in die Zone
hint-aim-keep = Der Feind siegt, wenn er die Zone erreicht, und das kann er nicht, solange sie besetzt ist
hint-aim-hold = Entscheidend ist, wer die Zone hält
hint-aim-escort = { $unit } braucht freie Bahn
hint-aim-regroup = Die Chancen stehen schlecht, bis Freunde aufschließen
hint-aim-defend = Der Feind muss zu dir kommen
hint-aim-shelter = { $unit } muss nur am Leben bleiben

hint-title = Tipp
hint-tip = Zeigt, was der Computer auf „Schwer“ täte, und sagt, warum. Er weiß nur, was du weißt.
hint-thinking = Überlegt…
