## The title screen's questions

title-rename-level = Rename the level
title-delete-level = Delete the level?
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
title-learn = Learn to play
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
