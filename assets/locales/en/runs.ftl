## Where a run stands

run-expedition = Expedition { $seed }
run-in-camp = In camp before battle { $number } of { $length }
run-in-battle = Battle { $number } of { $length }: { $name }, { $round ->
        [0] deploying
       *[other] round { $round }
    }
run-won = Won, in { $battles ->
        [one] 1 battle
       *[other] { $battles } battles
    }
run-lost = Lost in battle { $number } of { $length }
run-difficulty = { $skill } opponent, whose units have { $health }% health
run-no-deaths = nobody dies
run-steady = Steady luck

## Members

member-rank = Level { $level } { $kind }
member-experience = { $experience } of { $needed } experience
member-top-level = At the highest level
member-wounded = Wounded: sits out the next battle
member-at-risk = Scarred: the next fall is fatal
member-career =
    { $battles ->
        [0] Has yet to fight
        [one] 1 battle, { $kills } felled, { $dealt } damage dealt
       *[other] { $battles } battles, { $kills } felled, { $dealt } damage dealt
    }
member-healed = Has healed { $healed } health
member-fell-in = Fell at { $battle }
member-died-in = Died at { $battle }

## Rewards and offers

reward-recruit = A new { $kind }
reward-named-recruit = { $name }, { $kind }
reward-recruit-meaning = Joins at the squad's level
reward-experience = +{ $gained } experience
reward-experience-meaning = For every member, whether they took part or not
reward-rest = A safe rest
reward-rest-meaning = Every wound heals, and every scar: nobody's next fall is fatal
reward-item-for = For: { $kinds }
offer-enemy =
    { $round ->
        [0] { $name }, { $health } health
       *[other] { $name }, { $health } health, arrives in round { $round }
    }
offer-unknown-enemy =
    { $round ->
        [0] One of a kind that is not yet known
       *[other] One of a kind that is not yet known, arrives in round { $round }
    }
offer-fogged = Fog hides the enemy

## Why a choice in camp is refused

camp-run-over = the run is over
camp-in-battle = that can be done only in camp
camp-no-such-member = there is no member { $number }
camp-dead = { $member } is dead
camp-wounded = { $member } is wounded, and sits this battle out
camp-nobody-spare = nobody else is fit to go
camp-no-perk-due = { $member } has no perk to choose
camp-perk-not-offered = { $member } may choose among { $perks }
camp-perk-first = { $member } has a perk to choose first
camp-no-such-item = the squad has no `{ $item }`
camp-carries-already = { $member } carries { $item } already
camp-not-for-kind = { $item } is not for this { $kind }
camp-nothing-to-stow = { $member } carries nothing there
camp-no-such-offer =
    { $count ->
        [one] there is only one way to go: `march 1`
       *[other] the ways to go are numbered from 1 to { $count }
    }
camp-unplayable = this battle cannot be fought with this squad: { $cause }

## After a battle

debrief-victory = Victory at { $name }
debrief-defeat = Defeat at { $name }
debrief-given-up = You gave the battle up.
debrief-try-again = The squad is back in camp as it was before it marched. Change what you like, and try again.
debrief-expedition-over = An expedition ends at its first defeat.
debrief-deeds = { $kills } felled · { $dealt } dealt · { $taken } taken
debrief-deeds-with-healing = { $kills } felled · { $dealt } dealt · { $taken } taken · { $healed } healed
debrief-struck-hardest = Struck hardest
debrief-healed-most = Kept them standing
debrief-felled-most = Felled the most
debrief-bore-most = Held the line
debrief-fled = Fled, and earns nothing
debrief-fell = Fell
debrief-wounded = Wounded: sits out the next battle
debrief-died = Died
debrief-experience = +{ $gained } experience
debrief-volunteer = { $name } volunteers to fill the ranks: { $rank }
debrief-levelled = New level

## Generated battles

expedition-no-battle = no battle can be generated with these mods
expedition-captain =
    { $set ->
        [0] Hask the Red
        [1] One-Eye
        [2] Old Gristle
        [3] Mordaunt
        [4] Longtooth
       *[5] The Reeve
    }
expedition-lookout =
    { $set ->
        [0] Squint
        [1] Whistler
        [2] Sharp-Ear
        [3] Tattle
        [4] Peep
       *[5] Magpie
    }
expedition-traveller =
    { $set ->
        [0] Brother Anselm
        [1] Widow Marsh
        [2] Doctor Quince
        [3] Sister Ebba
        [4] Old Tobit
       *[5] Goody Sorrel
    }
expedition-blurb =
    { $mission ->
        [slay] { $band }. Bring down their captain, and the rest will scatter.
        [escort] { $band }. They hold the road, and a traveller must get to its far end alive.
        [rescue] { $band }. A traveller is caught out in the open, and they are closing in.
        [hold] { $band }. Whoever holds the middle of the road holds the country.
        [survive] { $band }. They come in waves. Be standing when they tire.
        [boss] { $band }. { $boss } waits at the end of the road.
       *[rout] { $band }. They bar the road, and will not leave it alive.
    }
expedition-name =
    { $first ->
        [0] Crow
        [1] Widow's
        [2] Tinker's
        [3] Black
        [4] Hollow
        [5] Adder
        [6] Gallows
        [7] Pilgrim's
        [8] Whistling
        [9] Long
        [10] Beggar's
        [11] Old King's
        [12] Crooked
        [13] Lantern
        [14] Hare
       *[15] Drover's
    } { $land ->
        [forest]
            { $second ->
                [0] Wood
                [1] Thicket
               *[2] Chase
            }
        [marsh]
            { $second ->
                [0] Fen
                [1] Mire
               *[2] Carr
            }
        [desert]
            { $second ->
                [0] Dunes
                [1] Sands
               *[2] Well
            }
        [highlands]
            { $second ->
                [0] Pass
                [1] Fell
               *[2] Tor
            }
        [ashlands]
            { $second ->
                [0] Burn
                [1] Cinders
               *[2] Waste
            }
       *[valley]
            { $second ->
                [0] Ford
                [1] Vale
               *[2] Bridge
            }
    }

## The chance on an offer

odds-chance = The computer wins { $chance }
odds-method = The computer played this battle { $played } times with those who go, their perks and their kit, at normal skill, and won { $won }. Its true rate is most likely between { $low } and { $high }.
odds-against-normal = Its opponent played at normal. Yours plays at hard, so expect worse.

## Simulated runs

runs-expeditions = Expeditions
runs-stage = Battle { $number }
runs-title = { $title }, from seed { $seed }
runs-headline =
    { $games ->
        [one] The computer won { $won } of 1 run ({ $rate }).
       *[other] The computer won { $won } of { $games } runs ({ $rate }).
    }
runs-column-played = Played
runs-column-won = Won
runs-column-draws = Draws
runs-column-rounds = Rounds
runs-column-level = Level
runs-column-side-goal = Side goal
runs-column-falls = Falls
runs-column-deaths = Deaths
runs-legend = Level is the mean of those who went. Side goal, falls and deaths are for each victory.
