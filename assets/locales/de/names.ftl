### Model-translated from the English.

team-by-number = Team { $team }
team-of-factions = Team { $team } ({ $factions })

obstacle-terrain = { $terrain }
obstacle-high-ground = Anhöhe

name-too-long = dieser Name hat { $length } Zeichen, die Grenze liegt bei { $limit }

label-skill-easy = Leicht
label-skill-normal = Normal
label-skill-hard = Schwer

label-stat-health = Leben
label-stat-speed = Tempo
label-stat-movement = Bewegung
label-stat-accuracy = Präzision
label-stat-attack = Angriff
label-stat-defense = Abwehr
label-stat-evasion = Ausweichen

label-stance-advance = Vorrücken
label-stance-hold = Halten
label-stance-guard = Wachen
label-stance-wait = Abwarten
label-stance-advance-meaning = { $name } (bewegt sich frei)
label-stance-hold-meaning = { $name } (verlässt das Feld nie)
label-stance-guard-meaning = { $medium ->
    [board] { $hexes ->
        [one] { $name } (bleibt höchstens { $hexes } Feld vom Startfeld entfernt)
       *[other] { $name } (bleibt höchstens { $hexes } Felder vom Startfeld entfernt)
    }
   *[text] { $hexes ->
        [one] { $name } (bleibt höchstens { $hexes } Feld von { $post } entfernt)
       *[other] { $name } (bleibt höchstens { $hexes } Felder von { $post } entfernt)
    }
}
label-stance-wait-meaning = { $name } (bleibt bis Runde { $round } stehen oder bis zu einem Angriff)

label-layout-odd-rows = Unger. Zeilen
label-layout-even-rows = Ger. Zeilen
label-layout-odd-columns = Unger. Spalten
label-layout-even-columns = Ger. Spalten

label-turns-initiative = Initiative
label-turns-teams = Teams

number-percent = { $number }%
number-under-one-percent = <1%
number-over-99-percent = >99%
list-separator = { ", " }
sentence-separator = { ". " }

haze-smoke = Rauch
haze-fire = Feuer
language-name = Deutsch
number-decimal-mark = { "," }
language-bad-code = eine Sprache wird mit einem Code aus zwei oder drei Buchstaben angegeben, etwa "de"
label-stat-short = { $stat ->
    [health] Leben
    [speed] Tempo
    [movement] Beweg.
    [accuracy] Präzis.
    [attack] Angriff
    [defense] Abwehr
   *[evasion] Ausw.
}
label-skill-in-sentence = { $skill ->
    [easy] Leicht
    [normal] Normal
   *[hard] Schwer
}
