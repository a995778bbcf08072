## The camp

camp-squad = The squad
camp-road = The road
camp-onward = Where next?
camp-perk-waits = Choose { $member }'s perk
camp-choose-perk = A new level. Choose one perk, for good:
camp-learn = Learn { $perk }
camp-experience-tip = Each victory that a member takes part in gives { $battle }, and each side goal met in it { $side }. Kills give none. A level brings a perk and { $health } health.
camp-going =
    { $count ->
        [one] 1 goes
       *[other] { $count } go
    }
camp-going-hint = They stand in front of the fire.
camp-bench = Stay in camp, and send { $other }
camp-field = Go, in place of { $other }
camp-must-go = Goes to the next battle
camp-weapon = Weapon
camp-item = Item
camp-weapon-of = A weapon for { $member }
camp-item-of = An item for { $member }
camp-empty-hand =
    { $spare ->
        [0] Empty
       *[other] { $spare } to choose from
    }
camp-in-stash = In the stash
camp-carried-by = { $member } has it
camp-no-kit = The squad has no other. Victories and side goals bring them.
camp-stow = Put away { $item }
camp-hand-out = Hand out the kit
camp-hand-out-tip = Gives each spare weapon and item to someone who goes, can use it and has none.
camp-rating = The computer is still playing this battle
camp-scouting = the scouts are not back yet
camp-chance-legend = Each percentage is how often the computer wins there with those who go.
camp-change-party = Change
camp-march = March to { $name }
camp-dismiss-debrief = Make camp
camp-begin = To the camp
camp-expedition-prologue = { $battles } battles lie ahead, each harder than the last, and a boss waits at the end. Before each you choose among ways that differ in land, task, enemy and reward: the harder ways pay more. One defeat ends the expedition.
camp-falls-kill =
    { $fatal ->
        [1] A member who falls in a victory dies. One who flees is safe, and earns nothing.
        [2] A member who falls is wounded, and sits out the next battle. A second fall kills. One who flees is safe, and earns nothing.
       *[other] A member who falls is wounded, and sits out the next battle. Fall number { $fatal } kills. One who flees is safe, and earns nothing.
    }
camp-falls-wound = A member who falls is wounded, and sits out the next battle. Nobody dies.
camp-saves-itself = The game saves after every order and choice. Leave whenever you like.
camp-not-saved = The run goes on, and is saved as soon as that works again.
camp-won = { $title }: won
camp-lost = The expedition is over
camp-look-round = Look round the camp
camp-finish = Finish
camp-menu = In camp
camp-keys = The arrows and Tab go through the buttons. { $previous } and { $next } step through the members or the offers, and { $page } turns between the squad and the road.
camp-seed = Seed { $seed }
camp-leave = Save and leave
camp-back-to-editor = Back to the editor
keys-camp-step = In camp: the member or the offer before, and the next
keys-camp-page = In camp: the squad, or the road

## A run's battles

pause-to-camp = Back to camp
pause-concede = Give up
concede-question = Give this battle up?
concede-campaign = The squad goes back to its camp as it was before it marched, and can try again.
concede-expedition = It counts as a defeat, and ends the expedition.
result-to-camp = Onward
saves-not-in-run = a campaign or an expedition saves itself, and has no other saves
