## The list of saved battles

saves-title = Saved battles
saves-none = Nothing yet. Every battle is saved here as you play it.
saves-replay = Replay
# In the notation of strftime.
saves-date-format = %-d %b %Y, %H:%M
saves-details = { $whereabouts } · { $date }
saves-details-finished = { $whereabouts } · { $date } · { $outcome }
saves-rename = Rename the save
saves-delete = Delete the save?
saves-cannot-load = The battle cannot be loaded
saves-left-alone = The file is left as it is.

## Saving from a battle

saves-autosave = Autosave
saves-finished = Finished battle
saves-quick = Quick save
saves-quick-written = Quick save written
saves-no-quick = there is no quick save yet
saves-not-in-play-test = the quick save belongs to real battles, not to play-tests
saves-saved-as = Saved as “{ $name }”
