## What things are called

team-by-number = Team { $team }
team-of-factions = Team { $team } ({ $factions })

# What stops a shot or a push. The initial is the first letter of the terrain's name.
obstacle-terrain = { $initial ->
    [a] an { $terrain }
    [e] an { $terrain }
    [i] an { $terrain }
    [o] an { $terrain }
    [u] an { $terrain }
   *[other] a { $terrain }
}
obstacle-high-ground = high ground

name-too-long = this name has { $length } characters, and the limit is { $limit }

## The game's own settings

label-skill-easy = Easy
label-skill-normal = Normal
label-skill-hard = Hard

label-stat-health = health
label-stat-speed = speed
label-stat-movement = movement
label-stat-accuracy = accuracy
label-stat-attack = attack
label-stat-defense = defense
label-stat-evasion = evasion

label-stance-advance = Advance
label-stance-hold = Hold
label-stance-guard = Guard
label-stance-wait = Wait
label-stance-advance-meaning = { $name } (moves freely)
label-stance-hold-meaning = { $name } (never leaves its hex)
label-stance-guard-meaning = { $medium ->
    [board] { $hexes ->
        [one] { $name } (stays within { $hexes } hex of where it started)
       *[other] { $name } (stays within { $hexes } hexes of where it started)
    }
   *[text] { $hexes ->
        [one] { $name } (stays within { $hexes } hex of { $post })
       *[other] { $name } (stays within { $hexes } hexes of { $post })
    }
}
label-stance-wait-meaning = { $name } (holds until round { $round }, or until it is attacked)

label-layout-odd-rows = Odd rows
label-layout-even-rows = Even rows
label-layout-odd-columns = Odd columns
label-layout-even-columns = Even columns

label-turns-initiative = Initiative
label-turns-teams = Teams

## Numbers and lists

number-percent = { $number }%
number-under-one-percent = <1%
number-over-99-percent = >99%
list-separator = { ", " }
sentence-separator = { ". " }

## What stops sight for a while, as it stands in a sentence

haze-smoke = smoke
haze-fire = fire
language-name = English
number-decimal-mark = { "." }
language-bad-code = a language is named by a code of two or three letters, such as "de"
label-stat-short = { $stat ->
    [health] health
    [speed] speed
    [movement] movement
    [accuracy] accuracy
    [attack] attack
    [defense] defense
   *[evasion] evasion
}
label-skill-in-sentence = { $skill ->
    [easy] easy
    [normal] normal
   *[hard] hard
}
