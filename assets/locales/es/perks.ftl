### Model-translated from the English.

perk-with-facts = { $perk }: { $facts }
perk-attacking = { $when ->
    [melee] { $by } de { $stat } cuerpo a cuerpo
    [shot] { $by } de { $stat } en sus disparos
    [reaction] { $by } de { $stat } en sus reacciones y disparos de vigilancia
    [unseen] { $by } de { $stat } al atacar por sorpresa
    [height] { $by } de { $stat } desde terreno elevado
    [flanking] { $by } de { $stat } al flanquear
    [cover] { $by } de { $stat } contra un blanco con cobertura
    [engaged] { $by } de { $stat } al disparar con un enemigo al lado
    [screened] { $by } de { $stat } al disparar con otra unidad en medio
   *[always] { $by } de { $stat }
}
perk-defending = { $when ->
    [melee] { $by } de { $stat } cuerpo a cuerpo
    [shot] { $by } de { $stat } contra disparos
    [reaction] { $by } de { $stat } contra reacciones y disparos de vigilancia
    [height] { $by } de { $stat } contra ataques desde terreno elevado
    [flanking] { $by } de { $stat } contra flanqueos
    [cover] { $by } de { $stat } contra disparos mientras tiene cobertura
    [engaged] { $by } de { $stat } contra quien dispara con un enemigo al lado
    [screened] { $by } de { $stat } contra disparos con otra unidad en medio
   *[always] { $by } de { $stat }
}
perk-ignore = { $when ->
    [height] El terreno elevado no da bono en su contra
    [flanking] El flanqueo no da bono en su contra
    [cover] Sus disparos ignoran la cobertura
    [engaged] Dispara igual de bien con un enemigo al lado
    [screened] Sus disparos ignoran a las unidades que hay en medio
   *[unseen] La sorpresa no da bono en su contra
}
perk-grant = Obtiene { $ability }. { $facts }
perk-replace = { $old } se convierte en { $ability }. { $facts }
perk-wield = { $range ->
    [1] { $damage }, cuerpo a cuerpo, en lugar de su primera arma
   *[other] { $damage }, alcance { $range }, en lugar de su primera arma
}
perk-vision = { $hexes ->
    [one] Con niebla ve { $hexes } casilla más lejos
   *[other] Con niebla ve { $hexes } casillas más lejos
}
perk-slippery = Alejarse de un enemigo no provoca su golpe
card-perks = Talentos y pertrechos
perk-redundant = { $unit } ya tiene lo que ofrece «{ $perk }»
perk-no-room = «{ $perk }» da una habilidad, y { $unit } ya tiene el máximo de { $limit }
perk-lacks = «{ $perk }» mejora una habilidad que { $unit } no tiene: { $ability }
