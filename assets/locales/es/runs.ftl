### Model-translated from the English.

run-expedition = Expedición { $seed }
run-in-camp = En el campamento, antes de la batalla { $number } de { $length }
run-in-battle = Batalla { $number } de { $length }: { $name }, { $round ->
    [0] despliegue
   *[other] ronda { $round }
}
run-won = { $battles ->
    [one] Victoria en { $battles } batalla
   *[other] Victoria en { $battles } batallas
}
run-lost = Derrota en la batalla { $number } de { $length }
run-difficulty = Rival en { $skill }, con unidades al { $health }% de vida
run-no-deaths = nadie muere
run-steady = Suerte fija
member-rank = Nivel { $level }, { $kind }
member-experience = Experiencia: { $experience } de { $needed }
member-top-level = En el nivel máximo
member-wounded = Con heridas: se pierde la próxima batalla
member-at-risk = Con cicatriz: la próxima caída es mortal
member-career = { $battles ->
    [0] Aún no ha luchado
    [one] 1 batalla, { $kills } { $kills ->
        [one] baja
       *[other] bajas
    }, { $dealt } de daño causado
   *[other] { $battles } batallas, { $kills } { $kills ->
        [one] baja
       *[other] bajas
    }, { $dealt } de daño causado
}
member-healed = Ha curado { $healed } de vida
member-fell-in = Cayó en { $battle }
member-died-in = Murió en { $battle }
reward-recruit = Recluta: { $kind }
reward-named-recruit = { $name }, { $kind }
reward-recruit-meaning = Se une con el nivel de la escuadra
reward-experience = +{ $gained } de experiencia
reward-experience-meaning = Para todos los miembros, hayan participado o no
reward-rest = Buen descanso
reward-rest-meaning = Sanan todas las heridas y cicatrices: para nadie será mortal la próxima caída
reward-item-for = Para: { $kinds }
offer-enemy = { $round ->
    [0] { $name }, { $health } de vida
   *[other] { $name }, { $health } de vida, llega en la ronda { $round }
}
offer-unknown-enemy = { $round ->
    [0] Uno de clase aún desconocida
   *[other] Uno de clase aún desconocida, llega en la ronda { $round }
}
offer-fogged = La niebla oculta al enemigo
camp-run-over = la aventura ha terminado
camp-in-battle = eso solo se puede hacer en el campamento
camp-no-such-member = no hay ningún miembro { $number }
camp-dead = { $member } ha muerto
camp-wounded = { $member } tiene heridas y se pierde esta batalla
camp-nobody-spare = nadie más está en condiciones de ir
camp-no-perk-due = { $member } no tiene ningún talento que elegir
camp-perk-not-offered = { $member } puede elegir entre { $perks }
camp-perk-first = { $member } tiene que elegir antes un talento
camp-no-such-item = la escuadra no tiene `{ $item }`
camp-carries-already = { $member } ya lleva { $item }
camp-not-for-kind = «{ $item }» no es para esta clase ({ $kind })
camp-nothing-to-stow = { $member } no lleva nada ahí
camp-no-such-offer = { $count ->
    [one] solo hay un camino: `march 1`
   *[other] los caminos están numerados del 1 al { $count }
}
camp-unplayable = esta batalla no se puede librar con esta escuadra: { $cause }
debrief-victory = Victoria en { $name }
debrief-defeat = Derrota en { $name }
debrief-given-up = Te rendiste.
debrief-try-again = La escuadra está de vuelta en el campamento, tal como estaba antes de partir. Cambia lo que quieras y vuelve a intentarlo.
debrief-expedition-over = Una expedición acaba con su primera derrota.
debrief-deeds = abatió { $kills } · causó { $dealt } · sufrió { $taken }
debrief-deeds-with-healing = abatió { $kills } · causó { $dealt } · sufrió { $taken } · curó { $healed }
debrief-struck-hardest = Pegó más fuerte
debrief-healed-most = Los mantuvo en pie
debrief-felled-most = Abatió a más
debrief-bore-most = Aguantó la línea
debrief-fled = Huyó, y no gana nada
debrief-fell = Cayó
debrief-wounded = Con heridas: se pierde la próxima batalla
debrief-died = Murió
debrief-experience = +{ $gained } de experiencia
debrief-volunteer = { $name } se ofrece para completar las filas: { $rank }
debrief-levelled = Nuevo nivel
expedition-no-battle = con estos mods no se puede generar ninguna batalla
expedition-captain = { $set ->
    [0] Hask el Rojo
    [1] Tuerto
    [2] Viejo Ternilla
    [3] Mordaunt
    [4] Dientelargo
   *[5] Alguacil
}
expedition-lookout = { $set ->
    [0] Bizco
    [1] Silbador
    [2] Oído Fino
    [3] Soplón
    [4] Mirón
   *[5] Urraca
}
expedition-traveller = { $set ->
    [0] Fray Anselmo
    [1] Viuda Juncal
    [2] Doctor Membrillo
    [3] Sor Ebba
    [4] Viejo Tobías
   *[5] Doña Acedera
}
expedition-blurb = { $mission ->
    [slay] { $band }. Abate a su capitán y los demás se dispersarán.
    [escort] { $band }. Dominan el camino, y un viajero debe llegar con vida al otro extremo.
    [rescue] { $band }. Han sorprendido a un viajero en campo abierto, y lo están cercando.
    [hold] { $band }. Quien controle el centro del camino controla la comarca.
    [survive] { $band }. Vienen por oleadas. Sigue en pie cuando se cansen.
    [boss] { $band }. { $boss } espera al final del camino.
   *[rout] { $band }. Cierran el camino, y no lo dejarán mientras vivan.
}
expedition-name =
    { $land ->
        [forest]
            { $second ->
                [0] Bosque
                [1] Espesura
               *[2] Coto
            }
        [marsh]
            { $second ->
                [0] Pantano
                [1] Ciénaga
               *[2] Juncal
            }
        [desert]
            { $second ->
                [0] Dunas
                [1] Arenal
               *[2] Pozo
            }
        [highlands]
            { $second ->
                [0] Paso
                [1] Cerro
               *[2] Risco
            }
        [ashlands]
            { $second ->
                [0] Quemada
                [1] Cenizas
               *[2] Yermo
            }
       *[valley]
            { $second ->
                [0] Vado
                [1] Valle
               *[2] Puente
            }
    } { $first ->
        [0] del Cuervo
        [1] de la Viuda
        [2] del Calderero
        [3] de la Sombra
        [4] del Eco
        [5] de la Víbora
        [6] de la Horca
        [7] del Peregrino
        [8] del Silbido
        [9] sin Fin
        [10] del Mendigo
        [11] del Rey Viejo
        [12] del Recodo
        [13] del Farol
        [14] de la Liebre
       *[15] del Arriero
    }
odds-chance = La IA gana el { $chance }
odds-method = La IA jugó esta batalla { $played } veces, en Normal, con los que van, sus talentos y sus pertrechos, y ganó { $won }. Lo más probable es que su tasa real esté entre { $low } y { $high }.
odds-against-normal = Su rival jugaba en Normal. El tuyo juega en Difícil, así que cuenta con algo peor.
runs-expeditions = Expediciones
runs-stage = Batalla { $number }
runs-title = { $title }, desde la semilla { $seed }
runs-headline = { $games ->
    [one] La IA ganó { $won } de { $games } aventura ({ $rate }).
   *[other] La IA ganó { $won } de { $games } aventuras ({ $rate }).
}
runs-column-played = Jugadas
runs-column-won = Ganadas
runs-column-draws = Empates
runs-column-rounds = Rondas
runs-column-level = Nivel
runs-column-side-goal = Secundario
runs-column-falls = Caídas
runs-column-deaths = Muertes
runs-legend = El nivel es la media de los que fueron. Secundario, caídas y muertes son por cada victoria.
