### Model-translated from the English.

danger-at-most = höchstens { $chance }
danger-heading = Gefahr auf { $at }: Todesrisiko { $chance }

danger-reaction = { $unit } reagiert bei { $at }: { $odds }
danger-attack = { $unit } greift von { $at } aus an: { $odds }
danger-ability = { $unit } nutzt { $ability } von { $at } aus: { $odds }
danger-fire-on-the-way = Das Feuer unterwegs verursacht { $damage } Schaden
danger-fire-there = Das Feuer dort verursacht zu Beginn des nächsten Zuges { $damage } Schaden
danger-telegraph = { $ability } ({ $unit }) schlägt dort mit { $damage } Schaden ein
danger-indirect = Sie entsteht durch das, was die Feinde gemeinsam können: den Weg räumen, einander versetzen oder Gelände zerstören.
danger-statuses = Zustände verursachen zu Beginn des nächsten Zuges { $damage } Schaden

danger-teamwork = Eingerechnet ist: { $steps }.
danger-step-separator = ;{ " " }
danger-step-attack = { $medium ->
    [board] { $unit } greift an
   *[text] { $unit } greift von { $at } aus an
}
danger-step-ability = { $medium ->
    [board] { $unit } nutzt { $ability }
   *[text] { $unit } nutzt { $ability } von { $at } aus
}
danger-step-ram = { $unit } stößt { $other } gegen die Einheit
danger-step-swap = { $unit } tauscht den Platz mit { $other }
danger-step-clear = { $unit } greift { $other } an, um den Weg zu räumen
danger-step-bless = { $unit } stärkt die anderen
danger-step-veil = { $unit } verbirgt die anderen vor der Einheit
danger-step-dig = { $unit } zerstört, entzündet oder errichtet etwas

danger-caveat = Falls alle Feinde die Einheit töten wollen. Was sie und ihre Verbündeten vorher tun, zählt nicht mit.
danger-caveat-triggers = Falls alle Feinde die Einheit töten wollen. Was sie und ihre Verbündeten vorher tun, zählt nicht mit, die Auslöser des Levels auch nicht.
danger-contested = Jeder Feind ist mit seinem besten Schlag aufgeführt. Der Wert lässt nur einen pro Feld zu.
danger-perilous = Der Wert berücksichtigt, dass eine Reaktion einen Feind unterwegs töten kann.
danger-bound = Es ist zu viel, um alles durchzurechnen. { $least } sind den Feinden sicher.
danger-marked-unseen = Jemand außer Sicht hat dieses Feld für einen Angriff unbekannter Stärke markiert
danger-unknown = { $medium ->
    [board] { $units ->
        [one] Auch die erwartete unbekannte Verstärkung zählt nicht mit.
       *[other] Auch die erwarteten unbekannten Verstärkungen zählen nicht mit.
    }
   *[text] { $units ->
        [one] Auch die unbekannte Verstärkung, die bei { $posts } erwartet wird, zählt nicht mit.
       *[other] Auch die unbekannten Verstärkungen, die bei { $posts } erwartet werden, zählen nicht mit.
    }
}

danger-label-at-most = max.
danger-there = Todesrisiko dort: { $chance }
danger-out-of-reach = Kein Feind kann die Einheit dort vor ihrem nächsten Zug töten
danger-who-reacts = { $unit } reagiert unterwegs
danger-who-uses = { $unit }: { $ability }
danger-hit-for = { $hit } für { $damage }
danger-unlisted = und { $unlisted } mehr
danger-caveat-brief = Wenn alle Feinde auf sie losgehen. Je Zeile: Trefferchance und Schaden samt kritischem.
danger-between = { $least } bis { $most }
danger-unbounded = nicht abzusehen
danger-teamwork-brief = Das setzt ihr Zusammenspiel voraus.
