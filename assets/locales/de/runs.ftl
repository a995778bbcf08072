### Model-translated from the English.

run-expedition = Expedition { $seed }
run-in-camp = Im Lager vor Gefecht { $number } von { $length }
run-in-battle = Gefecht { $number } von { $length }: { $name }, { $round ->
    [0] Aufstellung
   *[other] Runde { $round }
}
run-won = Gewonnen, in { $battles ->
    [one] 1 Gefecht
   *[other] { $battles } Gefechten
}
run-lost = Verloren in Gefecht { $number } von { $length }
run-difficulty = { $skill }, Gegner mit { $health }% LP
run-no-deaths = niemand stirbt
run-steady = Stetes Glück

member-rank = { $kind }, Stufe { $level }
member-experience = { $experience } von { $needed } Erfahrung
member-top-level = Auf der höchsten Stufe
member-wounded = Verwundet: setzt das nächste Gefecht aus
member-at-risk = Gezeichnet: Erneutes Fallen ist tödlich
member-career = { $battles ->
    [0] Hat noch nicht gekämpft
    [one] 1 Gefecht, { $kills } erlegt, { $dealt } Schaden verursacht
   *[other] { $battles } Gefechte, { $kills } erlegt, { $dealt } Schaden verursacht
}
member-healed = Hat { $healed } LP geheilt
member-fell-in = Gefallen: { $battle }
member-died-in = Gestorben: { $battle }

reward-recruit = Rekrut: { $kind }
reward-named-recruit = { $name }, { $kind }
reward-recruit-meaning = Stößt auf der Stufe des Trupps dazu
reward-experience = +{ $gained } Erfahrung
reward-experience-meaning = Für jedes Mitglied, ob es dabei war oder nicht
reward-rest = Sichere Rast
reward-rest-meaning = Alle Wunden und Narben heilen: Niemand stirbt, wenn er das nächste Mal fällt
reward-item-for = Für: { $kinds }
offer-enemy = { $round ->
    [0] { $name }, { $health } LP
   *[other] { $name }, { $health } LP, erscheint in Runde { $round }
}
offer-unknown-enemy = { $round ->
    [0] Eine Einheit noch unbekannten Typs
   *[other] Eine Einheit noch unbekannten Typs, erscheint in Runde { $round }
}
offer-fogged = Nebel verbirgt den Feind

camp-run-over = der Durchlauf ist vorbei
camp-in-battle = das geht nur im Lager
camp-no-such-member = es gibt kein Mitglied { $number }
camp-dead = { $member } ist tot
camp-wounded = { $member } ist verwundet und setzt dieses Gefecht aus
camp-nobody-spare = sonst ist niemand einsatzfähig
camp-no-perk-due = { $member } hat kein Talent zu wählen
camp-perk-not-offered = { $member } hat zur Wahl: { $perks }
camp-perk-first = { $member } muss erst ein Talent wählen
camp-no-such-item = der Trupp besitzt `{ $item }` nicht
camp-carries-already = { $member } trägt „{ $item }“ bereits
camp-not-for-kind = „{ $item }“ passt nicht zum Typ { $kind }
camp-nothing-to-stow = { $member } trägt dort nichts
camp-no-such-offer = { $count ->
    [one] es gibt nur einen Weg: `march 1`
   *[other] die Wege sind von 1 bis { $count } nummeriert
}
camp-unplayable = dieses Gefecht lässt sich mit diesem Trupp nicht austragen: { $cause }

debrief-victory = Sieg: { $name }
debrief-defeat = Niederlage: { $name }
debrief-given-up = Du hast das Gefecht aufgegeben.
debrief-try-again = Der Trupp ist wieder im Lager, so wie vor dem Abmarsch. Ändere, was du willst, und versuch es noch einmal.
debrief-expedition-over = Eine Expedition endet mit der ersten Niederlage.
debrief-deeds = { $kills } erlegt · { $dealt } Schaden · { $taken } erlitten
debrief-deeds-with-healing = { $kills } erlegt · { $dealt } Schaden · { $taken } erlitten · { $healed } geheilt
debrief-struck-hardest = Traf am härtesten
debrief-healed-most = Hielt alle aufrecht
debrief-felled-most = Erlegte die meisten
debrief-bore-most = Hielt die Stellung
debrief-fled = Geflohen, geht leer aus
debrief-fell = Gefallen
debrief-wounded = Verwundet: setzt das nächste Gefecht aus
debrief-died = Gestorben
debrief-experience = +{ $gained } Erfahrung
debrief-volunteer = { $name } füllt freiwillig die Reihen: { $rank }
debrief-levelled = Neue Stufe

expedition-no-battle = mit diesen Mods lässt sich kein Gefecht generieren
expedition-captain = { $set ->
    [0] Hask Rotbart
    [1] Einauge
    [2] Gevatter Knorpel
    [3] Mordaunt
    [4] Langzahn
   *[5] Vogt
}
expedition-lookout = { $set ->
    [0] Schieler
    [1] Pfeifer
    [2] Spitzohr
    [3] Petze
    [4] Luger
   *[5] Elster
}
expedition-traveller = { $set ->
    [0] Bruder Anselm
    [1] Witwe Marsch
    [2] Doktor Quitte
    [3] Schwester Ebba
    [4] Väterchen Tobit
   *[5] Muhme Ampfer
}
expedition-blurb = { $mission ->
    [slay] { $band }. Bring ihren Anführer zu Fall, und der Rest läuft davon.
    [escort] { $band }. Sie halten die Straße, und jemand auf Reisen muss lebend ans andere Ende.
    [rescue] { $band }. Jemand auf Reisen sitzt im Freien fest, und sie rücken näher.
    [hold] { $band }. Wer die Mitte der Straße hält, hält das Land.
    [survive] { $band }. Sie kommen in Wellen. Steh noch, wenn sie müde werden.
    [boss] { $band }. { $boss } wartet am Ende der Straße.
   *[rout] { $band }. Sie versperren die Straße und werden sie lebend nicht räumen.
}
expedition-name =
    { $first ->
        [0] Krähen
        [1] Witwen
        [2] Kessler
        [3] Finster
        [4] Hohlen
        [5] Nattern
        [6] Galgen
        [7] Pilger
        [8] Pfeifer
        [9] Langen
        [10] Bettler
        [11] Königs
        [12] Krummen
        [13] Laternen
        [14] Hasen
       *[15] Treiber
    }{ $land ->
        [forest]
            { $second ->
                [0] wald
                [1] dickicht
               *[2] forst
            }
        [marsh]
            { $second ->
                [0] moor
                [1] sumpf
               *[2] ried
            }
        [desert]
            { $second ->
                [0] dünen
                [1] sand
               *[2] brunnen
            }
        [highlands]
            { $second ->
                [0] pass
                [1] höhe
               *[2] stein
            }
        [ashlands]
            { $second ->
                [0] brand
                [1] glut
               *[2] öde
            }
       *[valley]
            { $second ->
                [0] furt
                [1] tal
               *[2] brück
            }
    }

odds-chance = Der Computer gewinnt { $chance }
odds-method = Der Computer hat dieses Gefecht { $played }-mal auf „Normal“ gespielt, mit denen, die mitgehen, samt Talenten und Ausrüstung, und { $won }-mal gewonnen. Seine wahre Quote liegt sehr wahrscheinlich zwischen { $low } und { $high }.
odds-against-normal = Sein Gegner spielte auf „Normal“. Deiner spielt auf „Schwer“, rechne also mit weniger.

runs-expeditions = Expeditionen
runs-stage = Gefecht { $number }
runs-title = { $title }, ab Seed { $seed }
runs-headline = { $games ->
    [one] Der Computer gewann { $won } von 1 Durchlauf ({ $rate }).
   *[other] Der Computer gewann { $won } von { $games } Durchläufen ({ $rate }).
}
runs-column-played = Gespielt
runs-column-won = Siege
runs-column-draws = Remis
runs-column-rounds = Runden
runs-column-level = Stufe
runs-column-side-goal = Nebenziel
runs-column-falls = Gefallen
runs-column-deaths = Tote
runs-legend = Stufe ist das Mittel derer, die mitgingen. Nebenziel, Gefallene und Tote gelten je Sieg.
