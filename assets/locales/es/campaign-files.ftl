### Model-translated from the English.

level-is-campaign = esto es una campaña, no un nivel; juégala con `sightline campaign FILE`
campaign-not-a-campaign = esto no es una campaña
campaign-untitled = Campaña sin título
campaign-same-name = hay dos miembros que se llaman { $name }
campaign-text-long = el texto tiene { $length } caracteres, pero solo puede tener { $limit }
campaign-not-an-item = `{ $id }` es un talento que se aprende; solo un objeto puede ser recompensa
campaign-leads-nowhere = este camino no lleva a ninguna parte: { $unknown }
campaign-same-next = `{ $next }` aparece dos veces
campaign-loop = esto forma un bucle: `{ $battle }` lleva a `{ $next }`, que lleva de vuelta
campaign-dead-end = `{ $battle }` no lleva a ninguna parte; indica adónde lleva (`next`) o que la historia acaba ahí (`ends: true`)
campaign-ends-and-goes-on = `{ $battle }` acaba la historia y a la vez tiene `next`
campaign-unreachable = ninguna batalla lleva a `{ $battle }`; haz que alguna lleve (`next`)
campaign-bad-level = no se puede usar el nivel `{ $file }`: { $cause }
campaign-absolute-path = indica el nivel con su ruta desde la carpeta de la campaña, para que se abra en cualquier máquina
campaign-no-person = ninguna facción de `{ $file }` la lleva una persona, así que la escuadra no tiene bando
campaign-no-places = nadie iría a `{ $file }`; pon unidades del jugador en su zona de despliegue, o define `places`
campaign-small-zone = la zona de despliegue de `{ $file }` es demasiado pequeña: tiene sitio para { $room }, y deben ir { $places }
campaign-guest-is-member = { $name } ya está en la escuadra para entonces, pero `{ $file }` tiene una unidad con ese nombre que se quedaría; ponla en la zona de despliegue y no la nombres en ningún objetivo, o cámbiale el nombre
campaign-no-side-goal = `{ $file }` no tiene objetivos secundarios para la escuadra, así que estas recompensas no podrían ganarse nunca
