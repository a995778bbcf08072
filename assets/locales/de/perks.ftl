### Model-translated from the English.

perk-with-facts = { $perk }: { $facts }
perk-attacking = { $when ->
    [melee] { $by } { $stat } im Nahkampf
    [shot] { $by } { $stat } bei Schüssen
    [reaction] { $by } { $stat } bei Reaktionsschlägen und Schüssen aus der Lauer
    [unseen] { $by } { $stat } bei ungesehenen Angriffen
    [height] { $by } { $stat } bei Angriffen von oben
    [flanking] { $by } { $stat } beim Flankieren
    [cover] { $by } { $stat } gegen Ziele in Deckung
    [engaged] { $by } { $stat } bei Schüssen mit angrenzendem Feind
    [screened] { $by } { $stat } bei Schüssen an einer anderen Einheit vorbei
   *[always] { $by } { $stat }
}
perk-defending = { $when ->
    [melee] { $by } { $stat } im Nahkampf
    [shot] { $by } { $stat } gegen Schüsse
    [reaction] { $by } { $stat } gegen Reaktionsschläge und Schüsse aus der Lauer
    [height] { $by } { $stat } gegen Angriffe von oben
    [flanking] { $by } { $stat }, wenn flankiert
    [cover] { $by } { $stat } gegen Schüsse, solange in Deckung
    [engaged] { $by } { $stat } gegen Schützen mit angrenzendem Feind
    [screened] { $by } { $stat } gegen Schüsse an einer anderen Einheit vorbei
   *[always] { $by } { $stat }
}
perk-ignore = { $when ->
    [height] Angreifer erhalten keinen Höhenbonus
    [flanking] Angreifer erhalten keinen Flankenbonus
    [cover] Schüsse ignorieren Deckung
    [engaged] Schießt mit angrenzendem Feind genauso gut
    [screened] Schüsse ignorieren Einheiten in der Schusslinie
   *[unseen] Angreifer erhalten keinen Ungesehen-Bonus
}
perk-grant = Erhält „{ $ability }“. { $facts }
perk-replace = Aus „{ $old }“ wird „{ $ability }“. { $facts }
perk-wield = { $range ->
    [1] { $damage }, Nahkampf, ersetzt die erste Waffe
   *[other] { $damage }, Reichweite { $range }, ersetzt die erste Waffe
}
perk-vision = Sieht im Nebel { $hexes ->
    [one] 1 Feld
   *[other] { $hexes } Felder
} weiter
perk-slippery = Löst sich von Feinden, ohne einen Schlag zu kassieren
card-perks = Talente, Ausrüstung

perk-redundant = { $unit } hat schon, was „{ $perk }“ verleiht
perk-no-room = „{ $perk }“ verleiht eine Fähigkeit, und { $unit } hat schon die Höchstzahl von { $limit }
perk-lacks = „{ $perk }“ verbessert „{ $ability }“, doch { $unit } hat diese Fähigkeit nicht
