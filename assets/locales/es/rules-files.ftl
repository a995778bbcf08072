### Model-translated from the English.

rules-file-missing = falta
rules-control-characters = aquí no se admiten caracteres de control
rules-empty-id = el id está vacío
rules-repeated-id = el id `{ $id }` se usa dos veces
rules-too-many-entries = junto con las demás reglas, esto supera el límite de { $limit } entradas
rules-long-loadout = la lista tiene { $count }, y el límite es { $limit }
rules-listed-twice = { $sort ->
    [ability] la habilidad `{ $id }` aparece dos veces
   *[weapon] el arma `{ $id }` aparece dos veces
}
rules-no-weapon = una unidad necesita al menos un arma
rules-empty-table = la tabla `{ $id }` está vacía; incluye al menos una clase
rules-no-terrain = debe haber al menos un terreno
rules-bad-glyph = un símbolo debe ser un carácter visible distinto de " y \
rules-glyph-taken = el símbolo `{ $glyph }` ya representa { $terrain }
rules-enterable-void = nada puede entrar en un vacío, así que no tiene `cost` ni es `wet`
rules-repeated-effect = solo `Status` puede aparecer más de una vez
rules-push-with-area = un empujón, un tirón o un intercambio necesita un único blanco, así que `area` debe ser 0
rules-harmful-healing = una habilidad que cura no puede además dañar, empujar, fallar ni afectar solo a `Foes`
rules-two-shifts = solo puede aparecer uno de estos: `Push`, `Pull` o `Swap`
rules-bad-telegraph = una habilidad anunciada no puede fallar, y solo tiene efectos sobre el terreno y un `Damage` fijo, como `Damage(8, 8)`
rules-bad-leap = `Leap` va solo, con alcance `Sight`, sin `area` y sin `can_miss`
rules-bad-dash = `Dash` necesita el alcance `Own`, y no puede ir con un ataque ni con `Break`
rules-bad-swap = `Swap` necesita otra unidad, así que su alcance no puede ser `Own`
rules-bad-groundwork = una habilidad que cambia el terreno no puede además fallar, empujar, atraer ni intercambiar
rules-bad-raise = `Raise` necesita una casilla distinta de la de quien la usa, y no puede ir con `Break`
rules-becomes-void = `{ $id }` es un vacío, y ninguna casilla puede convertirse en uno
rules-burns-for-ever = aquí el fuego no se apagaría nunca: { $chain }
rules-health-without-remains = un terreno con `health` necesita `breaks_to`
rules-breaks-to-itself = un terreno no puede convertirse en sí mismo al romperse
rules-entries-range = el número de entradas es { $value }, pero debe estar entre { $least } y { $most }
rules-effects-range = el número de efectos es { $value }, pero debe estar entre { $least } y { $most }
rules-turns-range = el número de turnos es { $value }, pero debe estar entre { $least } y { $most }
rules-push-range = el empujón es { $value }, pero debe estar entre { $least } y { $most }
rules-pull-range = el tirón es { $value }, pero debe estar entre { $least } y { $most }
rules-blast-range = el daño a estructuras es { $value }, pero debe estar entre { $least } y { $most }
rules-rounds-range = el número de rondas es { $value }, pero debe estar entre { $least } y { $most }
rules-dash-range = el movimiento ganado es { $value }, pero debe estar entre { $least } y { $most }
rules-least-range = { $amount ->
    [healing] la curación mínima
    [bonus] el bono mínimo
   *[damage] el daño mínimo
} es { $value }, pero debe estar entre { $least } y { $most }
rules-greatest-range = { $amount ->
    [healing] la curación máxima
    [bonus] el bono máximo
   *[damage] el daño máximo
} es { $value }, pero debe estar entre { $least } y { $most }
rules-span-reversed = { $amount ->
    [healing] la curación mínima, { $least }, supera a la máxima, { $greatest }
    [bonus] el bono mínimo, { $least }, supera al máximo, { $greatest }
   *[damage] el daño mínimo, { $least }, supera al máximo, { $greatest }
}
rules-perk-effects-range = un talento tiene de { $least } a { $most } efectos, y este tiene { $value }
rules-perk-bonus-range = el bono es { $value }, pero debe estar entre { $least } y { $most }
rules-perk-stat = solo `Accuracy`, `Attack`, `Evasion` y `Defense` pueden depender de una circunstancia; usa `Bonus` para los demás
rules-perk-position = la posición de las dos unidades puede cambiar la tirada, pero no el daño; usa `Accuracy` o `Evasion`
rules-perk-unseen = un blanco no tiene bono contra un atacante al que no ve; usa `Ignore(Unseen)`
rules-perk-ignore = solo se pueden ignorar `Unseen`, `HighGround`, `Flanking`, `Cover`, `Engaged` y `Screened`
rules-perk-ordinary = esa es la forma normal de moverse, así que el talento no haría nada
rules-levels-rise = cada nivel debe exigir más experiencia que el anterior, y el primero, más de 0
rules-no-kinds = incluye al menos una clase
rules-empty-name = el nombre está vacío
rules-list-length = { $length ->
    [one] `{ $name }` tiene { $length } entrada, pero debe tener entre { $least } y { $most }
   *[other] `{ $name }` tiene { $length } entradas, pero debe tener entre { $least } y { $most }
}
