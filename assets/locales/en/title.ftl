## The title screen's questions

title-rename-level = Rename the level
title-delete-level = Delete it?
title-cannot-open = The level cannot be opened
title-recover = Unsaved work was found
title-recover-question = The editor closed while { $level } had unsaved changes.
title-recover-discard = Discard them
title-recover-later = Later
title-recover-accept = Get them back
title-choice-not-stored = The choice holds only until the game is closed
title-choice-not-stored-reason = It could not be stored: { $reason }

## The main menu

title-motto = Hex tactics that explains every number
title-continue = Continue
title-next-battle = Next battle
title-learn = Start here: it teaches the game
title-campaign = Campaign
title-expedition = Expedition
title-continue-run = { $title } · { $whereabouts }
title-levels = Choose a level
title-saves = Saves and replays
title-editor = Level editor
title-mods = Mods
title-settings = Settings
title-quit = Quit

## The list of levels

levels-title = Levels
levels-lessons = Lessons
levels-lessons-about = Each is a puzzle of a few minutes that teaches one rule.
levels-from-mods = From mods
levels-own = My Levels
levels-none-own = Levels that you save in the editor appear here.
levels-new = New level
levels-open = Open or import a file…
levels-numbered = { $number }. { $name }
levels-next = Next
levels-won = Won
levels-facts-teams = { $units ->
    [one] { $columns } × { $rows } · { $units } unit · sides take turns
   *[other] { $columns } × { $rows } · { $units } units · sides take turns
}
levels-facts-initiative = { $units ->
    [one] { $columns } × { $rows } · { $units } unit · units act by speed
   *[other] { $columns } × { $rows } · { $units } units · units act by speed
}
levels-edit = Edit
levels-edit-copy = Edit a copy

## Setting a battle up

setup-person = Person
setup-neutral = Neutral: fights only if attacked
setup-luck = Luck
setup-dice = Dice
setup-dice-meaning = No skill level bends them.
setup-steady = Steady luck
setup-steady-meaning = Every attack lands for its expected damage.
setup-seed = Seed
setup-seed-meaning = The same seed and orders give the same battle.
setup-bad-seed = the seed must be a whole number
setup-begin = Begin

## The page of mods

title-mods-given = On, by --mod
title-mods-none = No mods yet. A mod is a folder that adds or changes terrains, units, weapons, abilities, models, sounds or levels.
title-mods-folder = Put mods in { $folder }. A level that names one of them gets it even while it is off.
title-mods-reload = Look again

## Campaigns and expeditions

runs-begin-campaign = Begin a new campaign
runs-begin-expedition = Set out
runs-about-expeditions = { $battles } generated battles with one squad, lost at the first defeat. Each offer shows how often the computer wins it with your very squad.
runs-campaign-length =
    { $battles ->
        [one] 1 battle
       *[other] { $battles } battles
    }
runs-make-campaign = Make a campaign
runs-difficulty = Difficulty
runs-difficulty-meaning = The opponent plays at { $skill }, and its units have { $health }% health. The dice are never touched.
runs-deaths = Deaths
runs-deaths-on = A member who falls is wounded, and one who falls again dies.
runs-daily = Seed of the day
runs-seed-meaning = The same seed and choices give the same run.
runs-under-way = Under way
runs-none = None yet. Each saves itself, and you can have several.
runs-past = Past runs
runs-dead = { $dead } dead
crash-title = Sightline crashed last time
crash-report = It wrote a short report, which has been sent nowhere. Please attach it if you tell us of the fault.
crash-saved = Your game was saved: { $place }
